#include "engine/monitor/snapshot.h"

#include "engine/base/text.h"
#include "engine/monitor/account_history.h"
#include "engine/monitor/routines.h"

#include <algorithm>
#include <array>

namespace freshet::monitor {
namespace {

std::string dotted(std::initializer_list<std::string_view> parts,
                   std::string (*spell)(std::string_view))
{
    std::vector<std::string> spelled;
    for (const std::string_view part : parts) {
        if (!part.empty())
            spelled.push_back(spell(part));
    }
    return join(spelled, ".");
}

// In the order of Kind.
constexpr std::array kindCodes{"DATABASE",
                               "SCHEMA",
                               "DYNAMIC_TABLE",
                               "TABLE",
                               "EXTERNAL_TABLE",
                               "VIEW",
                               "MATERIALIZED_VIEW",
                               "STREAM",
                               "TASK",
                               "ALERT",
                               "STAGE",
                               "PIPE",
                               "FILE_FORMAT",
                               "SEQUENCE",
                               "FUNCTION",
                               "PROCEDURE",
                               "MASKING_POLICY",
                               "ROW_ACCESS_POLICY",
                               "TAG",
                               "SECRET",
                               "INTEGRATION",
                               "EXTERNAL_VOLUME",
                               "WAREHOUSE"};
static_assert(kindCodes.size() == static_cast<std::size_t>(Kind::Warehouse) + 1);

} // namespace

std::string sqlWords(Kind kind)
{
    std::string words = kindCodes.at(static_cast<std::size_t>(kind));
    std::ranges::replace(words, '_', ' ');
    return words;
}

std::optional<Kind> kindOfCode(std::string_view code)
{
    const auto found = std::find(kindCodes.begin(), kindCodes.end(), code);
    if (found == kindCodes.end())
        return {};
    return static_cast<Kind>(found - kindCodes.begin());
}

std::optional<Duration> Freshness::lag(Instant now) const
{
    if (!dataTimestamp)
        return {};
    // `now` is read before the table, whose refresh can land in between.
    return std::max(now - *dataTimestamp, Duration::zero());
}

Status Freshness::health(Instant now) const
{
    if (suspended)
        return Status::Suspended;
    if (lastState == RunState::Failed)
        return Status::Failed;
    if (lastState == RunState::UpstreamFailed)
        return Status::UpstreamFailed;
    if (isFromHistory(*this) && (!dataTimestamp || !effectiveLag))
        return Status::Unknown;
    if (!dataTimestamp)
        return Status::Unfilled;
    if (!effectiveLag)
        return Status::Unscheduled;
    return now - *dataTimestamp > *effectiveLag ? Status::Behind : Status::Fresh;
}

Status Freshness::status(Instant now) const
{
    return refreshing ? Status::Refreshing : health(now);
}

bool Object::hasRows() const
{
    return kind >= Kind::DynamicTable && kind <= Kind::Stream && variety != Variety::Temporary;
}

bool Object::hasPast() const
{
    return hasRows() && (kind == Kind::DynamicTable || kind == Kind::Table) && retentionDays > 0;
}

const std::vector<Run>& Object::recentRuns() const
{
    static const std::vector<Run> none;
    return freshness ? freshness->recentRuns : activity ? activity->recentRuns : none;
}

bool Object::failing() const
{
    if (freshness)
        return freshness->failing();
    return activity && (!activity->error.empty() || activity->status == Status::Stale);
}

std::optional<Status> Object::health(Instant now) const
{
    if (freshness)
        return freshness->health(now);
    return activity ? std::optional(activity->status) : std::nullopt;
}

std::string Object::container() const
{
    return dotted({database, schema}, displayName);
}

std::string Object::path() const
{
    return dotted({database, schema, name}, displayName);
}

std::string Object::sqlName() const
{
    return dotted({database, schema, name}, quoteName);
}

Snapshot::Snapshot(std::vector<Object> objects, std::vector<Edge> edges)
    : m_objects(std::move(objects)), m_edges(std::move(edges))
{
    std::ranges::sort(m_objects, {}, &Object::id);
    std::erase_if(m_edges, [&](const Edge& e) { return !find(e.source) || !find(e.target); });
    std::sort(m_edges.begin(), m_edges.end());
    m_edges.erase(std::unique(m_edges.begin(), m_edges.end()), m_edges.end());
    for (const Edge& edge : m_edges)
        m_reversed.push_back({edge.target, edge.source});
    std::sort(m_reversed.begin(), m_reversed.end());
}

const Object* Snapshot::find(ObjectId id) const
{
    const auto found = std::ranges::lower_bound(m_objects, id, {}, &Object::id);
    return found != m_objects.end() && found->id == id ? &*found : nullptr;
}

const Object* Snapshot::rootCauseOf(const Object& table) const
{
    if (const auto* routine = table.activity ? table.activity->routine.get() : nullptr)
        return routine->rootCause ? find(*routine->rootCause) : nullptr;
    // A failure of its own comes first, whatever has happened upstream since.
    if (!table.freshness || !table.freshness->rootCause ||
        table.freshness->lastState == RunState::Failed)
        return nullptr;
    const Object* cause = find(*table.freshness->rootCause);
    return cause && cause->freshness && cause->id != table.id ? cause : nullptr;
}

bool Snapshot::isInPipeline(const Object& object) const
{
    return object.freshness || object.kind == Kind::Task ||
           std::ranges::binary_search(m_edges, object.id, {}, &Edge::source) ||
           std::ranges::binary_search(m_reversed, object.id, {}, &Edge::source);
}

std::vector<ObjectId> Snapshot::neighbours(ObjectId id, Direction direction) const
{
    const auto& edges = direction == Direction::Downstream ? m_edges : m_reversed;
    std::vector<ObjectId> found;
    for (auto edge = std::ranges::lower_bound(edges, id, {}, &Edge::source);
         edge != edges.end() && edge->source == id; ++edge)
        found.push_back(edge->target);
    return found;
}

std::set<ObjectId> Snapshot::lineage(std::vector<ObjectId> ids, Direction direction) const
{
    std::set<ObjectId> reached(ids.begin(), ids.end());
    std::vector<ObjectId> pending = std::move(ids);
    while (!pending.empty()) {
        const ObjectId next = pending.back();
        pending.pop_back();
        for (const ObjectId neighbour : neighbours(next, direction)) {
            if (reached.insert(neighbour).second)
                pending.push_back(neighbour);
        }
    }
    return reached;
}

} // namespace freshet::monitor
