#include "ui/window/preferences.h"

#include "engine/client/engine.h"
#include "ui/widgets/time_zone.h"
#include "ui/widgets/wording.h"

#include <QCoreApplication>
#include <QDir>
#include <QHeaderView>
#include <QSettings>
#include <QSplitter>
#include <QTabWidget>
#include <QTranslator>

namespace freshet::ui::preferences {
namespace {

const QStringList& themeNames()
{
    static const QStringList names{"system", "light", "dark"}; // In the order of Theme.
    return names;
}

void applyLanguage()
{
    static auto* const own = new QTranslator(qApp);
    static auto* const toolkit = new QTranslator(qApp);
    const QLocale locale = language().isEmpty() ? QLocale::system() : QLocale(language());
    QLocale::setDefault(locale);
    QCoreApplication::removeTranslator(own);
    QCoreApplication::removeTranslator(toolkit);
    // English has a file too, for its plurals.
    if (own->load(locale, "freshet", "_", ":/translations") ||
        own->load(":/translations/freshet_en"))
        QCoreApplication::installTranslator(own);
    if (toolkit->load(locale, "qtbase", "_", ":/toolkit"))
        QCoreApplication::installTranslator(toolkit);
}

void applyTimeZone()
{
    setDisplayTimeZone(timeZone().isEmpty() ? QTimeZone() : QTimeZone(timeZone().toUtf8()));
}

template <class Widget, class Visit>
void forEachNamed(const QWidget& root, Visit visit)
{
    for (Widget* widget : root.findChildren<Widget*>()) {
        if (!widget->objectName().isEmpty())
            visit(*widget, "layout/" + widget->objectName());
    }
}

} // namespace

Theme theme()
{
    const qsizetype index = themeNames().indexOf(QSettings().value("theme").toString());
    return index < 0 ? Theme::System : static_cast<Theme>(index);
}

void setTheme(Theme theme)
{
    QSettings().setValue("theme", themeNames().at(static_cast<int>(theme)));
    applyTheme(theme);
}

QStringList languages()
{
    QStringList names = QDir(":/translations").entryList();
    for (QString& name : names)
        name = name.section('_', 1).section('.', 0, 0);
    return names;
}

QString language()
{
    const QString name = QSettings().value("language").toString();
    return languages().contains(name) ? name : QString();
}

void setLanguage(const QString& name)
{
    QSettings().setValue("language", name);
    applyLanguage();
}

QString ownName(const QString& language)
{
    // Qt would say "American English".
    return language == "en" ? "English" : capitalized(QLocale(language).nativeLanguageName());
}

QString timeZone()
{
    return QSettings().value("timeZone").toString();
}

void setTimeZone(const QString& name)
{
    QSettings().setValue("timeZone", name);
    applyTimeZone();
}

bool notifies()
{
    return QSettings().value("notify", true).toBool();
}

void setNotifies(bool notifies)
{
    QSettings().setValue("notify", notifies);
}

bool staysInTray()
{
    return QSettings().value("tray").toBool();
}

void setStaysInTray(bool stays)
{
    QSettings().setValue("tray", stays);
}

QStringList recentWorkspaces()
{
    QStringList folders = QSettings().value("recent/folders").toStringList();
    folders.removeIf(
        [](const QString& folder) { return !client::isWorkspace(QDir(folder).filesystemPath()); });
    return folders;
}

void rememberWorkspace(const QString& folder)
{
    constexpr int most = 10;
    QStringList folders = QSettings().value("recent/folders").toStringList();
    folders.removeAll(folder);
    folders.prepend(folder);
    QSettings().setValue("recent/folders", folders.mid(0, most));
}

void apply()
{
    applyTimeZone();
    applyTheme(theme());
    applyLanguage();
}

void saveLayout(const QWidget& root)
{
    QSettings settings;
    forEachNamed<QSplitter>(root, [&](const QSplitter& splitter, const QString& key) {
        settings.setValue(key, splitter.saveState());
    });
    forEachNamed<QTabWidget>(root, [&](const QTabWidget& tabs, const QString& key) {
        settings.setValue(key, tabs.currentIndex());
    });
    forEachNamed<QHeaderView>(root, [&](const QHeaderView& header, const QString& key) {
        settings.setValue(key + "/column", header.sortIndicatorSection());
        settings.setValue(key + "/descending", header.sortIndicatorOrder() == Qt::DescendingOrder);
    });
}

void restoreLayout(QWidget& root)
{
    const QSettings settings;
    forEachNamed<QSplitter>(root, [&](QSplitter& splitter, const QString& key) {
        splitter.restoreState(settings.value(key).toByteArray());
    });
    forEachNamed<QTabWidget>(root, [&](QTabWidget& tabs, const QString& key) {
        tabs.setCurrentIndex(settings.value(key, tabs.currentIndex()).toInt());
    });
    forEachNamed<QHeaderView>(root, [&](QHeaderView& header, const QString& key) {
        const int column = settings.value(key + "/column", -1).toInt();
        const bool descending = settings.value(key + "/descending").toBool();
        if (column >= 0 && column < header.count())
            header.setSortIndicator(column, descending ? Qt::DescendingOrder : Qt::AscendingOrder);
    });
}

} // namespace freshet::ui::preferences
