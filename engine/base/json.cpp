#include "engine/base/json.h"

#include "engine/base/date_format.h"
#include "engine/base/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace freshet::json {
namespace {

constexpr std::size_t npos = std::string_view::npos;
// Canonical strings escape these, so they stand nowhere but in the mark of a typed string.
constexpr std::string_view markDigits = "\t\n\r";
constexpr std::string_view escapedCharacters = "\"\\\b\f\n\r\t";
constexpr std::string_view escapeLetters = "\"\\bfnrt";

// Just past the string whose opening quote is at `at`.
std::size_t stringEnd(std::string_view text, std::size_t at)
{
    for (++at; at < text.size() && text[at] != '"'; ++at)
        at += text[at] == '\\' ? 1 : 0;
    return std::min(at + 1, text.size());
}

// Walks over the comma-separated items of an array or object.
class Items {
public:
    explicit Items(std::string_view container) : m_rest(container.substr(1, container.size() - 2))
    {
    }

    [[nodiscard]] bool done() const { return m_rest.empty(); }

    std::string_view key() { return take(stringEnd(m_rest, 0)); }

    std::string_view value()
    {
        std::size_t at = 0;
        for (int depth = 0; at < m_rest.size() && (depth > 0 || m_rest[at] != ',');) {
            const char c = m_rest[at];
            depth += c == '[' || c == '{' ? 1 : c == ']' || c == '}' ? -1 : 0;
            at = c == '"' ? stringEnd(m_rest, at) : at + 1;
        }
        return take(at);
    }

private:
    std::string_view take(std::size_t length)
    {
        const std::string_view item = m_rest.substr(0, length);
        m_rest.remove_prefix(std::min(length + 1, m_rest.size()));
        return item;
    }

    std::string_view m_rest;
};

std::string unquote(std::string_view value)
{
    value = value.substr(value.find('"') + 1);
    value.remove_suffix(value.empty() ? 0 : 1);
    std::string text;
    for (std::size_t at = 0; (at = value.find('\\')) < value.size() - 1 && at != npos;) {
        text += value.substr(0, at);
        const std::size_t letter = escapeLetters.find(value[at + 1]);
        unsigned code = 0;
        if (letter == npos) {
            const std::string_view hex = value.substr(at + 2, 4);
            std::from_chars(hex.data(), hex.data() + hex.size(), code, 16);
        }
        text += letter == npos ? static_cast<char>(code) : escapedCharacters[letter];
        value.remove_prefix(std::min(value.size(), at + (letter == npos ? 6 : 2)));
    }
    return text.append(value);
}

void appendOrdered(std::string& key, std::int64_t number)
{
    const std::uint64_t bits = static_cast<std::uint64_t>(number) ^ (std::uint64_t{1} << 63U);
    for (int shift = 56; shift >= 0; shift -= 8)
        key += static_cast<char>(bits >> shift);
}

void appendNumberKey(std::string& key, std::string_view value)
{
    const auto number = Numeral::parse(value);
    if (!number || number->digits.empty()) {
        key += number ? '2' : value == "NaN" ? '5' : value[0] == '-' ? '0' : '4';
        return;
    }
    key += number->negative ? '1' : '3';
    const std::size_t start = key.size();
    appendOrdered(key, number->exponent + std::ssize(number->digits));
    key.append(number->digits).append(1, '\0');
    for (std::size_t i = start; number->negative && i < key.size(); ++i)
        key[i] = static_cast<char>(~static_cast<unsigned char>(key[i]));
}

// Ends with a zero byte, and holds none, so that a prefix sorts first.
void appendTextKey(std::string& key, std::string_view text)
{
    for (const char c : text)
        key += static_cast<char>(static_cast<unsigned char>(c) + 1);
    key += '\0';
}

void appendKey(std::string& key, std::string_view value)
{
    const Kind kind = kindOf(value);
    key += static_cast<char>(1 + static_cast<int>(isNumber(kind) ? Kind::Integer : kind));
    if (kind == Kind::Boolean) {
        key += value[0];
    } else if (isNumber(kind)) {
        appendNumberKey(key, value);
    } else if (kind == Kind::TimestampLtz || kind == Kind::TimestampTz) {
        const auto time = DateFormat::detectTimestamp(unquote(value)).value_or(ParsedTime());
        appendOrdered(key, Moment{time.wall, time.offsetSeconds.value_or(0)}.utc());
    } else if (isString(kind)) {
        appendTextKey(key, unquote(value));
    } else if (kind == Kind::Array || kind == Kind::Object) {
        for (Items items(value); !items.done();) {
            if (kind == Kind::Object)
                appendKey(key, items.key());
            appendKey(key, items.value());
        }
        key += '\0';
    }
}

} // namespace

Kind kindOf(std::string_view value)
{
    switch (value.empty() ? 'u' : value[0]) {
    case '"':
        return Kind::Text;
    case '{':
        return Kind::Object;
    case '[':
        return Kind::Array;
    case 't':
    case 'f':
        return Kind::Boolean;
    case 'n':
        return Kind::Null;
    case 'u':
        return Kind::Undefined;
    case '\t':
    case '\n':
        return static_cast<Kind>(static_cast<std::size_t>(Kind::Binary) +
                                 markDigits.find(value[0]) * 3 + markDigits.find(value[1]));
    default:
        return value.find_first_of("eNI") != npos ? Kind::Double
               : value.find('.') != npos          ? Kind::Decimal
                                                  : Kind::Integer;
    }
}

