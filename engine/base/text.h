// Small operations on UTF-8 text, and the quoting that keeps users' text as text in Snowflake SQL.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace freshet {

inline constexpr std::string_view noBreakSpace = "\xC2\xA0";

[[nodiscard]] constexpr bool isContinuationByte(char c)
{
    return (static_cast<unsigned char>(c) & 0xC0U) == 0x80U;
}
[[nodiscard]] constexpr bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}
[[nodiscard]] constexpr bool isLetter(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}
[[nodiscard]] constexpr bool isSpace(char c)
{
    return c == ' ' || (c >= '\t' && c <= '\r');
}

[[nodiscard]] std::size_t characterCount(std::string_view text);
[[nodiscard]] std::string_view firstCharacters(std::string_view text, std::size_t count);
// Fewer than `count`, where that would cut a character.
[[nodiscard]] std::string_view firstBytes(std::string_view text, std::size_t count);
void appendCodePoint(std::string& text, char32_t codePoint);

// These three change ASCII only, as keywords and unquoted names need.
[[nodiscard]] std::string upper(std::string_view text);
[[nodiscard]] std::string lower(std::string_view text);
[[nodiscard]] bool equalsIgnoringCase(std::string_view a, std::string_view b);

[[nodiscard]] std::string_view trimmed(std::string_view text);
[[nodiscard]] std::string join(const std::vector<std::string>& parts, std::string_view separator);

// "name", always quoted: safe in any statement.
[[nodiscard]] std::string quoteName(std::string_view name);
// NAME where that reads back as the same name (keywords aside), otherwise quoted.
[[nodiscard]] std::string displayName(std::string_view name);
// A Snowflake string literal.
[[nodiscard]] std::string quoteText(std::string_view text);

// SQL's LIKE without regard to ASCII case, as SHOW uses it.
[[nodiscard]] bool matchesLike(std::string_view text, std::string_view pattern);

// `Did you mean "X"?` for the nearest candidate, or nothing when none is near.
[[nodiscard]] std::string suggestName(std::string_view name,
                                      const std::vector<std::string>& candidates);

} // namespace freshet
