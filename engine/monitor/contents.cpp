#include "engine/monitor/contents.h"

#include "engine/base/text.h"
#include "engine/base/value_text.h"
#include "engine/monitor/records.h"

#include <fmt/core.h>

#include <algorithm>

namespace freshet::monitor {
namespace {

// Sorting keeps updated rows in their places, but on a table this large it waits to be asked for.
// A view has no stored order, so it is always sorted.
constexpr std::int64_t largeTable = 100'000;

// Every column takes part: under a partial order, tied rows could repeat or vanish between pages.
std::string totalOrder(int first, bool descending, int columnCount)
{
    std::vector<std::string> keys{fmt::format("{} {}", first + 1, descending ? "DESC" : "ASC")};
    for (int column = 0; column < columnCount; ++column) {
        if (column != first)
            keys.push_back(std::to_string(column + 1));
    }
    return "ORDER BY " + join(keys, ", ");
}

std::vector<ResultColumn> columnsOf(client::Connection& connection, const std::string& source)
{
    return query(connection, fmt::format("SELECT * FROM {} LIMIT 0", source)).columns;
}

} // namespace

std::vector<ColumnInfo> readColumns(client::Connection& connection, const Object& relation)
{
    if (relation.kind == Kind::Stream) { // DESCRIBE tells of the stream, not of its rows.
        std::vector<ColumnInfo> columns;
        for (const ResultColumn& column : columnsOf(connection, relation.sqlName()))
            columns.push_back({column.name, typeName(column.type)});
        return columns;
    }
    return readRows(connection,
                    fmt::format("DESCRIBE {} {}",
                                relation.freshness ? "TABLE" : sqlWords(relation.kind),
                                relation.sqlName()),
                    [](const Record& record) {
                        return ColumnInfo{record.text("name"),
                                          record.text("type"),
                                          record.text("null?") == "Y",
                                          record.text("comment"),
                                          record.text("default") + record.text("expression"),
                                          record.text("primary key") == "Y"};
                    });
}

Page readPage(client::Connection& connection, const Object& relation, const PageRequest& request)
{
    const std::string name =
        relation.sqlName() +
        (request.asOf ? fmt::format(" AT(TIMESTAMP => {})", timeLiteral(*request.asOf)) : "");
    Page page{.asOf = request.asOf};
    // A policy can hide some of the rows on record. Sample data would be made only to be counted.
    page.totalRows =
        relation.builtIn && relation.rowCount
            ? *relation.rowCount
            : asInteger(query(connection, "SELECT COUNT(*) FROM " + name).rows.at(0).at(0));
    page.number = std::clamp<std::int64_t>(request.number, 0, page.lastNumber());

    std::string order;
    if (request.sortColumn || !relation.rowCount || page.totalRows < largeTable) {
        const auto columnCount = static_cast<int>(columnsOf(connection, name).size());
        page.sortColumn = std::min(request.sortColumn.value_or(0), columnCount - 1);
        order = totalOrder(*page.sortColumn, request.descending, columnCount);
    }
    const ResultSet result =
        query(connection, fmt::format("SELECT * FROM {} {} LIMIT {} OFFSET {}", name, order,
                                      PageRequest::size, page.number * PageRequest::size));
    for (const ResultColumn& column : result.columns)
        page.headings.push_back({column.name, column.type.isNumeric()});
    for (const Row& row : result.rows) {
        auto& cells = page.rows.emplace_back(row.size());
        for (std::size_t i = 0; i < row.size(); ++i) {
            if (!isNull(row[i]))
                cells[i] = displayText(row[i], result.columns[i].type, result.settings);
        }
    }
    return page;
}

} // namespace freshet::monitor
