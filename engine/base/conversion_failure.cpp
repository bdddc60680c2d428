// Snowflake's words and numbers for a cast that fails.
#include "engine/base/conversion.h"
#include "engine/base/json.h"
#include "engine/base/text.h"

#include <fmt/core.h>

namespace freshet {
namespace {

std::string shortened(const std::string& text)
{
    constexpr std::size_t longest = 200;
    return text.size() <= longest ? text : std::string(firstBytes(text, longest)) + "...";
}

} // namespace

SqlError Converter::failure(const Value& value) const
{
    const Result whole = Converter(m_from, types::text, *m_zone).attempt(value);
    const std::string full = whole && !isNull(*whole) ? std::get<std::string>(*whole) : "";
    const std::string text = shortened(full);
    if (m_from.is(TypeKind::Binary) && m_binaryFormat == BinaryFormat::Utf8)
        return {ErrorCode::BadData, fmt::format("Invalid UTF8 detected in binary '{}'", text)};
    if (m_to.is(TypeKind::Text) || (m_from.is(TypeKind::Binary) && m_to.is(TypeKind::Binary))) {
        return {ErrorCode::TooLong,
                fmt::format("String '{}' is too long and would be truncated", text),
                {},
                fmt::format("The type is {}.", typeName(m_to))};
    }
    if (m_to.is(TypeKind::Number) && (m_from.isNumeric() || readNumeral(full))) {
        SqlError error = numberOutOfRange(text);
        error.hint = fmt::format("The type is {}.", typeName(m_to));
        return error;
    }
    if (m_from.isSemiStructured()) {
        return {ErrorCode::BadCast,
                fmt::format("Failed to cast variant value {} to {}",
                            shortened(json::plain(std::get<std::string>(value))), typeName(m_to)),
                {},
                "TRY_CAST(value::VARCHAR AS type) gives NULL instead."};
    }

    struct Words {
        ErrorCode code;
        std::string_view noun;
        std::string_view function;
    };
    const Words words =
        m_to.is(TypeKind::Number)    ? Words{ErrorCode::BadNumber, "Numeric value", "NUMBER"}
        : m_to.is(TypeKind::Float)   ? Words{ErrorCode::BadNumber, "Numeric value", "DOUBLE"}
        : m_to.is(TypeKind::Boolean) ? Words{ErrorCode::BadBoolean, "Boolean value", "BOOLEAN"}
        : m_to.is(TypeKind::Date)    ? Words{ErrorCode::BadDate, "Date", "DATE"}
        : m_to.is(TypeKind::Time)    ? Words{ErrorCode::BadTime, "Time", "TIME"}
        : m_to.isTimestamp()         ? Words{ErrorCode::BadTimestamp, "Timestamp", "TIMESTAMP"}
                                     : Words{ErrorCode::BadData, "Binary value", "BINARY"};
    return {words.code,
            m_format.empty() ? fmt::format("{} '{}' is not recognized", words.noun, text)
                             : fmt::format("Can't parse '{}' as {} with format '{}'", text,
                                           lower(words.function), m_format),
            {},
            m_from.is(TypeKind::Text)
                ? fmt::format("TRY_TO_{} gives NULL for text that it cannot read.", words.function)
                : ""};
}

} // namespace freshet
