// Builds a view's rows, with each column's name and type written beside its value.
#pragma once

#include "engine/base/clock.h"
#include "engine/base/result_set.h"
#include "engine/storage/table.h"

#include <map>

namespace freshet::session::views {

// A value with the type that suits it.
struct Cell {
    Type type = types::text;
    Value value;

    Cell() = default;
    Cell(const Type& type, Value value) : type(type), value(std::move(value)) {}
    // These convert implicitly, so that a row reads as a list of names and values.
    Cell(std::string text) : value(std::move(text)) {}
    Cell(std::string_view text) : value(std::string(text)) {}
    Cell(const char* text) : value(std::string(text)) {}
    Cell(bool flag) : Cell(types::boolean, flag) {}
    Cell(std::int64_t number) : Cell(types::bigint, integerValue(number)) {}
    Cell(ObjectId id) : Cell(static_cast<std::int64_t>(id)) {}
    Cell(std::chrono::seconds span) : Cell(std::int64_t{span.count()}) {}
    Cell(double number) : Cell(types::real, number) {}
    Cell(Instant time) : Cell(types::ltz, instantValue(time)) {}
    template <typename T>
    Cell(const std::optional<T>& maybe) : Cell(Cell(maybe.value_or(T())).onlyIf(maybe.has_value()))
    {
    }

    // Otherwise a NULL of the same type.
    [[nodiscard]] Cell onlyIf(bool present) const { return {type, present ? value : Value()}; }
};

[[nodiscard]] Cell nullOf(const Type& type);
[[nodiscard]] Cell nullIfEmpty(const std::string& text);
[[nodiscard]] Cell wholeSeconds(Duration span);
[[nodiscard]] Cell wholeMilliseconds(Duration span);
[[nodiscard]] Cell realMilliseconds(std::optional<Duration> span);
[[nodiscard]] Cell realSeconds(std::optional<Duration> span);
// A NUMBER with `scale` digits after the point.
[[nodiscard]] Cell decimal(double number, int scale);

struct Field {
    const char* name;
    Cell cell;
};
using Fields = std::vector<Field>;

// An OBJECT, without the fields that are NULL. Its times are given in UTC.
[[nodiscard]] Cell object(const Fields& fields);
[[nodiscard]] Cell array(const std::vector<Cell>& elements);

void addRow(ResultSet& result, Fields fields);
[[nodiscard]] ResultSet withColumnsOf(const Fields& fields);

// A row for each item. The columns come from describing an empty one.
template <typename T, typename Describe>
[[nodiscard]] ResultSet tabulate(const std::vector<T>& items, const Describe& describe)
{
    ResultSet result = withColumnsOf(describe(T()));
    result.rows.reserve(items.size());
    for (const T& item : items)
        addRow(result, describe(item));
    return result;
}

} // namespace freshet::session::views
