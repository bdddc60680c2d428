#include "engine/base/text.h"
#include "engine/catalog/access.h"
#include "engine/catalog/governance.h"
#include "engine/session/definitions/ddl_text.h"
#include "engine/session/definitions/listing.h"
#include "engine/session/definitions/objects.h"
#include "engine/session/governance/references.h"
#include "engine/session/governance/rules.h"

namespace freshet::session::governance {
namespace {

using catalog::Kind;
using catalog::Object;
using catalog::ObjectPtr;
using definitions::Place;

struct PolicyReference {
    ObjectPtr policy = std::make_shared<const Object>();
    ObjectPtr holder = policy;
    std::string column;
    std::vector<std::string> arguments;
    ObjectPtr tag;
    const char* status = "ACTIVE";
};
using PolicyReferences = std::vector<PolicyReference>;

const char* maskStatus(const Object& table, const Object& policy, const catalog::PolicyUse& use)
{
    for (std::size_t i = 0; i < use.columns.size(); ++i) {
        const catalog::Column* column = table.column(use.columns[i]);
        if (!column)
            return "COLUMN_IS_MISSING_FOR_SECONDARY_ARG";
        if (column->type.kind != catalog::ruleOf(policy)->parameters[i + 1].type.kind)
            return "COLUMN_DATATYPE_MISMATCH_FOR_SECONDARY_ARG";
    }
    return "ACTIVE";
}

void addReferences(const catalog::Catalog& catalog, const ObjectPtr& holder,
                   PolicyReferences& found)
{
    if (const auto* tag = holder->as<catalog::Tag>()) {
        for (const ObjectId policy : tag->policies) {
            if (catalog.isLive(policy))
                found.push_back({catalog.get(policy), holder});
        }
    }
    if (sql::traitsOf(holder->kind()).nameGroup != Kind::Table || !hasPolicies(catalog, *holder))
        return;
    if (const auto& use = holder->rowAccess; use && catalog.isLive(use->policy))
        found.push_back({catalog.get(use->policy), holder, {}, use->columns});
    for (const catalog::Column& column : holder->columns) {
        const std::vector<catalog::Mask> masks = masksOf(catalog, *holder, column);
        for (const catalog::Mask& mask : masks) {
            if (!catalog.isLive(mask.use.policy))
                continue;
            const ObjectPtr policy = catalog.get(mask.use.policy);
            found.push_back({policy, holder, column.name, mask.use.columns, mask.tag,
                             masks.size() > 1 ? "MULTIPLE_MASKING_POLICY_ASSIGNED_TO_THE_COLUMN"
                                              : maskStatus(*holder, *policy, mask.use)});
        }
    }
}

PolicyReferences everyReference(const catalog::Catalog& catalog)
{
    PolicyReferences found;
    for (const auto& [id, object] : catalog.objects()) {
        if (catalog.isLive(id))
            addReferences(catalog, object, found);
    }
    return found;
}

views::Fields describeReference(const catalog::Catalog& catalog, const PolicyReference& reference)
{
    const Place policy(catalog, *reference.policy);
    const Place holder(catalog, *reference.holder);
    const Object untagged;
    const Object& tag = reference.tag ? *reference.tag : untagged;
    const Place ofTag(catalog, tag);
    return {{"POLICY_DB", policy.database},
            {"POLICY_SCHEMA", policy.schema},
            {"POLICY_NAME", reference.policy->name},
            {"POLICY_KIND", definitions::kindCode(reference.policy->kind())},
            {"REF_DATABASE_NAME", holder.database},
            {"REF_SCHEMA_NAME", holder.schema},
            {"REF_ENTITY_NAME", reference.holder->name},
            {"REF_ENTITY_DOMAIN", definitions::kindCode(reference.holder->kind())},
            {"REF_COLUMN_NAME", views::nullIfEmpty(reference.column)},
            {"REF_ARG_COLUMN_NAMES",
             views::Cell(textArray(reference.arguments)).onlyIf(!reference.arguments.empty())},
            {"TAG_DATABASE", views::nullIfEmpty(ofTag.database)},
            {"TAG_SCHEMA", views::nullIfEmpty(ofTag.schema)},
            {"TAG_NAME", views::nullIfEmpty(tag.name)},
            {"POLICY_STATUS", reference.status}};
}

ResultSet policiesOfKind(const Context& context, Kind kind)
{
    std::vector<Object> policies;
    for (const auto& [id, object] : context.catalog().objects()) {
        if (object->kind() == kind)
            policies.push_back(*object);
    }
    return views::tabulate(policies, [&](const Object& policy) {
        const Place place(context.catalog(), policy);
        const catalog::Function rule = ruleOf(policy) ? *ruleOf(policy) : catalog::Function();
        return views::Fields{{"POLICY_ID", policy.id},
                             {"POLICY_NAME", policy.name},
                             {"POLICY_SCHEMA", place.schema},
                             {"POLICY_CATALOG", place.database},
                             {"POLICY_OWNER", policy.owner},
                             {"POLICY_SIGNATURE", definitions::parameterList(rule)},
                             {"POLICY_RETURN_TYPE", typeName(rule.returns.value_or(types::text))},
                             {"POLICY_BODY", rule.body},
                             {"POLICY_COMMENT", views::nullIfEmpty(policy.comment)},
                             {"CREATED", policy.createdOn},
                             {"LAST_ALTERED", policy.alteredOn.value_or(policy.createdOn)},
                             {"DELETED", policy.droppedOn},
                             {"OWNER_ROLE_TYPE", "ROLE"}};
    });
}

} // namespace

ResultSet policyReferences(Context& context, const views::Arguments& arguments)
{
    const catalog::Catalog& catalog = context.catalog();
    PolicyReferences found;
    if (const auto name = arguments.name("POLICY_NAME")) {
        if (arguments.has("REF_ENTITY_NAME") || arguments.has("REF_ENTITY_DOMAIN"))
            throw arguments.error("POLICY_NAME", "excludes REF_ENTITY_NAME and REF_ENTITY_DOMAIN");
        const ObjectPtr rows = context.resolver().find(*name, Kind::RowAccessPolicy);
        const ObjectPtr masking = rows ? context.resolver().find(*name, Kind::MaskingPolicy)
                                       : context.resolver().require(*name, Kind::MaskingPolicy);
        found = everyReference(catalog);
        std::erase_if(found, [&](const PolicyReference& each) {
            return each.policy != rows && each.policy != masking;
        });
    } else {
        addReferences(catalog,
                      referentOf(context, arguments, "REF_ENTITY_NAME", "REF_ENTITY_DOMAIN").object,
                      found);
    }
    const catalog::Access& access = *context.access();
    std::erase_if(found, [&](const PolicyReference& each) {
        return !definitions::isVisible(context, *each.holder) ||
               !(access.holdsOnAccount("APPLY " + upper(kindName(each.policy->kind()))) ||
                 (access.holds("APPLY", *each.policy) &&
                  access.holds(catalog::ownership, *each.holder)));
    });
    return views::tabulate(found, std::bind_front(describeReference, std::cref(catalog)));
}

ResultSet allPolicyReferences(Context& context)
{
    return views::tabulate(everyReference(context.catalog()), [&](const PolicyReference& each) {
        views::Fields fields = describeReference(context.catalog(), each);
        fields.insert(fields.begin() + 2, {"POLICY_ID", each.policy->id});
        return fields;
    });
}

ResultSet allMaskingPolicies(Context& context)
{
    return policiesOfKind(context, Kind::MaskingPolicy);
}

ResultSet allRowAccessPolicies(Context& context)
{
    return policiesOfKind(context, Kind::RowAccessPolicy);
}

} // namespace freshet::session::governance
