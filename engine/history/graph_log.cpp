#include "engine/history/graph_log.h"

#include "engine/base/text.h"
#include "engine/history/file.h"
#include "engine/history/limits.h"

#include <algorithm>

namespace freshet::history {
namespace {

using catalog::Catalog;
using catalog::Suspension;

GraphVersion versionOf(const Catalog& catalog, const catalog::Graph::Node& node, Instant now)
{
    const catalog::DynamicTable& table = node.table();
    GraphVersion version{.table = node.object->id,
                         .name = TableName::of(catalog, *node.object),
                         .downstream = table.scheduled && !table.targetLag,
                         .targetLag = node.effectiveLag,
                         .query = table.query,
                         .warehouse = table.warehouse,
                         .suspension = table.suspension,
                         .resumedOn = table.resumedOn,
                         .validFrom = now};
    for (const catalog::Input& input : table.inputs) {
        const catalog::ObjectPtr object = catalog.find(input);
        version.inputs.push_back(
            {join({displayName(input.database), displayName(input.schema), displayName(input.name)},
                  "."),
             object ? std::optional(object->kind()) : std::nullopt});
    }
    return version;
}

// Notes in `next` what has changed. False if nothing has.
bool compare(const GraphVersion& last, GraphVersion& next)
{
    const auto note = [&](Change change, bool happened) {
        next.changes[static_cast<std::size_t>(change)] = happened;
    };
    const auto& was = last.suspension;
    const auto& is = next.suspension;
    note(Change::TargetLag, last.targetLag != next.targetLag || last.downstream != next.downstream);
    note(Change::Suspend,
         is && (!was || was->cause != is->cause || was->inherited != is->inherited));
    note(Change::Resume, was && !is);
    note(Change::Warehouse, last.warehouse != next.warehouse);
    return next.changes.any() || last.name != next.name || last.query != next.query ||
           last.inputs != next.inputs;
}

// The objects that have changed, and those within them.
std::vector<ObjectId> touchedSince(const Catalog& before, const Catalog& after)
{
    std::vector<ObjectId> touched = after.changedSince(before);
    for (std::size_t i = 0; i < touched.size(); ++i) {
        const ObjectId id = touched[i];
        for (const catalog::Kind kind : {catalog::Kind::Schema, catalog::Kind::DynamicTable}) {
            for (const catalog::ObjectPtr& child : after.children(id, kind))
                touched.push_back(child->id);
        }
    }
    return touched;
}

void insert(Sqlite& sqlite, const GraphVersion& version)
{
    const Suspension suspension = version.suspension.value_or(Suspension());
    sqlite.run(
        "INSERT INTO versions VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        version.table, version.name.database, version.name.schema, version.name.name,
        version.name.qualified, version.downstream, version.targetLag, version.query,
        version.warehouse, version.suspension ? std::optional(suspension.cause) : std::nullopt,
        suspension.inherited, suspension.since, version.resumedOn, version.validFrom,
        version.validTo, version.changes.to_ullong(), version.name.databaseId,
        version.name.schemaId);
    const std::int64_t id = sqlite.lastId();
    int position = 0;
    for (const GraphInput& input : version.inputs) {
        sqlite.run("INSERT INTO version_inputs VALUES (?, ?, ?, ?)", id, ++position, input.name,
                   input.kind);
    }
}

std::vector<GraphVersion> select(Sqlite& sqlite, Instant from, Instant to)
{
    std::vector<GraphVersion> versions;
    Cursor rows = sqlite.query("SELECT * FROM versions WHERE valid_from <= ? "
                               "AND (valid_to IS NULL OR valid_to > ?) ORDER BY id",
                               to, from);
    while (rows.next()) {
        GraphVersion& version = versions.emplace_back();
        std::int64_t id = 0;
        std::optional<Suspension::Cause> cause;
        Suspension suspension;
        rows.read(id, version.table, version.name.database, version.name.schema, version.name.name,
                  version.name.qualified, version.downstream, version.targetLag, version.query,
                  version.warehouse, cause, suspension.inherited, suspension.since,
                  version.resumedOn, version.validFrom, version.validTo, version.changes,
                  version.name.databaseId, version.name.schemaId);
        if (cause)
            version.suspension = {*cause, suspension.inherited, suspension.since};
        Cursor inputs = sqlite.query(
            "SELECT name, kind FROM version_inputs WHERE version = ? ORDER BY position", id);
        while (inputs.next()) {
            GraphInput& input = version.inputs.emplace_back();
            inputs.read(input.name, input.kind);
        }
    }
    return versions;
}

void close(Sqlite& sqlite, ObjectId table, Instant now)
{
    sqlite.run("UPDATE versions SET valid_to = ? WHERE table_id = ? AND valid_to IS NULL", now,
               table);
}

} // namespace

void GraphLog::record(const std::shared_ptr<const Catalog>& catalog, const catalog::Graph& graph,
                      Instant now)
{
    if (catalog == m_recorded)
        return;
    const bool stored = m_file.write([&](Sqlite& sqlite) {
        if (!m_recorded) {
            m_current.clear();
            for (const GraphVersion& version : select(sqlite, Instant::max(), Instant::max()))
                m_current[version.table] = version;
        }
        std::set<ObjectId> suspects;
        for (const ObjectId id : m_recorded ? changedIn(*catalog, graph) : allIn(graph)) {
            if (graph.find(id))
                suspects.insert(id);
            else if (m_current.erase(id) > 0)
                close(sqlite, id, now);
        }
        for (const ObjectId id : graph.inOrder(suspects)) {
            const auto last = m_current.find(id);
            const bool known = last != m_current.end();
            GraphVersion next = versionOf(*catalog, graph.at(id), now);
            if (!known)
                next.changes.set(static_cast<std::size_t>(Change::Create));
            else if (!compare(last->second, next))
                continue;
            close(sqlite, id, now);
            insert(sqlite, next);
            m_current[id] = std::move(next);
        }
    });
    m_recorded = stored ? catalog : nullptr;
    m_nodes = graph.nodes();
}

std::vector<ObjectId> GraphLog::changedIn(const Catalog& catalog, const catalog::Graph& graph) const
{
    std::vector<ObjectId> ids = touchedSince(*m_recorded, catalog);
    const auto sameLag = [](const auto& a, const auto& b) {
        return a->effectiveLag == b->effectiveLag;
    };
    std::ranges::copy(graph.nodes().changedSince(m_nodes, sameLag), std::back_inserter(ids));
    return ids;
}

std::vector<ObjectId> GraphLog::allIn(const catalog::Graph& graph) const
{
    std::vector<ObjectId> ids = graph.order();
    for (const auto& [id, version] : m_current)
        ids.push_back(id);
    return ids;
}

std::vector<GraphVersion> GraphLog::find(Instant from, Instant to) const
{
    std::vector<GraphVersion> versions;
    m_file.read([&](Sqlite& sqlite) { versions = select(sqlite, from, to); });
    return versions;
}

void GraphLog::trim(const Limits& limits)
{
    // A table's last run is kept however old it is, and takes its name from its version.
    m_file.deleteAll("DELETE FROM versions WHERE valid_to < ? AND NOT EXISTS (SELECT 1 FROM runs "
                     "WHERE runs.table_id = versions.table_id AND data_time <= valid_to "
                     "AND version = versions.id)",
                     limits.cutoff, limits.cancellation);
}

} // namespace freshet::history
