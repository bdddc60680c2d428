#include "ui/dialogs/folder_field.h"

#include "engine/client/engine.h"
#include "ui/dialogs/choosers.h"
#include "ui/widgets/parts.h"

#include <QDir>
#include <QLineEdit>
#include <QStandardPaths>

namespace freshet::ui {

FolderField::FolderField(QString name) : m_name(std::move(name)), m_path(new QLineEdit)
{
    auto* button = new Button(tr("Browse…"));
    auto* remark = new Label({}, TextSize::Caption, Tone::Fail);
    m_path->setObjectName("folder");
    remark->setObjectName("objection");
    setLayout(column({row({{m_path, 1}, button}), remark}, space::xs));
    setFocusProxy(m_path);
    connect(button, &QAbstractButton::clicked, this, &FolderField::browse);
    connect(m_path, &QLineEdit::textChanged, this, [this, remark] {
        remark->setText(objection());
        emit changed();
    });
}

void FolderField::proposeIn(const QString& parent)
{
    const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    const QDir place(parent.isEmpty() ? documents + "/Freshet" : parent);
    QString name = m_name;
    for (int number = 2; place.exists(name); ++number)
        name = m_name + '-' + QString::number(number);
    setFolder(place.filePath(name));
}

void FolderField::setFolder(const QString& folder)
{
    m_path->setText(QDir::toNativeSeparators(folder));
}

QString FolderField::folder() const
{
    return QDir::cleanPath(m_path->text().trimmed());
}

bool FolderField::isUsable() const
{
    return objection().isEmpty();
}

QString FolderField::objection() const
{
    const QFileInfo place(folder());
    if (!place.isAbsolute())
        return tr("Give the whole path of a folder.");
    if (client::isWorkspace(place.filesystemFilePath()))
        return tr("This is a workspace already.");
    if (place.exists() && !(place.isDir() && QDir(folder()).isEmpty()))
        return tr("The folder must be new or empty.");
    return {};
}

void FolderField::browse()
{
    chooseFolder(this, tr("Folder"), QFileInfo(folder()).path(), [this](const QString& chosen) {
        if (QDir(chosen).isEmpty())
            setFolder(chosen);
        else
            proposeIn(chosen);
    });
}

} // namespace freshet::ui
