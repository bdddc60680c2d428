#include "engine/plan/functions/functions.h"

#include "engine/base/text.h"
#include "engine/plan/functions/function_table.h"
#include "engine/plan/functions/notifications.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace freshet::plan {
namespace {

using Table = std::map<std::string_view, Function>;

Table buildTable()
{
    Table rows;
    for (const auto family :
         {operatorFunctions, conditionalFunctions, conversionFunctions, numericFunctions,
          textFunctions, dateFunctions, semiStructuredFunctions, contextFunctions,
          aggregateFunctions, windowFunctions, notificationFunctions}) {
        for (const Function& function : family()) {
            for (std::string_view names = function.names; !names.empty();) {
                const std::string_view name = names.substr(0, names.find(' '));
                rows.emplace(name, function);
                names.remove_prefix(std::min(names.size(), name.size() + 1));
            }
        }
    }
    return rows;
}

const Table& table()
{
    static const Table rows = buildTable();
    return rows;
}

const Function* findFunction(std::string_view name)
{
    const auto found = table().find(name);
    return found == table().end() ? nullptr : &found->second;
}

SqlError unknownFunction(const CallSite& call)
{
    constexpr std::pair<std::string_view, std::string_view> elsewhere[] = {
        {"AI_", "Cortex AI"},           {"SNOWFLAKE.CORTEX.", "Cortex AI"},
        {"SNOWFLAKE.ML.", "Cortex ML"}, {"VECTOR_", "vector"},
        {"ST_", "geospatial"},          {"H3_", "geospatial"},
        {"TO_GEO", "geospatial"},       {"TRY_TO_GEO", "geospatial"},
    };
    for (const auto& [prefix, feature] : elsewhere) {
        if (call.name.starts_with(prefix)) {
            return {ErrorCode::Unsupported,
                    fmt::format("{} is one of the {} functions of Snowflake's cloud service, which "
                                "Freshet does not support",
                                call.name, feature),
                    call.site.span};
        }
    }
    constexpr std::string_view missing[] = {"APPROX_TOP_K", "CHECK_XML",   "COLLATE",   "COLLATION",
                                            "COMPRESS",     "DECOMPRESS_", "DECRYPT",   "ENCRYPT",
                                            "FILTER",       "HLL_",        "MAP_",      "MINHASH",
                                            "PARSE_IP",     "PARSE_XML",   "REDUCE",    "SEARCH",
                                            "TO_DECFLOAT",  "TO_XML",      "TRANSFORM", "XMLGET"};
    const auto matches = [&](std::string_view name) {
        return name.ends_with('_') ? call.name.starts_with(name) : call.name == name;
    };
    if (std::ranges::any_of(missing, matches)) {
        return {ErrorCode::Unsupported, "Freshet does not support the function " + call.name,
                call.site.span};
    }
    // What other dialects call them.
    constexpr std::pair<std::string_view, std::string_view> counterparts[] = {
        {"DATE_ADD", "DATEADD"}, {"DATE_DIFF", "DATEDIFF"},    {"DATE_FORMAT", "TO_CHAR"},
        {"DATE_SUB", "DATEADD"}, {"GROUP_CONCAT", "LISTAGG"},  {"IF", "IFF"},
        {"ISNULL", "IFNULL"},    {"NOW", "CURRENT_TIMESTAMP"}, {"STRING_AGG", "LISTAGG"}};
    std::string hint = suggestName(call.name, functionNames());
    for (const auto& [foreign, ours] : counterparts) {
        if (call.name == foreign)
            hint = fmt::format("Snowflake has {} for that.", ours);
    }
    return {ErrorCode::UndefinedFunction, "Unknown function " + call.name, call.site.span, hint};
}

void checkClauses(const CallSite& call, Role role)
{
    const auto refuse = [&](std::string_view what) {
        return SqlError(ErrorCode::Compilation, fmt::format("{} {}", call.name, what),
                        call.site.span);
    };
    const bool window = role == Role::Window || role == Role::Navigation;
    if (role == Role::Scalar && call.over)
        throw refuse("is not a window function, so it does not take OVER");
    if (window && !call.over)
        throw refuse("is a window function, so it needs OVER (...)");
    if (call.distinct && (role == Role::Scalar || window))
        throw refuse("does not take DISTINCT");
    if (!call.withinGroup.empty() && role != Role::OrderedAggregate)
        throw refuse("does not take WITHIN GROUP");
    if (call.ignoreNulls && role != Role::Navigation)
        throw refuse("does not take IGNORE NULLS or RESPECT NULLS");
}

void checkCount(const CallSite& call, const Signature& signature)
{
    const std::size_t count = call.args.size();
    if (count >= signature.least && count <= signature.most)
        return;
    const std::string expected = signature.most == Signature::unbounded
                                     ? fmt::format("at least {}", signature.least)
                                 : signature.most == signature.least
                                     ? std::to_string(signature.least)
                                     : fmt::format("{} to {}", signature.least, signature.most);
    throw SqlError(ErrorCode::ArgumentCount,
                   fmt::format("{} arguments for function {}: expected {}, got {}",
                               count < signature.least ? "not enough" : "too many", call.name,
                               expected, count),
                   call.site.span);
}

} // namespace

ExprPtr bindFunction(const CallSite& call)
{
    const Function* function = findFunction(call.name);
    if (!function)
        throw unknownFunction(call);
    checkClauses(call, function->role);
    checkCount(call, function->signature);

    Invocation invocation{call, call.args};
    const std::vector<Param>& params = function->signature.params;
    for (std::size_t i = 0; i < invocation.size(); ++i)
        invocation.args[i] = invocation.as(i, params[std::min(i, params.size() - 1)]);
    ExprPtr result = function->translate(invocation);
    if (function->determinism == Determinism::Deterministic)
        return result;
    if (const auto* scalar = result->as<Call>())
        return makeExpr(result->type, Call{call.name, scalar->sql, function->determinism},
                        result->args);
    return makeExpr(result->type, Call{call.name, "{0}", function->determinism}, {result});
}

bool isFunction(std::string_view name)
{
    return findFunction(name) != nullptr;
}

std::vector<std::string> functionNames()
{
    std::vector<std::string> names;
    for (const auto& [name, function] : table()) {
        if (isLetter(name[0]) && name != "NEGATE" && name != "UNARY_PLUS" && name != "INTERVAL_ADD")
            names.emplace_back(name);
    }
    return names;
}

std::optional<std::size_t> datePartArgument(std::string_view name)
{
    const Function* function = findFunction(name);
    if (!function)
        return {};
    const std::vector<Param>& params = function->signature.params;
    const auto found = std::ranges::find(params, Param::Part);
    return found == params.end() ? std::nullopt
                                 : std::optional<std::size_t>(found - params.begin());
}

bool isDatePart(std::string_view word)
{
    return datePartNamed(word).has_value();
}

} // namespace freshet::plan
