// What the query of a materialized view may not hold.
#include "engine/base/text.h"
#include "engine/plan/constructs.h"
#include "engine/plan/traverse.h"
#include "engine/session/materialized/materialized_views.h"

#include <fmt/core.h>

#include <algorithm>

namespace freshet::session::materialized {
namespace {

using plan::Construct;

[[noreturn]] void refuseInView(const std::string& what, Span span)
{
    throw SqlError(ErrorCode::Compilation,
                   "Invalid materialized view definition: it cannot have " + what, span,
                   "A dynamic table can have most of what a materialized view cannot.");
}

std::string forbidden(const Construct& construct)
{
    switch (construct.kind) {
    case Construct::Kind::Source:
    case Construct::Kind::Function:
    case Construct::Kind::GroupBy:
    case Construct::Kind::Lateral:
    case Construct::Kind::FlattenSequence:
        return {};
    case Construct::Kind::TableFunction:
        return construct.name == "GENERATOR" ? construct.name : "";
    case Construct::Kind::UserFunction:
    case Construct::Kind::UserTableFunction:
        return "a user-defined function";
    case Construct::Kind::Subquery:
        return "a subquery";
    case Construct::Kind::GroupingSets:
        return "ROLLUP, CUBE or GROUPING SETS";
    case Construct::Kind::WholeWindow:
    case Construct::Kind::SlidingWindow:
        return "a window function";
    case Construct::Kind::Difference:
        return "MINUS, EXCEPT or INTERSECT";
    case Construct::Kind::Limit:
        return "LIMIT";
    case Construct::Kind::Recursion:
        return "a recursive query";
    case Construct::Kind::DynamicPivot:
    case Construct::Kind::Unpivot:
        return "PIVOT or UNPIVOT";
    default:
        return "a join";
    }
}

const Construct& onlySource(const plan::Constructs& constructs, Span span)
{
    const Construct* source = nullptr;
    for (const Construct& construct : constructs.found) {
        if (construct.kind != Construct::Kind::Source || construct.holder)
            continue;
        if (source)
            refuseInView("a join, or more than one table", construct.span);
        source = &construct;
    }
    if (!source)
        refuseInView("a query that reads no table", span);
    const catalog::Object& table = *source->object;
    if (table.kind() != catalog::Kind::Table && table.kind() != catalog::Kind::ExternalTable)
        refuseInView("a " + lower(kindName(table.kind())) + " as its base table", source->span);
    return *source;
}

void checkAggregate(const plan::Aggregate& aggregate, const plan::Constructs& constructs, Span span)
{
    constexpr std::string_view allowed =
        " APPROX_COUNT_DISTINCT AVG BITAND_AGG BITOR_AGG BITXOR_AGG COUNT COUNT_IF HLL MAX MIN "
        "STDDEV STDDEV_POP STDDEV_SAMP SUM VARIANCE VARIANCE_POP VARIANCE_SAMP VAR_POP VAR_SAMP ";
    const std::string name = upper(aggregate.name);
    const auto written = std::ranges::find(constructs.found, name, &Construct::name);
    span = written == constructs.found.end() ? span : written->outerSpan;
    if (aggregate.over)
        refuseInView("a window function, or the SEQ of FLATTEN", span);
    if (allowed.find(" " + name + " ") == std::string_view::npos)
        refuseInView("the aggregate function " + name, span);
    if (aggregate.distinct && name != "APPROX_COUNT_DISTINCT" && name != "HLL")
        refuseInView(name + "(DISTINCT ...)", span);
}

// Above a grouping there may only be its select list, which must show every key.
void checkGrouping(const plan::PlanPtr& top, const plan::PlanPtr& grouping, Span span)
{
    plan::Columns shown = top->columns;
    for (plan::PlanPtr node = top; node != grouping; node = node->inputs.at(0)) {
        const auto* project = node->as<plan::Project>();
        if (!project)
            refuseInView("HAVING, or an aggregate beneath anything but its select list", span);
        plan::Columns below;
        for (std::size_t i = 0; i < project->exprs.size(); ++i) {
            const auto* ref = project->exprs[i]->as<plan::ColumnRef>();
            if (ref && contains(shown, node->columns[i].id))
                below.push_back({ref->id, project->exprs[i]->type});
        }
        shown = std::move(below);
    }
    const std::vector<plan::ExprPtr>& keys = grouping->as<plan::Group>()->keys;
    for (std::size_t i = 0; i < keys.size(); ++i) {
        // A TIMESTAMP_TZ is grouped by its instant, and shown by an aggregate.
        const bool zoned =
            !keys[i]->args.empty() && keys[i]->args[0]->type.is(TypeKind::TimestampTz);
        if (!zoned && !contains(shown, grouping->columns[i].id))
            refuseInView("a GROUP BY key that it does not select", span);
    }
}

} // namespace

catalog::ObjectPtr baseTableOf(const sql::Query& query, const plan::PlanPtr& plan,
                               const plan::Usage& usage, const plan::Constructs& constructs)
{
    const Construct& source = onlySource(constructs, query.span);
    if (!usage.policies.empty())
        refuseInView("a base table with a masking or row access policy", source.span);
    for (const Construct& construct : constructs.found) {
        if (const std::string what = forbidden(construct); !what.empty() && !construct.holder)
            refuseInView(what, construct.outerSpan);
    }
    if (usage.nondeterministic)
        refuseInView("the non-deterministic function " + usage.nondeterministic->what,
                     usage.nondeterministic->span);
    if (usage.sessionBound && usage.sessionBound->what != "an external table")
        refuseInView(usage.sessionBound->what, usage.sessionBound->span);
    if (const auto* select = std::get_if<sql::Select>(&query.body); select && select->having)
        refuseInView("HAVING", select->having->span);

    const plan::PlanPtr pruned = prune(plan);
    for (const plan::PlanPtr& node : nodesOf(pruned)) {
        if (node->as<plan::Sort>())
            refuseInView("ORDER BY", query.order.empty() ? query.span : query.order[0].expr->span);
        if (node->as<plan::Join>() || node->as<plan::UnionAll>())
            refuseInView("a join or a union", query.span);
        (void)findInNode(*node, [&](const plan::Expr& expr) {
            if (expr.as<plan::Now>())
                refuseInView("a function of the current time, which is non-deterministic",
                             query.span);
            if (const auto* aggregate = expr.as<plan::Aggregate>())
                checkAggregate(*aggregate, constructs, query.span);
            return false;
        });
        if (node->as<plan::Group>())
            checkGrouping(pruned, node, query.span);
    }
    return source.object;
}

} // namespace freshet::session::materialized
