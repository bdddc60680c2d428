// The functions that exist only with OVER.
#include "engine/base/text.h"
#include "engine/plan/functions/aggregate_node.h"
#include "engine/plan/functions/operators.h"

namespace freshet::plan {
namespace {

using In = const Invocation&;

// For a function that needs an order, and that no frame affects.
Aggregate orderedWindow(In in, std::string function, std::optional<Frame> frame = {})
{
    Aggregate aggregate = aggregateOf(in, std::move(function));
    if (!aggregate.over || aggregate.over->order.empty()) {
        throw SqlError(ErrorCode::Compilation,
                       "Window function type [" + in.call.name +
                           "] requires ORDER BY in window specification",
                       in.site().span);
    }
    aggregate.over->frame = frame;
    return aggregate;
}

Translation rank(const Type& type)
{
    return [type](In in) { return makeExpr(type, orderedWindow(in, lower(in.call.name))); };
}

ExprPtr position(In in)
{
    Aggregate aggregate = orderedWindow(in, lower(in.call.name));
    aggregate.orderSensitive = true;
    if (in.size() == 0)
        aggregate.kind = Aggregate::Kind::RowNumber;
    else if (const auto* buckets = constantOf<Int128>(in[0]); buckets && *buckets < 1)
        in.refuse(0, "must be positive");
    return makeExpr(types::bigint, aggregate, in.args);
}

ExprPtr neighbour(In in, const std::string& function, std::vector<ExprPtr> args)
{
    Aggregate aggregate = orderedWindow(in, function);
    aggregate.orderSensitive = true;
    if (args.size() == 3) {
        const std::vector<ExprPtr> values = unify({args[0], args[2]}, in.site());
        args = {values[0], args[1], values[1]};
    }
    const Type type = args[0]->type;
    return makeExpr(type, aggregate, std::move(args));
}

// Unlike an aggregate, these see the whole partition unless given a frame.
ExprPtr valueInFrame(In in)
{
    Aggregate aggregate = aggregateOf(in, lower(in.call.name));
    if (aggregate.over && !aggregate.over->frame)
        aggregate.over->frame = Frame();
    if (const auto* nth = in.size() > 1 ? constantOf<Int128>(in[1]) : nullptr; nth && *nth < 1)
        in.refuse(1, "must be positive");
    return orderSensitive(in.type(0), aggregate, in.args);
}

ExprPtr ratioToReport(In in)
{
    Aggregate aggregate = aggregateOf(in, "sum");
    if (aggregate.over && !aggregate.over->frame)
        aggregate.over->order.clear();
    return quotient(in[0], sumOf(in[0], aggregate), in.site());
}

ExprPtr eventsSoFar(In in, const ExprPtr& happened)
{
    const Frame soFar{.end = {FrameBound::Kind::CurrentRow}};
    Aggregate count = orderedWindow(in, "count", soFar);
    // A LAG within is computed by an earlier window, which may have ordered tied rows otherwise.
    if (findNode(happened, isWindow)) {
        Aggregate place = orderedWindow(in, "row_number");
        place.kind = Aggregate::Kind::RowNumber;
        place.orderSensitive = true;
        count.over.value().order = {{makeExpr(types::bigint, std::move(place))}};
    }
    return orderSensitive(types::bigint, std::move(count),
                          {call(types::boolean, "CASE WHEN {0} THEN true END", {happened})});
}

ExprPtr changeEvent(In in)
{
    const ExprPtr value = sortKey(in[0]);
    return eventsSoFar(in,
                       call(types::boolean, "{0} <> {1}", {value, neighbour(in, "lag", {value})}));
}

} // namespace

Functions windowFunctions()
{
    using enum Param;
    return {
        {"ROW_NUMBER", takes({}), position, Role::Window},
        {"NTILE", takes({Integer}), position, Role::Window},
        {"RANK DENSE_RANK", takes({}), rank(types::bigint), Role::Window},
        {"PERCENT_RANK CUME_DIST", takes({}), rank(types::real), Role::Window},
        {"LAG LEAD", takes({Any}).maybe({Integer, Any}),
         [](In in) { return neighbour(in, lower(in.call.name), in.args); }, Role::Navigation},
        {"FIRST_VALUE LAST_VALUE", takes({Any}), valueInFrame, Role::Navigation},
        {"NTH_VALUE", takes({Any, Integer}), valueInFrame, Role::Navigation},
        {"RATIO_TO_REPORT", takes({Measure}), ratioToReport, Role::Window},
        {"CONDITIONAL_TRUE_EVENT", takes({Boolean}), [](In in) { return eventsSoFar(in, in[0]); },
         Role::Window},
        {"CONDITIONAL_CHANGE_EVENT", takes({Any}), changeEvent, Role::Window},
    };
}

} // namespace freshet::plan
