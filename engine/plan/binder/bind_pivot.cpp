// PIVOT as a grouping, and UNPIVOT as a join with the list of its columns.
#include "engine/base/text.h"
#include "engine/base/value_text.h"
#include "engine/plan/binder/binder_impl.h"
#include "engine/plan/binder/grouping.h"
#include "engine/plan/traverse.h"

#include <fmt/core.h>

#include <algorithm>

namespace freshet::plan {
namespace {

struct PivotValue {
    ExprPtr value;
    std::string name;
};

std::string valueName(const Value& value, const Type& type, const Settings& settings)
{
    if (isNull(value))
        return "NULL";
    const std::string text = displayText(value, type, settings);
    return type.isNumeric() || type.is(TypeKind::Boolean) ? upper(text) : "'" + text + "'";
}

// The distinct values in the first column of `rows`, in the order of `order` or else their own.
std::vector<PivotValue> valuesFrom(Binder& binder, const PlanPtr& rows, const ExprPtr& column,
                                   std::vector<SortKey> order, Span span)
{
    binder.note({Construct::Kind::DynamicPivot, "PIVOT", span});
    if (!binder.context.usage.dataDependent)
        binder.context.usage.dataDependent = {"PIVOT with ANY or a subquery", span};
    Grouping grouping(rows, {{column}});
    order.push_back({sortKey(column)});
    for (SortKey& key : order) {
        key.expr = grouping.lift(key.expr);
        if (grouping.ungrouped(key.expr))
            throw SqlError(ErrorCode::NotGrouped, "PIVOT can order its values only by themselves",
                           span, "Order by the pivot column.");
    }
    Definitions value;
    value.add(grouping.lift(column));
    const PlanPtr groups = grouping.plan();
    const PlanPtr sorted = makePlan(Sort{std::move(order)}, {groups}, groups->columns);
    std::vector<PivotValue> values;
    for (const Row& row : binder.context.provider.evaluate(project(sorted, std::move(value))))
        values.push_back({literal(row[0], column->type),
                          valueName(row[0], column->type, binder.site(span).environment.settings)});
    return values;
}

std::vector<PivotValue> pivotValues(Binder& binder, const sql::Pivot& pivot, const Scope& scope,
                                    const ExprPtr& column)
{
    const Span span = pivot.column->span;
    if (pivot.valueQuery) {
        const PlanPtr rows = binder.query(*pivot.valueQuery, nullptr).plan;
        return valuesFrom(binder, rows, rows->columns[0].ref(), {}, span);
    }
    if (pivot.anyValue) {
        std::vector<SortKey> order;
        for (const sql::OrderItem& item : pivot.anyOrder)
            order.push_back(orderKey(binder.expression(*item.expr, scope), item));
        return valuesFrom(binder, scope.relation->plan, column, std::move(order), span);
    }
    std::vector<PivotValue> values;
    for (const sql::SelectItem& item : pivot.values) {
        const Constant value = binder.constant(*item.expr, {});
        values.push_back({literal(value.value, value.type),
                          item.alias ? item.alias->text
                                     : valueName(value.value, value.type,
                                                 binder.site(span).environment.settings)});
    }
    return values;
}

// The aggregate over the rows that `matches`. In the others its arguments are NULL, which it skips.
ExprPtr overMatching(Binder& binder, sql::Expr call, const ExprPtr& matches, const Scope& scope)
{
    Relation chosen;
    for (sql::ExprPtr& argument : call.args) {
        const ExprPtr value =
            argument->as<sql::Star>() ? integerLiteral(1) : binder.expression(*argument, scope);
        if (!chosen.entries.empty() && freeColumns(value).empty())
            continue;
        const std::string name = "argument " + std::to_string(chosen.entries.size());
        chosen.entries.push_back(
            {.name = name, .value = choose(matches, value, nullOf(value->type))});
        argument = std::make_shared<const sql::Expr>(
            sql::Expr{sql::ColumnRef{{{name}, call.span}}, {}, call.span});
    }
    return binder.expression(call, {&scope, &chosen});
}

} // namespace

Relation Binder::pivot(const sql::Pivot& pivot, const Scope& outer)
{
    const Relation input = table(*pivot.input, outer);
    const Scope scope{outer.outer, &input};
    const sql::Expr& written = *pivot.aggregate.expr;
    const ExprPtr whole = expression(written, scope);
    if (!written.as<sql::Call>() || written.args.empty() || !findNode(whole, isAggregate))
        throw SqlError(ErrorCode::Compilation, "PIVOT needs an aggregate", written.span,
                       "Write it as in SUM(amount).");
    const ExprPtr column = expression(*pivot.column, scope);

    ColumnSet consumed = freeColumns(whole);
    consumed.merge(freeColumns(column));
    Relation result;
    std::vector<ExprPtr> keys;
    for (const Entry& entry : input.expand({})) {
        if (!entry.value->as<ColumnRef>() || !consumed.contains(entry.value->as<ColumnRef>()->id)) {
            keys.push_back(entry.value);
            result.entries.push_back({.name = entry.name, .value = entry.value});
        }
    }
    const std::vector<PivotValue> values = pivotValues(*this, pivot, scope, column);
    limits::columns.check(keys.size() + values.size(), pivot.column->span);
    for (const PivotValue& value : values) {
        const ExprPtr matches =
            compare(sql::Comparison::NotDistinct, column, value.value, pivot.column->span);
        ExprPtr cell = overMatching(*this, written, matches, scope);
        if (pivot.defaultOnNull)
            cell = function("COALESCE", {cell, expression(*pivot.defaultOnNull, {})},
                            pivot.defaultOnNull->span);
        result.entries.push_back(
            {.name = value.name + (pivot.aggregate.alias ? "_" + pivot.aggregate.alias->text : ""),
             .value = cell});
    }

    Grouping grouping(input.plan, {keys});
    Definitions outputs;
    for (Entry& entry : result.entries)
        entry.value = outputs.add(grouping.lift(entry.value)).ref();
    result.plan = project(grouping.plan(), std::move(outputs));
    return result;
}

Relation Binder::unpivot(const sql::Unpivot& unpivot, const Scope& outer)
{
    const Relation input = table(*unpivot.input, outer);
    note({Construct::Kind::Unpivot,
          "UNPIVOT",
          {unpivot.input->span.end, unpivot.valueColumn.span.begin}});
    std::vector<ExprPtr> values;
    std::vector<std::vector<ExprPtr>> labels;
    ColumnSet consumed;
    std::string sql = "CASE {0}";
    for (const sql::SelectItem& item : unpivot.columns) {
        const auto* column = item.expr->as<sql::ColumnRef>();
        if (!column)
            throw SqlError(ErrorCode::Compilation, "UNPIVOT lists columns", item.expr->span,
                           "Compute the value in a subquery.");
        values.push_back(expression(*item.expr, {.relation = &input}));
        consumed.merge(freeColumns(values.back()));
        labels.push_back({integerLiteral(static_cast<std::int64_t>(values.size())),
                          textLiteral(item.alias ? item.alias->text : column->name.last())});
        sql += fmt::format(" WHEN {0} THEN {{{0}}}", values.size());
    }
    const Columns label{Column::fresh(types::bigint), Column::fresh(types::text)};
    values = unify(values, site(unpivot.valueColumn.span));
    const Type type = values[0]->type;
    values.insert(values.begin(), label[0].ref());
    Definitions value;
    value.add(call(type, sql + " END", std::move(values)));

    Relation result{extend(plan::join(Join::Kind::Inner, input.plan,
                                      valuesPlan(std::move(labels), label), booleanLiteral(true)),
                           value)};
    if (!unpivot.includeNulls)
        result.plan = filter(result.plan, isNotNull(value.columns[0].ref()));
    for (const Entry& entry : input.expand({})) {
        if (!entry.value->as<ColumnRef>() || !consumed.contains(entry.value->as<ColumnRef>()->id))
            result.entries.push_back(entry);
    }
    result.entries.push_back({.name = unpivot.nameColumn.text, .value = label[1].ref()});
    result.entries.push_back({.name = unpivot.valueColumn.text, .value = value.columns[0].ref()});
    result.makeOneItem();
    return result;
}

} // namespace freshet::plan
