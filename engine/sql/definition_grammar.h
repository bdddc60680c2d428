// The rules that the files of the grammar of definitions offer to each other.
#pragma once

#include "engine/sql/definitions.h"
#include "engine/sql/grammar.h"

namespace freshet::sql::grammar {

// parse_kind.cpp
enum class Number { Singular, Plural };
// Takes a kind of object that Snowflake has and Freshet does not, and gives its words.
[[nodiscard]] std::optional<std::string> foreignKind(Cursor& in, Number number = Number::Singular);
[[nodiscard]] std::optional<ObjectKind> acceptKind(Cursor& in, Number number = Number::Singular);
// A foreign kind is refused as "`verb` KIND".
[[nodiscard]] ObjectKind objectKind(Cursor& in, std::string_view verb,
                                    Number number = Number::Singular);
// Just after a kind: the word that stood before INTEGRATION or TABLE, if any.
[[nodiscard]] std::string categoryBehind(const Cursor& in, ObjectKind kind);
// [IF EXISTS] name [(types)]
[[nodiscard]] ObjectName objectName(Cursor& in, ObjectKind kind);
// Takes the rest of the statement, unread.
[[nodiscard]] NoEffect skipRest(Cursor& in, std::string notice);

// Each of these starts after its statement's first word.

// parse_create.cpp
[[nodiscard]] Definition createStatement(Cursor& in);
[[nodiscard]] Options objectOptions(Cursor& in, ObjectKind kind);
[[nodiscard]] Fragment clusteringKeys(Cursor& in); // After CLUSTER BY.
// For text that the catalog keeps, and that other sessions will read.
void refuseVariablesSince(const Cursor& in, std::size_t offset, std::string_view holder);

// A phrase without a value, as an option that is true.
[[nodiscard]] std::optional<Option> flag(Cursor& in,
                                         std::initializer_list<std::string_view> phrases);
// Scripts also write COMMENT 'text', without the equals sign.
[[nodiscard]] std::optional<Option> optionOrComment(Cursor& in);
// In parentheses, and perhaps none.
[[nodiscard]] std::vector<ColumnDefinition> columnDefinitions(Cursor& in);

// parse_routine.cpp
[[nodiscard]] constexpr bool isRoutine(ObjectKind kind)
{
    return kind == ObjectKind::Function || kind == ObjectKind::Procedure;
}
// What follows its name.
[[nodiscard]] CreateFunction createRoutine(Cursor& in, ObjectKind kind, CreateHeader header,
                                           std::optional<Option> secure = {});
[[nodiscard]] Option executeAs(Cursor& in);

// parse_alter.cpp
[[nodiscard]] Definition alterStatement(Cursor& in);
[[nodiscard]] Definition commentStatement(Cursor& in);

// parse_index.cpp. Each gives nothing, and takes nothing, unless it sees INDEX.
[[nodiscard]] std::optional<AddIndex> inlineIndex(Cursor& in);
[[nodiscard]] std::optional<Alter> createIndex(Cursor& in, CreateHeader header);
[[nodiscard]] std::optional<Alter> dropIndex(Cursor& in);

// parse_show.cpp
[[nodiscard]] Definition showStatement(Cursor& in);

// parse_grant.cpp
[[nodiscard]] Definition grantStatement(Cursor& in, bool revoke);

} // namespace freshet::sql::grammar
