#include "engine/monitor/costs.h"

#include "engine/base/text.h"
#include "engine/monitor/records.h"

#include <fmt/core.h>

#include <array>
#include <map>

namespace freshet::monitor {
namespace {

using namespace std::chrono_literals;

CostLine parseLine(const Record& record)
{
    const auto payer = record.choice<Payer>("KIND", {{"STATEMENTS", Payer::Statements},
                                                     {"UNUSED", Payer::Unused},
                                                     {"STORAGE", Payer::Storage},
                                                     {"CLOUD_SERVICES", Payer::CloudServices}});
    return {.start = record.instant("PERIOD_START").value(),
            .group = record.integer("GROUP_ID").value_or(0),
            .payer = payer.value_or(Payer::Named),
            .name = record.text("NAME"),
            .credits = record.real("ESTIMATED_CREDITS").value(),
            .compute = record.real("COMPUTE_COST").value(),
            .idle = record.real("IDLE_COST").value(),
            .services = record.real("CLOUD_SERVICES_COST").value(),
            .storage = record.real("STORAGE_COST").value(),
            .bytes = record.integer("STORAGE_BYTES").value(),
            .refreshes = record.integer("REFRESHES").value(),
            .incremental = record.duration("INCREMENTAL_MS", 1ms).value(),
            .full = record.duration("FULL_MS", 1ms).value(),
            .failed = record.duration("FAILED_MS", 1ms).value(),
            .rowsRead = record.integer("ROWS_READ").value()};
}

std::string groupBy(Grouping grouping)
{
    constexpr std::array words{"TABLE", "DAG", "WAREHOUSE"};
    return fmt::format(", GROUP_BY => '{}'", words.at(static_cast<std::size_t>(grouping)));
}

std::vector<CostLine> readLines(client::Connection& connection, Instant since,
                                const std::string& arguments)
{
    return readView(
        connection,
        fmt::format("FRESHET_COST_HISTORY(SINCE => {}{})", timeLiteral(since), arguments),
        parseLine);
}

Forecast parseForecast(const Record& record, const std::string& prefix)
{
    return {record.real(prefix + "COST").value_or(0),
            record.integer(prefix + "REFRESHES").value_or(0),
            record.duration(prefix + "PEAK_LAG_SEC", 1s)};
}

} // namespace

CostLine& CostLine::operator+=(const CostLine& later)
{
    credits += later.credits;
    compute += later.compute;
    idle += later.idle;
    services += later.services;
    storage += later.storage;
    bytes = later.bytes > 0 ? later.bytes : bytes;
    refreshes += later.refreshes;
    incremental += later.incremental;
    full += later.full;
    failed += later.failed;
    rowsRead += later.rowsRead;
    return *this;
}

Prices readPrices(client::Connection& connection)
{
    const auto rows = readView(connection, "FRESHET_SETTINGS()", [](const Record& record) {
        return std::pair(record.text("NAME"), record.real("VALUE").value());
    });
    const std::map<std::string, double> settings(rows.begin(), rows.end());
    return {settings.at("CREDIT_PRICE"), settings.at("STORAGE_PRICE_PER_TB_MONTH")};
}

std::vector<CostLine> readCostsOverTime(client::Connection& connection, Instant since,
                                        Duration period, std::optional<CostGroup> only)
{
    std::string arguments = fmt::format(", PERIOD_SEC => {}", period / 1s);
    if (only)
        arguments += fmt::format("{}, GROUP_ID => {}", groupBy(only->grouping), only->id);
    return readLines(connection, since, arguments);
}

std::vector<CostLine> readCostsByGroup(client::Connection& connection, Instant since,
                                       Grouping grouping)
{
    return readLines(connection, since, groupBy(grouping));
}

WhatIf readWhatIf(client::Connection& connection, const Object& table, Duration targetLag,
                  Instant since)
{
    WhatIf own;
    WhatIf total;
    const std::string call =
        fmt::format("FRESHET_WHATIF(NAME => {}, TARGET_LAG => '{}', SINCE => {})",
                    quoteText(table.sqlName()), lagText(targetLag), timeLiteral(since));
    for (const auto& [name, row] : readView(connection, call, [](const Record& record) {
             return std::pair(record.text("KIND") == "TOTAL" ? "TOTAL" : record.text("NAME"),
                              WhatIf{parseForecast(record, ""), parseForecast(record, "WHATIF_")});
         })) {
        if (name == "TOTAL")
            total = row;
        else if (name == table.path())
            own = row;
    }
    own.today.totalCost = total.today.totalCost;
    own.proposed.totalCost = total.proposed.totalCost;
    return own;
}

std::string lagText(Duration lag)
{
    const auto [unit, name] = lag % 24h == 0s    ? std::pair<Duration, const char*>(24h, "day")
                              : lag % 1h == 0s   ? std::pair<Duration, const char*>(1h, "hour")
                              : lag % 1min == 0s ? std::pair<Duration, const char*>(1min, "minute")
                                                 : std::pair<Duration, const char*>(1s, "second");
    return fmt::format("{} {}{}", lag / unit, name, lag == unit ? "" : "s");
}

} // namespace freshet::monitor
