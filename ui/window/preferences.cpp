#include "ui/window/preferences.h"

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

void apply()
{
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
