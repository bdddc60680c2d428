// The syntax tree of queries and expressions. Names are already folded: unquoted ones to upper
// case.
#pragma once

#include "engine/base/error.h"
#include "engine/base/type.h"

#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace freshet::sql {

struct Expr;
struct Query;
struct TableRef;
using ExprPtr = std::shared_ptr<const Expr>;
using QueryPtr = std::shared_ptr<const Query>;
using TableRefPtr = std::shared_ptr<const TableRef>;

struct Identifier {
    std::string text;
    Span span;
};

// One to three parts for an object, up to four for a column.
struct Name {
    std::vector<std::string> parts;
    Span span;

    [[nodiscard]] const std::string& last() const { return parts.back(); }
    [[nodiscard]] std::string text() const; // Dotted, with quotes where they are needed.
};

// Where files are: @stage/path, @~/path, @%table/path or a URL.
struct Location {
    enum class Kind { Named, User, Table, Url };
    Kind kind = Kind::Named;
    Name name;        // Of the stage or the table.
    std::string path; // What follows the first slash, or the whole URL.
    Span span;
};

struct OrderItem {
    ExprPtr expr;
    bool descending = false;
    std::optional<bool> nullsFirst;
};

// Expressions. Operands are in Expr::args.

struct Literal {
    enum class Kind { Null, True, False, Number, Text, Binary };
    Kind kind = Kind::Null;
    std::string text;
};

struct ColumnRef {
    Name name;
};

struct PositionalRef { // $1 or t.$1
    std::vector<std::string> qualifier;
    std::size_t position = 0;
};

// A session's $name, or a value bound to the statement: :name, :1, or ? under its position.
struct VariableRef {
    std::string name;
    bool bound = false;
};

struct DefaultValue {};

struct Star {
    struct Replacement {
        ExprPtr value;
        Identifier column;
    };
    std::vector<std::string> qualifier;
    std::optional<std::string> ilike;
    std::vector<Identifier> exclude;
    std::vector<Replacement> replace;
    std::vector<std::pair<Identifier, Identifier>> rename;
};

struct FrameBound {
    enum class Kind { UnboundedPreceding, Preceding, CurrentRow, Following, UnboundedFollowing };
    Kind kind = Kind::CurrentRow;
    ExprPtr offset;
};

struct Frame {
    bool rows = true;
    FrameBound start;
    FrameBound end;
};

struct Window {
    std::optional<Identifier> base; // A name from the WINDOW clause.
    std::vector<ExprPtr> partition;
    std::vector<OrderItem> order;
    std::optional<Frame> frame;
};

// A function, or an operator under its name in the function table.
struct Call {
    Name name;
    std::vector<std::string> argNames; // For `name => value`; empty for the others.
    bool distinct = false;
    std::optional<bool> ignoreNulls;
    std::vector<OrderItem> withinGroup;
    std::optional<Window> over;
};

enum class Logic { And, Or, Not, IsNull };
enum class Comparison { Equal, NotEqual, Less, LessOrEqual, Greater, GreaterOrEqual, NotDistinct };

struct Between {};
struct InList {};
struct Tuple {};

struct Case { // [operand], then WHEN and THEN pairs, then [ELSE].
    bool hasOperand = false;
    bool hasElse = false;
};

struct Cast {
    Type type;
    bool isTry = false;
};

struct Interval {
    std::string text; // "1 day, 2 hours"
};

struct Subquery {
    enum class Kind { Scalar, Exists, Any, All }; // IN is `= ANY`.
    Kind kind = Kind::Scalar;
    QueryPtr query;
    Comparison comparison = Comparison::Equal;
};

struct Expr {
    using Node =
        std::variant<Literal, ColumnRef, PositionalRef, VariableRef, DefaultValue, Star, Call,
                     Logic, Comparison, Between, InList, Tuple, Case, Cast, Interval, Subquery>;
    Node node;
    std::vector<ExprPtr> args;
    Span span;

