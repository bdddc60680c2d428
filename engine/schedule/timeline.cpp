#include "engine/schedule/timeline.h"

#include "engine/base/error.h"
#include "engine/schedule/agenda.h"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <thread>

namespace freshet::schedule {
namespace {

using namespace std::chrono_literals;

// Timers stand still while the machine sleeps, and know nothing of a change to its clock.
constexpr Duration longestNap = 5s;
constexpr Duration cancellationCheck = 20ms;
constexpr Instant lastInstant = std::chrono::sys_days(std::chrono::year(9999) / 12 / 31);

void logFailure(const std::function<void()>& work)
{
    try {
        work();
    } catch (const std::exception& error) {
        spdlog::error("Scheduled work failed: {}", error.what());
    }
}

} // namespace

Timeline::Timeline(Clock& clock, bool enabled) : m_clock(clock), m_enabled(enabled)
{
    if (!enabled || clock.isSimulated())
        return;
    m_threads.emplace_back([this] { watch(); });
    // At least four, so that a long refresh does not hold up short ones on a small machine.
    for (unsigned i = 0; i < std::clamp(std::thread::hardware_concurrency(), 4U, 8U); ++i)
        m_threads.emplace_back([this] { serve(); });
}

void Timeline::stop()
{
    {
        const std::lock_guard lock(m_mutex);
        m_closing.cancel();
    }
    m_woken.notify_all();
    m_posted.notify_all();
    m_strands.stop();
    m_threads.clear();
}

void Timeline::every(Duration period, std::string name, Work work)
{
    struct Chore {
        std::string name;
        Work work;
        Instant due;
        std::mutex running;
    };
    const auto chore = std::make_shared<Chore>();
    chore->name = std::move(name);
    chore->work = std::move(work);
    chore->due = tickAfter(m_clock.now(), period);
    add([this, period, chore] {
        const Instant now = m_clock.now();
        if (now >= chore->due) {
            post([chore](const Cancellation& cancellation) {
                spdlog::debug("Started {}", chore->name);
                if (const std::unique_lock alone(chore->running, std::try_to_lock); alone)
                    chore->work(cancellation);
            });
        }
        return chore->due = tickAfter(now, period);
    });
}

void Timeline::add(Source source)
{
    {
        const std::lock_guard lock(m_mutex);
        m_sources.push_back(std::move(source));
    }
    wake();
}

void Timeline::wake()
{
    const std::lock_guard lock(m_mutex);
    m_stale = true;
    m_woken.notify_one();
}

void Timeline::post(Work work)
{
    const std::lock_guard lock(m_mutex);
    m_queue.push_back(std::move(work));
    m_posted.notify_one();
}

Timeline::Work Timeline::take()
{
    const std::lock_guard lock(m_mutex);
    if (m_queue.empty())
        return {};
    Work work = std::move(m_queue.front());
    m_queue.pop_front();
    return work;
}

Instant Timeline::poll()
{
    std::vector<Source> sources;
    {
        const std::lock_guard lock(m_mutex);
        m_stale = false;
        if (m_enabled)
            sources = m_sources;
    }
    Instant next = Instant::max();
    for (const Source& source : sources)
        logFailure([&] { next = std::min(next, source()); });
    return next;
}

void Timeline::watch()
{
    while (!m_closing.requested()) {
        const Instant next = poll();
        const Instant now = m_clock.now();
        std::unique_lock lock(m_mutex);
        m_woken.wait_for(lock, std::min(next, now + longestNap) - now,
                         [&] { return m_stale || m_closing.requested(); });
    }
}

void Timeline::serve()
{
    while (true) {
        {
            std::unique_lock lock(m_mutex);
            m_posted.wait(lock, [&] { return !m_queue.empty() || m_closing.requested(); });
        }
        if (m_closing.requested())
            return;
        if (const Work work = take())
            logFailure([&] { work(m_closing); });
    }
}

void Timeline::simulate(Instant end, const Cancellation& cancellation)
{
    while (true) {
        cancellation.check();
        const Instant next = std::min(poll(), m_strands.nextWaking());
        bool worked = false;
        while (const Work work = take()) {
            logFailure([&] { work(cancellation); });
            worked = true;
        }
        while (!cancellation.requested() && m_strands.giveTurn(cancellation))
            worked = true;
        if (worked)
            continue; // It may have changed what falls due next.
        if (m_clock.now() >= end && next > end)
            return;
        m_clock.advanceTo(std::min(next, end));
    }
}

void Timeline::wait(Duration duration, const Cancellation& cancellation)
{
    if (duration < Duration() || duration > lastInstant - m_clock.now()) {
        throw SqlError(ErrorCode::InvalidValue,
                       "a wait can neither be negative nor go past the year 9999");
    }
    if (m_clock.isSimulated()) {
        const Instant end = m_clock.now() + duration;
        if (Strands::isCurrent())
            return m_strands.sleepUntil(end);
        std::unique_lock turn(m_simulating, std::defer_lock);
        while (!turn.try_lock_for(cancellationCheck))
            cancellation.check();
        simulate(end, cancellation);
        return;
    }
    for (const Stopwatch waited; waited.elapsed() < duration;) {
        cancellation.check();
        std::this_thread::sleep_for(std::min(cancellationCheck, duration - waited.elapsed()));
    }
}

} // namespace freshet::schedule
