#include "ui/import/import_entry.h"

#include "ui/dialogs/choosers.h"
#include "ui/import/import_dialog.h"
#include "ui/widgets/sql_words.h"

#include <QAction>
#include <QDropEvent>
#include <QMimeData>
#include <QUrl>

namespace freshet::ui {
namespace {

QStringList filesIn(const QMimeData& data)
{
    QStringList files;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile())
            files << url.toLocalFile();
    }
    return files;
}

} // namespace

ImportEntry::ImportEntry(Workbench& bench, QWidget& desk, QWidget& window)
    : QObject(&desk), m_bench(bench), m_desk(desk),
      m_action(makeAction(this, tr("Import a file…"), "Ctrl+I"))
{
    m_action->setObjectName("importFile");
    connect(m_action, &QAction::triggered, this, [this] {
        chooseFiles(&m_desk, tr("Choose a file to import"),
                    tr("Tables") + " (*.csv *.tsv *.txt *.xlsx *.xlsm *.gz *.zip)",
                    std::bind_front(&ImportEntry::enqueue, this));
    });
    const auto follow = [this] {
        m_action->setEnabled(m_bench.session().isWritable());
        revealImported();
    };
    connect(&bench, &Workbench::changed, this, follow);
    follow();
    window.setAcceptDrops(true);
    window.installEventFilter(this);
}

bool ImportEntry::eventFilter(QObject*, QEvent* event)
{
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop)
        return false;
    auto* drop = static_cast<QDropEvent*>(event);
    const QStringList files = filesIn(*drop->mimeData());
    if (files.isEmpty() || !m_action->isEnabled())
        return false;
    drop->setDropAction(Qt::CopyAction); // A file manager deletes what it believes was moved.
    drop->accept();
    if (event->type() == QEvent::Drop)
        enqueue(files);
    return true;
}

void ImportEntry::enqueue(const QStringList& files)
{
    const bool idle = m_waiting.isEmpty();
    m_waiting += files;
    if (idle)
        showNext();
}

void ImportEntry::showNext()
{
    if (m_waiting.isEmpty())
        return;
    auto* dialog = new ImportDialog(m_bench, &m_desk, m_waiting.front());
    connect(dialog, &QDialog::finished, this, [this, dialog](int result) {
        // Cancel is for all the files, or a mistaken drop would have to be refused one by one.
        if (result != QDialog::Accepted)
            return m_waiting.clear();
        m_imported = dialog->table();
        m_waiting.pop_front();
        revealImported();
        showNext();
    });
    dialog->open();
}

void ImportEntry::revealImported()
{
    if (m_imported.isEmpty())
        return;
    for (const monitor::Object& object : m_bench.snapshot().objects()) {
        if (object.kind == monitor::Kind::Table && writtenPath(object) == m_imported) {
            m_imported.clear();
            return m_bench.reveal(object.id, Place::Data);
        }
    }
}

} // namespace freshet::ui
