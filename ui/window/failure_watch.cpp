#include "ui/window/failure_watch.h"

#include "ui/widgets/wording.h"

namespace freshet::ui {

FailureWatch::FailureWatch(Session& session) : m_session(session)
{
    connect(&session, &Session::stateChanged, this, [this] { m_failing.reset(); });
    connect(&session, &Session::polled, this, &FailureWatch::look);
}

void FailureWatch::look()
{
    if (m_session.state() != Session::State::Open || m_seen.lock() == m_session.snapshot())
        return;
    m_seen = m_session.snapshot();

    std::set<monitor::ObjectId> failing;
    std::vector<const monitor::Object*> fresh;
    for (const monitor::Object& object : m_session.snapshot()->objects()) {
        if (!object.freshness)
            continue;
        const auto state = object.freshness->lastState;
        const bool known = m_failing && m_failing->contains(object.id);
        if (state == monitor::RunState::Failed || (known && state != monitor::RunState::Succeeded))
            failing.insert(object.id);
        if (state == monitor::RunState::Failed && !known && m_failing)
            fresh.push_back(&object);
    }
    m_failing = std::move(failing);
    if (fresh.empty())
        return;

    constexpr int longest = 240;
    const monitor::Object& first = *fresh.front();
    QStringList names;
    for (const monitor::Object* table : fresh)
        names << qs(table->name);
    const bool one = fresh.size() == 1;
    const QString text = one ? capitalized(qs(first.freshness->lastError)) : names.join(", ");
    emit failed({one ? tr("%1 failed to refresh").arg(names.first())
                     : tr("%n table(s) failed to refresh", nullptr, static_cast<int>(names.size())),
                 text.size() > longest ? text.left(longest) + "…" : text, first.id});
}

} // namespace freshet::ui
