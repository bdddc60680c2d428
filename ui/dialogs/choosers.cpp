#include "ui/dialogs/choosers.h"

#include <QCoreApplication>
#include <QFileDialog>

namespace freshet::ui {

void chooseFiles(QWidget* parent, const QString& title, const QString& kinds,
                 std::function<void(const QStringList&)> chosen)
{
    auto* dialog = new QFileDialog(parent, title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFiles);
    if (!kinds.isEmpty())
        dialog->setNameFilters(
            {kinds, QCoreApplication::translate("Choosers", "All files") + " (*)"});
    QObject::connect(dialog, &QFileDialog::filesSelected, parent, std::move(chosen),
                     Qt::QueuedConnection);
    dialog->open();
}

void chooseFolder(QWidget* parent, const QString& title, const QString& start,
                  std::function<void(const QString&)> chosen)
{
    auto* dialog = new QFileDialog(parent, title, start);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, std::move(chosen),
                     Qt::QueuedConnection);
    dialog->open();
}

} // namespace freshet::ui