    template <typename T>
    [[nodiscard]] const T* as() const
    {
        return std::get_if<T>(&node);
    }
};

// What FROM reads.

struct TimeTravel { // AT(OFFSET => -60)
    enum class Unit { Timestamp, Offset, Statement, Stream };
    bool before = false;
    Unit unit = Unit::Timestamp;
    ExprPtr value;
    Span span;
};

struct ChangesClause { // CHANGES(INFORMATION => APPEND_ONLY) AT(...) END(...)
    bool appendOnly = false;
    std::optional<TimeTravel> end;
    Span span;
};

struct NamedTable {
    Name name;
    bool refreshBoundary = false; // Inside DYNAMIC_TABLE_REFRESH_BOUNDARY().
    std::optional<TimeTravel> past;
    std::optional<ChangesClause> changes; // With it, `past` is where they start.
};

struct DerivedTable {
    QueryPtr query;
};

struct TableFunction {
    ExprPtr call;
};

struct StagedFiles { // @stage/path (FILE_FORMAT => 'name', PATTERN => 'regex')
    Location location;
    std::optional<Name> fileFormat;
    std::optional<Identifier> pattern;
    std::size_t highestPosition = 0; // The greatest $n anywhere in the text.
};

struct StageDirectory { // DIRECTORY(@stage)
    Name stage;
};

struct Join {
    enum class Kind { Inner, Left, Right, Full };
    Kind kind = Kind::Inner;
    TableRefPtr left;
    TableRefPtr right;
    ExprPtr on;
    std::vector<Identifier> usingColumns;
    bool natural = false;
    ExprPtr matchCondition; // Set for ASOF JOIN.
};

struct SelectItem {
    ExprPtr expr;
    std::optional<Identifier> alias;
    std::string text; // As written; it names a column that has no alias.
};

struct Pivot {
    TableRefPtr input;
    SelectItem aggregate;
    ExprPtr column;
    std::vector<SelectItem> values;
    bool anyValue = false;
    std::vector<OrderItem> anyOrder;
    QueryPtr valueQuery;
    ExprPtr defaultOnNull;
};

struct Unpivot {
    TableRefPtr input;
    bool includeNulls = false;
    Identifier valueColumn;
    Identifier nameColumn;
    std::vector<SelectItem> columns;
};

struct Sample {
    TableRefPtr input;
    ExprPtr amount;
    bool rows = false; // Otherwise a percentage.
    ExprPtr seed;
};

struct TableRef {
    std::variant<NamedTable, DerivedTable, TableFunction, Join, Pivot, Unpivot, Sample, StagedFiles,
                 StageDirectory>
        node;
    Span span;
    bool lateral = false;
    std::optional<Identifier> alias;
    std::vector<Identifier> columnAliases;
};

// Queries.

struct GroupBy {
    bool all = false;
    // ROLLUP, CUBE and GROUPING SETS are spelled out. A plain GROUP BY is one set.
    std::vector<std::vector<ExprPtr>> sets;
};

struct Select {
    bool distinct = false;
    std::vector<SelectItem> items;
    TableRefPtr from; // A comma is an inner join with no condition.
    ExprPtr where;
    GroupBy groupBy;
    ExprPtr having;
    std::vector<std::pair<Identifier, Window>> windows;
    ExprPtr qualify;
};

struct Values {
    std::vector<std::vector<ExprPtr>> rows;
};

struct SetOperation {
    enum class Kind { UnionAll, Union, Intersect, Except };
    Kind kind = Kind::UnionAll;
    bool byName = false;
    std::vector<QueryPtr> inputs; // Two or more, combined from the left.
};

struct CommonTable {
    Identifier name;
    std::vector<Identifier> columns;
    QueryPtr query;
};

struct Query {
    std::vector<CommonTable> with;
    std::variant<Select, Values, SetOperation, QueryPtr> body;
    std::vector<OrderItem> order;
    ExprPtr limit;
    ExprPtr offset;
    Span span;
};

} // namespace freshet::sql
