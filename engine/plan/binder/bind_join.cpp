// Joins: their conditions, and the columns that USING merges.
#include "engine/base/text.h"
#include "engine/plan/binder/binder_impl.h"
#include "engine/plan/traverse.h"

#include <algorithm>

namespace freshet::plan {
namespace {

std::vector<sql::Identifier> sharedNames(const Relation& left, const Relation& right, Span span)
{
    std::vector<sql::Identifier> names;
    for (const Entry& entry : left.expand({})) {
        if (right.find({{entry.name}, span}))
            names.push_back({entry.name, span});
    }
    return names;
}

Entry& usingColumn(Relation& side, const sql::Identifier& column)
{
    const sql::Name name{{column.text}, column.span};
    const Entry* entry = side.find(name);
    if (!entry)
        throw unknownColumn(name, Scope{.relation = &side}.visibleNames());
    return side.entries[entry - side.entries.data()];
}

void checkAliases(const Relation& left, const Relation& right, Span span)
{
    if (right.entries.empty())
        return;
    const Entry& added = right.entries.back();
    const bool repeated = std::ranges::any_of(left.entries, [&](const Entry& entry) {
        return !entry.qualifier.empty() && entry.qualifier == added.qualifier;
    });
    if (repeated) {
        throw SqlError(ErrorCode::DuplicateName,
                       "duplicate alias '" + displayName(added.qualifier.back()) + "'", span,
                       "Give each table an alias of its own.");
    }
}

// DuckDB runs an outer join only when no subquery stands in its condition and neither side reads
// the other. A subquery on one side's columns alone is computed on that side beforehand.
ExprPtr hoistSubqueries(const ExprPtr& on, PlanPtr& left, PlanPtr& right)
{
    return rewrite(on, [&](const ExprPtr& node) -> ExprPtr {
        if (!node->as<Subquery>())
            return nullptr;
        const ColumnSet read = freeColumns(node);
        const bool readsRight = readsAnyOf(read, right->columns);
        if (readsRight && readsAnyOf(read, left->columns))
            return node;
        PlanPtr& side = readsRight ? right : left;
        Definitions value;
        value.add(node);
        side = extend(side, value);
        return value.columns[0].ref();
    });
}

// `match` is the bound MATCH_CONDITION.
void checkAsOf(const sql::Join& written, const ExprPtr& match, const Relation& left,
               const Relation& right)
{
    using sql::Comparison;
    const auto* comparison = written.matchCondition->as<Comparison>();
    const ColumnSet read = freeColumns(match);
    if (!comparison || *comparison < Comparison::Less || *comparison > Comparison::GreaterOrEqual ||
        !readsAnyOf(read, left.plan->columns) || !readsAnyOf(read, right.plan->columns)) {
        throw SqlError(ErrorCode::Compilation,
                       "MATCH_CONDITION must compare the two sides with one of >=, <=, > and <",
                       written.matchCondition->span,
                       "Put equalities in ON, and other conditions in WHERE.");
    }
    for (const sql::Expr* part : writtenConjuncts(written.on.get())) {
        const auto* test = part->as<Comparison>();
        if (!test || (*test != Comparison::Equal && *test != Comparison::NotDistinct)) {
            throw SqlError(ErrorCode::Compilation,
                           "the ON of an ASOF JOIN takes only equalities, joined by AND",
                           part->span, "Put other conditions in WHERE, or in a subquery.");
        }
    }
}

} // namespace

Relation Binder::joined(const sql::Join& written, Span span, const Scope& scope)
{
    using Kind = sql::Join::Kind;
    Relation left = table(*written.left, scope);
    const bool function = std::holds_alternative<sql::TableFunction>(written.right->node);
    const bool conditional = written.on || written.natural || !written.usingColumns.empty();
    // A table function with no condition of its own extends the left rows, whatever the join's
    // kind.
    const bool extends = function && (written.kind == Kind::Inner || !conditional);
    Relation right;
    if (function && !extends) {
        const Scope beside = scope.over(&left);
        right = tableFunction(*written.right, {.outer = &beside}, nullptr);
    } else {
        right = function ? tableFunction(*written.right, scope, &left)
                         : table(*written.right, scope.over(&left));
    }
    if (!function || written.right->alias)
        checkAliases(left, right, written.right->span);

    Relation result;
    std::vector<ExprPtr> conditions;
    for (const sql::Identifier& column :
         written.natural ? sharedNames(left, right, span) : written.usingColumns) {
        Entry& a = usingColumn(left, column);
        Entry& b = usingColumn(right, column);
        conditions.push_back(compare(sql::Comparison::Equal, a.value, b.value, column.span));
        result.entries.push_back(
            {.name = column.text,
             .value = written.kind == Kind::Full
                          ? this->function("COALESCE", {a.value, b.value}, column.span)
                      : written.kind == Kind::Right ? b.value
                                                    : a.value});
        a.qualifiedOnly = b.qualifiedOnly = true;
    }
    const bool merged = !result.entries.empty();
    result.append(left);
    result.append(right);
    if (merged)
        result.makeOneItem();
    for (const sql::ExprPtr& condition : {written.on, written.matchCondition}) {
        if (condition)
            conditions.push_back(rowCondition(*condition, scope.over(&result), "a join condition"));
    }
    if (written.matchCondition)
        checkAsOf(written, conditions.back(), left, right);
    ExprPtr on = allOf(std::move(conditions));
    if (extends) {
        result.plan = filter(right.plan, on);
        return result;
    }

    noteJoin(written);
    const bool lateral = (function || written.right->lateral) &&
                         readsAnyOf(freeColumns(right.plan), left.plan->columns);
    if (lateral && (written.kind == Kind::Right || written.kind == Kind::Full)) {
        throw SqlError(ErrorCode::Unsupported,
                       "the right side of a RIGHT or FULL join cannot read its left side",
                       written.right->span, "Use an inner or LEFT join.");
    }
    if (written.kind == Kind::Inner && !written.matchCondition) {
        result.plan = plan::join(Join::Kind::Inner, left.plan, right.plan, on, lateral);
        return result;
    }
    if (lateral) {
        right.plan = filter(right.plan, on);
        on = booleanLiteral(true);
    }
    on = hoistSubqueries(on, left.plan, right.plan);
    if (written.kind == Kind::Right)
        std::swap(left.plan, right.plan);
    const Join::Kind kind = written.matchCondition       ? Join::Kind::AsOf
                            : written.kind == Kind::Full ? Join::Kind::Full
                                                         : Join::Kind::Left;
    result.plan = plan::join(kind, left.plan, right.plan, on, lateral);
    return result;
}

} // namespace freshet::plan
