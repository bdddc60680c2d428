// Text to syntax tree. Bad input raises SqlError with its span.
#pragma once

#include "engine/sql/ast.h"

#include <functional>

namespace freshet::sql {

// A variable's value as text, for IDENTIFIER($name) and option values.
using VariableLookup = std::function<std::optional<std::string>(const VariableRef& variable)>;
[[nodiscard]] SqlError missingVariable(const VariableRef& variable, Span span);

// For what the catalog keeps as text.
[[nodiscard]] QueryPtr parseQuery(std::string_view text);
[[nodiscard]] ExprPtr parseExpression(std::string_view text);
// An expression, which `SELECT expression` is too, or else a query.
[[nodiscard]] std::variant<ExprPtr, QueryPtr> parseFunctionBody(std::string_view text);
// A name given inside a string, which stands at `span` of its statement.
[[nodiscard]] Name parseName(std::string_view text, Span span);
// The same for @stage/path or a URL.
[[nodiscard]] Location parseLocation(std::string_view text, Span span);

} // namespace freshet::sql
