// Reads how much the tables hold. It blocks, and raises SqlError.
#pragma once

#include "engine/client/connection.h"
#include "engine/monitor/snapshot.h"

#include <array>

namespace freshet::monitor {

// Active, in Time Travel and in Fail-safe.
using StoredBytes = std::array<std::int64_t, 3>;

struct TableStorage {
    ObjectId id = 0;
    std::string container;
    std::string name;
    bool dropped = false;
    StoredBytes bytes{};
};

// Of a table, of those in a schema or a database, or else of all.
[[nodiscard]] std::vector<TableStorage> readStorage(client::Connection& connection,
                                                    const Object* within = nullptr);
[[nodiscard]] StoredBytes sumOf(const std::vector<TableStorage>& tables);

} // namespace freshet::monitor
