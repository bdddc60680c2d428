// Text to the syntax tree of one statement.
#pragma once

#include "engine/sql/parser.h"
#include "engine/sql/statement.h"

namespace freshet::sql {

class Cursor;

[[nodiscard]] Statement parseStatement(std::string_view text, VariableLookup variables);

namespace grammar {

[[nodiscard]] Statement statement(Cursor& in);

// parse_scripting.cpp
// One statement or a bare block, checked and kept as text.
[[nodiscard]] Fragment statementBody(Cursor& in);
// The same for what a task or an alert runs, which can have no bind variable.
[[nodiscard]] Fragment storedBody(Cursor& in);
// Null, with the cursor unmoved, for any other statement.
[[nodiscard]] ScriptingPtr scripting(Cursor& in);

// parse_dml.cpp. Nothing, with the cursor unmoved, for any other statement.
[[nodiscard]] std::optional<Statement> dml(Cursor& in);

// parse_dynamic_table.cpp. Nothing, with the cursor unmoved, for any other statement.
[[nodiscard]] std::optional<CreateDynamicTable> createDynamicTable(Cursor& in);
[[nodiscard]] std::optional<CloneDynamicTable> cloneDynamicTable(Cursor& in);
[[nodiscard]] std::optional<AlterDynamicTable> alterDynamicTable(Cursor& in);

// parse_loading.cpp. Null, with the cursor unmoved, for any other statement.
[[nodiscard]] LoadingPtr loading(Cursor& in);

// parse_pipeline.cpp. Null, with the cursor unmoved, for any other statement.
[[nodiscard]] PipelinePtr pipeline(Cursor& in);

// parse_definition.cpp. Whatever is left; a syntax error if that is no statement.
[[nodiscard]] Definition definition(Cursor& in);

} // namespace grammar
} // namespace freshet::sql
