#include "engine/session/account_history/account.h"

#include <algorithm>

namespace freshet::session::account_history {

using history::State;

const Refresh* Node::latest(const std::function<bool(const Refresh&)>& matches) const
{
    const auto found = std::ranges::find_if(refreshes, matches);
    return found == refreshes.end() ? nullptr : &*found;
}

const Refresh* Node::lastSuccess() const
{
    return latest([](const Refresh& refresh) { return refresh.state == State::Succeeded; });
}

const Refresh* Node::lastCompleted() const
{
    return latest([](const Refresh& refresh) {
        return refresh.state == State::Succeeded || history::isFailure(refresh.state);
    });
}

std::optional<std::chrono::seconds> Node::targetLag() const
{
    if (description && description->targetLag)
        return description->targetLag;
    return refreshes.empty() ? std::nullopt : refreshes.front().targetLag;
}

std::optional<history::LagMetrics> Node::lag(Instant since, Instant until) const
{
    history::LagMetrics metrics;
    std::optional<history::Tooth> tooth;
    for (auto refresh = refreshes.rbegin(); refresh != refreshes.rend(); ++refresh) {
        if (refresh->state != State::Succeeded)
            continue;
        const Instant end = std::max(refresh->end.value(), tooth ? tooth->from : Instant::min());
        if (tooth)
            metrics.add({tooth->dataTimestamp, tooth->from, end,
                         refresh->targetLag ? refresh->targetLag : targetLag()},
                        since, true);
        tooth = {refresh->dataTimestamp, end, until, targetLag()};
    }
    if (!tooth)
        return {};
    metrics.add(*tooth, since, false);
    return metrics.covered > Duration() ? std::optional(metrics) : std::nullopt;
}

} // namespace freshet::session::account_history
