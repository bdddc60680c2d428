#include "ui/loading/pipes_model.h"

#include "engine/monitor/loading.h"
#include "ui/loading/load_wording.h"
#include "ui/widgets/log_view.h"

namespace freshet::ui {

PipesModel::PipesModel(QObject* parent)
    : ObjectsModel(monitor::Kind::Pipe,
                   {{.title = tr("Name"), .stretch = 2},
                    {.title = tr("Status"), .stretch = 1},
                    {.title = tr("Backlog"), .numeric = true},
                    {.title = tr("Last load"), .stretch = 1},
                    {.title = tr("Files loaded"), .numeric = true},
                    {.title = tr("Files failed"), .numeric = true},
                    {.title = tr("Rows"), .numeric = true, .optional = true},
                    {.title = tr("Source"), .stretch = 1, .optional = true},
                    {.title = tr("Table"), .stretch = 1, .optional = true}},
                   parent)
{
}

Cell PipesModel::cell(Key key, int column) const
{
    const monitor::Object* found = object(key);
    if (!found)
        return {};
    const monitor::Activity& activity = *found->activity;
    const monitor::PipeState& pipe = *activity.pipe;
    const auto recent = [](std::int64_t count, Tone tone = Tone::Text) {
        return Cell{.text = Wording::count(count), .tone = tone, .tip = LoadWording::period()};
    };
    switch (column) {
    case Backlog:
        return {.text = Wording::count(activity.backlog.value_or(0)),
                .tone = activity.backlog > 0 ? Tone::Warn : Tone::Text,
                .tip = LoadWording::backlog(pipe, now())};
    case LastLoad:
        return momentCell(activity.lastActive, now());
    case Loaded:
        return recent(pipe.loadedFiles);
    case Failed:
        return recent(pipe.failedFiles, pipe.failedFiles > 0 ? Tone::Fail : Tone::Text);
    case Rows:
        return recent(pipe.loadedRows);
    case Source:
        return {qs(pipe.location), Tone::Muted};
    case Table: {
        const monitor::Object* table = pipe.table ? object(*pipe.table) : nullptr;
        return {table ? qs(table->name) : Wording::none(), Tone::Muted};
    }
    default:
        return ObjectsModel::cell(key, column);
    }
}

Note PipesModel::note(Key key) const
{
    Note note = ObjectsModel::note(key);
    if (!note.link.isEmpty())
        note.link = tr("Open the loads");
    return note;
}

GridModel::Rank PipesModel::rank(Key key, int column) const
{
    const monitor::Activity& activity = *object(key)->activity;
    switch (column) {
    case Backlog:
        return static_cast<double>(activity.backlog.value_or(0));
    case LastLoad:
        return rankOf(activity.lastActive);
    case Loaded:
        return static_cast<double>(activity.pipe->loadedFiles);
    case Failed:
        return static_cast<double>(activity.pipe->failedFiles);
    case Rows:
        return static_cast<double>(activity.pipe->loadedRows);
    default:
        return ObjectsModel::rank(key, column);
    }
}

} // namespace freshet::ui
