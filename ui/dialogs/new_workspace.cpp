#include "ui/dialogs/new_workspace.h"

#include "ui/dialogs/folder_field.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/widgets/parts.h"

#include <QCheckBox>

namespace freshet::ui {
namespace {

struct WorkspaceText {
    Q_DECLARE_TR_FUNCTIONS(NewWorkspace)
};

} // namespace

void showNewWorkspace(QWidget* parent, const QString& folder,
                      const std::function<void(const QString& folder, bool simulated)>& create)
{
    auto* dialog = new FormDialog(parent, WorkspaceText::tr("New workspace"),
                                  WorkspaceText::tr("Create"), 540);
    auto* place = new FolderField("workspace");
    auto* simulated = new QCheckBox(WorkspaceText::tr("Run on a simulated clock"));
    simulated->setObjectName("simulated");
    dialog->addText(WorkspaceText::tr(
        "A workspace is a folder that holds your tables, their history and your worksheets."));
    dialog->addFields({{WorkspaceText::tr("Folder"), place}});
    dialog->addWidget(simulated);
    dialog->addNote(
        WorkspaceText::tr("Time then stands still until you skip ahead, so a week of lag and cost "
                          "takes moments."));

    QObject::connect(place, &FolderField::changed, dialog,
                     [=] { dialog->setAcceptable(place->isUsable()); });
    QObject::connect(dialog, &QDialog::accepted, dialog,
                     [=] { create(place->folder(), simulated->isChecked()); });
    if (folder.isEmpty())
        place->proposeIn();
    else
        place->setFolder(folder);
    dialog->open();
}

} // namespace freshet::ui
