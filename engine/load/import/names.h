// Headers as names that need no quotes.
#pragma once

#include <string>
#include <vector>

namespace freshet::load::importing {

// "Prix unitaire (€)" gives PRIX_UNITAIRE, "2026" gives _2026 and "Order" gives ORDER_. Letters of
// other scripts than Latin stay, since a name in quotes is better than none. It may be empty.
[[nodiscard]] std::string plainName(const std::string& header);

// "Sales 2026.csv.gz" gives SALES_2026.
[[nodiscard]] std::string tableNameFor(const std::string& file);

// One for each header, all different. An empty header gives C1, C2... by its position.
[[nodiscard]] std::vector<std::string> columnNames(const std::vector<std::string>& headers);

} // namespace freshet::load::importing