std::string fromText(std::string_view text, Kind kind)
{
    std::string value;
    value.reserve(text.size() + 2);
    if (kind != Kind::Text) {
        const int mark = static_cast<int>(kind) - static_cast<int>(Kind::Binary);
        value = {markDigits[mark / 3], markDigits[mark % 3]};
    }
    value += '"';
    for (const char c : text) {
        if (static_cast<unsigned char>(c) >= ' ' && c != '"' && c != '\\')
            value += c;
        else if (const std::size_t letter = escapedCharacters.find(c); letter != npos)
            value += {'\\', escapeLetters[letter]};
        else
            value += fmt::format("\\u{:04X}", static_cast<int>(c));
    }
    value += '"';
    return value;
}

std::string escaped(std::string_view text)
{
    const std::string quoted = fromText(text);
    return quoted.substr(1, quoted.size() - 2);
}

std::string fromDecimal(Decimal number)
{
    number = withoutTrailingZeros(number);
    return decimalText(number.unscaled, number.scale);
}

std::string fromDouble(double number)
{
    if (!std::isfinite(number))
        return std::isnan(number) ? "NaN" : number < 0 ? "-Infinity" : "Infinity";
    number += 0.0; // Which leaves zero without a sign, so that it has one spelling.
    // Snowflake prints sixteen digits; some doubles need one more to stay the same number.
    const std::string text = fmt::format("{:.15e}", number);
    return parseDouble(text) == number ? text : fmt::format("{:.16e}", number);
}

std::string plain(std::string_view value)
{
    std::string text(value);
    std::erase_if(text, [](char c) { return c == '\t' || c == '\n' || c == '\r'; });
    return text;
}

std::string toText(std::string_view value)
{
    return isString(kindOf(value)) ? unquote(value) : plain(value);
}

Elements elements(std::string_view array)
{
    Elements result;
    for (Items items(array); !items.done();)
        result.push_back(items.value());
    return result;
}

std::string fromElements(const Elements& elements)
{
    std::string value = "[";
    for (const std::string_view element : elements)
        value.append(value.size() > 1 ? "," : "").append(element);
    return value += ']';
}

Members members(std::string_view object)
{
    Members result;
    for (Items items(object); !items.done();)
        result.push_back({unquote(items.key()), items.value()});
    return result;
}

std::string fromMembers(Members members)
{
    std::ranges::sort(members, {}, &Member::key);
    if (const auto twin = std::ranges::adjacent_find(members, {}, &Member::key);
        twin != members.end())
        throw SqlError(ErrorCode::BadJson, "Duplicate field key " + quoteText(twin->key));
    std::string value = "{";
    for (const Member& member : members) {
        value.append(value.size() > 1 ? "," : "").append(fromText(member.key));
        value.append(":").append(member.value);
    }
    return value += '}';
}

std::string fromFields(const std::map<std::string, std::string>& fields)
{
    Members members;
    members.reserve(fields.size());
    for (const auto& [key, value] : fields)
        members.push_back({key, value});
    return fromMembers(std::move(members));
}

std::optional<std::string_view> member(std::string_view value, std::string_view key)
{
    if (!value.starts_with('{'))
        return {};
    const std::string wanted = fromText(key);
    for (Items items(value); !items.done();) {
        const bool found = items.key() == wanted;
        if (const std::string_view item = items.value(); found)
            return item;
    }
    return {};
}

std::optional<std::string_view> element(std::string_view value, std::int64_t index)
{
    if (!value.starts_with('['))
        return {};
    for (Items items(value); !items.done(); --index) {
        if (const std::string_view item = items.value(); index == 0)
            return item == undefined ? std::nullopt : std::optional(item);
    }
    return {};
}

std::optional<std::string_view> atPath(std::string_view value, std::string_view path)
{
    const auto malformed = [path] {
        return SqlError(ErrorCode::InvalidValue, "Invalid extraction path " + quoteText(path));
    };
    // A step that finds nothing leaves the empty text, in which later steps find nothing too.
    for (std::string_view rest = path; !rest.empty();) {
        const bool bracket = rest[0] == '[';
        const bool separator = (rest[0] == '.' || rest[0] == ':') && rest.size() < path.size();
        rest.remove_prefix(bracket || separator ? 1 : 0);
        const bool quoted = rest.starts_with('"') || (bracket && rest.starts_with('\''));
        const std::size_t end =
            quoted ? rest.find(rest[0], 1) : std::min(rest.find_first_of(".:[]"), rest.size());
        if (end == npos || end == 0)
            throw malformed();
        const std::string_view step = quoted ? rest.substr(1, end - 1) : rest.substr(0, end);
        rest.remove_prefix(end + (quoted ? 1 : 0));
        if (bracket && !rest.starts_with(']'))
            throw malformed();
        rest.remove_prefix(bracket ? 1 : 0);

        std::uint32_t index = 0;
        const char* stepEnd = step.data() + step.size();
        if (!bracket || quoted)
            value = member(value, step).value_or("");
        else if (std::from_chars(step.data(), stepEnd, index) ==
                 std::from_chars_result{stepEnd, std::errc()})
            value = element(value, index).value_or("");
        else
            throw malformed();
    }
    return value.empty() ? std::nullopt : std::optional(value);
}

std::string sortKey(std::string_view value)
{
    std::string key;
    appendKey(key, value);
    return key;
}

} // namespace freshet::json
