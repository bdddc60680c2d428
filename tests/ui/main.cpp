// Runs every test class, or the one named first: ui_test WindowTest [FUNCTION...]
#include "tests/ui/suites.h"
#include "ui/window/preferences.h"

#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    const QTemporaryDir settings;
    QApplication::setOrganizationName("freshet-test");
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());

    QStringList arguments = QApplication::arguments();
    const QString wanted = arguments.value(1).endsWith("Test") ? arguments.takeAt(1) : QString();
    int ran = 0;
    int failures = 0;
    for (const auto make : freshet::ui::suites()) {
        const auto suite = make();
        if (!wanted.isEmpty() && wanted != suite->metaObject()->className())
            continue;
        freshet::ui::preferences::setLanguage("en");
        freshet::ui::preferences::apply();
        failures += QTest::qExec(suite.get(), arguments);
        ++ran;
    }
    return ran > 0 && failures == 0 ? 0 : 1;
}
