// Runs a statement and reads its rows by column name.
#pragma once

#include "engine/client/connection.h"

#include <initializer_list>
#include <utility>

namespace freshet::monitor {

// Both raise the statement's error. What is only read stays out of query history and cost.
[[nodiscard]] ResultSet query(client::Connection& connection, std::string sql);
client::Reply perform(client::Connection& connection, std::string sql);

template <class Enum>
using Spellings = std::initializer_list<std::pair<std::string_view, Enum>>;

// A view of one row. NULL reads as nothing, empty text or false; an absent column raises SqlError.
class Record {
public:
    Record(const ResultSet& result, const Row& row) : m_result(result), m_row(row) {}

    [[nodiscard]] std::string text(std::string_view column) const;
    [[nodiscard]] bool flag(std::string_view column) const;
    [[nodiscard]] std::optional<std::int64_t> integer(std::string_view column) const;
    [[nodiscard]] std::optional<double> real(std::string_view column) const;
    [[nodiscard]] std::optional<Instant> instant(std::string_view column) const;
    [[nodiscard]] std::optional<Duration> duration(std::string_view column, Duration unit) const;

    template <class Enum>
    [[nodiscard]] std::optional<Enum> choice(std::string_view column, Spellings<Enum> known) const
    {
        const std::string word = text(column);
        for (const auto& [spelling, value] : known) {
            if (spelling == word)
                return value;
        }
        return {};
    }

private:
    [[nodiscard]] std::size_t indexOf(std::string_view column) const;

    const ResultSet& m_result;
    const Row& m_row;
};

// An instant as a SQL literal.
[[nodiscard]] std::string timeLiteral(Instant time);

// Each row of a statement's result, as `parse` reads it from a Record.
template <class Parse>
auto readRows(client::Connection& connection, std::string sql, Parse parse)
{
    const ResultSet result = query(connection, std::move(sql));
    std::vector<std::invoke_result_t<Parse, const Record&>> parsed;
    parsed.reserve(result.rows.size());
    for (const Row& row : result.rows)
        parsed.push_back(parse(Record(result, row)));
    return parsed;
}

// The same, of a table function of INFORMATION_SCHEMA.
template <class Parse>
auto readView(client::Connection& connection, const std::string& call, Parse parse)
{
    return readRows(connection, "SELECT * FROM TABLE(INFORMATION_SCHEMA." + call + ")", parse);
}

} // namespace freshet::monitor
