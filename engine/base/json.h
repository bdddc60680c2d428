// VARIANT, OBJECT and ARRAY values as canonical JSON, read in place with no tree built.
//
// Canonical text has no spaces, sorted keys, one spelling for each string, no trailing zeros in
// a decimal, and an exponent on exactly the doubles. As in Snowflake, it may also hold NaN,
// Infinity and, for a SQL NULL in an array, undefined. A date, time, timestamp or binary value is a
// string after two characters of white space that name its type, so any JSON reader accepts it.
#pragma once

#include "engine/base/decimal.h"

#include <map>
#include <vector>

namespace freshet::json {

// In the order in which kinds sort, the three kinds of number being equals.
enum class Kind : std::uint8_t {
    Boolean,
    Integer,
    Decimal,
    Double,
    Text,
    Binary,
    Date,
    Time,
    TimestampNtz,
    TimestampLtz,
    TimestampTz,
    Object,
    Array,
    Null,
    Undefined,
};

inline constexpr std::string_view null = "null";
inline constexpr std::string_view undefined = "undefined";

[[nodiscard]] Kind kindOf(std::string_view value);
[[nodiscard]] constexpr bool isNumber(Kind kind)
{
    return kind >= Kind::Integer && kind <= Kind::Double;
}
// Text, and the typed values that are held as strings.
[[nodiscard]] constexpr bool isString(Kind kind)
{
    return kind >= Kind::Text && kind <= Kind::TimestampTz;
}

enum class Duplicates : std::uint8_t { Refuse, KeepLast };

// Canonical text for what PARSE_JSON accepts; nothing for blank text. Raises BadJson.
[[nodiscard]] std::optional<std::string> parse(std::string_view text,
                                               Duplicates duplicates = Duplicates::Refuse);

[[nodiscard]] std::string fromText(std::string_view text, Kind kind = Kind::Text);
// What fromText() puts between the quotes.
[[nodiscard]] std::string escaped(std::string_view text);
[[nodiscard]] std::string fromDecimal(Decimal number);
[[nodiscard]] std::string fromDouble(double number);

// JSON for people and other programs: without the marks of typed strings.
[[nodiscard]] std::string plain(std::string_view value);
// A string's contents, or any other value's plain JSON.
[[nodiscard]] std::string toText(std::string_view value);

using Elements = std::vector<std::string_view>;
[[nodiscard]] Elements elements(std::string_view array);
[[nodiscard]] std::string fromElements(const Elements& elements);

struct Member {
    std::string key;
    std::string_view value;
};
using Members = std::vector<Member>;
[[nodiscard]] Members members(std::string_view object);
// Raises BadJson for a key that comes twice.
[[nodiscard]] std::string fromMembers(Members members);
[[nodiscard]] std::string fromFields(const std::map<std::string, std::string>& fields);

// Nothing when the value is of another kind, or has no such part.
[[nodiscard]] std::optional<std::string_view> member(std::string_view value, std::string_view key);
[[nodiscard]] std::optional<std::string_view> element(std::string_view value, std::int64_t index);
// Follows a path such as a.b[0]."c d". Raises InvalidValue for one that is malformed.
[[nodiscard]] std::optional<std::string_view> atPath(std::string_view value, std::string_view path);

// Bytes that are equal, and sort, as the values do: 9 before 10, and 1 the same as 1e0.
[[nodiscard]] std::string sortKey(std::string_view value);

} // namespace freshet::json
