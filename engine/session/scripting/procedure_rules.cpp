// CREATE, ALTER, SHOW, DESCRIBE and GET_DDL of procedures.
#include "engine/base/text.h"
#include "engine/catalog/procedure.h"
#include "engine/session/definitions/ddl_text.h"
#include "engine/session/definitions/objects.h"
#include "engine/session/definitions/routines.h"
#include "engine/session/governance/authorize.h"
#include "engine/session/scripting/scripting.h"
#include "engine/session/views/information_schema.h"

#include <fmt/core.h>

#include <algorithm>

namespace freshet::session::scripting {
namespace {

using catalog::Object;
using catalog::Procedure;
using definitions::Record;

const Procedure& procedureIn(const Object& object)
{
    static const Procedure none;
    return object.as<Procedure>() ? *object.as<Procedure>() : none;
}

Procedure declaredProcedure(const sql::CreateFunction& statement)
{
    Procedure procedure{definitions::signatureOf(statement)};
    for (const sql::ColumnDefinition& parameter : statement.parameters) {
        if (!parameter.options.empty())
            procedure.outputs.push_back(parameter.name.text);
    }
    return procedure;
}

void checkBody(Context& context, const sql::CreateFunction& statement)
{
    definitions::withinFragment(context, statement.body,
                                [&] { (void)sql::script::parseBody(statement.body.text); });
}

definitions::Change procedureOptions(Context&, definitions::OptionReader& reader,
                                     definitions::Occasion)
{
    const auto rights = reader.choice("EXECUTE AS", {"OWNER", "CALLER"});
    const bool notNull = reader.take("NOT NULL");
    const bool strict = reader.take("STRICT") || reader.take("RETURNS NULL ON NULL INPUT");
    reader.take("VOLATILE");
    reader.inert({"IMMUTABLE"}, "a procedure runs at each call");
    reader.inert({"TRACE_LEVEL", "METRIC_LEVEL", "AUTO_EVENT_LOGGING"});
    const definitions::Change secure = definitions::recordedFlag(reader, "SECURE");
    return [=](Object& object) {
        Procedure procedure = procedureIn(object);
        procedure.asCaller = rights ? *rights == 1 : procedure.asCaller;
        procedure.notNull = procedure.notNull || notNull;
        procedure.strict = procedure.strict || strict;
        object.detail = catalog::Apart<Procedure>(std::move(procedure));
        secure(object);
    };
}

// (A NUMBER(38,0), B OUT DATE)
std::string signatureText(const Procedure& procedure)
{
    std::vector<std::string> parts;
    for (const Procedure::Parameter& parameter : procedure.parameters) {
        parts.push_back(
            fmt::format("{} {}{}{}{}", definitions::sqlName(parameter.name),
                        std::ranges::count(procedure.outputs, parameter.name) > 0 ? "OUT " : "",
                        typeName(parameter.type), parameter.defaultValue.empty() ? "" : " DEFAULT ",
                        parameter.defaultValue));
    }
    return "(" + join(parts, ", ") + ")";
}

std::string bodyShown(const Context& context, const Object& object)
{
    return governance::mayReadDefinition(context, object) ? procedureIn(object).body : "";
}

Record procedureRecord(const Context& context, const Object& object)
{
    return definitions::routineRecord(context.catalog(), object, procedureIn(object));
}

ResultSet describeProcedure(Context& context, const Object& object)
{
    const Procedure& procedure = procedureIn(object);
    const auto row = [](std::string_view name, const std::string& value) {
        return Record{{"property", name}, {"value", value}};
    };
    return definitions::tabulate(
        row("", ""), {row("signature", signatureText(procedure)),
                      row("returns", definitions::returnsText(object)), row("language", "SQL"),
                      row("execute as", procedure.asCaller ? "CALLER" : "OWNER"),
                      row("body", bodyShown(context, object))});
}

std::string procedureDdl(const catalog::Catalog&, const Object& object, const std::string& common)
{
    const Procedure& procedure = procedureIn(object);
    const std::string& body = procedure.body;
    const bool dollars = body.find("$$") == std::string::npos && !body.ends_with('$');
    return fmt::format("{}\nRETURNS {}{}\nLANGUAGE SQL{}{}\nEXECUTE AS {}\nAS {}",
                       signatureText(procedure), definitions::returnsText(object),
                       procedure.notNull ? " NOT NULL" : "", procedure.strict ? " STRICT" : "",
                       common, procedure.asCaller ? "CALLER" : "OWNER",
                       dollars ? "$$" + body + "$$" : quoteText(body));
}

} // namespace

const definitions::KindRules procedureRules{
    procedureOptions, procedureRecord, describeProcedure, procedureDdl, {"USAGE", "MONITOR"}};

ResultSet createProcedure(Context& context, const sql::CreateFunction& statement)
{
    definitions::Creation creation(context, statement.header,
                                   catalog::Apart<Procedure>(declaredProcedure(statement)));
    if (creation.keepsHolder())
        return creation.status();
    creation.configure(statement.options);
    definitions::addResultColumns(context, creation.object, statement);
    plan::BindContext binding = context.bindingIn(creation.object.parent);
    definitions::checkDefaults(context, binding, statement);
    checkBody(context, statement);
    creation.commit();
    return creation.status();
}

Object anonymousProcedure(Context& context, const sql::CreateFunction& statement)
{
    Procedure procedure = declaredProcedure(statement);
    procedure.asCaller = true;
    Object object{.name = statement.header.name.last(),
                  .detail = catalog::Apart<Procedure>(std::move(procedure))};
    definitions::readProperties(context, object.kind(), statement.options,
                                definitions::Occasion::Create)
        .apply(object);
    if (!procedureIn(object).asCaller) {
        throw SqlError(ErrorCode::InvalidProperty, "an anonymous procedure has no owner",
                       statement.header.name.span, "Leave out EXECUTE AS OWNER.");
    }
    definitions::addResultColumns(context, object, statement);
    checkBody(context, statement);
    return object;
}

ResultSet proceduresView(Context& context, ObjectId database)
{
    const auto all = views::objectsIn(context, database, {catalog::Kind::Procedure});
    return views::tabulate(all, [&](const Object& object) {
        const Procedure& procedure = procedureIn(object);
        const definitions::Place place(context.catalog(), object);
        return Record{{"PROCEDURE_CATALOG", place.database},
                      {"PROCEDURE_SCHEMA", place.schema},
                      {"PROCEDURE_NAME", object.name},
                      {"PROCEDURE_OWNER", object.owner},
                      {"ARGUMENT_SIGNATURE", signatureText(procedure)},
                      {"DATA_TYPE", object.routine() ? definitions::returnsText(object) : ""},
                      {"PROCEDURE_LANGUAGE", "SQL"},
                      {"PROCEDURE_DEFINITION", views::nullIfEmpty(bodyShown(context, object))},
                      {"CREATED", object.createdOn},
                      {"LAST_ALTERED", object.createdOn},
                      {"COMMENT", views::nullIfEmpty(object.comment)}};
    });
}

} // namespace freshet::session::scripting
