// Snowflake's rules for converting and comparing values.
#pragma once

#include "engine/base/error.h"
#include "engine/base/settings.h"
#include "engine/catalog/secondary_roles.h"
#include "engine/plan/expr.h"

namespace freshet::plan {

// What a session's context functions answer.
struct Environment {
    Settings settings;
    std::string database; // Empty when there is none.
    std::string schema;
    std::string warehouse;
    std::string role;
    std::string user;
    catalog::SecondaryRoles secondaryRoles;
};

// Where an expression is being bound.
struct Site {
    const Environment& environment;
    Span span;
    bool inBranch = false; // Of a CASE or the like, so that it may never be computed.
};

enum class CastMode {
    Explicit, // CAST and ::
    Try,      // TRY_CAST
    Implicit, // An argument or a branch meeting another type.
    Assign,   // A value stored in a column.
};

// Returns `value` itself when nothing needs doing. Raises SqlError when the mode does not allow it.
[[nodiscard]] ExprPtr convert(const ExprPtr& value, const Type& to, CastMode mode,
                              const Site& site);

// The type in which values meet, as in CASE, COALESCE, UNION and VALUES.
[[nodiscard]] Type commonType(const std::vector<ExprPtr>& values, const Site& site);
[[nodiscard]] std::vector<ExprPtr> unify(const std::vector<ExprPtr>& values, const Site& site);

// The values converted to one type on which DuckDB's own = and < give Snowflake's answer.
[[nodiscard]] std::vector<ExprPtr> comparable(const std::vector<ExprPtr>& values, const Site& site);

// What to group, partition and sort by in place of a value: the value itself for most types.
[[nodiscard]] ExprPtr equalityKey(const ExprPtr& value);
[[nodiscard]] ExprPtr sortKey(const ExprPtr& value);

// A number as written in SQL, such as 12, 1.50 or 1e3, with the type that Snowflake gives it.
[[nodiscard]] ExprPtr numberLiteral(std::string_view text, Span span);

} // namespace freshet::plan
