#include "tests/ui/rig.h"

#include "engine/base/text.h"
#include "engine/base/value_text.h"
#include "engine/monitor/records.h"

#include <QAbstractButton>
#include <QApplication>
#include <QHeaderView>
#include <QLabel>
#include <QSignalSpy>

#include <condition_variable>
#include <mutex>

namespace freshet::ui {

using namespace std::chrono_literals;

bool comesTrue(const std::function<bool()>& condition)
{
    constexpr int patience = 60'000;
    return QTest::qWaitFor(condition, patience);
}

void await(const QString& what, const std::function<bool()>& condition)
{
    if (!comesTrue(condition))
        throw std::runtime_error("gave up waiting for " + what.toStdString());
}

struct Rig::Stall {
    std::mutex mutex;
    std::string text;

    bool holds(const std::string& sql)
    {
        const std::scoped_lock lock(mutex);
        return !text.empty() && sql.find(text) != std::string::npos;
    }
};

class Rig::StallingConnection : public client::Connection {
public:
    StallingConnection(std::unique_ptr<Connection> real, std::shared_ptr<Stall> stall)
        : m_real(std::move(real)), m_stall(std::move(stall))
    {
    }

    client::Reply execute(const client::Request& request) override
    {
        if (!m_stall->holds(request.sql))
            return m_real->execute(request);
        std::unique_lock lock(m_mutex);
        m_woken.wait(lock, [this] { return m_cancelled; });
        return {.failure = client::Failure{{ErrorCode::Cancelled, "cancelled"}}};
    }

    void cancel() override
    {
        m_real->cancel();
        const std::scoped_lock lock(m_mutex);
        m_cancelled = true;
        m_woken.notify_all();
    }

    [[nodiscard]] std::optional<double> progress() const override { return m_real->progress(); }

private:
    std::unique_ptr<Connection> m_real;
    std::shared_ptr<Stall> m_stall;
    // Not std::atomic::wait, which can miss its wake-up in older versions of libstdc++.
    std::mutex m_mutex;
    std::condition_variable m_woken;
    bool m_cancelled = false;
};

Rig::Rig(const Script& setUp, Sources sources)
    : m_engine({m_folder.filePath("workspace").toStdString(), Instant(1'767'268'800s)}),
      m_connection(m_engine.connect()), m_stall(std::make_shared<Stall>()),
      m_window(std::move(sources))
{
    for (const std::string& statement : setUp)
        sql(statement);
    m_window.session().open({.open = [this](const std::stop_token&) -> Connector {
        return [this] { return std::make_unique<StallingConnection>(m_engine.connect(), m_stall); };
    }});
    m_window.show();
    m_window.activateWindow();
    await("the window to open the workspace", [this] {
        return m_window.isActiveWindow() && (isShown("data") || isShown("monitoring") ||
                                             isShown("graph") || isShown("worksheet"));
    });
}

QString Rig::sql(const std::string& statement)
{
    const ResultSet result = monitor::perform(*m_connection, statement).result;
    m_window.session().poll();
    if (result.rows.empty() || isNull(result.rows[0][0]))
        return {};
    return qs(displayText(result.rows[0][0], result.columns[0].type, result.settings));
}

monitor::ObjectId Rig::idOf(const std::string& name)
{
    return sql("SELECT id FROM TABLE(INFORMATION_SCHEMA.FRESHET_OBJECTS()) WHERE name = " +
               quoteText(name))
        .toLongLong();
}

QWidget* Rig::visible(const QString& name) const
{
    for (QWidget* widget : m_window.findChildren<QWidget*>(name)) {
        if (widget->isVisible())
            return widget;
    }
    return nullptr;
}

bool Rig::isShown(const QString& name) const
{
    return visible(name) != nullptr;
}

QWidget& Rig::find(const QString& name) const
{
    await(name, [&] { return isShown(name) && visible(name)->isEnabled(); });
    return *visible(name);
}

void Rig::click(const QString& name)
{
    QTest::mouseClick(&find(name), Qt::LeftButton);
}

void Rig::clickChoice(const QString& name, int index)
{
    QTest::mouseClick(find(name).findChildren<QAbstractButton*>().at(index), Qt::LeftButton);
}

void Rig::press(const QString& shortcut)
{
    QTest::keySequence(&m_window, QKeySequence(shortcut));
}

void Rig::awaitPoll()
{
    const QSignalSpy polled(&m_window.session(), &Session::polled);
    m_window.session().poll();
    await("a poll", [&] { return !polled.isEmpty(); });
}

void Rig::goTo(const QString& table)
{
    awaitPoll();
    press("Ctrl+K");
    await("the popup", [] { return QApplication::activePopupWidget() != nullptr; });
    QWidget* field = QApplication::activePopupWidget()->focusWidget();
    QTest::keyClicks(field, table);
    QTest::keyClick(field, Qt::Key_Return);
    m_window.activateWindow();
    await("the window to be active", [this] { return m_window.isActiveWindow(); });
}

QString Rig::textOf(const QWidget& widget)
{
    QStringList lines;
    for (const QLabel* label : widget.findChildren<QLabel*>())
        lines << label->text();
    return lines.join('\n');
}

QStringList Rig::texts(const Grid& grid, int column)
{
    QStringList result;
    for (int row = 0; row < grid.model()->rowCount(); ++row)
        result << grid.model()->index(row, column).data().toString();
    return result;
}

int Rig::rowOf(const Grid& grid, const QString& text)
{
    await("the row " + text, [&] { return texts(grid).contains(text); });
    return static_cast<int>(texts(grid).indexOf(text));
}

void Rig::clickRow(Grid& grid, int row)
{
    const QRect cell = grid.contentRect(grid.visualRect(grid.model()->index(row, 0)));
    QTest::mouseClick(grid.viewport(), Qt::LeftButton, {}, cell.center());
}

void Rig::clickHeader(Grid& grid, int column)
{
    const QHeaderView& header = *grid.header();
    const int x = header.sectionViewportPosition(column) + header.sectionSize(column) / 2;
    QTest::mouseClick(header.viewport(), Qt::LeftButton, {}, {x, header.height() / 2});
}

void Rig::stall(std::string text)
{
    const std::scoped_lock lock(m_stall->mutex);
    m_stall->text = std::move(text);
}

} // namespace freshet::ui
