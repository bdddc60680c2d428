// The rules that the files of the grammar of Snowflake Scripting offer to each other.
#pragma once

#include "engine/sql/grammar.h"
#include "engine/sql/scripting.h"

namespace freshet::sql::grammar {

// parse_block.cpp
[[nodiscard]] bool seesBlock(const Cursor& in);
[[nodiscard]] script::Block block(Cursor& in);

// parse_step.cpp. The statements of a block that hold no others.
[[nodiscard]] script::Step::Node declaration(Cursor& in);
[[nodiscard]] script::Step::Node simpleStep(Cursor& in);
[[nodiscard]] bool seesStatementInParentheses(const Cursor& in);

// parse_alert.cpp
[[nodiscard]] Options alertDefinition(Cursor& in); // After its name.
// Nothing, with the cursor unmoved, for SET and UNSET.
[[nodiscard]] std::optional<Option> alertChange(Cursor& in);

// parse_scripting.cpp
// Takes a statement unread, up to its semicolon or to `stop`.
[[nodiscard]] Fragment skipStatement(Cursor& in, std::string_view stop = ";");
// Raises for a syntax error in a statement that lies within that of `in`. What Freshet lacks is
// refused only if it comes to run. Gives the place of a bind variable outside its blocks, if it has
// one.
std::optional<Span> checkSyntax(const Cursor& in, const Fragment& fragment);
// The same for a task's or an alert's, to which nothing is bound when it runs.
void checkStored(const Cursor& in, const Fragment& fragment);
[[nodiscard]] std::vector<ExprPtr> usingValues(Cursor& in); // [USING (a, b)]

} // namespace freshet::sql::grammar
