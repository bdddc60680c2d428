// Functions that choose among their arguments.
#include "engine/plan/functions/function_table.h"

#include <fmt/core.h>

#include <algorithm>

namespace freshet::plan {
namespace {

using Values = std::vector<ExprPtr>;

ExprPtr coalesce(const Values& values, const Site& site)
{
    const Values args = unify(values, site);
    return call(args[0]->type, "coalesce({*})", args);
}

ExprPtr choose(const ExprPtr& condition, const ExprPtr& yes, const ExprPtr& no, const Site& site)
{
    const Values results = unify({yes, no}, site);
    return call(results[0]->type, "CASE WHEN {0} THEN {1} ELSE {2} END",
                {condition, results[0], results[1]});
}

ExprPtr nullIf(const ExprPtr& value, const ExprPtr& other, const Site& site)
{
    // Text that is compared with another type, or a variant, has to be written in two forms.
    const bool oneForm = value->type.kind == other->type.kind ||
                         (value->type.isNumeric() && other->type.is(TypeKind::Number));
    if (isRepeatable(value) || !oneForm || sortKey(value) != value) {
        return choose(operation(Operator::Equal, comparable({value, other}, site)),
                      nullOf(value->type), value, site);
    }
    const Values args = unify({value, other}, site);
    return convert(typedNative(args[0]->type, "fs_null_if", args, Errors::Never), value->type,
                   CastMode::Implicit, site);
}

ExprPtr decode(const Invocation& in)
{
    Values searched{in[0]};
    Values results;
    for (std::size_t i = 1; i < in.size(); ++i)
        (i % 2 == 1 && i + 1 < in.size() ? searched : results).push_back(in[i]);
    if (results.size() < searched.size())
        results.push_back(nullOf(types::null));
    searched = comparable(searched, in.site());
    results = unify(results, in.site());
    const Type type = results[0]->type;

    // CASE computes only the chosen result, but computes the subject again for each branch.
    const auto trivial = [](const ExprPtr& result) { return result->as<Literal>() != nullptr; };
    if (findNode(in[0], isVolatile) ||
        (!isRepeatable(in[0]) && std::ranges::all_of(results, trivial))) {
        results.insert(results.begin(), call(types::bigint, "fs_first_match({*})", searched));
        return call(type, "list_extract(list_value({1*}), {0})", results);
    }
    std::string sql = "CASE";
    Values args;
    for (std::size_t i = 1; i < searched.size(); ++i) {
        sql += fmt::format(" WHEN {{{}}} THEN {{{}}}", args.size(), args.size() + 1);
        args.push_back(operation(Operator::NotDistinct, {searched[0], searched[i]}));
        args.push_back(results[i - 1]);
    }
    sql += fmt::format(" ELSE {{{}}} END", args.size());
    args.push_back(results.back());
    return call(type, sql, args);
}

Translation extreme(bool greatest, bool ignoreNulls)
{
    return [=](const Invocation& in) {
        Values args = unify(in.args, in.site());
        const Type type = args[0]->type;
        args.insert(args.begin(), {booleanLiteral(greatest), booleanLiteral(ignoreNulls),
                                   booleanLiteral(type.isSemiStructured())});
        return typedNative(type, "fs_extreme", args, Errors::Never);
    };
}

// Unlike AND and OR, these round a number before they test it.
Translation logic(const char* pattern)
{
    return [pattern](const Invocation& in) {
        Values args;
        for (std::size_t i = 0; i < in.size(); ++i) {
            const ExprPtr value = in.type(i).isNumeric() ? in.as(i, types::integer) : in[i];
            args.push_back(in.coerce(value, Param::Boolean, in.siteOf(i)));
        }
        return call(types::boolean, pattern, args);
    };
}

} // namespace

Functions conditionalFunctions()
{
    using enum Param;
    using In = const Invocation&;
    const auto firstValue = [](In in) { return coalesce(in.args, in.site()); };
    return {
        {"COALESCE", takes({Any, Any}).more(Any), firstValue},
        {"IFNULL NVL", takes({Any, Any}), firstValue},
        {"ZEROIFNULL", takes({Numeric}),
         [](In in) {
             return coalesce({in[0], decimalLiteral(0, 0)}, in.site());
         }},
        {"IFF", takes({Boolean, Any, Any}),
         [](In in) { return choose(in[0], in[1], in[2], in.site()); }},
        {"NVL2", takes({Any, Any, Any}),
         [](In in) {
             return choose(operation(Operator::IsNull, {in[0]}), in[2], in[1], in.site());
         }},
        {"NULLIF", takes({Any, Any}), [](In in) { return nullIf(in[0], in[1], in.site()); }},
        {"NULLIFZERO", takes({Numeric}),
         [](In in) { return nullIf(in[0], decimalLiteral(0, 0), in.site()); }},
        {"DECODE", takes({Any, Any, Any}).more(Any), decode},
        {"EQUAL_NULL", takes({Any, Any}),
         [](In in) { return operation(Operator::NotDistinct, comparable(in.args, in.site())); }},
        {"GREATEST", takes({Any}).more(Any), extreme(true, false)},
        {"LEAST", takes({Any}).more(Any), extreme(false, false)},
        {"GREATEST_IGNORE_NULLS", takes({Any}).more(Any), extreme(true, true)},
        {"LEAST_IGNORE_NULLS", takes({Any}).more(Any), extreme(false, true)},
        {"BOOLAND", takes({Any, Any}), logic("{0} AND {1}")},
        {"BOOLOR", takes({Any, Any}), logic("{0} OR {1}")},
        {"BOOLXOR", takes({Any, Any}), logic("{0} <> {1}")},
        {"BOOLNOT", takes({Any}), logic("NOT {0}")},
        {"REGR_VALX", takes({Float, Float}),
         sql(types::real, "CASE WHEN {0} IS NOT NULL THEN {1} END")},
        {"REGR_VALY", takes({Float, Float}),
         sql(types::real, "CASE WHEN {1} IS NOT NULL THEN {0} END")},
    };
}

} // namespace freshet::plan
