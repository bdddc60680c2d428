#include "engine/session/definitions/columns.h"

#include "engine/base/text.h"
#include "engine/session/definitions/options.h"
#include "engine/session/governance/attach.h"
#include "engine/session/iceberg/columns.h"

#include <fmt/core.h>

namespace freshet::session::definitions {

std::vector<sql::ColumnDefinition> resultColumns(std::vector<sql::ColumnDefinition> declared,
                                                 const plan::BoundQuery& query, Span span)
{
    if (declared.empty()) {
        for (std::size_t i = 0; i < query.names.size(); ++i) {
            if (!query.named[i]) {
                throw SqlError(ErrorCode::Compilation, "Missing column specification", span,
                               fmt::format("Name column {} with AS.", i + 1));
            }
            declared.push_back({.name = {query.names[i], span}});
        }
    }
    if (declared.size() != query.names.size()) {
        throw SqlError(ErrorCode::Compilation, "Invalid column definition list",
                       {declared.front().name.span.begin, declared.back().name.span.end},
                       fmt::format("The list has {} and the query has {}.", declared.size(),
                                   query.names.size()));
    }
    for (std::size_t i = 0; i < declared.size(); ++i) {
        if (!declared[i].type)
            declared[i].type = plan::storableType(query.plan->columns[i].type);
    }
    return declared;
}

catalog::Column& appendColumn(Context& context, catalog::Object& object,
                              const sql::ColumnDefinition& definition)
{
    const sql::Identifier& name = definition.name;
    if (object.column(name.text)) {
        throw SqlError(ErrorCode::DuplicateName,
                       fmt::format("duplicate column name '{}'", name.text), name.span,
                       "Give each column its own name.");
    }
    if (!definition.type) {
        throw SqlError(ErrorCode::Syntax, fmt::format("column '{}' has no data type", name.text),
                       name.span, "Write one after the name, such as NUMBER or VARCHAR.");
    }
    catalog::Column& column = object.columns.emplace_back(
        catalog::Column{++object.lastColumnId, name.text, *definition.type, definition.notNull,
                        definition.comment.value_or("")});
    iceberg::declareType(object, column,
                         definition.typeText.text.empty() ? sql::Fragment{"", name.span}
                                                          : definition.typeText);
    governance::readColumnOptions(context, definition.options)(column);
    return column;
}

void appendViewColumns(Context& context, catalog::Object& view, const sql::CreateView& statement,
                       const plan::BoundQuery& query)
{
    for (const sql::ColumnDefinition& column : statement.columns) {
        requirePlain(column);
        if (column.type) {
            throw SqlError(ErrorCode::Syntax, "the column list of a view takes no types",
                           column.name.span, "Cast the value in the query.");
        }
    }
    for (const auto& column : resultColumns(statement.columns, query, statement.query->span))
        appendColumn(context, view, column);
}

void requirePlain(const sql::ColumnDefinition& definition)
{
    if (definition.notNull || definition.defaultValue || definition.identity ||
        !definition.constraints.empty()) {
        throw SqlError(ErrorCode::Syntax, "only a table's column takes a default or a constraint",
                       definition.name.span);
    }
}

catalog::Column& requireColumn(catalog::Object& object, const sql::Identifier& name)
{
    std::vector<std::string> names;
    for (catalog::Column& column : object.columns) {
        if (column.name == name.text)
            return column;
        names.push_back(column.name);
    }
    throw SqlError(ErrorCode::UndefinedColumn,
                   fmt::format("invalid identifier '{}'", displayName(name.text)), name.span,
                   suggestName(name.text, names));
}

} // namespace freshet::session::definitions
