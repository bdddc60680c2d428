#include "engine/plan/functions/building.h"

#include "engine/base/json.h"
#include "engine/base/text.h"
#include "engine/base/time_zone.h"
#include "engine/runtime/protocol.h"

#include <algorithm>

namespace freshet::plan {
namespace {

constexpr int repeatableNodes = 40;

} // namespace

Type numberType(int leadingDigits, int scale)
{
    return Type::number(std::clamp(leadingDigits + scale, 1, Type::maxPrecision), scale);
}

ExprPtr decimalLiteral(Int128 unscaled, int scale)
{
    return literal(unscaled, numberType(std::max(1, digitCount(unscaled) - scale), scale));
}

ExprPtr native(const Type& result, std::string_view name, std::vector<ExprPtr> args, Errors errors)
{
    // A constant would be folded, and its mark with it.
    const auto varying = std::ranges::find_if_not(args, isConstant);
    if (errors == Errors::Possible && varying != args.end())
        *varying = fallible(*varying);
    const std::string sql = std::string(name) + "({*})";
    const bool scaled = result.is(TypeKind::Number) && result.scale > 0;
    return call(result, scaled ? "{N}(" + sql + ")" : sql, std::move(args));
}

ExprPtr typedNative(const Type& result, std::string_view name, std::vector<ExprPtr> args,
                    Errors errors)
{
    return native(result, runtime::typedName(name, result), std::move(args), errors);
}

ExprPtr fallible(const ExprPtr& value)
{
    const Type& type = value->type;
    switch (type.kind) {
    case TypeKind::Boolean:
        return call(type, "subtract(CAST({0} AS INTEGER), 0) = 1", {value});
    case TypeKind::Number:
    case TypeKind::Float:
    case TypeKind::Date:
    case TypeKind::TimestampTz:
        return call(type, "subtract({0}, 0)", {value});
    case TypeKind::Time:
    case TypeKind::TimestampNtz:
    case TypeKind::TimestampLtz:
        return call(type, "subtract({0}, INTERVAL 0 DAY)", {value});
    case TypeKind::Binary:
        return call(type, "repeat({0}, 1)", {value});
    default:
        return call(type, "decode(encode({0}))", {value});
    }
}

bool isConstant(const ExprPtr& expr)
{
    const auto readsRows = [](const Expr& node) {
        return node.as<ColumnRef>() || node.as<Aggregate>() || node.as<Subquery>();
    };
    return !findNode(expr, readsRows) && !findNode(expr, isVolatile);
}

bool isRepeatable(const ExprPtr& expr)
{
    int nodes = 0;
    const auto costly = [&](const Expr& node) {
        return ++nodes > repeatableNodes || node.as<Subquery>();
    };
    return !findNode(expr, costly) && !findNode(expr, isVolatile);
}

bool isUtc(const Site& site)
{
    return TimeZone::named(site.environment.settings.timeZone).isUtc();
}

Type numericTextType(const ExprPtr& text)
{
    const auto* written = constantOf<std::string>(text);
    const auto numeral = written ? Numeral::parse(trimmed(*written)) : std::nullopt;
    const Decimal number = (numeral ? numeral->exact() : std::nullopt).value_or(Decimal());
    return numberType(std::max(13, digitCount(number.unscaled) - number.scale),
                      std::max(5, number.scale));
}

ExprPtr asVariant(const ExprPtr& value, const Site& site)
{
    return value->type.isSemiStructured()
               ? value
               : convert(value, types::variant, CastMode::Explicit, site);
}

ExprPtr withoutJsonNull(const ExprPtr& variant)
{
    return native(types::variant, "fs_keep_kind",
                  {variant, enumLiteral(json::Kind::Boolean), enumLiteral(json::Kind::Array)},
                  Errors::Never);
}

} // namespace freshet::plan
