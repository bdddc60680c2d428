#include "engine/monitor/storage.h"

#include "engine/base/text.h"
#include "engine/monitor/records.h"

#include <fmt/core.h>

namespace freshet::monitor {
namespace {

std::string storageCondition(const Object& within)
{
    const std::string name = quoteText(within.name);
    if (within.kind == Kind::Database)
        return "TABLE_CATALOG = " + name;
    if (within.kind == Kind::Schema)
        return fmt::format("TABLE_CATALOG = {} AND TABLE_SCHEMA = {}", quoteText(within.database),
                           name);
    return fmt::format("TABLE_NAME = {} AND ID = {}", name, within.id);
}

} // namespace

std::vector<TableStorage> readStorage(client::Connection& connection, const Object* within)
{
    return readRows(connection,
                    "SELECT * FROM SNOWFLAKE.ACCOUNT_USAGE.TABLE_STORAGE_METRICS" +
                        (within ? " WHERE " + storageCondition(*within) : ""),
                    [](const Record& record) {
                        return TableStorage{record.integer("ID").value(),
                                            displayName(record.text("TABLE_CATALOG")) + "." +
                                                displayName(record.text("TABLE_SCHEMA")),
                                            record.text("TABLE_NAME"),
                                            record.instant("TABLE_DROPPED").has_value(),
                                            {record.integer("ACTIVE_BYTES").value_or(0),
                                             record.integer("TIME_TRAVEL_BYTES").value_or(0),
                                             record.integer("FAILSAFE_BYTES").value_or(0)}};
                    });
}

StoredBytes sumOf(const std::vector<TableStorage>& tables)
{
    StoredBytes sum{};
    for (const TableStorage& table : tables) {
        for (std::size_t part = 0; part < sum.size(); ++part)
            sum.at(part) += table.bytes.at(part);
    }
    return sum;
}

} // namespace freshet::monitor
