// The grammar of policies and tags. What sets them on an object comes out as options:
//   TAG                           a list of names with values or, after UNSET, without
//   MASKING POLICY                a name, with the columns after USING as its items
//   ROW ACCESS POLICY             a name, with the columns after ON as its items
//   DROP ROW ACCESS POLICY        a name, or no value for all
//   [UNSET] MASKING POLICIES      of a tag: a list of names
//   [ADD | DROP] ALLOWED_VALUES   of a tag: a list of texts
//   FORCE, BODY
#pragma once

#include "engine/sql/definitions.h"
#include "engine/sql/grammar.h"

namespace freshet::sql::grammar {

// After CREATE ... POLICY and its name.
[[nodiscard]] CreatePolicy createPolicy(Cursor& in, ObjectKind kind, CreateHeader header);
// What follows a policy's name where it is set: USING (...) or ON (...), if anything.
[[nodiscard]] Options policyColumns(Cursor& in);
[[nodiscard]] std::optional<Option> allowedValues(Cursor& in);
// These two take nothing, and give no options, unless an action of theirs comes next.
[[nodiscard]] Options governanceAction(Cursor& in, ObjectKind kind);
[[nodiscard]] Options columnGovernanceAction(Cursor& in);

} // namespace freshet::sql::grammar
