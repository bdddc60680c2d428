#include "engine/session/scripting/scope.h"

#include "engine/base/text.h"
#include "engine/session/scripting/values.h"

#include <fmt/core.h>

#include <algorithm>

namespace freshet::session::scripting {

void Scope::declare(const std::string& name, Entry entry)
{
    m_entries.insert_or_assign(name, std::move(entry));
}

Scope::Entry* Scope::find(const std::string& name)
{
    const auto found = m_entries.find(name);
    return found != m_entries.end() ? &found->second : outer ? outer->find(name) : nullptr;
}

void Scope::assign(Context& context, const sql::Identifier& name, const plan::Constant& value)
{
    auto& variable = require<plan::Constant>(name, "a variable");
    variable.value = converted(context, value, variable.type).value;
}

Binds Scope::binds()
{
    return [this](const std::string& name) -> std::optional<plan::Constant> {
        if (const auto* variable = std::get_if<plan::Constant>(find(name)))
            return *variable;
        const std::size_t dot = name.find('.');
        const auto* record = std::get_if<RowVariable>(find(name.substr(0, dot)));
        if (!record || dot == std::string::npos)
            return {};
        const std::vector<ResultColumn>& columns = record->rows->columns;
        const std::string field = name.substr(dot + 1);
        auto column = std::ranges::find(columns, field, &ResultColumn::name);
        if (column == columns.end()) // SHOW names its columns in lower case.
            column = std::ranges::find(columns, lower(field), &ResultColumn::name);
        if (column == columns.end())
            return {};
        return plan::Constant{record->rows->rows[record->row][column - columns.begin()],
                              column->type};
    };
}

SqlError Scope::undeclared(const sql::Identifier& name, std::string_view what)
{
    if (find(name.text))
        return {ErrorCode::Compilation, fmt::format("'{}' is not {}", name.text, what), name.span};
    std::vector<std::string> known;
    for (const Scope* scope = this; scope; scope = scope->outer) {
        for (const auto& entry : scope->m_entries)
            known.push_back(entry.first);
    }
    const std::string nearest = suggestName(name.text, known);
    return {ErrorCode::UndefinedColumn, fmt::format("invalid identifier '{}'", name.text),
            name.span, nearest.empty() ? fmt::format("Declare it as {}.", what) : nearest};
}

} // namespace freshet::session::scripting
