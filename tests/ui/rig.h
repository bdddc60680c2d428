// The real window on a real engine with a simulated clock, and a user's ways of working it.
#pragma once

#include "engine/client/local_engine.h"
#include "tests/support/checks.h"
#include "ui/widgets/grid.h"
#include "ui/window/main_window.h"

#include <QTemporaryDir>
#include <QTest>

// Like QTRY_VERIFY and QTRY_COMPARE, whose five seconds are too few on a busy machine.
#define VERIFY_SOON(condition) QVERIFY(freshet::ui::comesTrue([&] { return bool(condition); }))
#define COMPARE_SOON(actual, expected)                                                             \
    do {                                                                                           \
        (void)freshet::ui::comesTrue([&] { return (actual) == (expected); });                      \
        QCOMPARE(actual, expected);                                                                \
    } while (false)

namespace freshet::ui {

// A step that cannot be carried out raises, which fails the test.
class Rig {
public:
    explicit Rig(const Script& setUp, Sources sources = {});

    // Through a connection of its own, as another client would. Gives the first value, as text.
    QString sql(const std::string& statement);

    [[nodiscard]] std::unique_ptr<client::Connection> connect() const { return m_engine.connect(); }
    [[nodiscard]] monitor::ObjectId idOf(const std::string& name);

    [[nodiscard]] MainWindow& window() { return m_window; }

    // The widget of that name that is on show, once there is one.
    template <class Widget = QWidget>
    [[nodiscard]] Widget& shown(const QString& name)
    {
        return dynamic_cast<Widget&>(find(name));
    }
    [[nodiscard]] bool isShown(const QString& name) const;

    void click(const QString& name);
    void clickChoice(const QString& name, int index); // Of a Switch.
    void press(const QString& shortcut);
    void goTo(const QString& table);
    void awaitPoll(); // One that sees all that has happened so far.

    [[nodiscard]] static QString textOf(const QWidget& widget); // Of all its labels.
    [[nodiscard]] static QStringList texts(const Grid& grid, int column = 0);
    [[nodiscard]] static int rowOf(const Grid& grid, const QString& text);
    static void clickRow(Grid& grid, int row);
    static void clickHeader(Grid& grid, int column);

    // Statements that contain the text wait, from now until they are cancelled.
    void stall(std::string text);

private:
    class StallingConnection;
    struct Stall;

    [[nodiscard]] QWidget* visible(const QString& name) const;
    [[nodiscard]] QWidget& find(const QString& name) const;

    QTemporaryDir m_folder;
    client::LocalEngine m_engine;
    std::unique_ptr<client::Connection> m_connection;
    std::shared_ptr<Stall> m_stall;
    MainWindow m_window;
};

// Lets the window run until `condition` holds, for up to a minute.
[[nodiscard]] bool comesTrue(const std::function<bool()>& condition);
// The same, but raises if it never does.
void await(const QString& what, const std::function<bool()>& condition);

} // namespace freshet::ui
