#include "engine/history/cost_log.h"

#include "engine/history/file.h"
#include "engine/history/limits.h"

namespace freshet::history {
namespace {

template <typename State, typename Visit>
void visitFields(State& state, const Visit& visit)
{
    visit(state.name, state.size, state.autoSuspend, state.running, state.resumedOn,
          state.busyUntil, state.billedTo, state.unbilledWork);
}

void save(Sqlite& sqlite, ObjectId warehouse, const MeterState& state)
{
    visitFields(state, [&](const auto&... fields) {
        sqlite.run("REPLACE INTO meters VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", warehouse, fields...);
    });
    sqlite.run("DELETE FROM meter_shares WHERE warehouse = ?", warehouse);
    for (const auto& [payer, work] : state.shares)
        sqlite.run("INSERT INTO meter_shares VALUES (?, ?, ?)", warehouse, payer, work);
}

} // namespace

Charge& Charge::operator+=(const Charge& other)
{
    busy += other.busy;
    idle += other.idle;
    services += other.services;
    return *this;
}

bool CostLog::record(const Charges& charges, const MeterStates& meters)
{
    return m_file.write([&](Sqlite& sqlite) {
        for (const auto& [key, charge] : charges) {
            sqlite.run("INSERT INTO charges VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT DO UPDATE "
                       "SET busy = busy + ?4, idle = idle + ?5, services = services + ?6",
                       key.hour, key.warehouse, key.payer, charge.busy, charge.idle,
                       charge.services);
        }
        for (const auto& [warehouse, state] : meters)
            save(sqlite, warehouse, state);
    });
}

void CostLog::recordPayer(Payer payer, const PayerName& name)
{
    m_file.write([&](Sqlite& sqlite) {
        sqlite.run("REPLACE INTO payers VALUES (?, ?, ?)", payer, name.kind, name.qualified);
    });
}

PayerNames CostLog::payers() const
{
    PayerNames names;
    m_file.read([&](Sqlite& sqlite) {
        for (Cursor rows = sqlite.query("SELECT * FROM payers"); rows.next();) {
            Payer payer{};
            rows.read(payer);
            rows.read(names[payer].kind, names[payer].qualified);
        }
    });
    return names;
}

MeterStates CostLog::meters() const
{
    MeterStates meters;
    m_file.read([&](Sqlite& sqlite) {
        ObjectId warehouse{};
        for (Cursor rows = sqlite.query("SELECT * FROM meters"); rows.next();) {
            rows.read(warehouse);
            visitFields(meters[warehouse], [&](auto&... fields) { rows.read(fields...); });
        }
        for (Cursor rows = sqlite.query("SELECT * FROM meter_shares"); rows.next();) {
            Payer payer{};
            rows.read(warehouse, payer);
            rows.read(meters[warehouse].shares[payer]);
        }
    });
    return meters;
}

Charges CostLog::charges(Instant from, Instant to) const
{
    Charges charges;
    m_file.read([&](Sqlite& sqlite) {
        Cursor rows = sqlite.query("SELECT * FROM charges WHERE hour >= ? AND hour < ?", from, to);
        while (rows.next()) {
            ChargeKey key;
            Charge charge;
            rows.read(key.hour, key.warehouse, key.payer, charge.busy, charge.idle,
                      charge.services);
            charges.emplace_hint(charges.end(), key, charge);
        }
    });
    return charges;
}

void CostLog::recordChange(ObjectId table, Instant time, Instant tick)
{
    m_file.write([&](Sqlite& sqlite) {
        sqlite.run("INSERT INTO changes VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET time = ?3",
                   tick, table, time);
    });
}

ChangeTimes CostLog::changes(Instant from) const
{
    ChangeTimes changes;
    m_file.read([&](Sqlite& sqlite) {
        Cursor rows = sqlite.query(
            "SELECT table_id, time FROM changes WHERE tick > ?1 AND time >= ?1 ORDER BY tick",
            from);
        while (rows.next()) {
            ObjectId table{};
            rows.read(table);
            rows.read(changes[table].emplace_back());
        }
    });
    return changes;
}

void CostLog::recordStorage(Instant time, const StoredBytes& bytes)
{
    m_file.write([&](Sqlite& sqlite) {
        sqlite.run("INSERT INTO storage_days VALUES (?1, ?2, ?3, ?4, 1) ON CONFLICT DO UPDATE "
                   "SET bytes = bytes + ?2, fail_safe = fail_safe + ?3, stages = stages + ?4, "
                   "samples = samples + 1",
                   Instant(std::chrono::floor<std::chrono::days>(time)), bytes.tables,
                   bytes.failSafe, bytes.stages);
    });
}

std::map<Instant, StoredBytes> CostLog::storage() const
{
    std::map<Instant, StoredBytes> days;
    m_file.read([&](Sqlite& sqlite) {
        Cursor rows = sqlite.query(
            "SELECT day, bytes / samples, fail_safe / samples, stages / samples FROM storage_days");
        while (rows.next()) {
            Instant day;
            rows.read(day);
            StoredBytes& bytes = days[day];
            rows.read(bytes.tables, bytes.failSafe, bytes.stages);
        }
    });
    return days;
}

void CostLog::trim(const Limits& limits)
{
    m_file.deleteAll(
        "DELETE FROM charges WHERE hour = (SELECT min(hour) FROM charges) AND hour < ?",
        limits.cutoff, limits.cancellation);
    m_file.deleteAll("DELETE FROM storage_days WHERE day < ?", limits.cutoff, limits.cancellation);
    trimOldest(m_file, limits, {"changes", "tick", limits.changes});
}

} // namespace freshet::history
