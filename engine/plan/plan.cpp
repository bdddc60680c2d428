#include "engine/plan/plan.h"

#include "engine/plan/limits.h"
#include "engine/plan/traverse.h"
#include "engine/storage/duck.h"

#include <algorithm>
#include <atomic>

namespace freshet::plan {

Column Column::fresh(const Type& type)
{
    static std::atomic<std::uint64_t> lastId = 0;
    return {ColumnId{++lastId}, type};
}

Column Definitions::define(const Column& column, ExprPtr expr)
{
    columns.push_back(column);
    exprs.push_back(std::move(expr));
    return column;
}

Column Definitions::addOnce(const ExprPtr& expr)
{
    for (std::size_t i = 0; i < exprs.size(); ++i) {
        if (sameExpr(exprs[i], expr))
            return columns[i];
    }
    limits::columns.check(exprs.size() + 1);
    return add(expr);
}

void Definitions::keep(const Columns& kept)
{
    ColumnSet present;
    for (const Column& column : columns)
        present.insert(column.id);
    for (const Column& column : kept) {
        if (present.insert(column.id).second)
            define(column, column.ref());
    }
}

PlanPtr makePlan(Plan::Node node, std::vector<PlanPtr> inputs, Columns columns)
{
    Plan plan{std::move(node), std::move(inputs), std::move(columns)};
    for (const PlanPtr& input : plan.inputs)
        plan.height = std::max(plan.height, input->height + 1);
    for (const ExprPtr& expr : expressionsOf(plan))
        plan.height = std::max(plan.height, expr->height + 1);
    limits::height.check(plan.height);
    return std::make_shared<const Plan>(std::move(plan));
}

PlanPtr oneRow()
{
    return makePlan(Values{{{}}}, {}, {});
}

PlanPtr filter(const PlanPtr& input, const ExprPtr& condition)
{
    if (conjuncts(condition).empty())
        return input;
    return makePlan(Filter{condition}, {input}, input->columns);
}

PlanPtr project(const PlanPtr& input, Definitions definitions)
{
    return makePlan(Project{std::move(definitions.exprs)}, {input}, std::move(definitions.columns));
}

PlanPtr select(const PlanPtr& input, const Columns& columns)
{
    return project(input, {columns, refs(columns)});
}

PlanPtr extend(const PlanPtr& input, const Definitions& more)
{
    if (more.columns.empty())
        return input;
    Definitions all{input->columns + more.columns, refs(input->columns)};
    all.exprs.insert(all.exprs.end(), more.exprs.begin(), more.exprs.end());
    return project(input, std::move(all));
}

PlanPtr withFreshIds(const PlanPtr& input)
{
    return project(input, {freshCopies(input->columns), refs(input->columns)});
}

PlanPtr join(Join::Kind kind, const PlanPtr& left, const PlanPtr& right, ExprPtr on, bool lateral)
{
    const bool leftOnly = kind == Join::Kind::Semi || kind == Join::Kind::Anti;
    return makePlan(Join{kind, std::move(on), lateral}, {left, right},
                    leftOnly ? left->columns : left->columns + right->columns);
}

PlanPtr group(const PlanPtr& input, Definitions keys, Definitions aggregates)
{
    return makePlan(Group{std::move(keys.exprs), std::move(aggregates.exprs)}, {input},
                    keys.columns + aggregates.columns);
}

PlanPtr window(const PlanPtr& input, Definitions functions)
{
    if (functions.columns.empty())
        return input;
    return makePlan(Window{std::move(functions.exprs)}, {input},
                    input->columns + functions.columns);
}

PlanPtr unionAll(std::vector<PlanPtr> inputs, Columns columns)
{
    if (inputs.size() == 1)
        return project(inputs[0], {std::move(columns), refs(inputs[0]->columns)});
    return makePlan(UnionAll{}, std::move(inputs), std::move(columns));
}

PlanPtr scanTable(const storage::Table& table, storage::Version version)
{
    Scan scan{.table = table.id, .images = storage::Images::at(version), .indexes = table.indexes};
    Columns columns;
    for (const storage::StoredColumn& column : table.columns) {
        scan.fields.push_back(column.field());
        columns.push_back(Column::fresh(column.type));
    }
    return makePlan(std::move(scan), {}, std::move(columns));
}

PlanPtr scanRelation(std::string relation, Columns columns)
{
    Scan scan{.relation = std::move(relation)};
    for (std::size_t i = 0; i < columns.size(); ++i)
        scan.fields.push_back("o" + std::to_string(i));
    return makePlan(std::move(scan), {}, std::move(columns));
}

Columns operator+(Columns left, const Columns& right)
{
    left.insert(left.end(), right.begin(), right.end());
    return left;
}

std::vector<ExprPtr> refs(const Columns& columns)
{
    std::vector<ExprPtr> result;
    result.reserve(columns.size());
    for (const Column& column : columns)
        result.push_back(column.ref());
    return result;
}

Columns freshCopies(const Columns& columns)
{
    Columns result;
    for (const Column& column : columns)
        result.push_back(Column::fresh(column.type));
    return result;
}

bool contains(const Columns& columns, ColumnId id)
{
    return std::ranges::any_of(columns, [&](const Column& column) { return column.id == id; });
}

ExprPtr countRows()
{
    return makeExpr(types::bigint, Aggregate{Aggregate::Kind::Count, "COUNT", "count"});
}

ExprPtr aggregateOf(Aggregate::Kind kind, const ExprPtr& value)
{
    constexpr const char* names[] = {"count", "sum", "min", "max"};
    const char* name = names[static_cast<int>(kind)];
    const Type type = kind == Aggregate::Kind::Count ? types::bigint
                      : kind == Aggregate::Kind::Sum
                          ? Type::number(Type::maxPrecision, value->type.scale)
                          : value->type;
    return makeExpr(type, Aggregate{kind, name, name}, {value});
}

ExprPtr rowNumber(Over over)
{
    return makeExpr(types::bigint, Aggregate{.kind = Aggregate::Kind::RowNumber,
                                             .name = "ROW_NUMBER",
                                             .function = "row_number",
                                             .orderSensitive = true,
                                             .over = std::move(over)});
}

ExprPtr isNotNull(const ExprPtr& value)
{
    return operation(Operator::Not, {operation(Operator::IsNull, {value})});
}

ExprPtr choose(const ExprPtr& condition, const ExprPtr& then, const ExprPtr& otherwise)
{
    return call(then->type, "CASE WHEN {0} THEN {1} ELSE {2} END", {condition, then, otherwise});
}

ExprPtr raising(const Type& type, const SqlError& error)
{
    return call(type, "CAST(error({0}) AS {T})", {textLiteral(storage::encodeError(error))});
}

} // namespace freshet::plan
