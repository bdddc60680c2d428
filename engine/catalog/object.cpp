#include "engine/catalog/object.h"

#include "engine/base/text.h"
#include "engine/catalog/details.h"

#include <fmt/core.h>

#include <set>

namespace freshet::catalog {

std::string Function::heading() const
{
    std::string text;
    for (const Parameter& parameter : parameters)
        text += quoteName(parameter.name) + typeName(parameter.type) +
                quoteText(parameter.defaultValue);
    return text + (returns ? typeName(*returns) : "TABLE");
}

const Function* Object::routine() const
{
    return as<Procedure>() ? as<Procedure>() : as<Function>();
}

const Column* Object::column(std::string_view columnName) const
{
    for (const Column& candidate : columns) {
        if (candidate.name == columnName)
            return &candidate;
    }
    return nullptr;
}

storage::Table Object::stored() const
{
    storage::Table table{id};
    for (const Column& each : columns)
        table.columns.push_back({each.id, each.type});
    if (!is(TableForm::Hybrid))
        return table;
    std::set<storage::IndexKey> keys;
    for (const Constraint& constraint : as<Table>()->constraints) {
        if (constraint.kind != Constraint::Kind::Check)
            keys.insert(constraint.columns);
    }
    for (const Index& index : as<Table>()->indexes)
        keys.insert(index.columns);
    table.indexes.assign(keys.begin(), keys.end());
    return table;
}

storage::Table Object::everStored() const
{
    storage::Table table = stored();
    for (storage::StoredColumn& held : table.columns) {
        const int former = std::ranges::find(columns, held.id, &Column::id)->formerPrecision;
        if (held.type.is(TypeKind::Number))
            held.type.precision = std::max(held.type.precision, former);
    }
    return table;
}

Object::Detail emptyDetail(Kind kind)
{
    static const auto details = []<typename... Ts>(std::type_identity<std::variant<Ts...>>) {
        return std::vector<Object::Detail>{Ts()...};
    }(std::type_identity<Object::Detail>());
    return details.at(static_cast<std::size_t>(kind));
}

std::string_view modeName(RefreshMode mode)
{
    constexpr std::string_view names[] = {"AUTO", "FULL", "INCREMENTAL", "ADAPTIVE"};
    return names[static_cast<int>(mode)];
}

std::string lagText(std::optional<std::chrono::seconds> lag)
{
    if (!lag)
        return "DOWNSTREAM";
    constexpr std::pair<int, std::string_view> units[] = {
        {86400, "day"}, {3600, "hour"}, {60, "minute"}, {1, "second"}};
    std::vector<std::string> parts;
    std::int64_t rest = lag->count();
    for (const auto& [seconds, unit] : units) {
        if (const std::int64_t count = rest / seconds; count > 0)
            parts.push_back(fmt::format("{} {}{}", count, unit, count == 1 ? "" : "s"));
        rest %= seconds;
    }
    return join(parts, ", ");
}

} // namespace freshet::catalog
