// CALL: from arguments to a procedure's result.
#include "engine/base/text.h"
#include "engine/catalog/procedure.h"
#include "engine/plan/overloads.h"
#include "engine/session/definitions/ddl_text.h"
#include "engine/session/scripting/interpreter.h"
#include "engine/session/scripting/scripting.h"
#include "engine/session/scripting/values.h"
#include "engine/sql/lexer.h"
#include "engine/sql/parser.h"

#include <fmt/core.h>

#include <algorithm>

namespace freshet::session::scripting {
namespace {

using catalog::Object;
using catalog::ObjectPtr;
using catalog::Procedure;
using Constants = std::vector<plan::Constant>;

// As in Snowflake, the length of a parameter or a result does not bind its text.
Type withoutLength(const Type& type)
{
    return type.is(TypeKind::Text) ? types::text : type;
}

class Invocation {
public:
    // `written` are the arguments' expressions, if the call can pass values back.
    Invocation(Context& context, const sql::Name& name, const std::vector<ObjectPtr>& overloads,
               Constants given, std::vector<sql::ExprPtr> written)
        : m_context(context), m_span(name.span), m_given(std::move(given)),
          m_written(std::move(written)), m_overload(choose(name, overloads)),
          m_object(*m_overload.routine), m_procedure(*m_object.as<Procedure>())
    {
    }

    [[nodiscard]] const Object& object() const { return m_object; }

    ResultSet run()
    {
        const std::string what = "procedure " + m_context.catalog().qualifiedName(m_object);
        const std::vector<sql::Identifier> targets = outputTargets();
        Constants outputs;
        Outcome outcome;
        {
            Call call(m_context, &m_object);
            Interpreter interpreter(m_context, call, m_procedure.body, {});
            if (declareArguments(interpreter.arguments())) {
                try {
                    outcome = interpreter.run(sql::script::parseBody(m_procedure.body));
                } catch (const SqlError& error) {
                    throw relocated(error, what, m_procedure.body, m_span);
                }
            }
            for (const std::string& output : m_procedure.outputs)
                outputs.push_back(interpreter.arguments().binds()(output).value());
        }
        for (std::size_t i = 0; i < targets.size(); ++i)
            m_context.session.call->scope->assign(m_context, targets[i], outputs[i]);
        for (std::string& notice : m_context.notices)
            notice = fmt::format("in {}, {}", what, notice);
        return m_procedure.returns ? scalar(outcome) : table(outcome);
    }

private:
    [[nodiscard]] plan::Overload choose(const sql::Name& name,
                                        const std::vector<ObjectPtr>& overloads) const
    {
        std::vector<plan::ExprPtr> values;
        std::vector<std::string> names;
        std::vector<std::string> typeNames;
        for (const plan::Constant& argument : m_given) {
            values.push_back(plan::literal(argument.value, argument.type));
            names.push_back(argument.name);
            typeNames.push_back(typeName(argument.type));
        }
        auto best =
            plan::bestOverload(overloads, values, names, {m_context.session.environment, m_span});
        if (best)
            return std::move(*best);
        std::vector<std::string> signatures;
        signatures.reserve(overloads.size());
        for (const ObjectPtr& overload : overloads)
            signatures.push_back(definitions::parameterList(*overload->routine()));
        throw SqlError(ErrorCode::ArgumentType,
                       fmt::format("Invalid argument types for procedure '{}': ({})", name.text(),
                                   join(typeNames, ", ")),
                       m_span, fmt::format("It takes {}.", join(signatures, " or ")));
    }

    // The caller's variables for the OUT parameters.
    [[nodiscard]] std::vector<sql::Identifier> outputTargets() const
    {
        std::vector<sql::Identifier> targets;
        for (const std::string& output : m_procedure.outputs) {
            const auto& parameters = m_procedure.parameters;
            std::size_t at =
                std::ranges::find(m_given, output, &plan::Constant::name) - m_given.begin();
            if (at == m_given.size()) {
                at = std::ranges::find(parameters, output, &Procedure::Parameter::name) -
                     parameters.begin();
            }
            const sql::Expr* argument = at < m_written.size() ? m_written[at].get() : nullptr;
            const auto* bound = argument ? argument->as<sql::VariableRef>() : nullptr;
            const auto* bare = argument ? argument->as<sql::ColumnRef>() : nullptr;
            const Call* caller = m_context.session.call;
            if (!caller || !caller->scope || !(bare || (bound && bound->bound))) {
                throw SqlError(ErrorCode::ArgumentType,
                               fmt::format("the OUT argument {} must be a variable", output),
                               m_span, "Call the procedure from a block.");
            }
            targets.push_back({bare ? bare->name.text() : bound->name, argument->span});
        }
        return targets;
    }

