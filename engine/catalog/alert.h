#pragma once

#include "engine/catalog/object.h"

namespace freshet::catalog {

struct Alert {
    // Their names resolve in the alert's schema.
    std::string condition;
    std::string action;
    std::string schedule;  // Empty for an alert on new data.
    std::string warehouse; // Empty for a serverless one.
    std::string config;    // Canonical JSON.
    std::string runbook;
    std::int64_t failuresToSuspend = 0; // 0 is never.
    std::optional<Instant> resumedOn;   // Nothing while it is suspended.
    bool suspendedByErrors = false;
};

struct Secret {
    ObjectId key{}; // In the vault. The catalog never holds the value.
};

} // namespace freshet::catalog
