// What the exports of DYNAMIC_TABLE_REFRESH_HISTORY and DYNAMIC_TABLE_GRAPH_HISTORY say of a
// Snowflake account. Whatever they do not say is empty here.
#pragma once

#include "engine/base/cancellation.h"
#include "engine/history/lag.h"
#include "engine/history/run.h"

#include <filesystem>

namespace freshet::session::account_history {

using Path = std::vector<std::string>; // From the database down.

struct Refresh {
    std::int64_t id = 0; // Grows with the data timestamp.
    history::State state = history::State::Succeeded;
    std::string trigger;
    std::string action;
    std::string reason;
    std::string error;
    std::string queryId;
    Instant dataTimestamp;
    std::optional<Instant> previousDataTimestamp;
    std::optional<Instant> start;
    std::optional<Instant> end;
    std::optional<std::int64_t> inserted;
    std::optional<std::int64_t> deleted;
    std::optional<std::chrono::seconds> targetLag;
    std::string warehouse;
};

// The latest row of the graph's history for one table.
struct Description {
    Instant validFrom;
    std::optional<Instant> validTo;
    bool downstream = false;
    std::optional<std::chrono::seconds> targetLag;
    std::string query;
    bool suspended = false;
    std::string suspendedReason;
    std::map<Path, catalog::Kind> inputs;
};

struct Node {
    std::int64_t id = 0;
    catalog::Kind kind = catalog::Kind::DynamicTable;
    std::vector<Refresh> refreshes; // Newest first.
    std::optional<Description> description;
    // Those of its description or, failing that, those that its refreshes mention.
    std::map<Path, catalog::Kind> inputs;

    // Null if there is none.
    [[nodiscard]] const Refresh* latest(const std::function<bool(const Refresh&)>& matches) const;
    [[nodiscard]] const Refresh* lastSuccess() const;
    [[nodiscard]] const Refresh* lastCompleted() const; // Skips aside.
    [[nodiscard]] std::optional<std::chrono::seconds> targetLag() const;
    // Nothing without a success. It counts from the first one at the earliest.
    [[nodiscard]] std::optional<history::LagMetrics> lag(Instant since, Instant until) const;
};

struct Account {
    std::map<Path, Node> nodes; // With their databases and schemas.
    std::int64_t refreshes = 0;
    Instant from;
    Instant until;            // The last time that a refresh mentions, which stands for now.
    std::int64_t dropped = 0; // Tables that are left out, as the graph's history has them ended.
    bool hasGraph = false;
    bool lacksZone = false;
};

// Tells the files apart by their columns, and merges those that overlap. Errors name the file.
[[nodiscard]] Account readAccount(const std::vector<std::filesystem::path>& files,
                                  const Cancellation& cancellation);

} // namespace freshet::session::account_history
