#include "engine/catalog/governance.h"
#include "engine/session/definitions/handlers.h"
#include "engine/session/definitions/kind_rules.h"
#include "engine/session/definitions/objects.h"
#include "engine/session/definitions/properties.h"
#include "engine/session/governance/authorize.h"
#include "engine/session/governance/rules.h"

namespace freshet::session::definitions {
namespace {

template <typename T, typename... Ts>
constexpr bool isAnyOf = (std::is_same_v<T, Ts> || ...);

template <typename Statement>
constexpr bool endsTransaction =
    !isAnyOf<Statement, sql::Use, sql::UseSecondaryRoles, sql::AlterSession, sql::Show,
             sql::Describe, sql::ShowGrants>;

void alter(Context& context, const sql::ObjectName& target, const catalog::Object& object,
           const sql::SetOptions& set)
{
    if (set.options.front().name == "BODY" && catalog::ruleOf(object))
        return governance::setBody(context, object, set.options.front());
    const CommonOptions read = readProperties(context, object.kind(), set.options, Occasion::Alter);
    if (read.copyGrants)
        context.notice(target.name.span, "COPY GRANTS has no effect: ALTER keeps the grants");
    commitChange(context, object, target.name.span, read.apply);
    if (const KindRules* rules = rulesOf(object.kind()); rules && rules->settle) {
        context.lookAgain();
        rules->settle(context, context.catalog().get(object.id), Occasion::Alter);
    }
}

void alterAccount(Context& context, const sql::SetOptions& set)
{
    const Change change =
        readProperties(context, catalog::Kind::Account, set.options, Occasion::Alter).apply;
    const catalog::Object first{.id = context.store().newId(),
                                .name = "FRESHET",
                                .detail = catalog::Account{},
                                .createdOn = context.now};
    context.store().commit([&](catalog::Catalog& catalog) {
        if (!catalog.accountObject())
            catalog.put(first);
        catalog.update(catalog.accountObject()->id, change);
    });
}

void alter(Context& context, const sql::ObjectName&, const catalog::Object&,
           const sql::NoEffect& action)
{
    context.notice(action.span, action.notice);
}

} // namespace

ResultSet execute(Context& context, const sql::Definition& statement)
{
    return std::visit(
        [&]<typename Statement>(const Statement& held) {
            if constexpr (endsTransaction<Statement>) {
                context.beginDefinition();
            }
            ResultSet result = run(context, held);
            context.bill.chargeServices();
            return result;
        },
        statement);
}

ResultSet run(Context& context, const sql::NoEffect& statement)
{
    context.notice(statement.span, statement.notice);
    return status();
}

ResultSet run(Context& context, const sql::Alter& statement)
{
    sql::ObjectName target = statement.target;
    if (target.kind == catalog::Kind::Account) {
        governance::authorizeAlter(context, nullptr, statement);
        alterAccount(context, std::get<sql::SetOptions>(statement.action));
        return status();
    }
    if (target.name.parts.empty()) {
        target.name.parts = {context.session.environment.warehouse};
        if (target.name.last().empty()) {
            throw SqlError(ErrorCode::NoContext, "This session does not have a current warehouse",
                           target.name.span, "Name one, or run USE WAREHOUSE.");
        }
    }
    const std::string_view wanted = governance::alterPrivilege(target.kind, statement.action);
    if (const catalog::ObjectPtr object = lookUp(context, target, wanted)) {
        requireWritable(*object, target.name.span);
        governance::authorizeAlter(context, object.get(), statement);
        std::visit([&](const auto& action) { alter(context, target, *object, action); },
                   statement.action);
    }
    return status();
}

} // namespace freshet::session::definitions
