// Work that may take long, such as a task: each piece has a thread, so it holds up nothing else.
// On a simulated clock the threads take turns with the one that moves it, and so run one at a time.
#pragma once

#include "engine/base/cancellation.h"

#include <condition_variable>
#include <functional>
#include <list>
#include <mutex>

namespace freshet::schedule {

class Strands {
public:
    using Work = std::function<void(Cancellation&)>;

    explicit Strands(const Clock& clock);
    ~Strands();

    // Cancels all work, waits for it, and starts no more.
    void stop();
    // `timeout` passes in real time and, while the work sleeps, in simulated time too.
    void start(Work work, Duration timeout);

    // Whether the calling thread is one of these.
    [[nodiscard]] static bool isCurrent();

    // The rest is for a simulated clock.
    // Gives up the calling strand's turn until the clock has reached `time`.
    void sleepUntil(Instant time);
    // Lets one that is ready run until it ends or sleeps. False if none is.
    bool giveTurn(const Cancellation& cancellation);
    [[nodiscard]] Instant nextWaking();

private:
    struct Strand;
    void run(Strand& strand);

    static thread_local Strand* s_current;

    const Clock& m_clock;
    std::mutex m_mutex;
    std::condition_variable m_changed;
    bool m_closing = false;
    std::list<Strand> m_strands;
};

} // namespace freshet::schedule
