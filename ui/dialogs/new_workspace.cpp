#include "ui/dialogs/new_workspace.h"

#include "ui/dialogs/form_dialog.h"
#include "ui/widgets/parts.h"

#include <QCheckBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QStandardPaths>

namespace freshet::ui {
namespace {

struct WorkspaceText {
    Q_DECLARE_TR_FUNCTIONS(NewWorkspace)
};

QString freeFolderIn(const QDir& parent)
{
    QString folder = parent.filePath("workspace");
    for (int number = 2; QFileInfo::exists(folder); ++number)
        folder = parent.filePath(QString("workspace-%1").arg(number));
    return folder;
}

// Empty if a workspace can be made there.
QString objectionTo(const QString& folder)
{
    const QFileInfo place(folder);
    if (!place.isAbsolute())
        return WorkspaceText::tr("Give the whole path of a folder.");
    if (isWorkspace(folder))
        return WorkspaceText::tr("This is a workspace already. Open it instead.");
    if (place.exists() && !(place.isDir() && QDir(folder).isEmpty()))
        return WorkspaceText::tr("A new workspace needs a folder that is new or empty.");
    return {};
}

} // namespace

bool isWorkspace(const QString& folder)
{
    return QFileInfo::exists(folder + "/data.duckdb");
}

void showNewWorkspace(QWidget* parent, const QString& folder, const OpenWorkspace& create)
{
    const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    auto* dialog = new FormDialog(parent, WorkspaceText::tr("New workspace"),
                                  WorkspaceText::tr("Create"), 540);
    auto* path = new QLineEdit;
    auto* browse = new Button(WorkspaceText::tr("Browse…"));
    auto* objection = new Label({}, TextSize::Caption, Tone::Fail);
    auto* simulated = new QCheckBox(WorkspaceText::tr("Run on a simulated clock"));
    QLabel* note = paragraph(QPalette::PlaceholderText);
    path->setObjectName("folder");
    objection->setObjectName("objection");
    simulated->setObjectName("simulated");
    note->setFont(textFont(TextSize::Caption));
    note->setText(
        WorkspaceText::tr("Time then stands still until you skip ahead, so a week of lag and cost "
                          "takes moments."));
    QWidget* place = holder(column({row({{path, 1}, browse}), objection}, space::xs));
    place->setFocusProxy(path);
    dialog->addText(WorkspaceText::tr(
        "A workspace is a folder that holds your tables, their history and your worksheets."));
    dialog->addFields({{WorkspaceText::tr("Folder"), place}});
    dialog->addWidget(holder(column({simulated, note}, space::xs)));

    const auto chosen = [path] { return QDir::cleanPath(path->text().trimmed()); };
    QObject::connect(path, &QLineEdit::textChanged, dialog, [=] {
        objection->setText(objectionTo(chosen()));
        dialog->setAcceptable(objection->text().isEmpty());
    });
    QObject::connect(browse, &QAbstractButton::clicked, dialog, [=] {
        auto* chooser = new QFileDialog(dialog, WorkspaceText::tr("Folder"), documents);
        chooser->setAttribute(Qt::WA_DeleteOnClose);
        chooser->setFileMode(QFileDialog::Directory);
        QObject::connect(chooser, &QFileDialog::fileSelected, path, [path](const QString& found) {
            path->setText(
                QDir::toNativeSeparators(QDir(found).isEmpty() ? found : freeFolderIn(found)));
        });
        chooser->open();
    });
    QObject::connect(dialog, &QDialog::accepted, dialog,
                     [=] { create(chosen(), simulated->isChecked()); });
    path->setText(
        QDir::toNativeSeparators(folder.isEmpty() ? freeFolderIn(documents + "/Freshet") : folder));
    dialog->open();
}

} // namespace freshet::ui
