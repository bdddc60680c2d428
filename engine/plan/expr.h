// Typed, immutable expressions. Every conversion is explicit, and the SQL written for an expression
// has exactly the physical type of its Type (storage/physical.h).
#pragma once

#include "engine/base/type.h"
#include "engine/base/value.h"

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace freshet::plan {

struct Expr;
struct Plan;
using ExprPtr = std::shared_ptr<const Expr>;
using PlanPtr = std::shared_ptr<const Plan>;

// Names one column of one plan node, and is never reused.
enum class ColumnId : std::uint64_t {};

struct ColumnRef {
    ColumnId id;
    bool operator==(const ColumnRef&) const = default;
};

struct Literal {
    Value value;
    bool operator==(const Literal&) const = default;
};

// The current instant, a TIMESTAMP_LTZ: the statement's start, or a refresh's data timestamp.
struct Now {
    bool operator==(const Now&) const = default;
};

// The operators that plan rewrites look into. Arguments of a comparison have one physical type.
enum class Operator { And, Or, Not, Equal, NotDistinct, IsNull };

enum class Determinism {
    Deterministic,
    Session,  // Fixed within a statement, such as CURRENT_ROLE.
    Volatile, // Differs from call to call, such as RANDOM.
};

// Any other scalar computation. `sql` is DuckDB SQL in which
//   {0}, {1}...  stand for the arguments, each already a primary expression
//   {*}, {2*}    for all arguments, or those from the third on, separated by commas
//   {T}          for the physical type of the result
//   {N}          for the function that turns an unscaled HUGEINT into the result's physical type
// A Number result is cast to {T} by the writer; any other must have that type by itself.
struct Call {
    std::string name; // What the user wrote, for messages.
    std::string sql;
    Determinism determinism = Determinism::Deterministic;
    bool operator==(const Call&) const = default;
};

struct SortKey {
    ExprPtr expr; // Already passed through sortKey().
    bool descending = false;
    bool nullsFirst = false;
};

struct FrameBound {
    enum class Kind { UnboundedPreceding, Preceding, CurrentRow, Following, UnboundedFollowing };
    Kind kind = Kind::CurrentRow;
    Int128 offset = 0; // Rows, an unscaled distance, or a count of `unit`.
    int scale = 0;     // Of a distance.
    enum class Unit { None, Microseconds, Months } unit = Unit::None;
    [[nodiscard]] bool isDistance() const
    {
        return kind == Kind::Preceding || kind == Kind::Following;
    }
    bool operator==(const FrameBound&) const = default;
};

struct Frame {
    bool rows = true; // Otherwise RANGE.
    FrameBound start{FrameBound::Kind::UnboundedPreceding};
    FrameBound end{FrameBound::Kind::UnboundedFollowing};
    bool operator==(const Frame&) const = default;
};

struct Over {
    std::vector<ExprPtr> partition; // Already passed through equalityKey().
    std::vector<SortKey> order;
    std::optional<Frame> frame; // Absent: up to the current row's peers, as in standard SQL.
};

// An aggregate, or with `over` a window function. It is written as
//   function([DISTINCT] args [ORDER BY order] [IGNORE NULLS]) [OVER (...)]
// and cast to its physical type if it is a Number.
struct Aggregate {
    // What a refresh may assume. Count is COUNT(*) or COUNT(x); Sum is exact, never of floats.
    enum class Kind { Count, Sum, Min, Max, RowNumber, Other };

    Kind kind = Kind::Other;
    std::string name;     // What the user wrote, for messages.
    std::string function; // DuckDB's name for it.
    bool distinct = false;
    bool ignoreNulls = false;
    // The result depends on the order of rows that tie, as with LISTAGG, ANY_VALUE and LAG.
    // A dynamic table then adds a tie-break to `order`, or for a window to `over`.
    bool orderSensitive = false;
    std::vector<SortKey> order;
    std::optional<Over> over;
    // DuckDB SQL as in Call, applied to the aggregate's own result {0}, for when that is of no
    // Snowflake type (a LIST). It may also read the result type's {T} and {N}.
    std::string finish;
};

struct Subquery {
    // Any compares the one argument to the plan's one column, as `arg <comparison> ANY (plan)`.
    enum class Kind { Scalar, Exists, Any };
    enum class Comparison { Equal, NotEqual, Less, LessOrEqual, Greater, GreaterOrEqual };

    Kind kind = Kind::Scalar;
    PlanPtr plan;
    Comparison comparison = Comparison::Equal;
};

struct Expr {
    using Node = std::variant<ColumnRef, Literal, Now, Operator, Call, Aggregate, Subquery>;

    Type type;
    Node node;
    std::vector<ExprPtr> args;

    // makeExpr() measures these for plan/limits.h. A node that is used twice counts twice.
    std::size_t size = 1;       // Nodes outside subqueries. A long text counts as several.
    std::size_t operations = 0; // Those that have children.
    std::size_t height = 1;     // Through subqueries too.

    template <typename T>
    [[nodiscard]] const T* as() const
    {
        return std::get_if<T>(&node);
    }
    [[nodiscard]] bool is(Operator op) const { return as<Operator>() && *as<Operator>() == op; }
};

[[nodiscard]] ExprPtr makeExpr(Type type, Expr::Node node, std::vector<ExprPtr> args = {});
[[nodiscard]] ExprPtr literal(Value value, Type type);
[[nodiscard]] ExprPtr nullOf(Type type);
[[nodiscard]] ExprPtr booleanLiteral(bool value);
[[nodiscard]] ExprPtr integerLiteral(std::int64_t value); // A types::bigint.
[[nodiscard]] ExprPtr textLiteral(std::string value);
// A deterministic Call that no user named.
[[nodiscard]] ExprPtr call(Type type, std::string sql, std::vector<ExprPtr> args);
[[nodiscard]] ExprPtr operation(Operator op, std::vector<ExprPtr> args);
// AND and OR of any number of conditions, none included.
[[nodiscard]] ExprPtr allOf(std::vector<ExprPtr> conditions);
[[nodiscard]] ExprPtr anyOf(std::vector<ExprPtr> conditions);
[[nodiscard]] std::vector<ExprPtr> conjuncts(const ExprPtr& condition);

[[nodiscard]] bool isVolatile(const Expr& expr);
[[nodiscard]] bool isAggregate(const Expr& expr); // Without OVER.
[[nodiscard]] bool isWindow(const Expr& expr);

// Children are the arguments and an aggregate's keys, not what is inside a subquery.
[[nodiscard]] std::vector<ExprPtr> children(const Expr& expr);
[[nodiscard]] ExprPtr mapChildren(const ExprPtr& expr,
                                  const std::function<ExprPtr(const ExprPtr&)>& map);
// Top down: `replace` gives a node's replacement, or null to go on into its children.
[[nodiscard]] ExprPtr rewrite(const ExprPtr& expr,
                              const std::function<ExprPtr(const ExprPtr&)>& replace);
[[nodiscard]] const Expr* findNode(const ExprPtr& expr,
                                   const std::function<bool(const Expr&)>& matches);
[[nodiscard]] bool sameExpr(const ExprPtr& a, const ExprPtr& b);

} // namespace freshet::plan
