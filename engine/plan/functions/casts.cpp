// Which conversions exist, and the cheapest way to write each.
#include "engine/base/conversion.h"
#include "engine/plan/functions/building.h"

#include <fmt/core.h>

namespace freshet::plan {
namespace {

using enum TypeKind;

bool isCoercible(const Type& from, const Type& to)
{
    switch (from.kind) {
    case Boolean:
        return to.is(Text) || to.is(Variant);
    case Number:
        return to.is(Boolean) || to.is(Float) || to.isTimestamp() || to.is(Text) || to.is(Variant);
    case Float:
        return to.is(Boolean) || to.is(Number) || to.is(Text) || to.is(Variant);
    case Text:
        return to.is(Boolean) || to.isNumeric() || isTemporal(to);
    case Binary:
        return false;
    case Date:
        return to.isTimestamp() || to.is(Text);
    case Time:
        return to.is(Text);
    case Variant:
        return !to.is(Binary);
    case Object:
    case Array:
        return to.is(Variant);
    default:
        return isTemporal(to) || to.is(Text);
    }
}

bool isCastable(const Type& from, const Type& to)
{
    return isCoercible(from, to) || to.is(Text) || to.is(Variant) || to.is(Array) ||
           (to.is(Binary) && (from.is(Text) || from.is(Variant))) ||
           (from.is(Boolean) && to.isNumeric()) || (from.is(Float) && to.isTimestamp());
}

SqlError refusal(const Type& from, const Type& to, CastMode mode, Span span)
{
    const std::string source = typeName(from);
    const std::string target = typeName(to);
    if (mode == CastMode::Try) {
        return {ErrorCode::ArgumentType,
                fmt::format("Function TRY_CAST cannot be used with arguments of types {} and {}",
                            source, target),
                span, "TRY_CAST takes only text. Cast the value to VARCHAR first."};
    }
    const std::string hint = from.is(Text) && to.isSemiStructured() ? "PARSE_JSON reads JSON text."
                             : isCastable(from, to) ? "Cast it with ::" + target + "."
                                                    : "";
    if (mode == CastMode::Assign) {
        return {ErrorCode::ArgumentType,
                fmt::format("Expression type does not match column data type, expecting {} but "
                            "got {}",
                            target, source),
                span, hint};
    }
    return {ErrorCode::ArgumentType, fmt::format("Cannot convert {} to {}", source, target), span,
            hint};
}

// The physical type checks the range only where it has the same digits as the logical one.
bool needsRangeCheck(const Type& from, const Type& to)
{
    const int needed = leadingDigits(from) + (to.scale < from.scale ? 1 : 0);
    return needed > leadingDigits(to) && to.precision < Type::maxPrecision;
}

bool alwaysSucceeds(const Type& from, const Type& to)
{
    return to == types::text || to.is(Variant) || to.is(Array) ||
           (isTemporal(from) && isTemporal(to));
}

// DuckDB's own cast, where that gives Snowflake's answer; otherwise nothing.
std::string directCast(const Type& from, const Type& to, const Site& site)
{
    constexpr const char* cast = "CAST({0} AS {T})";
    const auto isWallClock = [&](const Type& type) {
        return type.is(TimestampNtz) || (type.is(TimestampLtz) && isUtc(site));
    };
    const bool keepsFraction = to.scale >= std::min(from.scale, 6);
    if (from.is(Null))
        return cast;
    if (from.is(Number) && to.is(Number))
        return "{0}";
    if (from.is(Number) && to.is(Boolean))
        return "{0} <> 0";
    if (from.is(Number) && to.is(Text))
        return from.scale < 18 && to.length >= from.precision + 3 ? cast : "";
    if ((from.is(Number) && to.is(Float)) || (from.is(Date) && isWallClock(to)) ||
        (isWallClock(from) && (to.is(Date) || (to.is(Time) && keepsFraction))))
        return cast;
    const bool sameForm = from.kind == to.kind || (isWallClock(from) && isWallClock(to)) ||
                          (from.isSemiStructured() && to.is(Variant));
    return sameForm && keepsFraction && to.length >= from.length ? "{0}" : "";
}

ExprPtr converted(const ExprPtr& value, const Type& to, const ExprPtr& format, bool tolerant,
                  const Site& site)
{
    const Settings& settings = site.environment.settings;
    if (const auto* fixedFormat = constantOf<std::string>(format)) {
        try {
            const Converter converter(value->type, to, TimeZone::named(settings.timeZone),
                                      *fixedFormat, settings.twoDigitCenturyStart);
            if (const auto* constant = value->as<Literal>()) {
                if (isNull(constant->value))
                    return nullOf(to);
                if (std::optional<Value> result = converter.attempt(constant->value))
                    return literal(std::move(*result), to);
                if (tolerant)
                    return literal({}, to);
                // A variable or an argument is a constant too, and its cast may be guarded.
                if (!site.inBranch)
                    return literal(converter.convert(constant->value), to);
            }
        } catch (SqlError& error) {
            error.span = site.span;
            throw;
        }
    }
    const bool safe = format->as<Literal>() && !value->type.is(Binary) &&
                      (tolerant || alwaysSucceeds(value->type, to));
    return typedNative(to, "fs_convert",
                       {value, format, enumLiteral(value->type.kind), enumLiteral(to.kind),
                        integerLiteral(to.is(Number) ? to.precision : to.length),
                        integerLiteral(to.scale), booleanLiteral(tolerant),
                        textLiteral(settings.timeZone),
                        integerLiteral(settings.twoDigitCenturyStart)},
                       safe ? Errors::Never : Errors::Possible);
}

} // namespace

bool isConvertible(const Type& from, const Type& to, CastMode mode)
{
    // TRY_CAST lets through what is not text only when there is nothing to convert.
    if (mode == CastMode::Try && from.is(Number) && to.is(Number))
        return from.scale == to.scale && !needsRangeCheck(from, to);
    if (from.is(Null) || from.kind == to.kind)
        return true;
    switch (mode) {
    case CastMode::Explicit:
        return isCastable(from, to);
    case CastMode::Try:
        return from.is(Text) && !to.isSemiStructured();
    case CastMode::Assign:
        return isCoercible(from, to) || (from.is(Text) && to.is(Binary));
    case CastMode::Implicit:
        return isCoercible(from, to);
    }
    return false;
}

ExprPtr convert(const ExprPtr& value, const Type& to, CastMode mode, const Site& site)
{
    const Type& from = value->type;
    if (from == to || to.is(Null))
        return value;
    if (!isConvertible(from, to, mode))
        throw refusal(from, to, mode, site.span);
    if (!value->as<Literal>()) {
        if (from.is(Number) && to.is(Number) && needsRangeCheck(from, to)) {
            return call(to, fmt::format("CAST({{0}} AS DECIMAL({},{}))", to.precision, to.scale),
                        {fallible(value)});
        }
        if (std::string sql = directCast(from, to, site); !sql.empty())
            return call(to, std::move(sql), {value});
    }
    return converted(value, to, textLiteral(sessionFormat(from, to, site.environment.settings)),
                     mode == CastMode::Try, site);
}

ExprPtr convertWithFormat(const ExprPtr& value, const Type& to, const ExprPtr& format,
                          CastMode mode, const Site& site)
{
    return converted(value, to, format, mode == CastMode::Try, site);
}

} // namespace freshet::plan
