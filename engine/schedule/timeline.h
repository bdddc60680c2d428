// Runs recurring work when it falls due, on either clock.
#pragma once

#include "engine/base/cancellation.h"
#include "engine/base/statement_thread.h"
#include "engine/schedule/strands.h"

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <string>
#include <vector>

namespace freshet::schedule {

// On the real clock one thread watches the time, and a few others do the work. On a simulated one,
// all happens inside wait(), in order, on the thread that waits.
class Timeline {
public:
    using Work = std::function<void(const Cancellation&)>;
    // Posts the work that is due now, and returns when more will be. Never called on two threads.
    using Source = std::function<Instant()>;

    // Unless `enabled`, time passes and no source is asked.
    Timeline(Clock& clock, bool enabled);
    ~Timeline() { stop(); }

    // Cancels the work under way, and waits for it.
    void stop();

    void add(Source source);
    // Runs `work` at each multiple of `period`, unless it is still running from the last.
    void every(Duration period, std::string name, Work work);
    // Asks the sources again, since something has changed what they would answer.
    void wake();
    // What `work` raises is logged.
    void post(Work work);
    // On a thread of its own, even if not enabled. On a simulated clock it runs inside wait(), and
    // may itself wait.
    void postApart(Strands::Work work, Duration timeout = std::chrono::weeks(1))
    {
        m_strands.start(std::move(work), timeout);
    }

    void wait(Duration duration, const Cancellation& cancellation);

private:
    [[nodiscard]] Instant poll();
    void watch();
    void serve();
    void simulate(Instant end, const Cancellation& cancellation);
    [[nodiscard]] Work take();

    Clock& m_clock;
    const bool m_enabled;
    Cancellation m_closing;
    std::timed_mutex m_simulating;

    std::mutex m_mutex; // Guards what follows.
    std::condition_variable m_woken;
    std::condition_variable m_posted;
    bool m_stale = false;
    std::vector<Source> m_sources;
    std::deque<Work> m_queue;

    std::deque<StatementThread> m_threads;
    Strands m_strands{m_clock};
};

} // namespace freshet::schedule
