// One SQL session: runs statements one at a time, and puts them on record.
#pragma once

#include "engine/base/cancellation.h"
#include "engine/base/error.h"
#include "engine/base/result_set.h"

#include <functional>
#include <memory>
#include <optional>

namespace freshet::plan {
struct Constant;
}

namespace freshet::session {

class Context;
class Workspace;
struct SessionState;

struct Answer {
    std::optional<SqlError> error;
    ResultSet result;
    std::vector<std::string> notices;
    std::string queryId;
    Duration elapsed{};
};

class Session {
public:
    explicit Session(std::shared_ptr<Workspace> workspace);
    ~Session(); // Rolls back an open transaction.

    // Unless `logged`, the statement stays out of query history and RESULT_SCAN.
    [[nodiscard]] Answer execute(const std::string& text, Position origin, bool logged);
    // With values for its ? or :1, in order.
    [[nodiscard]] Answer execute(const std::string& text, Position origin, bool logged,
                                 const std::vector<plan::Constant>& binds);
    // Starts a statement under that id, and leaves the rest of it to `answer`.
    [[nodiscard]] Answer perform(const std::string& text, const std::string& queryId, bool logged,
                                 const std::function<Answer(Context&)>& answer);

    // Between statements.
    [[nodiscard]] SessionState& state() { return *m_state; }

    // For any thread.
    [[nodiscard]] Cancellation& cancellation() { return m_cancellation; }
    [[nodiscard]] const Cancellation& cancellation() const { return m_cancellation; }

private:
    std::shared_ptr<Workspace> m_workspace;
    Cancellation m_cancellation;
    std::unique_ptr<SessionState> m_state;
};

} // namespace freshet::session
