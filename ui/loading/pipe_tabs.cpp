#include "ui/loading/pipe_tabs.h"

#include "ui/costs/money.h"
#include "ui/loading/files_model.h"
#include "ui/loading/load_wording.h"
#include "ui/widgets/grid.h"

#include <QAction>

namespace freshet::ui {

using monitor::FileLoad;
using monitor::Object;

bool isPipe(const Object& object)
{
    return object.activity && object.activity->pipe;
}

// A load keeps its key as newer ones arrive, and so its selection.
class LoadsTab::Model : public GridModel {
public:
    enum Field { Status, Path, Loaded, Waited, Size, Rows, Errors };

    explicit Model(QObject* parent)
        : GridModel({{.title = LoadsTab::tr("Status")},
                     {.title = LoadsTab::tr("File"), .stretch = 3},
                     {.title = LoadsTab::tr("Time"), .stretch = 1},
                     {.title = LoadsTab::tr("Waited"), .numeric = true, .optional = true},
                     {.title = LoadsTab::tr("Size"), .numeric = true},
                     {.title = LoadsTab::tr("Rows"), .numeric = true},
                     {.title = LoadsTab::tr("Errors"), .numeric = true}},
                    parent)
    {
    }

    void show(std::vector<FileLoad> loads, Instant now)
    {
        m_now = now;
        m_loads.clear();
        std::vector<Key> keys;
        for (FileLoad& load : loads) {
            Key key = static_cast<Key>(std::hash<std::string>()(load.path) >> 2) +
                      load.loaded.value_or(Instant()).time_since_epoch().count();
            while (m_loads.contains(key))
                ++key;
            m_loads[key] = std::move(load);
            keys.push_back(key);
        }
        setKeys(std::move(keys));
    }

    [[nodiscard]] const FileLoad* find(Key key) const
    {
        const auto found = m_loads.find(key);
        return found == m_loads.end() ? nullptr : &found->second;
    }

    [[nodiscard]] Cell cell(Key key, int column) const override
    {
        const FileLoad* load = find(key);
        if (!load)
            return {};
        switch (column) {
        case Status:
            return Cell::of(LoadWording::look(load->outcome));
        case Loaded:
            return LoadWording::moment(load->loaded, m_now);
        case Waited:
            return {Wording::took(load->loaded && load->received
                                      ? std::optional(*load->loaded - *load->received)
                                      : std::nullopt)};
        case Size:
            return {Money::bytes(load->size)};
        case Rows:
            return {Wording::count(load->rowsLoaded)};
        case Errors:
            return {Wording::count(load->errors), load->errors > 0 ? Tone::Fail : Tone::Text};
        default:
            return {.text = qs(load->path), .tip = qs(load->path)};
        }
    }

    [[nodiscard]] Note note(Key key) const override
    {
        const FileLoad* load = find(key);
        if (!load || load->error.empty())
            return {};
        return {LoadWording::error(*load).section('\n', 0, 0),
                LoadWording::look(load->outcome).tone};
    }

private:
    std::map<Key, FileLoad> m_loads;
    Instant m_now;
};

LoadsTab::LoadsTab(Workbench& bench)
    : ObjectTab(bench, isPipe), m_loaded(new Figure(tr("Files loaded"))),
      m_failed(new Figure(tr("Files failed"))), m_rows(new Figure(tr("Rows"))),
      m_backlog(new Figure(tr("Backlog"))),
      m_filter(new Switch(tr("Loads to show"), {tr("All"), tr("With errors")}, 0)),
      m_model(new Model(this)), m_grid(new Grid(m_model, tr("Loads"))),
      m_placeholder(new Placeholder(m_grid)), m_detail(new Banner),
      m_limit(
          new Label(tr("Only the latest %1 are listed.").arg(Wording::count(monitor::mostFiles)),
                    TextSize::Caption, Tone::Muted))
{
    m_filter->setObjectName("loadFilter");
    m_grid->setObjectName("loads");
    m_detail->setObjectName("loadError");
    connect(m_filter, &Switch::chosen, this, &LoadsTab::load);
    connect(m_grid, &Grid::picked, this, &LoadsTab::showSelected);
    auto* period = new Label(LoadWording::period(), TextSize::Body, Tone::Muted);
    setLayout(column(
        {loader(),
         new Card(column({row({sectionTitle(tr("Loads")), period, {}, m_filter}, space::m),
                          row({{m_loaded, 1}, {m_failed, 1}, {m_rows, 1}, {m_backlog, 1}})})),
         {new Card(column({m_placeholder}), Card::flush), 1},
         m_detail,
         m_limit}));
}

void LoadsTab::startOver()
{
    m_model->show({}, bench().now());
    m_placeholder->showContent();
    m_detail->hide();
    m_limit->hide();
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

void LoadsTab::showLoads(std::vector<FileLoad> loads, bool errorsOnly)
{
    m_limit->setVisible(loads.size() == monitor::mostFiles);
    if (!loads.empty()) {
        m_placeholder->showContent();
    } else if (errorsOnly) {
        m_placeholder->showMessage("check", tr("No file has had an error"));
    } else {
        m_placeholder->showMessage(
            "pipe", tr("Nothing has been loaded yet"),
            {tr("Load the files already there"), [this] { bench().actions().refresh->trigger(); }},
            tr("A pipe leaves alone the files that were in its stage before it was created."));
    }
    m_model->show(std::move(loads), bench().now());
    showSelected();
}

void LoadsTab::showSelected()
{
    const std::vector<Grid::Key> keys = m_grid->selectedKeys();
    const FileLoad* load = keys.empty() ? nullptr : m_model->find(keys.front());
    if (!load || load->error.empty())
        return m_detail->hide();
    m_detail->tell(LoadWording::look(load->outcome), qs(load->path), LoadWording::error(*load));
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
