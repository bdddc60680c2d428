// SHOW GRANTS and SHOW FUTURE GRANTS.
#include "engine/session/definitions/ddl_text.h"
#include "engine/session/definitions/handlers.h"
#include "engine/session/definitions/listing.h"
#include "engine/session/definitions/objects.h"
#include "engine/session/definitions/roles.h"
#include "engine/session/governance/authorize.h"

#include <algorithm>
#include <tuple>

namespace freshet::session::definitions {
namespace {

using catalog::Catalog;
using catalog::Kind;
using catalog::ObjectPtr;
using Relation = sql::ShowGrants::Relation;

struct Entry {
    catalog::Grant grant;
    std::string kind;
    std::string name;
    std::string granteeKind;
    std::string grantee;
};

// Ownership is a grant too, though the object keeps it apart.
void collect(const Catalog& catalog, ObjectId id, std::vector<Entry>& entries)
{
    const ObjectPtr object = catalog.get(id);
    std::vector<catalog::Grant> grants = grantsOn(catalog, id);
    if (const ObjectPtr owner =
            object ? catalog.find(catalog::account, Kind::Role, object->owner) : nullptr)
        grants.push_back({"OWNERSHIP", owner->id, true, owner->name, object->createdOn});
    std::string name = object ? catalog.qualifiedName(*object) : "FRESHET";
    if (const auto* function = object ? object->routine() : nullptr)
        name += argumentTypes(*function);
    for (const catalog::Grant& grant : grants) {
        const ObjectPtr grantee = catalog.get(grant.grantee);
        entries.push_back({grant, object ? kindCode(object->kind()) : "ACCOUNT", name,
                           kindCode(grantee->kind()), grantee->name});
        if (!object && grant.privilege == governance::importedPrivileges)
            std::tie(entries.back().kind, entries.back().name) = std::pair("DATABASE", "SNOWFLAKE");
    }
}

Record recordOf(const sql::ShowGrants& show, bool toUser, const Entry& entry)
{
    const catalog::Grant& grant = entry.grant;
    const Field createdOn{"created_on", grant.grantedOn};
    const Field privilege{"privilege", grant.privilege};
    const Field grantedTo{"granted_to", entry.granteeKind};
    const Field grantee{"grantee_name", entry.grantee};
    const Field option = trueFalse("grant_option", grant.withGrantOption);
    const Field grantedBy{"granted_by", grant.grantedBy};
    if (show.future) {
        return {createdOn,
                privilege,
                {"grant_on", grant.futureKind},
                {"name", entry.name + ".<" + grant.futureKind + ">"},
                {"grant_to", entry.granteeKind},
                grantee,
                option};
    }
    if (show.relation == Relation::Of)
        return {createdOn, {"role", entry.name}, grantedTo, grantee, grantedBy};
    Record record{createdOn, privilege, {"granted_on", entry.kind}, {"name", entry.name}};
    if (toUser)
        record.push_back(orNull("role", entry.kind == kindCode(Kind::Role) ? entry.name : ""));
    record.insert(record.end(), {grantedTo, grantee, option});
    if (show.relation == Relation::On)
        record.push_back({"granted_by_role_type", "ROLE"});
    record.push_back(grantedBy);
    return record;
}

} // namespace

ResultSet run(Context& context, const sql::ShowGrants& statement)
{
    const Catalog& catalog = context.catalog();
    std::optional<sql::ObjectName> named = statement.object;
    if (!named && statement.relation == Relation::To)
        named = {sql::ObjectKind::User, {{context.session.environment.user}}};
    if (named)
        named->ifExists = false;
    const ObjectId subject = named ? lookUp(context, *named)->id : catalog::account;
    const bool to = statement.relation == Relation::To;

    std::vector<Entry> entries;
    collect(catalog, to ? catalog::account : subject, entries);
    for (const auto& [id, object] : catalog.objects()) {
        if (to && catalog.isLive(id) && isVisible(context, *object))
            collect(catalog, id, entries);
    }
    std::erase_if(entries, [&](const Entry& entry) {
        return entry.grant.futureKind.empty() == statement.future ||
               (to && entry.grant.grantee != subject) ||
               (statement.relation == Relation::Of && entry.grant.privilege != usage);
    });
    std::ranges::sort(entries, {}, [](const Entry& e) {
        return std::tie(e.kind, e.name, e.grant.futureKind, e.grant.privilege, e.grantee);
    });

    const bool toUser = to && named && named->kind == sql::ObjectKind::User;
    std::vector<Record> records;
    records.reserve(entries.size());
    for (const Entry& entry : entries)
        records.push_back(recordOf(statement, toUser, entry));
    return tabulate(recordOf(statement, toUser, {}), records);
}

} // namespace freshet::session::definitions
