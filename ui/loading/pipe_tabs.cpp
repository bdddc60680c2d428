#include "ui/loading/pipe_tabs.h"

#include "ui/loading/files_model.h"
#include "ui/loading/load_wording.h"
#include "ui/widgets/grid.h"
#include "ui/widgets/log_view.h"

#include <QAction>

namespace freshet::ui {

using monitor::FileLoad;
using monitor::Object;

bool isPipe(const Object& object)
{
    return object.activity && object.activity->pipe;
}

namespace {

Cell loadCell(const FileLoad& load, Instant now, int column)
{
    enum Field { Path = 1, Loaded, Waited, Size, Rows, Errors };
    switch (column) {
    case Loaded:
        return momentCell(load.loaded, now);
    case Waited:
        return {Wording::took(load.loaded && load.received
                                  ? std::optional(*load.loaded - *load.received)
                                  : std::nullopt)};
    case Size:
        return {Wording::bytes(load.size)};
    case Rows:
        return {Wording::count(load.rowsLoaded)};
    case Errors:
        return {Wording::count(load.errors), load.errors > 0 ? Tone::Fail : Tone::Text};
    default:
        return {.text = qs(load.path), .tip = qs(load.path)};
    }
}

} // namespace

LoadsTab::LoadsTab(Workbench& bench)
    : ObjectTab(bench, isPipe), m_loaded(new Figure(tr("Files loaded"))),
      m_failed(new Figure(tr("Files failed"))), m_rows(new Figure(tr("Rows"))),
      m_backlog(new Figure(tr("Backlog"))),
      m_filter(new Switch(tr("Loads to show"), {tr("All"), tr("With errors")}, 0)),
      m_log(new LogView("loads", tr("Loads"),
                        {{.title = tr("Status")},
                         {.title = tr("File"), .stretch = 3},
                         {.title = tr("Time"), .stretch = 1},
                         {.title = tr("Waited"), .numeric = true, .optional = true},
                         {.title = tr("Size"), .numeric = true},
                         {.title = tr("Rows"), .numeric = true},
                         {.title = tr("Errors"), .numeric = true}},
                        monitor::mostFiles))
{
    m_filter->setObjectName("loadFilter");
    connect(m_filter, &Switch::chosen, this, &LoadsTab::load);
    auto* period = new Label(LoadWording::period(), TextSize::Body, Tone::Muted);
    setLayout(column(
        {loader(),
         new Card(column({row({sectionTitle(tr("Loads")), period, {}, m_filter}, space::m),
                          row({{m_loaded, 1}, {m_failed, 1}, {m_rows, 1}, {m_backlog, 1}})})),
         {m_log, 1}}));
}

void LoadsTab::startOver()
{
    m_log->setEntries({});
}

Work LoadsTab::work(const Object& pipe)
{
    const bool errorsOnly = m_filter->choice() == 1;
    return [this, id = pipe.id, errorsOnly](client::Connection& connection) -> Finish {
        return [this, errorsOnly, loads = monitor::readLoads(connection, id, errorsOnly)] {
            showLoads(loads, errorsOnly);
        };
    };
}

void LoadsTab::present()
{
    ObjectTab::present();
    const Object* object = bench().current();
    if (!object || !isPipe(*object))
        return;
    const monitor::PipeState& pipe = *object->activity->pipe;
    const std::int64_t waiting = object->activity->backlog.value_or(0);
    m_loaded->setValue(Wording::count(pipe.loadedFiles));
    m_failed->setValue(Wording::count(pipe.failedFiles),
                       pipe.failedFiles > 0 ? Tone::Fail : Tone::Text);
    m_rows->setValue(Wording::count(pipe.loadedRows));
    m_backlog->setValue(Wording::count(waiting), waiting > 0 ? Tone::Warn : Tone::Text,
                        LoadWording::backlog(pipe, bench().now()));
}

void LoadsTab::showLoads(const std::vector<FileLoad>& loads, bool errorsOnly)
{
    std::vector<LogView::Entry> entries;
    entries.reserve(loads.size());
    for (const FileLoad& load : loads) {
        entries.push_back({static_cast<GridModel::Key>(std::hash<std::string>()(load.path) >> 2) +
                               load.loaded.value_or(Instant()).time_since_epoch().count(),
                           LoadWording::look(load.outcome),
                           std::bind_front(loadCell, load, bench().now()), qs(load.path),
                           load.error.empty() ? QString() : LoadWording::error(load)});
    }
    m_log->setEntries(std::move(entries));
    if (loads.empty() && errorsOnly) {
        m_log->placeholder().showMessage("check", tr("No file has had an error"));
    } else if (loads.empty()) {
        m_log->placeholder().showMessage(
            "pipe", tr("Nothing has been loaded yet"),
            {tr("Load the files already there"), [this] { bench().actions().refresh->trigger(); }},
            tr("A pipe leaves alone the files that were in its stage before it was created."));
    }
}

BacklogTab::BacklogTab(Workbench& bench)
    : ObjectTab(bench, isPipe), m_summary(new Label({}, TextSize::Body, Tone::Muted)),
      m_model(new FilesModel(FilesModel::Use::Backlog, this))
{
    auto* grid = new Grid(m_model, tr("Backlog"));
    grid->setObjectName("backlog");
    m_placeholder = new Placeholder(grid);
    setLayout(column({loader(), m_summary, {new Card(column({m_placeholder}), Card::flush), 1}}));
}

void BacklogTab::startOver()
{
    m_model->show({}, bench().now());
    m_placeholder->showContent();
}

Work BacklogTab::work(const Object& pipe)
{
    return [this, id = pipe.id](client::Connection& connection) -> Finish {
        return [this, files = monitor::readBacklog(connection, id)] {
            m_model->show(files, bench().now());
            if (files.empty())
                m_placeholder->showMessage("check", tr("No file is waiting"));
            else
                m_placeholder->showContent();
        };
    };
}

void BacklogTab::present()
{
    ObjectTab::present();
    if (const Object* object = bench().current(); object && isPipe(*object)) {
        m_summary->setText(LoadWording::backlog(*object->activity->pipe, bench().now()));
        m_summary->setHidden(m_summary->text().isEmpty());
    }
}

} // namespace freshet::ui
