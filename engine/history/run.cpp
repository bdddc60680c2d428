#include "engine/history/run.h"

namespace freshet::history {

std::string_view stateName(State state)
{
    constexpr std::string_view names[] = {"SCHEDULED", "EXECUTING", "SUCCEEDED",      "SKIPPED",
                                          "FAILED",    "CANCELLED", "UPSTREAM_FAILED"};
    return names[static_cast<int>(state) - static_cast<int>(State::Scheduled)];
}

std::string_view triggerName(Trigger trigger)
{
    constexpr std::string_view names[] = {"SCHEDULED", "MANUAL", "CREATION"};
    return names[static_cast<int>(trigger)];
}

TableName TableName::of(const catalog::Catalog& catalog, const catalog::Object& table)
{
    const std::vector<std::string> path = catalog.path(table);
    return {path.at(0),
            path.at(1),
            path.at(2),
            catalog.qualifiedName(table),
            catalog.get(table.parent)->parent,
            table.parent};
}

} // namespace freshet::history
