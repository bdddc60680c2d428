// Aggregates, all of which also serve as window functions. Those that can be are lowered to COUNT,
// SUM, MIN and MAX, which a refresh maintains without reading the whole group.
#include "engine/base/text.h"
#include "engine/plan/functions/aggregate_node.h"
#include "engine/plan/functions/operators.h"

#include <algorithm>

namespace freshet::plan {
namespace {

using In = const Invocation&;
using Kind = Aggregate::Kind;
using Values = std::vector<ExprPtr>;

ExprPtr countOf(In in, Values args)
{
    return makeExpr(types::bigint, aggregateOf(in, "count", Kind::Count), std::move(args));
}

// A JSON null is not counted.
ExprPtr counted(const ExprPtr& value)
{
    return value->type.is(TypeKind::Variant) ? withoutJsonNull(value) : equalityKey(value);
}

ExprPtr count(In in, bool distinct)
{
    Values args;
    for (const ExprPtr& arg : in.args)
        args.push_back(counted(arg));
    if (args.empty() && distinct)
        in.refuseTypes("COUNT(DISTINCT ...) needs a value to count.");
    if (args.size() > 1 && distinct) {
        args = {native(types::binary, "fs_row_key", args)};
    } else if (args.size() > 1) {
        for (ExprPtr& arg : args)
            arg = operation(Operator::IsNull, {arg});
        args = {call(types::boolean, "CASE WHEN NOT {0} THEN true END", {anyOf(args)})};
    }
    Aggregate aggregate = aggregateOf(in, "count", Kind::Count);
    aggregate.distinct = distinct;
    return makeExpr(types::bigint, aggregate, args);
}

ExprPtr countIf(In in)
{
    if (in.call.distinct)
        in.refuse(0, "cannot be DISTINCT");
    return sumOf(call(Type::number(1, 0), "CASE WHEN {0} THEN 1 ELSE 0 END", in.args),
                 aggregateOf(in, "sum"));
}

bool isCumulative(const Over& over)
{

    return over.frame ? !over.frame->rows && !over.frame->start.isDistance() &&
                            !over.frame->end.isDistance()
                      : !over.order.empty();
}

ExprPtr average(In in)
{
    if (in.type(0).is(TypeKind::Float))
        return makeExpr(types::real, aggregateOf(in, "avg"), in.args);
    const ExprPtr total = sumOf(in[0], aggregateOf(in, "sum"));
    const ExprPtr rows = countOf(in, in.args);
    // Over a ROWS frame, a RANGE with a distance or a whole partition, Snowflake keeps three more
    // decimals and cuts off the rest.
    if (in.call.over && !isCumulative(*in.call.over)) {
        return exactQuotient(total, rows, std::min(in.type(0).scale + 3, 37), Rounding::TowardZero,
                             runtime::ZeroDivisor::Fails);
    }
    return quotient(total, rows, in.site());
}

Translation extreme(Kind kind, Param param = Param::Any)
{
    return [=](In in) {
        const std::string function = kind == Kind::Min ? "min" : "max";
        const ExprPtr value = in.as(0, param);
        const bool byKey = value->type.isSemiStructured();
        Aggregate aggregate =
            byKey ? aggregateOf(in, "arg_" + function) : aggregateOf(in, function, kind);
        aggregate.distinct = false;
        return makeExpr(value->type, aggregate,
                        byKey ? Values{value, sortKey(value)} : Values{value});
    };
}

// The values that are not NULL, as an ARRAY. With DISTINCT they are sorted.
ExprPtr collect(const ExprPtr& variant, Aggregate aggregate, bool ordered)
{
    aggregate.function = "string_agg";
    const bool distinct = aggregate.distinct;
    const ExprPtr joined = ordered && !distinct
                               ? orderSensitive(types::text, std::move(aggregate), {variant})
                               : makeExpr(types::text, std::move(aggregate), {variant});
    const ExprPtr array = call(types::array, "concat('[', {0}, ']')", {joined});
    return distinct ? native(types::array, "fs_array_sort", {array}) : array;
}

ExprPtr collectDistinct(In in, const ExprPtr& variant)
{
    const Values& keys = in.call.withinGroupValues;
    if (keys.size() > 1 || (keys.size() == 1 && !sameExpr(keys[0], in.call.args[0]))) {
        throw SqlError(ErrorCode::Compilation,
                       "with DISTINCT, WITHIN GROUP can order only by the value that is aggregated",
                       in.site().span);
    }
    Aggregate aggregate = aggregateOf(in, {});
    aggregate.distinct = true;
    const ExprPtr sorted = collect(variant, aggregate, false);
    const bool descending = !keys.empty() && in.call.withinGroup[0].descending;
    return descending ? native(types::array, "fs_array_reverse", {sorted}) : sorted;
}

ExprPtr arrayAgg(In in)
{
    if (in.call.distinct)
        return collectDistinct(in, in[0]);
    Aggregate aggregate = aggregateOf(in, {});
    aggregate.order = in.call.withinGroup;
    return collect(in[0], aggregate, true);
}

ExprPtr listAgg(In in)
{
    const ExprPtr separator = in.size() > 1 ? in[1] : textLiteral("");
    if (!isConstant(separator))
        in.refuse(1, "must be a constant");
    if (in.call.distinct) {
        // The value beside its text keeps the order of its own type: 9 before 10.
        const ExprPtr pair =
            native(types::array, "fs_pair",
                   {asVariant(in.call.args[0], in.site()), asVariant(in[0], in.site())});
        return native(types::text, "fs_join_pairs", {collectDistinct(in, pair), separator});
    }
    Aggregate aggregate = aggregateOf(in, "string_agg");
    aggregate.order = in.call.withinGroup;
    return call(types::text, "coalesce({0}, '')",
                {orderSensitive(types::text, aggregate, {in[0], separator})});
}

ExprPtr objectAgg(In in)
{
    const ExprPtr pair = native(types::array, "fs_pair", {asVariant(in[0], in.site()), in[1]});
    return native(types::object, "fs_object_of_pairs", {collect(pair, aggregateOf(in, {}), false)});
}

Translation extremeBy(bool greatest)
{
    return [greatest](In in) {
        const ExprPtr key = sortKey(in[1]);
        Aggregate aggregate = aggregateOf(in, greatest ? "arg_max_null" : "arg_min_null");
        if (aggregate.distinct)
            in.refuse(0, "cannot be DISTINCT");
        if (in.size() == 2)
            return orderSensitive(in.type(0), aggregate, {in[0], key});
        aggregate.order = {{key, greatest}};
        const ExprPtr element =
            call(types::variant, "CASE WHEN {1} IS NOT NULL THEN coalesce({0}, 'undefined') END",
                 {asVariant(in[0], in.site()), key});
        return native(types::array, "fs_array_slice",
                      {collect(element, aggregate, true), integerLiteral(0),
                       integerLiteral(in.constantInteger(2, 1, 1000))});
    };
}

// For DuckDB's functions that pick one of the values.
Translation pick(const char* function)
{
    return [function](In in) {
        Aggregate aggregate = aggregateOf(in, function);
        aggregate.distinct = false;
        return orderSensitive(in.type(0), aggregate, in.args);
    };
}

Decimal fractionOf(In in, std::size_t index)
{
    const auto* exact =
        in.type(index).is(TypeKind::Number) ? constantOf<Int128>(in[index]) : nullptr;
    if (!exact || *exact < 0 || *exact > tenTo(in.type(index).scale))
        in.refuse(index, "must be a constant from 0 to 1");
    return {*exact, in.type(index).scale};
}

ExprPtr interpolated(In in, const ExprPtr& value, Decimal fraction)
{
    const ExprPtr position = literal(toDouble(fraction), types::real);
    const Type& type = value->type;
    if (type.is(TypeKind::Float))
        return makeExpr(type, aggregateOf(in, "quantile_cont"), {value, position});
    const Type result = numberType(leadingDigits(type), std::min(type.scale + 3, 37));
    // A median is exact: the mean of the middle value from each end. That reads the values twice,
    // and their sum needs a spare digit.
    if (2 * fraction.unscaled == tenTo(fraction.scale) && type.scale < result.scale &&
        !findNode(value, isVolatile)) {
        const auto middle = [&](Int128 tenths) {
            return makeExpr(type, aggregateOf(in, "quantile_disc"),
                            {value, decimalLiteral(tenths, 1)});
        };
        const ExprPtr sum =
            bindFunction({.name = "+", .args = {middle(5), middle(-5)}, .site = in.site()});
        return convert(exactQuotient(sum, decimalLiteral(2, 0), result.scale, Rounding::HalfAway,
                                     runtime::ZeroDivisor::Fails),
                       result, CastMode::Implicit, in.site());
    }
    // DuckDB cuts off what it interpolates, so it gets spare decimals to be rounded away.
    const Type fine = numberType(Type::maxPrecision, std::min(result.scale + 4, 37));
    return makeExpr(result, aggregateOf(in, "quantile_cont"),
                    {convert(value, fine, CastMode::Implicit, in.site()), position});
}

ExprPtr percentile(In in)
{
    if (in.call.withinGroup.size() != 1 || in.call.distinct) {
        throw SqlError(ErrorCode::Compilation,
                       in.call.name + " needs WITHIN GROUP (ORDER BY one value), without DISTINCT",
                       in.site().span);
    }
    const ExprPtr value = in.coerce(in.call.withinGroupValues[0], Param::Measure, in.site());
    const Decimal fraction = fractionOf(in, 0);
    const bool descending = in.call.withinGroup[0].descending;
    if (in.call.name == "PERCENTILE_CONT") {
        const Decimal opposite{tenTo(fraction.scale) - fraction.unscaled, fraction.scale};
        return interpolated(in, value, descending ? opposite : fraction);
    }
    // DuckDB counts a negative fraction from the top.
    const ExprPtr position = !descending              ? in[0]
                             : fraction.unscaled == 0 ? decimalLiteral(1, 0)
                                                      : literal(-fraction.unscaled, in.type(0));
    return makeExpr(value->type, aggregateOf(in, "quantile_disc"), {value, position});
}

// DuckDB gives NaN where too few rows, or no spread, make Snowflake give NULL.
Translation statistic(const char* function = nullptr)
{
    return [function](In in) {
        const std::string name = function ? function : lower(in.call.name);
        return native(types::real, "fs_null_if_nan",
                      {makeExpr(types::real, aggregateOf(in, name), in.args)});
    };
}

Translation variance(const char* function)
{
    return [function](In in) {
        ExprPtr result = makeExpr(types::real, aggregateOf(in, function), {in.as(0, Param::Float)});
        if (in.type(0).is(TypeKind::Float))
            return result;
        const int scale = std::max(in.type(0).scale, std::min(2 * in.type(0).scale + 6, 12));
        return convert(result, numberType(Type::maxPrecision, scale), CastMode::Implicit,
                       in.site());
    };
}

Translation bits(const char* function)
{
    return
        [function](In in) { return makeExpr(types::integer, aggregateOf(in, function), in.args); };
}

ExprPtr hashAgg(In in)
{
    const ExprPtr hash = call(Type::number(19, 0), "fs_hash({*})", in.args);
    Aggregate aggregate = aggregateOf(in, "sum");
    aggregate.finish = "fs_low_bits(coalesce({0}, 0))";
    return makeExpr(hash->type, aggregate, {hash});
}

} // namespace

Functions aggregateFunctions()
{
    using enum Param;
    constexpr Role plain = Role::Aggregate;
    constexpr Role ordered = Role::OrderedAggregate;
    const Signature any = takes({Any});
    const Signature measure = takes({Measure});
    const Signature oneFloat = takes({Float});
    const Signature twoFloats = takes({Float, Float});
    const Signature ranked = takes({Any, Any}).maybe({Integer});
    return {
        {"COUNT", takes({}).more(Any), [](In in) { return count(in, in.call.distinct); }, plain},
        {"APPROX_COUNT_DISTINCT HLL", any.more(Any), [](In in) { return count(in, true); }, plain},
        {"COUNT_IF", takes({Boolean}), countIf, plain},
        {"SUM", measure, [](In in) { return sumOf(in[0], aggregateOf(in, "sum")); }, plain},
        {"AVG", measure, average, plain},
        {"MIN", any, extreme(Kind::Min), plain},
        {"MAX", any, extreme(Kind::Max), plain},
        {"MIN_BY", ranked, extremeBy(false), plain},
        {"MAX_BY", ranked, extremeBy(true), plain},
        {"ANY_VALUE", any, pick("any_value"), plain},
        {"MODE", any, pick("mode"), plain},

        {"BOOLAND_AGG", any, extreme(Kind::Min, Boolean), plain},
        {"BOOLOR_AGG", any, extreme(Kind::Max, Boolean), plain},
        {"BOOLXOR_AGG", takes({Boolean}),
         [](In in) {
             const ExprPtr one = call(Type::number(1, 0), "{0}", in.args);
             return call(types::boolean, "{0} = 1", {sumOf(one, aggregateOf(in, "sum"))});
         },
         plain},
        {"BITAND_AGG BIT_AND_AGG", takes({Integer}), bits("bit_and"), plain},
        {"BITOR_AGG BIT_OR_AGG", takes({Integer}), bits("bit_or"), plain},
        {"BITXOR_AGG BIT_XOR_AGG", takes({Integer}), bits("bit_xor"), plain},
        {"HASH_AGG", takes({Variant}).more(Variant), hashAgg, plain},

        {"MEDIAN", measure,
         [](In in) {
             return interpolated(in, in[0], {5, 1});
         },
         plain},
        {"PERCENTILE_CONT PERCENTILE_DISC", takes({Numeric}), percentile, ordered},
        {"APPROX_PERCENTILE", takes({Float, Numeric}),
         [](In in) { return interpolated(in, in[0], fractionOf(in, 1)); }, plain},
        {"STDDEV STDDEV_SAMP", oneFloat, statistic("stddev_samp"), plain},
        {"STDDEV_POP KURTOSIS", oneFloat, statistic(), plain},
        {"SKEW", oneFloat, statistic("skewness"), plain},
        {"VARIANCE VARIANCE_SAMP VAR_SAMP", measure, variance("var_samp"), plain},
        {"VARIANCE_POP VAR_POP", measure, variance("var_pop"), plain},
        {"CORR COVAR_POP COVAR_SAMP REGR_AVGX REGR_AVGY REGR_INTERCEPT REGR_R2 REGR_SLOPE REGR_SXX "
         "REGR_SXY REGR_SYY",
         twoFloats, statistic(), plain},
        {"REGR_COUNT", twoFloats, [](In in) { return count(in, in.call.distinct); }, plain},

        {"LISTAGG", takes({Text}).maybe({Text}), listAgg, ordered},
        {"ARRAY_AGG ARRAYAGG", takes({Variant}), arrayAgg, ordered},
        {"ARRAY_UNIQUE_AGG", takes({Variant}), [](In in) { return collectDistinct(in, in[0]); },
         plain},
        {"ARRAY_UNION_AGG", takes({Array}),
         [](In in) { return native(types::array, "fs_array_union", {collectDistinct(in, in[0])}); },
         plain},
        {"OBJECT_AGG OBJECTAGG", takes({Text, Variant}), objectAgg, plain},
    };
}

} // namespace freshet::plan
