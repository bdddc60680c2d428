#include "ui/session/session.h"

#include "engine/base/statement_thread.h"
#include "engine/monitor/records.h"
#include "engine/monitor/streams.h"
#include "ui/session/priority.h"

#include <QCoreApplication>
#include <QThreadPool>
#include <QTimer>

#include <algorithm>
#include <map>
#include <mutex>

namespace freshet::ui {
namespace {

constexpr std::chrono::milliseconds pollInterval(1000);
// Soon enough to show a refresh that a button has started.
constexpr std::chrono::milliseconds scriptPollDelay(150);

using Task = std::function<Finish(const std::stop_token&)>;

Problem problemOf(const std::exception& error)
{
    const auto* sql = dynamic_cast<const SqlError*>(&error);
    return {QString::fromUtf8(error.what()), sql ? QString::fromStdString(sql->hint) : QString(),
            sql ? std::optional(sql->code) : std::nullopt};
}

Job start(QThreadPool& pool, Task task, Fail fail)
{
    std::stop_source stop;
    pool.start([stop, task = std::move(task), fail = std::move(fail)] {
        if (stop.stop_requested())
            return;
        yieldToWindow();
        Finish finish;
        try {
            finish = task(stop.get_token());
        } catch (const std::exception& error) {
            finish = [fail, problem = problemOf(error)] { fail(problem); };
        }
        // Jobs are cancelled on the GUI thread too, so only one of the two gets to stop it.
        QMetaObject::invokeMethod(
            qApp,
            [claim = stop, finish = std::move(finish)]() mutable {
                if (claim.request_stop())
                    finish();
            },
            Qt::QueuedConnection);
    });
    return Job(stop);
}

} // namespace

// An open workspace, and the connections to it that nobody is using.
class Session::Link {
public:
    explicit Link(Connector connect) : m_connect(std::move(connect)) {}

    void interrupt() { m_closing.request_stop(); }
    [[nodiscard]] monitor::SnapshotReader& snapshots() { return m_snapshots; } // For polls only.

    Finish lend(const Work& work, const std::stop_token& stop)
    {
        if (m_closing.stop_requested())
            return [] {};
        auto connection = take();
        Finish finish = perform(work, *connection, stop);
        // A cancellation that came too late must not hit the next borrower.
        if (!stop.stop_requested()) {
            const std::scoped_lock lock(m_mutex);
            m_idle.push_back(std::move(connection));
        }
        return finish;
    }

    Finish seat(Seat seat, const Work& work, const std::stop_token& stop)
    {
        if (m_closing.stop_requested())
            return [] {};
        std::unique_lock lock(m_mutex);
        if (!m_seats[seat])
            m_seats[seat] = m_connect();
        const auto connection = m_seats[seat];
        lock.unlock();
        return perform(work, *connection, stop);
    }

    void vacate(Seat seat)
    {
        std::unique_lock lock(m_mutex);
        const auto leaving = m_seats.extract(seat);
        lock.unlock(); // Before its transaction is rolled back.
    }

private:
    Finish perform(const Work& work, client::Connection& connection, const std::stop_token& stop)
    {
        const auto cancel = [&] { connection.cancel(); };
        const std::stop_callback onStop(stop, cancel);
        const std::stop_callback onClose(m_closing.get_token(), cancel);
        return work(connection);
    }

    std::unique_ptr<client::Connection> take()
    {
        const std::scoped_lock lock(m_mutex);
        if (m_idle.empty())
            return m_connect();
        auto connection = std::move(m_idle.back());
        m_idle.pop_back();
        return connection;
    }

    Connector m_connect;
    monitor::SnapshotReader m_snapshots;
    std::stop_source m_closing;
    std::mutex m_mutex;
    std::vector<std::unique_ptr<client::Connection>> m_idle;
    std::map<Seat, std::shared_ptr<client::Connection>> m_seats;
};

struct Session::Threads {
    Threads()
    {
        for (QThreadPool* pool : {&polling, &computing, &opening}) {
            pool->setMaxThreadCount(1);
            pool->setExpiryTimeout(-1);
        }
        for (QThreadPool* pool : {&polling, &reading, &scripts, &seated, &opening})
            pool->setStackSize(statementStackBytes);
        reading.setMaxThreadCount(4);
        scripts.setMaxThreadCount(8);
        seated.setMaxThreadCount(256); // A seat may wait for another's lock, so none may queue.
    }

    ~Threads() { opening.waitForDone(); } // Its last task uses all the others.

    // On the opening thread, since closing a workspace can take a while.
    void closeLink()
    {
        if (!link)
            return;
        link->interrupt();
        for (QThreadPool* pool : {&polling, &reading, &scripts, &seated})
            pool->waitForDone();
        link.reset();
    }

    std::unique_ptr<Link> link;
    QThreadPool polling;
    QThreadPool reading;
    QThreadPool scripts;
    QThreadPool seated;
    QThreadPool computing;
    QThreadPool opening;
};

Session::Session()
    : m_threads(std::make_unique<Threads>()), m_snapshot(std::make_shared<monitor::Snapshot>())
{
    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, &Session::pollUnlessBusy);
    timer->start(pollInterval);
}

