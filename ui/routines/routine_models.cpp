#include "ui/routines/routine_models.h"

#include "ui/routines/routine_wording.h"
#include "ui/widgets/log_view.h"

namespace freshet::ui {

using monitor::Object;

StreamsModel::StreamsModel(QObject* parent)
    : ObjectsModel(monitor::Kind::Stream,
                   {{.title = tr("Name"), .stretch = 2},
                    {.title = tr("Status"), .stretch = 1},
                    {.title = tr("Source"), .stretch = 1},
                    {.title = tr("Changes since"), .stretch = 1},
                    {.title = tr("Stale after"), .stretch = 1},
                    {.title = tr("Mode"), .stretch = 1, .optional = true},
                    {.title = tr("Schema"), .stretch = 1, .optional = true}},
                   parent)
{
}

Cell StreamsModel::cell(Key key, int column) const
{
    const Object* found = object(key);
    if (!found)
        return {};
    const monitor::StreamState& stream = *found->activity->stream;
    switch (column) {
    case Source: {
        const Object* source = stream.source ? object(*stream.source) : nullptr;
        return source ? Cell{.text = qs(source->name), .tip = qs(source->path())}
                      : Cell{Wording::none()};
    }
    case Offset:
        return momentCell(found->activity->lastActive, now());
    case StaleAfter:
        return momentCell(stream.staleAfter, now());
    case Mode:
        return {RoutineWording::word(stream.mode)};
    case Schema:
        return {qs(found->container()), Tone::Muted};
    default:
        return ObjectsModel::cell(key, column);
    }
}

Note StreamsModel::note(Key key) const
{
    const Object* found = object(key);
    const auto trouble = found ? RoutineWording::trouble(*found->activity, now()) : std::nullopt;
    return trouble ? Note{trouble->summary + ' ' + trouble->error, trouble->look.tone} : Note();
}

GridModel::Rank StreamsModel::rank(Key key, int column) const
{
    const monitor::Activity& activity = *object(key)->activity;
    return column == Offset       ? rankOf(activity.lastActive)
           : column == StaleAfter ? rankOf(activity.stream->staleAfter)
                                  : ObjectsModel::rank(key, column);
}

RoutinesModel::RoutinesModel(monitor::Kind kind, QObject* parent)
    : ObjectsModel(kind,
                   {{.title = tr("Name"), .stretch = 2},
                    {.title = tr("Status"), .stretch = 1},
                    {.title = tr("Schedule"), .stretch = 1},
                    {.title = tr("Recent runs"), .stretch = 1, .width = scaled(140)},
                    {.title = tr("Last run"), .stretch = 1},
                    {.title = tr("Next run"), .stretch = 1, .optional = true},
                    {.title = tr("Schema"), .stretch = 1, .optional = true},
                    {.title = Wording::look(monitor::Kind::Warehouse).word, .optional = true}},
                   parent)
{
}

Cell RoutinesModel::cell(Key key, int column) const
{
    const Object* found = object(key);
    if (!found)
        return {};
    const monitor::RoutineState& routine = *found->activity->routine;
    switch (column) {
    case Schedule:
        return {.text = RoutineWording::schedule(*found), .tip = qs(routine.condition)};
    case RecentRuns:
        return runsCell(*found);
    case LastRun:
        return momentCell(found->activity->lastActive, now());
    case NextRun:
        return momentCell(routine.next, now());
    case Schema:
        return {qs(found->container()), Tone::Muted};
    case Warehouse:
        return {RoutineWording::warehouse(routine), Tone::Muted};
    default:
        return ObjectsModel::cell(key, column);
    }
}

GridModel::Rank RoutinesModel::rank(Key key, int column) const
{
    const Object& found = *object(key);
    return column == RecentRuns ? Rank(static_cast<double>(failedRuns(found)))
           : column == LastRun  ? rankOf(found.activity->lastActive)
           : column == NextRun  ? rankOf(found.activity->routine->next)
                                : ObjectsModel::rank(key, column);
}

} // namespace freshet::ui
