#include "engine/refresh/interval.h"

#include "engine/plan/sql_writer.h"
#include "engine/plan/traverse.h"
#include "engine/storage/duck.h"

#include <fmt/core.h>

#include <algorithm>

namespace freshet::refresh {

using namespace plan;
using storage::Images;

namespace {

PlanPtr reading(const Plan& scan, ObjectId table, Images images)
{
    Scan bound = std::get<Scan>(scan.node);
    bound.table = table;
    bound.images = images;
    return makePlan(std::move(bound), {}, scan.columns);
}

} // namespace

PlanPtr Interval::at(const PlanPtr& plan, Side side) const
{
    return transform(plan, [&](const PlanPtr& node) {
        if (const auto* scan = node->as<Scan>(); scan && scan->table) {
            const Source& source = sources.at(*scan->table);
            return reading(*node, source.table,
                           Images::at(side == Side::Old ? source.from : source.to));
        }
        return rebuild(node, node->inputs, [&](const ExprPtr& e) {
            return withClock(e, side == Side::Old ? from : to);
        });
    });
}

ExprPtr Interval::at(const ExprPtr& expr, Side side) const
{
    return withClock(mapSubqueries(expr, [&](const PlanPtr& plan) { return at(plan, side); }),
                     side == Side::Old ? from : to);
}

PlanPtr Interval::images(const Plan& scan, Images::Kind kind) const
{
    const Source& source = sources.at(scan.as<Scan>()->table.value());
    return reading(scan, source.table, {kind, source.from, source.to});
}

bool Interval::isLarge(const PlanPtr& plan) const
{
    return std::ranges::any_of(nodesOf(plan), [&](const PlanPtr& node) {
        const auto* scan = node->as<Scan>();
        return scan && std::ranges::any_of(sources, [&](const auto& entry) {
                   return (scan->table == entry.first || scan->table == entry.second.table) &&
                          entry.second.rows >= largeTableRows;
               });
    });
}

std::string Interval::sql(const PlanPtr& plan) const
{
    return writeSql(plan, width, to);
}

Held Interval::hold(const PlanPtr& plan) const
{
    return {transaction.setAside(sql(plan)), plan->columns};
}

std::vector<std::int64_t> Interval::count(const PlanPtr& rows,
                                          const std::vector<ExprPtr>& conditions) const
{
    Definitions counts;
    for (const ExprPtr& condition : conditions)
        counts.add(aggregateOf(Aggregate::Kind::Count,
                               call(types::boolean, "CASE WHEN {0} THEN true END", {condition})));
    std::vector<std::int64_t> result;
    for (const Row& row : transaction.link().query(sql(group(rows, {}, std::move(counts))))) {
        for (const Value& value : row)
            result.push_back(asInteger(value));
    }
    return result;
}

void Interval::measure(Source& source) const
{
    if (source.from == source.to)
        return;
    // Row ids grow, so new rows have higher ones than all that were lost.
    const auto counted = [&](Images::Kind kind, std::string_view bound) {
        return fmt::format("(SELECT count(*), coalesce({}({}), 0) FROM {} t WHERE {})", bound,
                           storage::rowIdField, storage::tableSql(source.table),
                           Images{kind, source.from, source.to}.conditionSql("t"));
    };
    const Row row = transaction.link()
                        .query("FROM " + counted(Images::Kind::Gained, "min") + ", " +
                               counted(Images::Kind::Lost, "max"))
                        .at(0);
    source.changed = {asInteger(row[0]), asInteger(row[2])};
    source.updated = asInteger(row[1]) <= asInteger(row[3]);
}

ExprPtr withClock(const ExprPtr& expr, Instant time)
{
    return rewrite(expr, [&](const ExprPtr& node) {
        return node->as<Now>() ? literal(instantValue(time), node->type) : nullptr;
    });
}

PlanPtr united(std::vector<PlanPtr> parts)
{
    if (parts.size() < 2)
        return parts.empty() ? nullptr : parts[0];
    Columns columns = parts[0]->columns;
    return unionAll(std::move(parts), std::move(columns));
}

PlanPtr cancelled(const PlanPtr& images)
{
    const Columns columns(images->columns.begin(), images->columns.end() - 1);
    const Column sign = images->columns.back();
    Definitions net;
    const ExprPtr total = net.add(aggregateOf(Aggregate::Kind::Sum, sign.ref())).ref();
    Definitions outputs{columns, refs(columns)};
    outputs.define(sign, call(types::bigint, "{0}", {total}));
    const PlanPtr groups = group(images, {columns, refs(columns)}, std::move(net));
    return project(filter(groups, call(types::boolean, "{0} <> 0", {total})), std::move(outputs));
}

ExprPtr matching(const Columns& left, const Columns& right, const std::set<ColumnId>& nullable)
{
    std::vector<ExprPtr> pairs;
    for (std::size_t i = 0; i < left.size(); ++i) {
        pairs.push_back(
            operation(nullable.contains(left[i].id) ? Operator::NotDistinct : Operator::Equal,
                      {left[i].ref(), right[i].ref()}));
    }
    return allOf(std::move(pairs));
}

ExprPtr matchingNulls(const Columns& left, const Columns& right)
{
    ColumnSet all;
    for (const Column& column : left)
        all.insert(column.id);
    return matching(left, right, all);
}

} // namespace freshet::refresh
