#pragma once

#include "engine/catalog/object.h"

namespace freshet::catalog {

struct Task {
    enum class Overlap : std::uint8_t { None, Children, All };
    enum class Halt : std::uint8_t { User, Errors, ChildBecameRoot, FinalizerBecameRoot, NewOwner };

    // Names in these three resolve in the task's schema.
    std::string definition;
    std::string condition;
    std::vector<std::string> streams; // Those that the condition asks about.

    std::vector<ObjectId> predecessors;
    ObjectId finalizes{};
    std::string schedule;
    std::string warehouse; // Empty for a serverless task.
    int serverlessSize = 0;
    std::string user;       // Empty for SYSTEM.
    std::string parameters; // Of its sessions, as SQL.
    std::chrono::milliseconds timeout{3'600'000};
    std::chrono::seconds statementTimeout{}; // As among its parameters. 0 is none.

    // A root's, for its whole graph.
    Overlap overlap = Overlap::None;
    std::string config;
    std::int64_t failuresToSuspend = 10;
    std::int64_t retries = 0;
    std::chrono::seconds triggerInterval{30};
    std::string errorIntegration;
    std::string successIntegration;

    std::int64_t revision = 0;        // Grows with every change to the above.
    std::optional<Instant> resumedOn; // Nothing while it is suspended.
    std::string runsAs;               // Its owner then. Another must resume it.
    std::optional<Instant> suspendedOn;
    std::optional<Halt> suspendedFor;
    std::int64_t consecutiveFailures = 0;

    [[nodiscard]] bool isRoot() const { return predecessors.empty() && finalizes == ObjectId{}; }
    [[nodiscard]] bool isTriggered() const
    {
        return isRoot() && schedule.empty() && !streams.empty();
    }
    // `time` is nothing if it is not known.
    void suspend(Halt reason, std::optional<Instant> time)
    {
        if (!resumedOn)
            return;
        resumedOn.reset();
        suspendedOn = time;
        suspendedFor = reason;
    }
};

} // namespace freshet::catalog
