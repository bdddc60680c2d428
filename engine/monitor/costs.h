// Reads what the workspace would cost in Snowflake. Every function blocks, and raises SqlError.
#pragma once

#include "engine/monitor/snapshot.h"

namespace freshet::client {
class Connection;
}

namespace freshet::monitor {

enum class Grouping { Table, Dag, Warehouse };
// Who a line is for, where that is not an object with a name.
enum class Payer { Named, Statements, Unused, Storage, CloudServices };

struct CostGroup {
    Grouping grouping = Grouping::Table;
    ObjectId id = 0;

    bool operator==(const CostGroup&) const = default;
};

// What one group, or all, cost in one period. Amounts are in the currency of the prices.
struct CostLine {
    Instant start;
    ObjectId group = 0;
    Payer payer = Payer::Named;
    std::string name;
    double credits = 0;
    double compute = 0;
    double idle = 0; // The part of `compute` for which the warehouse only waited.
    double services = 0;
    double storage = 0;
    std::int64_t bytes = 0;
    std::int64_t refreshes = 0; // Those that needed a warehouse.
    Duration incremental{};
    Duration full{};
    Duration failed{};
    std::int64_t rowsRead = 0;

    [[nodiscard]] double total() const { return compute + services + storage; }
    [[nodiscard]] Duration work() const { return incremental + full + failed; }
    // Adds a later period.
    CostLine& operator+=(const CostLine& later);
};

struct Prices {
    double credit = 0;
    double terabyteMonth = 0;
};

// The recorded past under one set of settings.
struct Forecast {
    double totalCost = 0; // Of the workspace, since tables share a warehouse's idle time.
    std::int64_t refreshes = 0;
    std::optional<Duration> peakLag;
};

struct WhatIf {
    Forecast today;
    Forecast proposed;
};

[[nodiscard]] Prices readPrices(client::Connection& connection);
// A line for each period that has any cost. `since` is the start of an hour.
[[nodiscard]] std::vector<CostLine> readCostsOverTime(client::Connection& connection, Instant since,
                                                      Duration period,
                                                      std::optional<CostGroup> only);
[[nodiscard]] std::vector<CostLine> readCostsByGroup(client::Connection& connection, Instant since,
                                                     Grouping grouping);
[[nodiscard]] WhatIf readWhatIf(client::Connection& connection, const Object& table,
                                Duration targetLag, Instant since);

// As TARGET_LAG takes it: 90 seconds, 5 minutes, 1 hour.
[[nodiscard]] std::string lagText(Duration lag);

} // namespace freshet::monitor
