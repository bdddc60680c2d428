// A claim on work that runs off the GUI thread.
#pragma once

#include "engine/base/error.h"

#include <QString>

#include <functional>
#include <optional>
#include <stop_token>
#include <utility>

namespace freshet::client {
class Connection;
}

namespace freshet::ui {

struct Problem {
    QString message;
    QString hint;
    std::optional<ErrorCode> code;

    [[nodiscard]] QString text() const { return hint.isEmpty() ? message : message + "\n" + hint; }
};

// Work runs on another thread, and returns what is to be done with its result on the GUI thread.
using Finish = std::function<void()>;
using Work = std::function<Finish(client::Connection&)>;
using Fail = std::function<void(const Problem&)>;

// Destroying or replacing a job cancels its work and discards its answer, so a late answer never
// reaches a widget that is gone or has asked for something else since.
class Job {
public:
    Job() = default;
    explicit Job(std::stop_source stop) : m_stop(std::move(stop)) {}
    Job(Job&&) noexcept = default;
    Job& operator=(Job&& other) noexcept
    {
        cancel();
        m_stop = std::move(other.m_stop);
        return *this;
    }
    ~Job() { cancel(); }

    void cancel() { m_stop.request_stop(); }
    [[nodiscard]] bool running() const
    {
        return m_stop.stop_possible() && !m_stop.stop_requested();
    }

private:
    std::stop_source m_stop{std::nostopstate}; // Also stopped once the answer is delivered.
};

} // namespace freshet::ui
