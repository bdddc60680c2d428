#include "engine/base/decimal.h"

#include "engine/base/text.h"
#include "engine/base/type.h"

#include <fast_float/fast_float.h>
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace freshet {
namespace {

constexpr int maxDigits = Type::maxPrecision;
constexpr double exactDoubleLimit = 9007199254740992.0; // 2^53
constexpr int exactDoublePowers = 22;

constexpr auto powers = [] {
    std::array<Int128, maxDigits + 1> table{};
    for (int i = 0; i <= maxDigits; ++i)
        table[i] = powerOfTen(i);
    return table;
}();

Int128 magnitude(Int128 value)
{
    return value < 0 ? -value : value;
}

bool fits64(Int128 value)
{
    return value == static_cast<std::int64_t>(value);
}

// Finishes a division of magnitudes that left `remainder` of `divisor`.
Int128 rounded(Int128 quotient, Int128 remainder, Int128 divisor, bool negative, Rounding rounding)
{
    const Int128 rest = divisor - remainder;
    bool away = false;
    switch (rounding) {
    case Rounding::HalfAway:
        away = remainder >= rest;
        break;
    case Rounding::HalfEven:
        away = remainder > rest || (remainder == rest && quotient % 2 != 0);
        break;
    case Rounding::TowardZero:
        break;
    case Rounding::Floor:
    case Rounding::Ceiling:
        away = remainder != 0 && negative == (rounding == Rounding::Floor);
        break;
    }
    quotient += away ? 1 : 0;
    return negative ? -quotient : quotient;
}

Int128 roundedQuotient(Int128 dividend, Int128 divisor, bool negative, Rounding rounding)
{
    const Int128 quotient =
        fits64(dividend) && fits64(divisor)
            ? static_cast<std::int64_t>(dividend) / static_cast<std::int64_t>(divisor)
            : dividend / divisor;
    return rounded(quotient, dividend - quotient * divisor, divisor, negative, rounding);
}

Int128 product(Int128 a, Int128 b)
{
    Int128 result = 0;
    if (__builtin_mul_overflow(a, b, &result))
        throw numberOutOfRange();
    return result;
}

Int128 sum(Int128 a, Int128 b)
{
    Int128 result = 0;
    if (__builtin_add_overflow(a, b, &result))
        throw numberOutOfRange();
    return result;
}

} // namespace

Int128 tenTo(int exponent)
{
    return powers.at(exponent);
}

bool fitsDigits(Int128 unscaled, int digits)
{
    return unscaled < powers[digits] && unscaled > -powers[digits];
}

int digitCount(Int128 unscaled)
{
    int digits = 1;
    while (digits < maxDigits && !fitsDigits(unscaled, digits))
        ++digits;
    return digits;
}

Decimal withoutTrailingZeros(Decimal number)
{
    while (number.scale > 0 && number.unscaled % 10 == 0)
        number = {number.unscaled / 10, number.scale - 1};
    return number;
}

SqlError numberOutOfRange(std::string_view value)
{
    return {ErrorCode::OutOfRange, value.empty()
                                       ? "Number out of representable range"
                                       : fmt::format("Numeric value '{}' is out of range", value)};
}

SqlError divisionByZero()
{
    return {ErrorCode::DivisionByZero,
            "Division by zero",
            {},
            "DIV0(a, b) gives 0 for a zero divisor, and a / NULLIF(b, 0) gives NULL."};
}

std::optional<Int128> rescale(Decimal number, int scale, Rounding rounding)
{
    const int shift = scale - number.scale;
    if (number.unscaled == 0 || shift == 0)
        return number.unscaled;
    if (shift > 0) {
        if (shift > maxDigits || !fitsDigits(number.unscaled, maxDigits - shift))
            return {};
        return number.unscaled * powers[shift];
    }
    const bool negative = number.unscaled < 0;
    if (-shift > maxDigits)
        return rounded(0, 1, powers[maxDigits], negative, rounding);
    return roundedQuotient(magnitude(number.unscaled), powers[-shift], negative, rounding);
}

Int128 multiply(Decimal a, Decimal b, int scale)
{
    // Splitting both at the dropped digits keeps every partial product within the result's size.
    const Int128 unit = tenTo(a.scale + b.scale - scale);
    const Int128 x = magnitude(a.unscaled);
    const Int128 y = magnitude(b.unscaled);
    Int128 result = 0;
    if (!__builtin_mul_overflow(x, y, &result)) {
        result = roundedQuotient(result, unit, false, Rounding::HalfAway);
    } else {
        result = sum(sum(product(x, y / unit), product(x / unit, y % unit)),
                     roundedQuotient(product(x % unit, y % unit), unit, false, Rounding::HalfAway));
    }
    return (a.unscaled < 0) != (b.unscaled < 0) ? -result : result;
}

Int128 divide(Decimal a, Decimal b, int scale, Rounding rounding)
{
    if (b.unscaled == 0)
        throw divisionByZero();
    const int shift = scale - a.scale + b.scale;
    const bool negative = (a.unscaled < 0) != (b.unscaled < 0);
    const Int128 dividend = magnitude(a.unscaled);
    const Int128 divisor = magnitude(b.unscaled);
    if (shift <= maxDigits && fitsDigits(dividend, maxDigits - shift))
        return roundedQuotient(dividend * powers[shift], divisor, negative, rounding);

    // Long division. Ten times the remainder may not fit, so it is added up modulo the divisor.
    Int128 quotient = dividend / divisor;
    Int128 remainder = dividend % divisor;
    for (int place = 0; place < shift; ++place) {
        UInt128 next = 0;
        int digit = 0;
        for (int i = 0; i < 10; ++i) {
            next += remainder;
            if (next >= static_cast<UInt128>(divisor)) {
                next -= divisor;
                ++digit;
            }
        }
        quotient = sum(product(quotient, 10), digit);
        remainder = static_cast<Int128>(next);
    }
    if (!fitsDigits(quotient, maxDigits))
        throw numberOutOfRange();
    return rounded(quotient, remainder, divisor, negative, rounding);
}

std::optional<Numeral> Numeral::parse(std::string_view text)
{
    const auto takeSign = [&] {
        const bool minus = text.starts_with('-');
        text.remove_prefix(minus || text.starts_with('+') ? 1 : 0);
        return minus;
    };
    Numeral result{.negative = takeSign()};
    bool point = false;
    bool any = false;
    for (; !text.empty() && (isDigit(text[0]) || (text[0] == '.' && !point));
         text.remove_prefix(1)) {
        if (text[0] == '.') {
            point = true;
            continue;
        }
        any = true;
        result.exponent -= point ? 1 : 0;
        if (text[0] != '0' || !result.digits.empty())
            result.digits += text[0];
    }
    if (text.starts_with('e') || text.starts_with('E')) {
        text.remove_prefix(1);
        const bool minus = takeSign();
        any = any && !text.empty();
        int power = 0;
        for (; !text.empty() && isDigit(text[0]); text.remove_prefix(1))
            power = std::min(power * 10 + (text[0] - '0'), 100'000'000);
        result.exponent += minus ? -power : power;
    }
    if (!any || !text.empty())
        return {};
    for (; result.digits.ends_with('0'); result.digits.pop_back())
        ++result.exponent;
    return result.digits.empty() ? Numeral() : result;
}

Numeral Numeral::of(double value)
{
    return parse(fmt::format("{}", value)).value_or(Numeral());
}

std::optional<Int128> Numeral::atScale(int scale) const
{
    const int size = static_cast<int>(digits.size());
    const int kept = size + exponent + scale;
    if (size == 0 || kept < 0)
        return 0;
    if (kept > maxDigits)
        return {};
    Int128 result = 0;
    for (int i = 0; i < kept; ++i)
        result = result * 10 + (i < size ? digits[i] - '0' : 0);
    result += kept < size && digits[kept] >= '5' ? 1 : 0;
    if (!fitsDigits(result, maxDigits))
        return {};
    return negative ? -result : result;
}

std::optional<Decimal> Numeral::exact() const
{
    const int scale = std::max(0, -exponent);
    const auto unscaled = scale < maxDigits ? atScale(scale) : std::nullopt;
    return unscaled ? std::optional(Decimal{*unscaled, scale}) : std::nullopt;
}

double Numeral::toDouble() const
{
    const std::string text = fmt::format("0{}e{}", digits, exponent);
    double result = 0;
    if (fast_float::from_chars(text.data(), text.data() + text.size(), result).ec != std::errc())
        result = exponent + std::ssize(digits) > 0 ? std::numeric_limits<double>::infinity() : 0;
    return negative ? -result : result;
}

double toDouble(Decimal number)
{
    const auto whole = static_cast<double>(number.unscaled);
    if (number.scale == 0 ||
        (std::abs(whole) < exactDoubleLimit && number.scale <= exactDoublePowers))
        return whole / static_cast<double>(powers[number.scale]);
    return parseDouble(decimalText(number.unscaled, number.scale)).value_or(0);
}

std::optional<Int128> fromDouble(double value, int scale)
{
    if (!std::isfinite(value))
        return {};
    const double scaled = std::round(value * static_cast<double>(powers[scale]));
    if (std::abs(scaled) < exactDoubleLimit)
        return static_cast<std::int64_t>(scaled);
    if (value == std::trunc(value) && std::abs(value) < 1e38)
        return rescale({static_cast<Int128>(value), 0}, scale);
    return Numeral::of(value).atScale(scale);
}

std::optional<double> parseDouble(std::string_view text)
{
    if (const auto numeral = Numeral::parse(text))
        return numeral->toDouble();
    if (equalsIgnoringCase(text, "nan"))
        return std::numeric_limits<double>::quiet_NaN();
    const bool negative = text.starts_with('-');
    text.remove_prefix(negative || text.starts_with('+') ? 1 : 0);
    if (equalsIgnoringCase(text, "inf") || equalsIgnoringCase(text, "infinity"))
        return (negative ? -1 : 1) * std::numeric_limits<double>::infinity();
    return {};
}

std::string doubleText(double value)
{
    if (std::isnan(value))
        return "NaN";
    // Up to fifteen whole digits are all kept.
    const double size = std::abs(value);
    return size >= 1e9 && size < 1e15 ? fmt::format("{:.0f}", value)
                                      : fmt::format("{:.10g}", value);
}

} // namespace freshet
