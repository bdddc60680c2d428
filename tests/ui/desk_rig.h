// A user's ways of working worksheets, dialogs and file choosers.
#pragma once

#include "tests/ui/rig.h"
#include "ui/worksheet/editor.h"

#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QFileDialog>
#include <QLineEdit>
#include <QPointer>
#include <QTableView>
#include <QTest>

#include <algorithm>

namespace freshet::ui {

// With no window manager, the window does not become active again by itself.
inline void awaitNoDialog(QWidget& window)
{
    await("the dialog to close", [] { return QApplication::activeModalWidget() == nullptr; });
    window.activateWindow();
    await("the window to be active", [&] { return window.isActiveWindow(); });
}

inline void chooseFile(QWidget& window, const QString& path)
{
    const auto chooser = [] {
        return qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
    };
    await("a file dialog", chooser);
    auto* name = chooser()->findChild<QLineEdit*>("fileNameEdit");
    name->setText(path);
    QTest::keyClick(name, Qt::Key_Return);
    awaitNoDialog(window);
}

inline void choose(QComboBox& box, const QString& text)
{
    if (box.findText(text) < 0)
        throw std::runtime_error("there is no choice " + text.toStdString());
    box.setCurrentIndex(box.findText(text));
}

inline void choose(Rig& rig, const QString& box, const QString& text)
{
    choose(rig.shown<QComboBox>(box), text);
}

inline void tick(QWidget& box)
{
    QTest::keyClick(&box, Qt::Key_Space);
}

// The command of that text, as from its menu.
inline void trigger(Rig& rig, const QString& text)
{
    const auto actions = rig.window().findChildren<QAction*>();
    const auto action = std::ranges::find(actions, text, &QAction::text);
    if (action == actions.end() || !(*action)->isEnabled())
        throw std::runtime_error("there is no command " + text.toStdString());
    (*action)->trigger();
}

// Lets `change` make the window anew, and waits until it shows an open workspace.
inline void reassemble(Rig& rig, const std::function<void()>& change)
{
    const QPointer<QWidget> before = rig.window().centralWidget();
    change();
    await("the new window",
          [&] { return !before && rig.window().session().state() == Session::State::Open; });
}

inline void retype(QWidget& field, const QString& text)
{
    QTest::keySequence(&field, QKeySequence::SelectAll);
    QTest::keyClicks(&field, text);
}

inline Editor& writeSql(Rig& rig, const QString& sql)
{
    rig.click("worksheetButton");
    auto& editor = rig.shown<Editor>("editor");
    editor.selectAll();
    editor.insertPlainText(sql);
    return editor;
}

inline void runSql(Rig& rig, const QString& sql)
{
    writeSql(rig, sql);
    rig.click("runAll");
    std::ignore = rig.shown("run"); // Enabled again once the run is over.
}

inline QString resultAt(Rig& rig, int row = 0, int column = 0)
{
    return rig.shown<QTableView>("results").model()->index(row, column).data().toString();
}

} // namespace freshet::ui
