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
        const auto state = object.freshness ? object.freshness->lastState : std::nullopt;
        const bool failed = state == monitor::RunState::Failed ||
                            (object.activity && object.failing() &&
                             object.activity->status != monitor::Status::UpstreamFailed);
        const bool known = m_failing && m_failing->contains(object.id);
        if (failed || (known && state && state != monitor::RunState::Succeeded))
            failing.insert(object.id);
        if (failed && !known && m_failing)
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
    const std::string& error = first.freshness ? first.freshness->lastError : first.activity->error;
    const bool one = fresh.size() == 1;
    const QString text = one ? capitalized(qs(error)) : names.join(", ");
    emit failed({one ? tr("%1 failed").arg(names.first())
                     : tr("%n new failure(s)", nullptr, static_cast<int>(names.size())),
                 text.size() > longest ? text.left(longest) + "…" : text, first.id});
}

} // namespace freshet::ui
