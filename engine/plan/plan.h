// The typed, immutable plan of a query.
#pragma once

#include "engine/base/error.h"
#include "engine/plan/expr.h"
#include "engine/storage/table.h"

namespace freshet::plan {

struct Expansion;

struct Column {
    ColumnId id{};
    Type type;

    [[nodiscard]] static Column fresh(const Type& type);
    [[nodiscard]] ExprPtr ref() const { return makeExpr(type, ColumnRef{id}); }
};
using Columns = std::vector<Column>;

// Reads a versioned table, or any other DuckDB relation. There is one field for each column.
struct Scan {
    std::optional<ObjectId> table;
    storage::Images images;
    std::string relation;
    std::vector<std::string> fields;
    std::shared_ptr<const void> owner; // Keeps alive what `relation` reads.
    std::vector<storage::IndexKey> indexes;
    bool isLastRound = false; // `relation` is the name of a Recursive above it.
};

struct Values {
    std::vector<std::vector<ExprPtr>> rows;
};

struct Filter {
    ExprPtr condition;
};

// One expression for each column. A column that is merely passed on may keep its id.
struct Project {
    std::vector<ExprPtr> exprs;
};

// The left input's columns, then the right's unless the join is Semi or Anti.
struct Join {
    enum class Kind { Inner, Left, Full, Semi, Anti, AsOf };
    Kind kind = Kind::Inner;
    ExprPtr on;
    bool lateral = false; // The right input reads columns of the left.
};

// A column for each key, then for each aggregate. Without keys it has exactly one row.
struct Group {
    std::vector<ExprPtr> keys;
    std::vector<ExprPtr> aggregates;
};

// The input's columns, then one for each function.
struct Window {
    std::vector<ExprPtr> functions;
};

// The inputs' columns line up with this node's by position, and have the same types.
struct UnionAll {};

// The input's columns, then one for each field of the list that `args` give.
struct Expand {
    std::shared_ptr<const Expansion> expansion;
    std::vector<ExprPtr> args;
    std::vector<std::string> fields;
};

struct Sort {
    std::vector<SortKey> keys;
    std::optional<std::int64_t> limit;
    std::int64_t offset = 0;
};

// A WITH query. Each reader puts a Project with fresh ids over the one node.
struct Shared {};

// The first input, then the second run again and again on its own last rows, which it reads as
// the relation `name`. Columns line up by position.
struct Recursive {
    std::string name;
};

struct Plan {
    using Node = std::variant<Scan, Values, Filter, Project, Join, Group, Window, UnionAll, Expand,
                              Sort, Shared, Recursive>;

    Node node;
    std::vector<PlanPtr> inputs;
    Columns columns;
    std::size_t height = 1; // Through its expressions too. makePlan() measures it.

    template <typename T>
    [[nodiscard]] const T* as() const
    {
        return std::get_if<T>(&node);
    }
};

// Collects the expressions of a Project, a Group or a Window with the columns that they define.
struct Definitions {
    Columns columns;
    std::vector<ExprPtr> exprs;

    Column define(const Column& column, ExprPtr expr);
    Column add(const ExprPtr& expr) { return define(Column::fresh(expr->type), expr); }
    // The column of an equal expression, if there is one already.
    Column addOnce(const ExprPtr& expr);
    // Passes these on under their own ids, once each.
    void keep(const Columns& kept);
};

[[nodiscard]] PlanPtr makePlan(Plan::Node node, std::vector<PlanPtr> inputs, Columns columns);
[[nodiscard]] PlanPtr oneRow();
[[nodiscard]] PlanPtr filter(const PlanPtr& input, const ExprPtr& condition);
[[nodiscard]] PlanPtr project(const PlanPtr& input, Definitions definitions);
[[nodiscard]] PlanPtr select(const PlanPtr& input, const Columns& columns); // Repeats are allowed.
[[nodiscard]] PlanPtr extend(const PlanPtr& input, const Definitions& more);
[[nodiscard]] PlanPtr withFreshIds(const PlanPtr& input);
[[nodiscard]] PlanPtr join(Join::Kind kind, const PlanPtr& left, const PlanPtr& right, ExprPtr on,
                           bool lateral = false);
[[nodiscard]] PlanPtr group(const PlanPtr& input, Definitions keys, Definitions aggregates);
[[nodiscard]] PlanPtr window(const PlanPtr& input, Definitions functions);
[[nodiscard]] PlanPtr unionAll(std::vector<PlanPtr> inputs, Columns columns);
[[nodiscard]] PlanPtr scanTable(const storage::Table& table, storage::Version version);
// Columns o0, o1... of a DuckDB relation.
[[nodiscard]] PlanPtr scanRelation(std::string relation, Columns columns);

[[nodiscard]] Columns operator+(Columns left, const Columns& right);
[[nodiscard]] std::vector<ExprPtr> refs(const Columns& columns);
[[nodiscard]] Columns freshCopies(const Columns& columns);
[[nodiscard]] bool contains(const Columns& columns, ColumnId id);

[[nodiscard]] ExprPtr countRows();
// COUNT, an exact SUM, MIN or MAX of a value that DuckDB orders as Snowflake does.
[[nodiscard]] ExprPtr aggregateOf(Aggregate::Kind kind, const ExprPtr& value);
[[nodiscard]] ExprPtr rowNumber(Over over);
[[nodiscard]] ExprPtr isNotNull(const ExprPtr& value);
[[nodiscard]] ExprPtr choose(const ExprPtr& condition, const ExprPtr& then,
                             const ExprPtr& otherwise);
// Raises `error` when it is evaluated.
[[nodiscard]] ExprPtr raising(const Type& type, const SqlError& error);

} // namespace freshet::plan
