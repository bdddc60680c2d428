// One run of an alert: its condition and, if that gives a row, its action.
#pragma once

#include "engine/base/cancellation.h"
#include "engine/catalog/catalog.h"
#include "engine/history/alert_log.h"
#include "engine/session/workspace.h"
#include "engine/sql/ast.h"

namespace freshet::session::alerts {

struct Summons {
    history::AlertCause cause = history::AlertCause::Schedule;
    Instant time;
    std::string queryId;              // For its condition.
    std::optional<Instant> seenUntil; // How far an alert on new data has read, if that is known.
};

// What the statements of the run can ask about it.
struct Firing {
    Instant scheduled;
    Instant lastSuccess; // Its scheduled time, or the alert's creation.
    std::string conditionQueryId;
    std::string config;
};

// Puts the run on record. True if the rows that arrived before its time need no other look.
bool fire(Workspace& workspace, const catalog::Object& alert, const Summons& summons,
          const Cancellation& cancellation);

// A run as history keeps it, before it has begun.
[[nodiscard]] history::AlertRun plannedRun(const catalog::Catalog& catalog,
                                           const catalog::Object& alert, Instant time);
// What the condition of an alert on new data reads. Raises unless that is one table or view.
[[nodiscard]] sql::TableRefPtr watchedTable(const std::string& condition);

} // namespace freshet::session::alerts