Session::~Session()
{
    release();
}

void Session::release()
{
    m_opening.cancel();
    m_poll.cancel();
    m_scripts.clear();
    m_link = nullptr;
    m_problem.reset();
    m_snapshot = std::make_shared<monitor::Snapshot>();
    m_threads->opening.start([threads = m_threads.get()] { threads->closeLink(); });
}

void Session::close()
{
    release();
    setState(State::Closed);
}

void Session::open(Source source)
{
    release();
    m_source = std::move(source);
    setState(State::Opening);
    const auto openLink = [this, threads = m_threads.get(),
                           open = m_source.open](const std::stop_token& stop) -> Finish {
        threads->link = std::make_unique<Link>(open(stop));
        return [this, link = threads->link.get()] {
            m_link = link;
            poll();
        };
    };
    m_opening = start(m_threads->opening, openLink, [this](const Problem& problem) {
        m_problem = problem;
        setState(State::Closed);
    });
}

void Session::setState(State state)
{
    m_state = state;
    emit stateChanged();
    emit runningChanged();
}

void Session::pollUnlessBusy()
{
    if (!m_poll.running())
        poll();
}

void Session::poll()
{
    // A poll under way may have looked before the change that this one is asked to see.
    m_poll.cancel();
    if (!m_link)
        return;

    const bool first = m_state != State::Open;
    const Work work = [this, first, seen = m_pulse, shown = m_snapshot,
                       link = m_link](client::Connection& connection) {
        const monitor::Pulse pulse = monitor::readPulse(connection);
        std::shared_ptr<const monitor::Snapshot> snapshot;
        using Detail = monitor::SnapshotReader::Detail;
        if (monitor::SnapshotReader& reader = link->snapshots();
            first || pulse.cursor != seen.cursor || !reader.hasReadRuns() ||
            monitor::mayTurnStale(*shown, seen.now, pulse.now)) {
            snapshot = std::make_shared<monitor::Snapshot>(
                reader.read(connection, first ? Detail::Sketch : Detail::Whole));
        }
        return [this, first, pulse, snapshot] {
            m_pulse = pulse;
            m_problem.reset();
            if (snapshot)
                m_snapshot = snapshot;
            if (first)
                setState(State::Open);
            emit polled();
        };
    };
    const auto fail = [this, first](const Problem& problem) {
        if (first)
            release();
        m_problem = problem;
        if (first)
            setState(State::Closed);
        emit polled();
    };
    m_poll = start(m_threads->polling, std::bind_front(&Link::lend, m_link, work), fail);
}

Job Session::read(Work work, Fail fail)
{
    if (!m_link)
        return {};
    return start(m_threads->reading, std::bind_front(&Link::lend, m_link, std::move(work)),
                 std::move(fail));
}

Job Session::compute(std::function<Finish()> work, Fail fail)
{
    return start(
        m_threads->computing, [work = std::move(work)](const std::stop_token&) { return work(); },
        std::move(fail));
}

Job Session::runIn(Seat seat, Work work, Fail fail)
{
    if (!m_link)
        return {};
    return start(m_threads->seated, std::bind_front(&Link::seat, m_link, seat, std::move(work)),
                 std::move(fail));
}

void Session::vacate(Seat seat)
{
    if (m_link)
        m_threads->seated.start([link = m_link, seat] { link->vacate(seat); });
}

void Session::run(const Script& script, const Answered& answered)
{
    if (m_link && !script.empty())
        emit scriptStarted();
    runRest(script, answered);
}

void Session::runRest(const Script& script, const Answered& answered)
{
    if (!m_link || script.empty())
        return;
    const auto next = [this, script, answered](const client::Reply& reply) {
        QStringList texts;
        std::ranges::transform(reply.notices, std::back_inserter(texts), &QString::fromStdString);
        emit statementRan(QString::fromStdString(script.front()), texts);
        if (answered)
            answered(reply.result);
        runRest({script.begin() + 1, script.end()}, answered);
        emit runningChanged();
        poll();
    };
    const auto fail = [this, script](const Problem& problem) {
        emit scriptFailed(script, problem);
        emit runningChanged();
        poll();
    };
    const Work work = [sql = script.front(), next](client::Connection& connection) {
        return [next, reply = monitor::perform(connection, sql)] { next(reply); };
    };
    std::erase_if(m_scripts, [](const Job& job) { return !job.running(); });
    m_scripts.push_back(
        start(m_threads->scripts, std::bind_front(&Link::lend, m_link, work), fail));
    emit runningChanged();
    QTimer::singleShot(scriptPollDelay, this, &Session::pollUnlessBusy);
}

void Session::cancelScripts()
{
    m_scripts.clear();
    emit runningChanged();
    QTimer::singleShot(scriptPollDelay, this, &Session::pollUnlessBusy);
}

bool Session::isRunningScripts() const
{
    return std::ranges::any_of(m_scripts, &Job::running);
}

} // namespace freshet::ui
