// A user's ways of working worksheets, dialogs and file choosers.
#pragma once

#include "tests/ui/rig.h"
#include "ui/worksheet/editor.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QFileDialog>
#include <QLineEdit>
#include <QTableView>
#include <QTest>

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
