// The Worksheet pane: the objects, the tabs, and the commands that act on the current worksheet.
#pragma once

#include "ui/session/workbench.h"

#include <QHash>
#include <QWidget>

class QStackedWidget;

namespace freshet::ui {

class SheetTabs;
class SheetView;
class Sheets;
struct Sheet;

class WorksheetPane : public QWidget {
    Q_OBJECT

public:
    WorksheetPane(Workbench& bench, Sheets& sheets);

    // As a menu lists them, with separators.
    [[nodiscard]] const QList<QAction*>& commands() const { return m_commands; }
    [[nodiscard]] QAction* stopAction() const { return m_stop; }

signals:
    void wanted(); // It has something to show.

protected:
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    enum class Needs { Workspace, Pane, Idle, Running, Result };

    QAction* addCommand(const QString& text, const QString& keys, const char* iconName, Needs needs,
                        const std::function<void()>& perform);
    void addSeparator();
    QLayout* addRunCommands();
    void addEditCommands();
    QWidget* addTabCommands();
    SheetView& view();
    void present();

    Workbench& m_bench;
    Sheets& m_sheets;
    SheetTabs* m_tabs;
    QStackedWidget* m_stack;
    QHash<const Sheet*, SheetView*> m_views; // Each is made when first shown.
    QList<QAction*> m_commands;
    QHash<QAction*, Needs> m_needs;
    QWidget* m_wideButtons = nullptr;
    QWidget* m_narrowButtons = nullptr;
    QAction* m_stop = nullptr;
    QAction* m_export = nullptr;
};

} // namespace freshet::ui
