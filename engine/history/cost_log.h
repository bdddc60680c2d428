// What the work would have cost, hour by hour, and what is needed to estimate it for other
// settings.
#pragma once

#include "engine/catalog/object.h"

namespace freshet::history {

class File;
struct Limits;

// Who a credit is put down to: a dynamic table, a task, an alert, or one of these two.
using Payer = ObjectId;
inline constexpr Payer statementsPayer{0};
inline constexpr Payer noPayer{-1}; // A warehouse that was started, and then given nothing to do.

// Of a task, an alert or a materialized view, for when it is no more.
struct PayerName {
    catalog::Kind kind = catalog::Kind::Task;
    std::string qualified;
    bool operator==(const PayerName&) const = default;
};
using PayerNames = std::map<Payer, PayerName>;

// Stands for the warehouse of work that Snowflake does on compute of its own.
inline constexpr ObjectId serverless{-3};

struct ChargeKey {
    Instant hour;
    ObjectId warehouse{}; // 0 for cloud services used without one.
    Payer payer{};
    auto operator<=>(const ChargeKey&) const = default;
};

struct Charge {
    double busy = 0; // Credits.
    double idle = 0;
    Duration services{};

    [[nodiscard]] double compute() const { return busy + idle; }
    Charge& operator+=(const Charge& other);
};
using Charges = std::map<ChargeKey, Charge>;

// Where the metering of one warehouse stands.
struct MeterState {
    std::string name;
    int size = 0;
    std::chrono::seconds autoSuspend{};
    bool running = false;
    std::optional<Instant> resumedOn;
    Instant busyUntil;
    Instant billedTo;
    Duration unbilledWork{};
    std::map<Payer, Duration> shares; // The work of the last burst, which pays from billedTo on.
};
using MeterStates = std::map<ObjectId, MeterState>;

using ChangeTimes = std::map<ObjectId, std::vector<Instant>>;

struct StoredBytes {
    std::int64_t tables = 0; // Live rows, and those in Time Travel.
    std::int64_t failSafe = 0;
    std::int64_t stages = 0;

    [[nodiscard]] std::int64_t total() const { return tables + failSafe + stages; }
};

class CostLog {
public:
    explicit CostLog(File& file) : m_file(file) {}

    // Adds the charges and replaces those meters' states, together. False if it failed.
    bool record(const Charges& charges, const MeterStates& meters);
    [[nodiscard]] MeterStates meters() const;
    // Of the hours that begin from `from` to before `to`.
    [[nodiscard]] Charges charges(Instant from, Instant to) const;

    void recordPayer(Payer payer, const PayerName& name);
    [[nodiscard]] PayerNames payers() const;

    // Keeps the last change to each table before each `tick`.
    void recordChange(ObjectId table, Instant time, Instant tick);
    [[nodiscard]] ChangeTimes changes(Instant from) const;

    void recordStorage(Instant time, const StoredBytes& bytes);
    // The mean for each UTC day that has any measurement.
    [[nodiscard]] std::map<Instant, StoredBytes> storage() const;

    void trim(const Limits& limits);

private:
    File& m_file;
};

} // namespace freshet::history
