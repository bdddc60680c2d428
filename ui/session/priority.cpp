#include "ui/session/priority.h"

#ifdef __linux__
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace freshet::ui {

void yieldToWindow()
{
#ifdef __linux__
    // Qt's priorities do nothing here. Each thread has a nice value, and the first one's is the
    // process's. If this fails, the window is merely slower under load.
    constexpr int step = 8;
    (void)setpriority(PRIO_PROCESS, gettid(), getpriority(PRIO_PROCESS, getpid()) + step);
#endif
}

} // namespace freshet::ui
