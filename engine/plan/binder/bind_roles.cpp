// The functions that ask about roles, and about what a policy protects.
#include "engine/base/json.h"
#include "engine/base/text.h"
#include "engine/catalog/access.h"
#include "engine/catalog/governance.h"
#include "engine/plan/binder/binder_impl.h"
#include "engine/sql/parser.h"

#include "engine/plan/policies.h"
#include <algorithm>

namespace freshet::plan {
namespace {

using Names = std::vector<std::string>;

// A call, and what is known where it stands.
struct RoleQuestion {
    Binder& binder;
    const sql::Expr& call;
    const Scope& scope;
    const catalog::Access& invoker;
    const std::optional<Binder::Protected>& subject;

    [[nodiscard]] const catalog::Catalog& catalog() const
    {
        return *binder.context.snapshot->catalog;
    }
    [[nodiscard]] const Environment& session() const { return binder.context.environment; }
    [[nodiscard]] std::set<ObjectId> sessionRoles() const
    {
        return accessOf(binder.context).roles();
    }

    [[nodiscard]] Names namesAmong(const std::set<ObjectId>& roles, ObjectId parent,
                                   catalog::Kind kind) const
    {
        Names names;
        for (const catalog::ObjectPtr& role : catalog().children(parent, kind)) {
            if (roles.contains(role->id))
                names.push_back(role->name);
        }
        return names;
    }

    // Answers are noted, so that a dynamic table is built again when one of them changes.
    [[nodiscard]] ExprPtr answer(const std::optional<std::string>& text) const
    {
        binder.context.usage.governance += (text ? quoteText(*text) : "NULL") + ";";
        return text ? textLiteral(*text) : nullOf(types::text);
    }

    [[nodiscard]] ExprPtr isAmong(const Names& roles) const
    {
        const ExprPtr asked = convert(binder.expression(*call.args[0], scope), types::text,
                                      CastMode::Implicit, binder.site(call.args[0]->span));
        const auto* known = asked->as<Literal>();
        std::vector<ExprPtr> tests;
        for (const std::string& role : roles) {
            if (!known || known->value == Value(role))
                tests.push_back(operation(Operator::Equal, {asked, answer(role)}));
        }
        binder.context.usage.governance += ";";
        return choose(isNotNull(asked), anyOf(std::move(tests)), nullOf(types::boolean));
    }

