#include "ui/dialogs/about.h"

#include <QCoreApplication>
#include <QMessageBox>

namespace freshet::ui {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(About)
};

} // namespace

void showAbout(QWidget* parent)
{
    QMessageBox::about(
        parent, Text::tr("About Freshet"),
        QStringList{"Freshet " FRESHET_VERSION,
                    Text::tr("Snowflake's Dynamic Tables on your own machine."),
                    Text::tr("Free software under the GNU General Public License, version 3.")}
            .join("\n\n"));
}

} // namespace freshet::ui
