#include "engine/schedule/agenda.h"

#include <algorithm>

namespace freshet::schedule {

std::chrono::seconds periodFor(std::chrono::seconds lag)
{
    const std::chrono::seconds room = lag - std::max(lag / 10, std::chrono::seconds(12));
    std::chrono::seconds period = shortestPeriod;
    while (period <= room / 2)
        period *= 2;
    return period;
}

std::optional<Duration> ownPeriod(const catalog::DynamicTable& table)
{
    if (!table.scheduled || !table.targetLag || table.suspension)
        return {};
    return periodFor(*table.targetLag);
}

Instant tickAfter(Instant time, Duration period)
{
    const Duration past = time.time_since_epoch() % period;
    return time - past + (past < Duration() ? Duration() : period);
}

Instant Agenda::dueTime(const catalog::Graph::Node& node, Duration period,
                        const catalog::Moment& now)
{
    const Marks& marks = m_marks[node.object->id];
    const catalog::Progress* progress = now.snapshot->progress(node.object->id);
    const Instant refreshed = progress ? progress->dataTimestamp : node.object->createdOn;

    Instant due = Instant::min();
    const auto waitAfter = [&](std::optional<Instant> time, Duration step) {
        // A time still to come means that the clock was put back. It holds nothing up.
        if (time && *time <= now.time)
            due = std::max(due, tickAfter(*time, step));
    };
    waitAfter(refreshed, period);
    waitAfter(node.table().resumedOn, period);
    waitAfter(marks.tried, period);
    waitAfter(marks.skipped, shortestPeriod);
    return due;
}

Agenda::Outlook Agenda::look(const catalog::Graph& graph, const catalog::Moment& now)
{
    if (m_marks.size() > graph.nodes().size())
        std::erase_if(m_marks, [&](const auto& entry) { return !graph.find(entry.first); });

    Outlook outlook;
    for (const ObjectId id : graph.order()) {
        const catalog::Graph::Node& node = graph.at(id);
        const std::optional<Duration> period = ownPeriod(node.table());
        if (!period)
            continue;
        const Instant due = dueTime(node, *period, now);
        if (due <= now.time)
            outlook.due.push_back(id);
        outlook.next = std::min(outlook.next, std::max(due, now.time));
    }
    return outlook;
}

} // namespace freshet::schedule
