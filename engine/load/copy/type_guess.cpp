#include "engine/load/copy/type_guess.h"

#include "engine/base/json.h"
#include "engine/base/text.h"

#include <algorithm>

namespace freshet::load {
namespace {

// Text for what only looks like a number, such as the code 007 or the telephone +4812.
std::optional<Type> numberType(std::string_view text)
{
    if (!Numeral::parse(text))
        return {};
    const std::string_view digits = text.substr(text.starts_with('-') ? 1 : 0);
    if (digits[0] == '+' || (digits.size() > 1 && digits[0] == '0' && isDigit(digits[1])))
        return types::text;
    if (digits.find_first_of("eE") != std::string_view::npos)
        return types::real;
    const auto whole = static_cast<int>(std::min(digits.find('.'), digits.size()));
    const int scale = std::max(static_cast<int>(digits.size()) - whole - 1, 0);
    if (whole + scale >= Type::maxPrecision)
        return scale == 0 ? (whole == Type::maxPrecision ? types::integer : types::text)
                          : types::real;
    return Type::number(std::max(whole, 1) + scale, scale);
}

Type merged(const Type& a, const Type& b)
{
    if (a.is(TypeKind::Number) && b.is(TypeKind::Number)) {
        const int scale = std::max(a.scale, b.scale);
        const int digits = std::max(a.precision - a.scale, b.precision - b.scale) + scale;
        return digits <= Type::maxPrecision ? Type::number(digits, scale) : types::real;
    }
    if (a == b || a.is(TypeKind::Null))
        return b;
    if (a.isNumeric() && b.isNumeric())
        return types::real;
    const auto isDated = [](const Type& type) {
        return type.is(TypeKind::Date) || type.isTimestamp();
    };
    if (isDated(a) && isDated(b))
        return isZoned(a) || isZoned(b) ? types::tz : types::ntz;
    return a.isSemiStructured() || b.isSemiStructured() ? types::variant : types::text;
}

} // namespace

TypeGuess::TypeGuess(const Settings& settings)
{
    for (const Type& type : {types::date, types::time, types::ntz}) {
        const std::string format = sessionFormat(types::text, type, settings);
        const Type read = upper(format).find("TZH") == std::string::npos ? type : types::tz;
        if (!format.empty())
            m_formats.emplace_back(read,
                                   Converter(types::text, read, TimeZone::named("UTC"), format));
    }
}

Type TypeGuess::temporalOrText(std::string_view text) const
{
    for (const auto& [type, converter] : m_formats) {
        if (converter.attempt(std::string(text)))
            return type;
    }
    Type type = types::text;
    if (const auto time = DateFormat::detectTimestamp(text)) {
        const bool timed =
            text.find(':') != std::string_view::npos || time->wall % microsPerDay != 0;
        type = time->offsetSeconds ? types::tz : timed ? types::ntz : types::date;
    } else if (text.find(':') != std::string_view::npos && DateFormat::detectTime(text)) {
        type = types::time;
    }
    // COPY would read it by the format that has just failed.
    const bool hasFormat = std::ranges::any_of(m_formats, [&](const auto& format) {
        return format.first == type || (format.first.isTimestamp() && type.isTimestamp());
    });
    return hasFormat ? types::text : type;
}

void TypeGuess::addText(std::string_view text)
{
    if (m_type == types::text)
        return;
    text = trimmed(text);
    const std::optional<Type> number = numberType(text);
    if (equalsIgnoringCase(text, "true") || equalsIgnoringCase(text, "false"))
        return addType(types::boolean);
    const Type other = number && m_formats.empty() ? types::text : temporalOrText(text);
    addType(other == types::text ? number.value_or(other) : other);
}

void TypeGuess::addJson(std::string_view value)
{
    switch (json::kindOf(value)) {
    case json::Kind::Boolean:
        return addType(types::boolean);
    case json::Kind::Integer:
    case json::Kind::Decimal:
    case json::Kind::Double:
        return addType(numberType(value).value_or(types::real));
    case json::Kind::Object:
        return addType(types::object);
    case json::Kind::Array:
        return addType(types::array);
    case json::Kind::Null:
        return;
    default:
        return addType(m_type == types::text ? m_type : temporalOrText(json::toText(value)));
    }
}

void TypeGuess::addType(const Type& type)
{
    m_type = merged(m_type, type);
}

} // namespace freshet::load
