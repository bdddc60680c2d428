#include "ui/dialogs/backup.h"

#include "ui/dialogs/folder_field.h"
#include "ui/dialogs/statement_dialog.h"
#include "ui/widgets/sql_words.h"
#include "ui/widgets/states.h"

#include <QDir>

namespace freshet::ui {
namespace {

class BackupDialog : public StatementDialog {
    Q_DECLARE_TR_FUNCTIONS(BackupDialog)

public:
    BackupDialog(Workbench& bench, QWidget* parent)
        : StatementDialog(bench, parent, tr("Back up the workspace"), tr("Back up"), 620),
          m_outcome(new Banner)
    {
        const QString& workspace = bench.session().source().folder;
        const QString name = workspace.isEmpty() ? "backup" : QDir(workspace).dirName();
        m_place = new FolderField(name + QDate::currentDate().toString("-yyyy-MM-dd"));
        m_outcome->setObjectName("backupOutcome");
        addText(tr("The copy is a workspace with every commit so far. Writes and refreshes go on "
                   "meanwhile."));
        addFields({{tr("Folder for the copy"), m_place}});
        addNote(tr("It also holds the history, internal stages, worksheets and secrets. External "
                   "stages and volumes are not copied."));
        addBelowFields(m_outcome);
        setPreviewLines(2);

        connect(m_place, &FolderField::changed, this,
                [this] { setStatements({statement()}, m_place->isUsable()); });
        m_place->proposeIn(workspace.isEmpty() ? QString() : QFileInfo(workspace).path());
    }

    void accept() override
    {
        runThen({statement()}, [this] { showOutcome(); });
    }

private:
    [[nodiscard]] QString statement() const
    {
        return "CALL SYSTEM$FRESHET_BACKUP(" + writtenText(m_place->folder()) + ")";
    }

    void showOutcome()
    {
        setStatements({}, false);
        setPreviewLines(0);
        fields().setEnabled(false);
        setDismissal(tr("Close"));
        m_outcome->tell(Wording::look(monitor::RunState::Succeeded), tr("The backup is complete."),
                        QDir::toNativeSeparators(m_place->folder()));
        grow();
    }

    FolderField* m_place = nullptr;
    Banner* m_outcome;
};

} // namespace

void showBackup(Workbench& bench, QWidget* parent)
{
    (new BackupDialog(bench, parent))->open();
}

} // namespace freshet::ui
