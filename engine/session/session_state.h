// What a SQL session remembers between statements.
#pragma once

#include "engine/catalog/transaction.h"
#include "engine/plan/binder.h"

#include <deque>

namespace freshet::schedule {
struct TaskCall;
}

namespace freshet::session {

namespace alerts {
struct Firing;
}
namespace scripting {
struct Call;
}

struct SessionState {
    struct PastResult {
        std::string queryId;
        std::shared_ptr<const ResultSet> rows; // Null if it failed, or is no longer held.
        std::size_t bytes = 0;
    };

    catalog::SessionId id{};
    plan::Environment environment;
    std::map<std::string, plan::Constant> variables;
    std::deque<PastResult> results;                    // Oldest first.
    std::unique_ptr<catalog::Transaction> transaction; // Open since BEGIN, or null.
    std::string lastCopy;                              // The query id of its last COPY.
    scripting::Call* call = nullptr;                   // The innermost procedure that is running.
    const alerts::Firing* alert = nullptr;             // Set in the session in which an alert runs.

    bool remote = false;       // Its statements reach only the folders that the owner allowed.
    std::string workingFolder; // Where relative paths start, if the client is another program.
    ObjectId payer{}; // The task or alert whose work this is, to which its credits are put down.
    schedule::TaskCall* task = nullptr; // The run of a task that it serves.

    // Session parameters that are not among environment.settings.
    bool autocommit = true;
    bool errorOnNondeterministicMerge = true;
    bool errorOnNondeterministicUpdate = false;
    std::chrono::seconds statementTimeout{172'800};
    std::chrono::seconds lockTimeout{43'200};
    std::string queryTag;
    std::map<std::string, std::string> parameters; // Every one that ALTER SESSION has set.
};

} // namespace freshet::session
