// The threads that serve HTTP may have too little stack for a statement.
#pragma once

#include "engine/base/statement_thread.h"

#include <future>

namespace freshet::server {

// Waits for `work`, and raises what it raises.
inline void runOnStatementThread(const std::function<void()>& work)
{
    std::packaged_task<void()> task(work);
    std::future<void> done = task.get_future();
    const StatementThread thread(std::ref(task));
    done.get();
}

} // namespace freshet::server