    [[nodiscard]] ExprPtr tagValue(bool ofColumn) const
    {
        if (!subject) {
            throw SqlError(ErrorCode::Compilation, "this function works only in a policy's body",
                           call.span, "Elsewhere, call SYSTEM$GET_TAG.");
        }
        const Constant name = binder.constant(*call.args[0], scope);
        if (!name.type.is(TypeKind::Text) || isNull(name.value))
            throw SqlError(ErrorCode::ArgumentType, "a tag's name is needed here", name.span);
        catalog::Resolver names = binder.resolver();
        names.access = nullptr;
        const catalog::ObjectPtr tag = names.require(
            sql::parseName(std::get<std::string>(name.value), name.span), catalog::Kind::Tag);
        const auto tags =
            catalog::tagsOf(catalog(), *subject->table, ofColumn ? subject->column : nullptr);
        const auto found = std::ranges::find(tags, tag, &catalog::TagValue::tag);
        return answer(found == tags.end() ? std::nullopt : std::optional(found->value));
    }
};

ExprPtr isDatabaseRoleInSession(const RoleQuestion& in)
{
    const catalog::ObjectPtr database = in.catalog().find(
        catalog::account, catalog::Kind::Database,
        in.subject ? in.catalog().path(*in.subject->table)[0] : in.binder.resolver().database);
    return in.isAmong(
        database ? in.namesAmong(in.sessionRoles(), database->id, catalog::Kind::DatabaseRole)
                 : Names());
}

Names rolesOfUser(const RoleQuestion& in)
{
    const catalog::ObjectPtr user =
        in.catalog().find(catalog::account, catalog::Kind::User, in.session().user);
    return user ? in.namesAmong(heldRoles(in.catalog(), {user->id}), catalog::account,
                                catalog::Kind::Role)
                : Names();
}

ExprPtr availableRoles(const RoleQuestion& in)
{
    Names roles = rolesOfUser(in);
    for (std::string& role : roles)
        role = json::fromText(role);
    return in.answer("[" + freshet::join(roles, ",") + "]");
}

ExprPtr secondaryRoles(const RoleQuestion& in)
{
    const catalog::SecondaryRoles& secondary = in.session().secondaryRoles;
    Names roles = secondary.all ? rolesOfUser(in) : secondary.named;
    std::erase(roles, in.session().role);
    const std::string listed = freshet::join(roles, ",");
    return in.answer(json::fromFields({{"roles", json::fromText(listed)},
                                       {"value", json::fromText(secondary.all ? "ALL" : listed)}}));
}

struct RoleFunction {
    std::string_view name;
    std::size_t arguments;
    ExprPtr (*bind)(const RoleQuestion&);
    bool onlyInPolicies = false;
};

constexpr RoleFunction roleFunctions[] = {
    {"IS_ROLE_IN_SESSION", 1,
     [](const RoleQuestion& in) {
         return in.isAmong(in.namesAmong(in.sessionRoles(), catalog::account, catalog::Kind::Role));
     }},
    {"IS_GRANTED_TO_INVOKER_ROLE", 1,
     [](const RoleQuestion& in) {
         const catalog::Access primary = in.invoker.primary();
         return in.isAmong(in.namesAmong(primary.roles(), catalog::account, catalog::Kind::Role));
     }},
    {"IS_DATABASE_ROLE_IN_SESSION", 1, isDatabaseRoleInSession},
    {"INVOKER_ROLE", 0, [](const RoleQuestion& in) { return in.answer(in.invoker.role()); }},
    {"INVOKER_SHARE", 0, [](const RoleQuestion& in) { return in.answer({}); }},
    {"CURRENT_ROLE_TYPE", 0, [](const RoleQuestion& in) { return in.answer("ROLE"); }},
    {"CURRENT_AVAILABLE_ROLES", 0, availableRoles},
    {"CURRENT_SECONDARY_ROLES", 0, secondaryRoles},
    {"SYSTEM$GET_TAG_ON_CURRENT_COLUMN", 1,
     [](const RoleQuestion& in) { return in.tagValue(true); }},
    {"SYSTEM$GET_TAG_ON_CURRENT_TABLE", 1,
     [](const RoleQuestion& in) { return in.tagValue(false); }},
    {"CURRENT_DATABASE", 0,
     [](const RoleQuestion& in) {
         return in.answer(in.catalog().path(*in.subject.value().table)[0]);
     },
     true},
    {"CURRENT_SCHEMA", 0,
     [](const RoleQuestion& in) {
         return in.answer(in.catalog().path(*in.subject.value().table)[1]);
     },
     true},
};

} // namespace

catalog::Access accessOf(const BindContext& context)
{
    const Environment& session = context.environment;
    return {context.snapshot->catalog, session.role, session.user, session.secondaryRoles};
}

ExprPtr Binder::roleFunction(const sql::Expr& call, const Scope& scope)
{
    const std::string& name = call.as<sql::Call>()->name.last();
    const auto* function = std::ranges::find(roleFunctions, name, &RoleFunction::name);
    if (function == std::end(roleFunctions) || (function->onlyInPolicies && !m_protected))
        return nullptr;
    if (call.args.size() != function->arguments) {
        throw SqlError(ErrorCode::ArgumentCount, "wrong number of arguments for " + name, call.span,
                       function->arguments == 0 ? "It takes none." : "It takes one name.");
    }
    noteCall(name, {}, call.span);
    if (!m_protected && !context.usage.nondeterministic)
        context.usage.nondeterministic = {name, call.span};
    return function->bind({*this, call, scope, *m_invoker, m_protected});
}

ExprPtr Binder::sessionValue(const ExprPtr& call)
{
    const auto* function = call->as<Call>();
    const Literal* value =
        function && function->determinism == Determinism::Session && function->sql == "{0}"
            ? call->args[0]->as<Literal>()
            : nullptr;
    if (!value)
        return call;
    if (const auto* text = std::get_if<std::string>(&value->value))
        context.usage.governance += quoteText(*text) + ";";
    // A policy does not keep a dynamic table from refreshing incrementally.
    return m_protected ? call->args[0] : call;
}

} // namespace freshet::plan
