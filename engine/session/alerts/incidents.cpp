#include "engine/session/alerts/incidents.h"

#include "engine/base/json.h"
#include "engine/catalog/graph.h"
#include "engine/history/history.h"
#include "engine/schedule/scheduler.h"
#include "engine/schedule/timeline.h"
#include "engine/session/definitions/definitions.h"
#include "engine/session/views/table_status.h"

#include <fmt/core.h>

#include <algorithm>

namespace freshet::session::alerts {
namespace {

using history::Incident;
using history::IncidentKind;

constexpr std::chrono::seconds incidentInterval(15);
// A table must keep its target for that lag, or for this long, before its incident ends. One that
// swings around its target then makes one incident, not one for each refresh.
constexpr std::chrono::minutes longestProbation(10);

std::vector<catalog::ObjectPtr> listeners(const catalog::Catalog& catalog)
{
    auto all = catalog.children(catalog::account, catalog::Kind::Integration);
    std::erase_if(all, [](const catalog::ObjectPtr& object) {
        const auto& integration = std::get<catalog::Integration>(object->detail);
        return !integration.enabled || (!integration.onRefreshFailure && !integration.onLag);
    });
    return all;
}

std::string failureText(const views::TableStatus& status)
{
    if (!status.isFailing())
        return fmt::format("Recovered: {} refreshes again.", status.name.qualified);
    return fmt::format("Refresh failed: {}. {}", status.name.qualified,
                       status.last && status.last->error ? status.last->error->message : "");
}

std::string latenessText(const views::TableStatus& status, bool late, Instant now)
{
    const std::string& name = status.name.qualified;
    if (!status.effectiveLag || !status.table.scheduled)
        return fmt::format("Closed: {} no longer has a target lag.", name);
    const std::string target = catalog::lagText(status.effectiveLag);
    if (!late)
        return fmt::format("Recovered: {} is within its target lag of {}.", name, target);
    const auto lag = std::chrono::floor<std::chrono::seconds>(
        now - status.dataTimestamp.value_or(status.table.configuredOn));
    return fmt::format("Lag exceeded: {} is {} behind, and its target is {}.", name,
                       catalog::lagText(lag), target);
}

} // namespace

Incidents::Incidents(Workspace& workspace) : m_workspace(workspace)
{
    workspace.scheduler().timeline().add([this] { return poll(); });
}

Instant Incidents::poll()
{
    if (listeners(*m_workspace.store().snapshot()->catalog).empty())
        return Instant::max();
    if (const Instant now = m_workspace.clock().now(); now >= m_due) {
        m_due = now + incidentInterval;
        // Apart, since every worker may be busy with the very refreshes that are late.
        m_workspace.scheduler().timeline().postApart([this](const Cancellation&) {
            if (const std::unique_lock alone(m_checking, std::try_to_lock); alone)
                check();
        });
    }
    return m_due;
}

void Incidents::check()
{
    SessionState session;
    definitions::startSession(m_workspace.store(), session);
    const Cancellation never;
    const Context context(m_workspace, session, never, {}, {});
    const std::vector<views::TableStatus> statuses = views::tableStatuses(context);
    const auto graph = m_workspace.scheduler().graph(context.snapshot());
    m_open = m_workspace.history().notifications().incidents();

    for (const catalog::ObjectPtr& object : listeners(context.catalog())) {
        const auto& integration = std::get<catalog::Integration>(object->detail);
        std::set<std::string> names;
        std::set<ObjectId> explained; // Tables whose readers are late for a reason that is known.
        for (const views::TableStatus& status : statuses) {
            const std::string& name = *names.insert(status.name.qualified).first;
            const bool failing = integration.onRefreshFailure && status.isFailing();
            if (integration.onRefreshFailure) {
                tell(*object, {object->id, IncidentKind::RefreshFailure, name}, failing,
                     failureText(status));
            }
            const auto& suspension = status.table.suspension;
            const bool excused =
                failing ||
                (suspension && suspension->cause != catalog::Suspension::Cause::Errors) ||
                std::ranges::any_of(graph->pipelined(status.id),
                                    [&](ObjectId source) { return explained.contains(source); });
            const Incident lag{object->id, IncidentKind::Lag, name};
            const bool late = integration.onLag && isLate(lag, status, excused, context.now);
            if (integration.onLag)
                tell(*object, lag, late, latenessText(status, late, context.now));
            if (excused || late)
                explained.insert(status.id);
        }
        for (const Incident& incident : m_open) {
            if (incident.integration == object->id && !names.contains(incident.table)) {
                tell(*object, incident, false,
                     fmt::format("Closed: {} was dropped or renamed.", incident.table));
            }
        }
    }
}

bool Incidents::isLate(const Incident& incident, const views::TableStatus& status, bool excused,
                       Instant now)
{
    // The time for which the workspace was closed is excused too.
    Lateness& seen = m_lateness.try_emplace(incident, Lateness{now}).first->second;
    if (excused || !status.effectiveLag || !status.table.scheduled)
        seen.excusedOn = now;
    if (!status.effectiveLag || !status.table.scheduled)
        return false;
    const Duration target = *status.effectiveLag;
    const Instant data = status.dataTimestamp.value_or(status.table.configuredOn);
    if (!m_open.contains(incident)) {
        seen.freshSince.reset();
        return now > std::max({data, seen.excusedOn, status.table.configuredOn}) + target;
    }
    seen.freshSince =
        now > data + target ? std::nullopt : std::optional(seen.freshSince.value_or(now));
    return now < seen.freshSince.value_or(now) + std::min<Duration>(target, longestProbation);
}

void Incidents::tell(const catalog::Object& integration, const Incident& incident, bool troubled,
                     const std::string& text)
{
    if (m_open.contains(incident) == troubled)
        return;
    // An error may quote a row, and Slack would take <!channel> in it as a call to everyone.
    std::string safe;
    for (const char c : text)
        safe += safe.ends_with('<') && c != ' ' ? std::string{' ', c} : std::string{c};
    m_workspace.history().notifications().post(
        integration,
        {history::MessageSource::DynamicTable,
         json::fromFields({{"name", json::fromText(incident.table)}}), safe},
        incident, troubled);
}

} // namespace freshet::session::alerts
