#include "ui/widgets/live_loader.h"

namespace freshet::ui {

void LiveLoader::restart(const Work& work, Version version)
{
    load(timed(work, version));
}

void LiveLoader::follow(const Work& work, Version version)
{
    constexpr int restPerWork = 9;
    if (!m_version)
        restart(work, version);
    else if (version != m_version && isSettled() && m_rested.elapsed() >= m_took * restPerWork)
        keepUp(timed(work, version));
}

Work LiveLoader::timed(const Work& work, Version version)
{
    m_version = version;
    return [this, work](client::Connection& connection) -> Finish {
        const Stopwatch stopwatch;
        Finish finish = work(connection);
        return [this, finish = std::move(finish), took = stopwatch.elapsed()] {
            m_took = took;
            m_rested = {};
            finish();
        };
    };
}

} // namespace freshet::ui
