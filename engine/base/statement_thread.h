// A thread with enough stack to run statements.
#pragma once

#include <pthread.h>

#include <cstddef>
#include <functional>

namespace freshet {

// What the limits on nesting count on. macOS gives a std::thread 512 KB, which a sum of 200 terms
// overflows.
inline constexpr std::size_t statementStackBytes = std::size_t{8} << 20;

class StatementThread {
public:
    explicit StatementThread(std::function<void()> work);
    ~StatementThread(); // Waits for the work to end.
    StatementThread(const StatementThread&) = delete;
    StatementThread& operator=(const StatementThread&) = delete;

private:
    std::function<void()> m_work;
    pthread_t m_thread{}; // Windows has them too, with GCC.
};

} // namespace freshet
