#include "engine/schedule/suspension.h"

#include <fmt/core.h>

namespace freshet::schedule {
namespace {

using catalog::Catalog;
using catalog::DynamicTable;
using catalog::Graph;
using catalog::Suspension;
using Cause = Suspension::Cause;

std::optional<Cause> ownCause(const DynamicTable& table)
{
    if (table.suspension && !table.suspension->inherited)
        return table.suspension->cause;
    return {};
}

void edit(Catalog& catalog, ObjectId table, const std::function<void(DynamicTable&)>& change)
{
    catalog.update(table,
                   [&](catalog::Object& object) { change(std::get<DynamicTable>(object.detail)); });
}

void setSuspension(DynamicTable& table, std::optional<Cause> cause, bool inherited, Instant now)
{
    if (cause) {
        table.suspension = {*cause, inherited, table.suspension ? table.suspension->since : now};
        return;
    }
    table.suspension.reset();
    table.resumedOn = now;
}

// What each table that breaks the rule should inherit.
std::map<ObjectId, std::optional<Cause>> corrections(const Graph& graph)
{
    std::map<ObjectId, std::optional<Cause>> inherited;
    for (const auto& [id, node] : graph.nodes()) {
        const DynamicTable& table = node->table();
        if (const auto cause = ownCause(table)) {
            for (const ObjectId reader : graph.withDownstream(id))
                inherited[reader] = std::max(inherited[reader], cause);
        } else if (table.suspension) {
            inherited.try_emplace(id);
        }
    }
    std::erase_if(inherited, [&](const auto& entry) {
        const auto& suspension = graph.at(entry.first).table().suspension;
        return suspension && (!suspension->inherited || suspension->cause == entry.second);
    });
    return inherited;
}

} // namespace

void suspendTable(Catalog& catalog, ObjectId table, Cause cause, Instant now)
{
    edit(catalog, table, [&](DynamicTable& detail) {
        setSuspension(detail, ownCause(detail).value_or(cause), false, now);
    });
    cascade(catalog, now);
}

void resumeTable(Catalog& catalog, ObjectId table, Instant now)
{
    edit(catalog, table, [](DynamicTable& detail) {
        if (!detail.suspension)
            return;
        // The cascade lifts it, unless a table upstream is still suspended.
        detail.suspension->inherited = true;
        detail.consecutiveFailures = 0;
    });
    cascade(catalog, now);
}

bool countFailure(Catalog& catalog, ObjectId table, Instant now)
{
    bool exhausted = false;
    if (catalog.isLive(table)) {
        edit(catalog, table, [&](DynamicTable& detail) {
            exhausted = ++detail.consecutiveFailures >= failuresBeforeSuspension;
        });
    }
    if (exhausted)
        suspendTable(catalog, table, Cause::Errors, now);
    return exhausted;
}

void clearFailures(Catalog& catalog, ObjectId table)
{
    if (catalog.get(table))
        edit(catalog, table, [](DynamicTable& detail) { detail.consecutiveFailures = 0; });
}

bool needsCascade(const Graph& graph)
{
    return graph.hasSuspended() && !corrections(graph).empty();
}

void cascade(Catalog& catalog, Instant now)
{
    for (const auto& correction : corrections(Graph(catalog))) {
        edit(catalog, correction.first,
             [&](DynamicTable& detail) { setSuspension(detail, correction.second, true, now); });
    }
}

std::vector<ObjectId> suspensionRoots(const Graph& graph, ObjectId table)
{
    std::vector<ObjectId> roots = graph.withUpstream({table});
    std::erase_if(roots, [&](ObjectId id) { return !ownCause(graph.at(id).table()); });
    return roots;
}

std::string reasonCode(const Suspension& suspension)
{
    constexpr const char* codes[] = {"USER_SUSPENDED", "SUSPENDED_DUE_TO_ERRORS",
                                     "CLONED_AUTO_SUSPENDED"};
    return fmt::format("{}{}", suspension.inherited ? "UPSTREAM_" : "",
                       codes[static_cast<int>(suspension.cause)]);
}

std::string reasonMessage(const Suspension& suspension)
{
    const char* subject = suspension.inherited ? "A table upstream was suspended" : "Suspended";
    if (suspension.cause == Cause::User)
        return fmt::format("{} by a user.", subject);
    if (suspension.cause == Cause::Cloned)
        return fmt::format("{} when it was made as a clone.", subject);
    return fmt::format("{} after {} scheduled refreshes failed in a row.", subject,
                       failuresBeforeSuspension);
}

} // namespace freshet::schedule
