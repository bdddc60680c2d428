#include "ui/monitoring/objects_model.h"

#include "ui/widgets/trouble.h"

#include <algorithm>

namespace freshet::ui {

using monitor::Object;
using monitor::Status;

bool belongsTo(Group group, const Object& object, Instant now)
{
    const std::optional<Status> health = object.health(now);
    if (!health)
        return false;
    switch (group) {
    case Group::Fresh:
        return health == Status::Fresh || health == Status::Running || health == Status::Started ||
               health == Status::Consumed;
    case Group::Behind:
        return health == Status::Behind || health == Status::Unfilled ||
               health == Status::Unconsumed || health == Status::Triggered;
    case Group::Failed:
        return object.failing();
    case Group::Suspended:
        return health == Status::Suspended || health == Status::Paused;
    case Group::All:
        break;
    }
    return true;
}

ObjectsModel::ObjectsModel(monitor::Kind kind, std::vector<Column> columns, QObject* parent)
    : GridModel(std::move(columns), parent), m_kind(kind),
      m_snapshot(std::make_shared<monitor::Snapshot>())
{
}

void ObjectsModel::show(std::shared_ptr<const monitor::Snapshot> snapshot, Instant now,
                        const ObjectFilter& filter)
{
    m_snapshot = std::move(snapshot);
    m_now = now;
    m_candidates.clear();
    for (const Object& object : m_snapshot->objects()) {
        if (object.kind == m_kind &&
            (filter.database.empty() || object.database == filter.database) &&
            (filter.schema.empty() || object.schema == filter.schema) &&
            matches(object, filter.text))
            m_candidates.push_back(&object);
    }
    std::ranges::stable_sort(m_candidates, {}, &Object::name);
    std::vector<Key> keys;
    for (const Object* object : m_candidates) {
        if (belongsTo(filter.group, *object, now))
            keys.push_back(object->id);
    }
    setKeys(std::move(keys));
}

std::int64_t ObjectsModel::count(Group group) const
{
    return std::ranges::count_if(
        m_candidates, [&](const Object* object) { return belongsTo(group, *object, m_now); });
}

Cell ObjectsModel::cell(Key key, int column) const
{
    const Object* found = object(key);
    if (!found)
        return {};
    if (column == statusColumn)
        return Cell::of(Wording::look(*found, m_now));
    return {.text = qs(found->name), .face = Cell::Face::Strong, .tip = qs(found->path())};
}

Note ObjectsModel::note(Key key) const
{
    const Object* found = object(key);
    const auto trouble = found ? troubleOf(*m_snapshot, *found, m_now) : std::nullopt;
    if (trouble && trouble->cause)
        return {trouble->summary, trouble->look.tone, tr("Go to cause")};
    if (trouble && !trouble->error.isEmpty())
        return {trouble->error, Tone::Fail, tr("Open the run")};
    return {};
}

GridModel::Rank ObjectsModel::rank(Key key, int column) const
{
    if (column != statusColumn)
        return GridModel::rank(key, column);
    // Worst first. A table that its failures have suspended stays among the failed.
    const Object& found = *object(key);
    return static_cast<double>(found.health(m_now).value_or(Status::Fresh)) -
           (found.failing() ? 100 : 0);
}

GridModel::Rank ObjectsModel::rankOf(std::optional<Instant> time)
{
    return static_cast<double>(time.value_or(Instant()).time_since_epoch().count());
}

Cell ObjectsModel::runsCell(const Object& object)
{
    return {tr("%n recent run(s), of which failed: %1", nullptr,
               static_cast<int>(object.recentRuns().size()))
                .arg(failedRuns(object))};
}

std::int64_t ObjectsModel::failedRuns(const Object& object)
{
    return std::ranges::count_if(object.recentRuns(), &monitor::Run::failed);
}

} // namespace freshet::ui
