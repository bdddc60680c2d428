#include "engine/schedule/strands.h"

#include "engine/base/statement_thread.h"

#include <spdlog/spdlog.h>

#include <algorithm>

namespace freshet::schedule {

struct Strands::Strand {
    enum class State : std::uint8_t { Asleep, Running, Ended };

    Work work;
    State state = State::Running;
    Instant wakes;
    Instant deadline;
    Cancellation cancellation;
    std::optional<StatementThread> thread;
};

thread_local Strands::Strand* Strands::s_current = nullptr;

Strands::Strands(const Clock& clock) : m_clock(clock) {}

Strands::~Strands()
{
    stop();
}

void Strands::stop()
{
    std::list<Strand> ending;
    const std::lock_guard lock(m_mutex); // Released before `ending` waits for the threads.
    m_closing = true;
    for (Strand& strand : m_strands)
        strand.cancellation.cancel();
    ending.swap(m_strands);
    m_changed.notify_all();
}

void Strands::start(Work work, Duration timeout)
{
    const std::lock_guard lock(m_mutex);
    if (m_closing)
        return;
    // A simulated clock's are removed by giveTurn(), which may still be looking at one.
    if (!m_clock.isSimulated())
        m_strands.remove_if([](const Strand& old) { return old.state == Strand::State::Ended; });

    std::list<Strand> added(1);
    Strand& strand = added.front();
    strand.work = std::move(work);
    strand.state = m_clock.isSimulated() ? Strand::State::Asleep : Strand::State::Running;
    strand.wakes = m_clock.now();
    strand.deadline = strand.wakes + timeout;
    strand.thread.emplace([this, &strand] { run(strand); });
    m_strands.splice(m_strands.end(), added);
}

void Strands::run(Strand& strand)
{
    s_current = &strand;
    std::unique_lock lock(m_mutex);
    m_changed.wait(lock, [&] { return strand.state == Strand::State::Running || m_closing; });
    strand.cancellation.setTimeout(strand.deadline - strand.wakes);
    lock.unlock();
    try {
        strand.work(strand.cancellation);
    } catch (const std::exception& error) {
        spdlog::error("Scheduled work failed: {}", error.what());
    }
    strand.work = nullptr;
    lock.lock();
    strand.state = Strand::State::Ended;
    m_changed.notify_all();
}

bool Strands::isCurrent()
{
    return s_current != nullptr;
}

void Strands::sleepUntil(Instant time)
{
    Strand& strand = *s_current;
    std::unique_lock lock(m_mutex);
    strand.wakes = std::min(time, strand.deadline);
    strand.state = Strand::State::Asleep;
    m_changed.notify_all();
    m_changed.wait(lock, [&] { return strand.state == Strand::State::Running || m_closing; });
    if (time > strand.deadline && m_clock.now() >= strand.deadline)
        strand.cancellation.setTimeout({});
    strand.cancellation.check();
}

bool Strands::giveTurn(const Cancellation& cancellation)
{
    std::unique_lock lock(m_mutex);
    const auto strand = std::ranges::find_if(m_strands, [&](const Strand& each) {
        return each.wakes <= m_clock.now() || each.cancellation.requested();
    });
    if (strand == m_strands.end())
        return false;
    strand->state = Strand::State::Running;
    m_changed.notify_all();
    while (strand->state == Strand::State::Running) {
        if (cancellation.requested())
            strand->cancellation.cancel();
        m_changed.wait_for(lock, std::chrono::milliseconds(20));
    }
    if (strand->state == Strand::State::Ended)
        m_strands.erase(strand);
    else
        m_strands.splice(m_strands.end(), m_strands, strand);
    return true;
}

Instant Strands::nextWaking()
{
    const std::lock_guard lock(m_mutex);
    Instant next = Instant::max();
    for (const Strand& strand : m_strands)
        next = std::min(next, strand.wakes);
    return next;
}

} // namespace freshet::schedule
