// CREATE, ALTER, SHOW and DESCRIBE of masking and row access policies.
#include "engine/plan/policies.h"
#include "engine/catalog/governance.h"
#include "engine/session/definitions/ddl_text.h"
#include "engine/session/definitions/handlers.h"
#include "engine/session/definitions/objects.h"
#include "engine/session/governance/rules.h"

#include <fmt/core.h>

#include <algorithm>

namespace freshet::session {
namespace governance {
namespace {

using catalog::Kind;
using catalog::Object;
using definitions::Change;
using definitions::Occasion;
using definitions::OptionReader;
using definitions::Record;

bool exemptsOthers(const Object& policy)
{
    const auto* masking = policy.as<catalog::MaskingPolicy>();
    return masking && masking->exemptsOthers;
}

Object::Detail policyDetail(Kind kind, catalog::Function rule, bool exempts)
{
    if (kind == Kind::MaskingPolicy)
        return catalog::MaskingPolicy{std::move(rule), exempts};
    return catalog::RowAccessPolicy{std::move(rule)};
}

catalog::Function signatureOf(const sql::CreatePolicy& statement)
{
    const sql::CreateFunction& written = statement.function;
    catalog::Function rule{.returns = written.returns, .body = written.body.text};
    for (const sql::ColumnDefinition& parameter : written.parameters) {
        const sql::Identifier& name = parameter.name;
        if (std::ranges::count(rule.parameters, name.text, &catalog::Function::Parameter::name) >
            0) {
            throw SqlError(ErrorCode::DuplicateName,
                           fmt::format("parameter '{}' is named twice", name.text), name.span);
        }
        rule.parameters.push_back({name.text, parameter.type.value()});
    }
    const bool masks = statement.kind == Kind::MaskingPolicy;
    const Type wanted = masks ? rule.parameters[0].type : types::boolean;
    if (rule.returns.value().kind != wanted.kind) {
        throw SqlError(ErrorCode::ArgumentType,
                       masks ? "Masking policy function argument and return type mismatch"
                             : "Row access policy return type must be BOOLEAN",
                       written.header.name.span, "Write RETURNS " + typeName(wanted) + ".");
    }
    return rule;
}

Change readPolicyOptions(Context&, OptionReader&, Occasion)
{
    return [](Object&) {};
}

Change readMaskingOptions(Context&, OptionReader& options, Occasion occasion)
{
    const bool exempts =
        occasion == Occasion::Create && options.boolean("EXEMPT_OTHER_POLICIES").value_or(false);
    return [exempts](Object& policy) {
        if (exempts)
            policy.detail = catalog::MaskingPolicy{*catalog::ruleOf(policy), true};
    };
}

Record policyRecord(const Context& context, const Object& policy)
{
    const definitions::Place place(context.catalog(), policy);
    return {{"created_on", policy.createdOn},
            {"name", policy.name},
            {"database_name", place.database},
            {"schema_name", place.schema},
            {"kind", definitions::kindCode(policy.kind())},
            {"owner", policy.owner},
            {"comment", policy.comment},
            {"owner_role_type", "ROLE"},
            {"options", exemptsOthers(policy) ? R"({"EXEMPT_OTHER_POLICIES":"TRUE"})" : ""}};
}

ResultSet describePolicy(Context&, const Object& policy)
{
    const catalog::Function& rule = *catalog::ruleOf(policy);
    const Record record{{"name", policy.name},
                        {"signature", definitions::parameterList(rule)},
                        {"return_type", typeName(rule.returns.value())},
                        {"body", rule.body}};
    return definitions::tabulate(record, {record});
}

std::string policyDdl(const catalog::Catalog&, const Object& policy, const std::string& common)
{
    const catalog::Function& rule = *catalog::ruleOf(policy);
    return fmt::format(" as {} returns {} ->\n{}{}{}", definitions::parameterList(rule),
                       typeName(rule.returns.value()), rule.body, common,
                       exemptsOthers(policy) ? " exempt_other_policies = true" : "");
}

void checkBody(Context& context, const Object& policy, const sql::Fragment& body)
{
    plan::BindContext binding = context.bindingIn(policy.parent);
    binding.allowUninitialized = true;
    definitions::withinFragment(context, body, [&] { plan::checkPolicy(binding, policy); });
}

} // namespace

const definitions::KindRules maskingPolicyRules{
    readMaskingOptions, policyRecord, describePolicy, policyDdl, {"APPLY"}};
const definitions::KindRules rowAccessPolicyRules{
    readPolicyOptions, policyRecord, describePolicy, policyDdl, {"APPLY"}};

void setBody(Context& context, const Object& policy, const sql::Option& body)
{
    Object changed = policy;
    catalog::Function rule = *catalog::ruleOf(policy);
    rule.body = body.value;
    changed.detail = policyDetail(policy.kind(), std::move(rule), exemptsOthers(policy));
    checkBody(context, changed, {body.value, body.span});
    definitions::commitChange(context, policy, body.span,
                              [&](Object& latest) { latest.detail = changed.detail; });
}

} // namespace governance

ResultSet definitions::run(Context& context, const sql::CreatePolicy& statement)
{
    const sql::CreateFunction& written = statement.function;
    Creation creation(
        context, written.header,
        governance::policyDetail(statement.kind, governance::signatureOf(statement), false));
    if (creation.keepsHolder())
        return creation.status();
    creation.configure(written.options);
    governance::checkBody(context, creation.object, written.body);
    creation.commit();
    return creation.status();
}

} // namespace freshet::session
