// The rules of the grammar that one file of the parser offers to the others.
#pragma once

#include "engine/sql/clauses.h"
#include "engine/sql/cursor.h"

namespace freshet::sql::grammar {

// parse_expression.cpp
[[nodiscard]] ExprPtr expression(Cursor& in);
[[nodiscard]] ExprPtr operand(Cursor& in); // Stops before a comparison, IN, AND and the like.
[[nodiscard]] ExprPtr node(Expr::Node node, std::vector<ExprPtr> args, Span span);
[[nodiscard]] ExprPtr callNode(std::string name, std::vector<ExprPtr> args, Span span);

// parse_primary.cpp
[[nodiscard]] ExprPtr primary(Cursor& in);
[[nodiscard]] ExprPtr functionCall(Cursor& in, Name name);
[[nodiscard]] Window window(Cursor& in);

// parse_type.cpp
[[nodiscard]] bool seesType(const Cursor& in);
[[nodiscard]] Type dataType(Cursor& in);

// parse_query.cpp
[[nodiscard]] bool seesQuery(const Cursor& in, std::size_t ahead = 0);
[[nodiscard]] QueryPtr query(Cursor& in);
[[nodiscard]] std::vector<OrderItem> orderItems(Cursor& in);
[[nodiscard]] SelectItem selectItem(Cursor& in);
[[nodiscard]] std::optional<Identifier> alias(Cursor& in);

// parse_from.cpp
[[nodiscard]] TableRefPtr fromList(Cursor& in);
[[nodiscard]] TableRefPtr tableFactor(Cursor& in);

// parse_location.cpp
[[nodiscard]] bool seesLocation(const Cursor& in, std::size_t ahead = 0);
[[nodiscard]] Location location(Cursor& in);
[[nodiscard]] StagedFiles stagedFiles(Cursor& in);
[[nodiscard]] StageDirectory stageDirectory(Cursor& in); // After DIRECTORY (.

// parse_time_travel.cpp
[[nodiscard]] std::optional<TimeTravel> timeTravel(Cursor& in);
void changesClause(Cursor& in, NamedTable& table); // If one comes next.
[[nodiscard]] CloneSource cloneSource(Cursor& in); // After CLONE.

// parse_clauses.cpp
// After CREATE: what stands before the kind of object, and then what follows it.
[[nodiscard]] CreateHeader createModifiers(Cursor& in);
void createName(Cursor& in, CreateHeader& header);
// NAME = value, or a clause such as COPY GRANTS or WITH TAG (...); nothing if none comes next.
[[nodiscard]] std::optional<Option> option(Cursor& in);
[[nodiscard]] Options options(Cursor& in);         // With or without commas between them.
[[nodiscard]] Options listItems(Cursor& in);       // Options or bare values, in parentheses.
[[nodiscard]] Options optionNames(Cursor& in);     // After UNSET.
[[nodiscard]] Fragment parenthesized(Cursor& in);  // The text inside balanced parentheses.
[[nodiscard]] std::string commentText(Cursor& in); // In either kind of quotes, or NULL.
[[nodiscard]] ColumnDefinition columnDefinition(Cursor& in, bool computed = false);
[[nodiscard]] std::optional<Constraint> tableConstraint(Cursor& in);

} // namespace freshet::sql::grammar