    // False if the body is not to run.
    bool declareArguments(Scope& scope)
    {
        bool anyNull = false;
        for (std::size_t i = 0; i < m_overload.args.size(); ++i) {
            const Procedure::Parameter& parameter = m_procedure.parameters[i];
            plan::BindContext binding = m_context.binding();
            try {
                const plan::Constant value =
                    m_overload.args[i]
                        ? plan::evaluate(binding, m_overload.args[i])
                        : valueOf(m_context, sql::parseExpression(parameter.defaultValue), {});
                scope.declare(parameter.name,
                              converted(m_context, value, withoutLength(parameter.type)));
                anyNull = anyNull || isNull(value.value);
            } catch (SqlError& error) {
                error.message = fmt::format("argument {}: {}", parameter.name, error.message);
                error.span = m_span;
                throw;
            }
        }
        return !m_procedure.strict || !anyNull;
    }

    [[noreturn]] void refuseResult(const std::string& problem) const
    {
        throw SqlError(ErrorCode::Compilation,
                       fmt::format("procedure {} RETURNS {}, but {}", m_object.name,
                                   definitions::returnsText(m_object), problem),
                       m_span);
    }

    [[nodiscard]] ResultSet scalar(const Outcome& outcome) const
    {
        plan::Constant value;
        if (const auto* rows = std::get_if<RowsPtr>(&outcome)) {
            const ResultSet& result = **rows;
            if (result.rows.size() > 1)
                refuseResult("it gave a table");
            if (!result.rows.empty())
                value = {result.rows[0].at(0), result.columns.at(0).type};
        } else {
            value = std::get<plan::Constant>(outcome);
        }
        value.span = m_span;
        value = converted(m_context, value, withoutLength(m_procedure.returns.value()));
        if (m_procedure.notNull && isNull(value.value))
            refuseResult("NOT NULL, and it gave NULL");
        return {{{m_object.name, value.type}}, {{value.value}}};
    }

    [[nodiscard]] ResultSet table(const Outcome& outcome) const
    {
        const auto* rows = std::get_if<RowsPtr>(&outcome);
        if (!rows)
            refuseResult("it ended without RETURN TABLE");
        ResultSet result = **rows;
        const std::vector<catalog::Column>& declared = m_object.columns;
        if (!declared.empty() && declared.size() != result.columns.size())
            refuseResult(fmt::format("it gave {} columns", result.columns.size()));
        for (std::size_t i = 0; i < declared.size(); ++i) {
            ResultColumn& column = result.columns[i];
            column.name = declared[i].name;
            if (column.type.kind == declared[i].type.kind)
                continue;
            if (!std::ranges::all_of(result.rows, [&](const Row& row) { return isNull(row[i]); }))
                refuseResult(fmt::format("it gave {} as {}", column.name, typeName(column.type)));
            column.type = declared[i].type;
        }
        return result;
    }

    Context& m_context;
    Span m_span;
    Constants m_given;
    std::vector<sql::ExprPtr> m_written;
    plan::Overload m_overload;
    const Object& m_object;
    const Procedure& m_procedure;
};

Constants argumentsOf(Context& context, const sql::Expr& call)
{
    Constants given = valuesOf(context, call.args, context.binds);
    for (std::size_t i = 0; i < given.size(); ++i)
        given[i].name = call.as<sql::Call>()->argNames.at(i);
    return given;
}

ResultSet callStored(Context& context, const sql::Name& name, Constants given,
                     std::vector<sql::ExprPtr> written = {})
{
    const catalog::Resolver resolver = context.resolver();
    const ObjectPtr any = resolver.require(name, catalog::Kind::Procedure);
    Invocation invocation(context, name, plan::overloadsOf(resolver, *any), std::move(given),
                          std::move(written));
    context.require("USAGE", invocation.object(), name.span);
    return invocation.run();
}

} // namespace

ResultSet callProcedure(Context& context, const sql::Expr& call)
{
    return callStored(context, call.as<sql::Call>()->name, argumentsOf(context, call), call.args);
}

ResultSet callAnonymous(Context& context, const sql::AnonymousProcedure& statement)
{
    const auto procedure =
        std::make_shared<const Object>(anonymousProcedure(context, statement.definition));
    return Invocation(context, statement.call->as<sql::Call>()->name, {procedure},
                      argumentsOf(context, *statement.call), statement.call->args)
        .run();
}

plan::Provider::TableFunction tableProcedure(Context& context, const sql::Name& name)
{
    const catalog::Resolver resolver = context.resolver();
    if (!resolver.find(name, catalog::Kind::Procedure) ||
        resolver.find(name, catalog::Kind::Function))
        return {};
    // It runs while the statement is bound, which a definition or a write must not cause.
    if (sql::summarize(context.text).type != "SELECT") {
        throw SqlError(ErrorCode::Unsupported, "only a SELECT can read from a procedure", name.span,
                       "CALL it, then read TABLE(RESULT_SCAN(LAST_QUERY_ID())).");
    }
    return [&context, name](const Constants& given) { return callStored(context, name, given); };
}

} // namespace freshet::session::scripting
