#include "engine/plan/functions/coercion.h"

#include "engine/base/conversion.h"
#include "engine/plan/functions/building.h"
#include "engine/storage/physical.h"

#include <fmt/core.h>

#include <algorithm>

namespace freshet::plan {
namespace {

using enum TypeKind;
using Values = std::vector<ExprPtr>;

// A double tells apart all numbers of this many digits.
constexpr int doubleDigits = 15;

// Of two kinds that meet, the one with the higher rank wins.
int precedence(const Type& type)
{
    constexpr TypeKind order[] = {Null, Text,         Number,       Float,      Boolean,
                                  Date, TimestampNtz, TimestampLtz, TimestampTz};
    return static_cast<int>(std::ranges::find(order, type.kind) - order);
}

std::optional<Type> meet(Type a, Type b)
{
    if (a.is(Null) || b.is(Null))
        return a.is(Null) ? b : a;
    if (a.is(Number) && b.is(Number))
        return numberType(std::max(leadingDigits(a), leadingDigits(b)), std::max(a.scale, b.scale));
    if (a.kind == b.kind)
        return Type{a.kind, 0, std::max(a.scale, b.scale), std::max(a.length, b.length)};
    if (a.is(Variant) || b.is(Variant)) {
        const Type& other = a.is(Variant) ? b : a;
        const bool wraps = isConvertible(other, types::variant, CastMode::Implicit);
        return wraps ? types::variant : Type::of(other.kind);
    }
    if (precedence(a) > precedence(b))
        std::swap(a, b);
    if (!isConvertible(a, b, CastMode::Implicit) || (a.is(Number) && b.isTimestamp()) ||
        (a.isTimestamp() && b.is(Time)))
        return {};
    return Type::of(b.kind);
}

bool heldAlike(const Type& a, const Type& b)
{
    if (a.kind != b.kind)
        return false;
    const auto same = [&](storage::Width width) {
        return storage::physicalPrecision(a, width) == storage::physicalPrecision(b, width);
    };
    return !a.is(Number) ||
           (a.scale == b.scale && same(storage::Width::Narrow) && same(storage::Width::Wide));
}

// Gives a number literal no more digits than it needs, so that it never widens a column.
ExprPtr shrunk(const ExprPtr& value)
{
    const auto* unscaled = value->type.is(Number) ? constantOf<Int128>(value) : nullptr;
    if (!unscaled)
        return value;
    const Decimal number = withoutTrailingZeros({*unscaled, value->type.scale});
    return decimalLiteral(number.unscaled, number.scale);
}

// Text and variants that are compared with numbers keep their fractions and all whole digits.
ExprPtr comparedNumber(const ExprPtr& value, const Type& number, const Site& site)
{
    if (value->type.is(Text)) {
        const Type wide =
            numberType(Type::maxPrecision, std::max(numericTextType(value).scale, number.scale));
        return shrunk(convert(value, wide, CastMode::Implicit, site));
    }
    if (!value->type.is(Variant))
        return value;
    return convert(value,
                   number.precision <= doubleDigits
                       ? types::real
                       : numberType(Type::maxPrecision, std::max(12, number.scale)),
                   CastMode::Implicit, site);
}

// A literal that cannot be converted is an error only for the rows that choose it.
ExprPtr asBranch(const ExprPtr& value, const Type& to, const Site& site)
{
    try {
        return convert(value, to, CastMode::Implicit, site);
    } catch (const SqlError&) {
        return convert(call(value->type, "{0}", {value}), to, CastMode::Implicit, site);
    }
}

} // namespace

Type commonType(const Values& values, const Site& site)
{
    // Text goes last, so that the order of the values does not decide the type.
    Values ordered = values;
    std::stable_partition(ordered.begin(), ordered.end(),
                          [](const ExprPtr& v) { return !v->type.is(Text); });
    Type common;
    for (const ExprPtr& value : ordered) {
        const bool numeric = common.is(Number) && value->type.is(Text);
        const auto next = meet(common, numeric ? numericTextType(value) : value->type);
        if (!next) {
            throw SqlError(ErrorCode::ArgumentType,
                           fmt::format("Cannot convert {} and {} to a common type",
                                       typeName(common), typeName(value->type)),
                           site.span, "Cast one of them to the type of the other.");
        }
        common = *next;
    }
    return common;
}

Values unify(const Values& values, const Site& site)
{
    const Type common = commonType(values, site);
    Values result;
    for (const ExprPtr& value : values)
        result.push_back(asBranch(value, common, site));
    return result;
}

Values comparable(const Values& values, const Site& site)
{
    Values result;
    Values typed; // Those that decide what variants and text are read as.
    for (const ExprPtr& value : values) {
        result.push_back(shrunk(value));
        if (!value->type.is(Variant) && !value->type.is(Text) && !value->type.is(Null))
            typed.push_back(result.back());
    }
    Type common = commonType(typed.empty() ? result : typed, site);
    if (common.is(Number)) {
        for (ExprPtr& value : result)
            value = comparedNumber(value, common, site);
        common = commonType(result, site);
    } else if (common.is(Object) || common.is(Array)) {
        common = commonType(result, site);
    } else {
        common = Type::of(common.is(TimestampTz) ? TimestampLtz : common.kind);
    }
    for (ExprPtr& value : result) {
        if (!heldAlike(value->type, common))
            value = convert(value, common, CastMode::Implicit, site);
        value = sortKey(value);
    }
    return result;
}

ExprPtr equalityKey(const ExprPtr& value)
{
    if (!value->type.is(TimestampTz))
        return value;
    const Environment utc;
    return convert(value, types::ltz, CastMode::Implicit, {utc, {}});
}

ExprPtr sortKey(const ExprPtr& value)
{
    return value->type.isSemiStructured()
               ? native(types::binary, "fs_variant_key", {value}, Errors::Never)
               : equalityKey(value);
}

ExprPtr numberLiteral(std::string_view text, Span span)
{
    const auto numeral = Numeral::parse(text);
    if (!numeral) {
        throw SqlError(ErrorCode::BadNumber,
                       fmt::format("Numeric value '{}' is not recognized", text), span);
    }
    if (const auto number = numeral->exact())
        return decimalLiteral(number->unscaled, number->scale);
    if (text.find_first_of(".eE") == std::string_view::npos) {
        throw SqlError(ErrorCode::Compilation,
                       fmt::format("Integer literal is out of representable range: {}", text), span,
                       "A NUMBER holds 38 digits.");
    }
    return literal(numeral->toDouble(), types::real);
}

} // namespace freshet::plan
