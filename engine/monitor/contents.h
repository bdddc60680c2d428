// Reads the columns and rows of a table or view. Each function blocks, and raises SqlError.
#pragma once

#include "engine/monitor/snapshot.h"

namespace freshet::client {
class Connection;
}

namespace freshet::monitor {

struct ColumnInfo {
    std::string name;
    std::string type;
    bool nullable = true;
    std::string comment;
    std::string defaultValue; // Or the expression of a virtual column.
    bool primaryKey = false;
};

struct PageRequest {
    static constexpr std::int64_t size = 200;

    std::int64_t number = 0; // From 0. One past the end gives the last page.
    std::optional<int> sortColumn;
    bool descending = false;
    std::optional<Instant> asOf; // Nothing for the present.
};

struct Page {
    struct Heading {
        std::string name;
        bool numeric = false;

        bool operator==(const Heading&) const = default;
    };

    std::vector<Heading> headings;
    std::vector<std::vector<std::optional<std::string>>> rows; // Nothing stands for NULL.
    std::int64_t number = 0;
    std::int64_t totalRows = 0;
    std::optional<int> sortColumn; // Nothing for the order in which the rows are stored.
    std::optional<Instant> asOf;

    [[nodiscard]] std::int64_t lastNumber() const
    {
        return totalRows == 0 ? 0 : (totalRows - 1) / PageRequest::size;
    }
};

[[nodiscard]] std::vector<ColumnInfo> readColumns(client::Connection& connection,
                                                  const Object& relation);
[[nodiscard]] Page readPage(client::Connection& connection, const Object& relation,
                            const PageRequest& request);

} // namespace freshet::monitor
