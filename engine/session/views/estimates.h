// The cells of a view that shows cost.
#pragma once

#include "engine/history/cost_log.h"
#include "engine/session/context.h"
#include "engine/session/views/cells.h"

namespace freshet::session::views {

[[nodiscard]] inline Cell credits(double amount)
{
    return decimal(amount, 9);
}

[[nodiscard]] inline Cell money(double amount)
{
    return decimal(amount, 4);
}

// Every such view ends with this column.
[[nodiscard]] inline Field basis()
{
    return {"BASIS", "local estimate"};
}

[[nodiscard]] inline std::string_view payerKind(history::Payer payer)
{
    return payer == history::statementsPayer ? "STATEMENTS"
           : payer == history::noPayer       ? "UNUSED"
                                             : "DYNAMIC_TABLE";
}

using StoredDay = std::pair<Instant, history::StoredBytes>; // A UTC day, and its mean bytes.

// Each day up to today. One without a measurement keeps the size of the day before.
[[nodiscard]] std::vector<StoredDay> storedByDay(const Context& context);
[[nodiscard]] double storageCost(const StoredDay& day, double price);
// For each dynamic table. A DAG goes by the name of its last table.
[[nodiscard]] std::map<ObjectId, std::string> dagNames(const Context& context);

} // namespace freshet::session::views
