#include "ui/dialogs/about.h"

#include "engine/about/libraries.h"

#include <QApplication>
#include <QDesktopServices>
#include <QDir>
#include <QMessageBox>
#include <QPushButton>
#include <QUrl>

namespace freshet::ui {
namespace {

constexpr int iconSize = 64;

struct AboutText {
    Q_DECLARE_TR_FUNCTIONS(About)
};

QString htmlParagraph(const QString& text)
{
    return "<p>" + text.toHtmlEscaped() + "</p>";
}

QString libraryTable()
{
    QString table = "<table>";
    for (const about::Library& library : about::libraries()) {
        table += "<tr>";
        for (const std::string& cell : {library.name, library.version, library.license}) {
            table += "<td style='padding-right: 16px; white-space: nowrap'>" +
                     QString::fromStdString(cell).toHtmlEscaped() + "</td>";
        }
        table += "</tr>";
    }
    return table + "</table>";
}

} // namespace

void showAbout(QWidget* parent)
{
    auto* box = new QMessageBox(parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setWindowTitle(AboutText::tr("About Freshet"));
    box->setIconPixmap(box->windowIcon().pixmap(iconSize));
    box->setTextFormat(Qt::RichText);
    box->setTextInteractionFlags(Qt::TextSelectableByMouse);
    box->setText("<h3>Freshet " FRESHET_VERSION "</h3>" +
                 htmlParagraph(AboutText::tr("Snowflake's Dynamic Tables on your own machine.")) +
                 htmlParagraph(AboutText::tr(
                     "Free software under the GNU General Public License, version 3.")) +
                 libraryTable());
    box->setDefaultButton(box->addButton(QMessageBox::Close));

    // Only a package has the folder.
    const QDir licenses(QApplication::applicationDirPath() + "/" FRESHET_LICENSES);
    if (licenses.exists()) {
        QObject::connect(box->addButton(AboutText::tr("Show licences"), QMessageBox::ActionRole),
                         &QPushButton::clicked, [folder = licenses.canonicalPath()] {
                             QDesktopServices::openUrl(QUrl::fromLocalFile(folder));
                         });
    }
    box->open();
}

} // namespace freshet::ui
