#include "ui/loading/files_tab.h"

#include "engine/base/text.h"
#include "engine/monitor/records.h"
#include "ui/dialogs/choosers.h"
#include "ui/loading/files_model.h"
#include "ui/widgets/grid.h"

#include <QPointer>

namespace freshet::ui {

using monitor::Object;

bool isStage(const Object& object)
{
    return object.kind == monitor::Kind::Stage;
}

FilesTab::FilesTab(Workbench& bench)
    : ObjectTab(bench, isStage), m_place(new Label),
      m_count(new Label({}, TextSize::Body, Tone::Muted)),
      m_upload(new Button(tr("Upload…"), Button::Kind::Plain, "up")),
      m_notUploaded(new Banner(Banner::Dismissal::ByUser)),
      m_model(new FilesModel(FilesModel::Use::Stage, this))
{
    auto* grid = new Grid(m_model, tr("Files"));
    grid->setObjectName("stageFiles");
    grid->setSelectionMode(QAbstractItemView::ExtendedSelection);
    grid->sortByColumn(FilesModel::Time, Qt::DescendingOrder);
    grid->setSortingEnabled(true);
    m_placeholder = new Placeholder(grid);
    m_place->setObjectName("stagePlace");
    m_upload->setObjectName("upload");
    m_notUploaded->setObjectName("notUploaded");
    auto* again = new Button(tr("List again"), Button::Kind::Plain, "arrows");
    connect(again, &QAbstractButton::clicked, this, &FilesTab::load);
    connect(m_upload, &QAbstractButton::clicked, this, &FilesTab::chooseUploads);
    setLayout(column({loader(),
                      row({m_place, m_count, {}, m_upload, again}, space::m),
                      m_notUploaded,
                      {new Card(column({m_placeholder}), Card::flush), 1}}));
}

void FilesTab::chooseUploads()
{
    chooseFiles(this, tr("Choose files for the stage"), {},
                [this, stage = *bench().current()](const QStringList& paths) {
                    for (const QString& path : paths) {
                        if (path.contains('*') || path.contains('?')) {
                            return m_notUploaded->tell({"warning", {}, Tone::Warn},
                                                       tr("Nothing was uploaded, since PUT takes * "
                                                          "and ? in a path for wildcards."),
                                                       path);
                        }
                    }
                    upload(stage, paths, false);
                });
}

void FilesTab::upload(const Object& stage, const QStringList& paths, bool overwrite)
{
    Script script;
    for (const QString& path : paths) {
        script.push_back("PUT " + quoteText("file://" + path.toStdString()) + " @" +
                         stage.sqlName() + (overwrite ? " OVERWRITE = TRUE" : ""));
    }
    m_notUploaded->hide();
    // PUT succeeds without a notice when it skips a file.
    const auto waiting = std::make_shared<QStringList>(paths);
    const auto skipped = std::make_shared<QStringList>();
    bench().session().run(script, [=, self = QPointer(this)](const ResultSet& result) {
        const QString path = waiting->takeFirst();
        if (self && monitor::Record(result, result.rows.at(0)).text("status") == "SKIPPED")
            self->offerToReplace(stage, *skipped << path);
    });
}

void FilesTab::offerToReplace(const Object& stage, const QStringList& paths)
{
    m_notUploaded->tell(
        {"warning", {}, Tone::Warn},
        tr("Not uploaded, since %1 has a file of the same name:").arg(qs(stage.name)),
        paths.join('\n'), {tr("Replace"), [=, this] { upload(stage, paths, true); }});
}

void FilesTab::startOver()
{
    m_notUploaded->hide();
    m_local = false;
    m_place->clear();
    m_count->clear();
    m_upload->hide();
    m_model->show({}, bench().now());
    m_placeholder->showContent();
}

// Nothing tells of a new file. A folder is listed every few seconds, and a bucket, whose listings
// cost money, only when the user asks.
LiveLoader::Version FilesTab::version(const Object&) const
{
    return m_local ? static_cast<LiveLoader::Version>(m_age.elapsed() / std::chrono::seconds(2))
                   : 0;
}

Work FilesTab::work(const Object& stage)
{
    return [this, id = stage.id](client::Connection& connection) -> Finish {
        return [this, contents = monitor::readStage(connection, id)] { showContents(contents); };
    };
}

void FilesTab::showContents(const monitor::StageContents& contents)
{
    m_local = !contents.folder.empty();
    m_upload->setVisible(contents.url.empty());
    m_place->setText(contents.url.empty() ? tr("Kept in the workspace")
                     : m_local && !contents.url.starts_with("file:")
                         ? tr("%1, mapped to %2").arg(qs(contents.url), qs(contents.folder))
                         : qs(contents.url));
    m_count->setText(contents.fileCount > std::ssize(contents.files)
                         ? tr("The latest %1 of %2 files")
                               .arg(Wording::count(std::ssize(contents.files)),
                                    Wording::count(contents.fileCount))
                         : tr("%Ln file(s)", nullptr, static_cast<int>(contents.fileCount)));
    m_model->show(contents.files, bench().now());
    if (contents.files.empty())
        m_placeholder->showMessage("stage", tr("This stage has no files"));
    else
        m_placeholder->showContent();
}

} // namespace freshet::ui
