#include "engine/load/formats/json_document.h"

#include "engine/base/json.h"
#include "engine/base/text.h"

#include <algorithm>
#include <charconv>

namespace freshet::load {
namespace {

std::string withoutNulls(std::string_view value)
{
    if (json::kindOf(value) == json::Kind::Object) {
        std::map<std::string, std::string> kept;
        for (const json::Member& member : json::members(value)) {
            if (member.value != json::null)
                kept[member.key] = withoutNulls(member.value);
        }
        return json::fromFields(kept);
    }
    if (json::kindOf(value) != json::Kind::Array)
        return std::string(value == json::null ? json::undefined : value);
    std::vector<std::string> elements;
    std::ranges::transform(json::elements(value), std::back_inserter(elements), withoutNulls);
    return "[" + join(elements, ",") + "]";
}

// With 010 written as 8.
std::string withoutOctals(std::string_view text)
{
    std::string result;
    char quote = 0;
    for (std::size_t at = 0; at < text.size();) {
        const char c = text[at];
        std::size_t length = quote != 0 && c == '\\' ? 2 : 1;
        if (quote == 0 && (isDigit(c) || isLetter(c)))
            length = std::min(text.find_first_of(",:]} \t\r\n", at), text.size()) - at;
        else if (c == quote || (quote == 0 && (c == '"' || c == '\'')))
            quote = quote == 0 ? c : '\0';
        const std::string_view word = text.substr(at, length);
        std::uint64_t number = 0;
        const auto read = std::from_chars(word.data(), word.data() + word.size(), number, 8);
        const bool octal = c == '0' && read.ec == std::errc() && read.ptr == word.data() + length;
        result += octal ? std::to_string(number) : std::string(word);
        at += length;
    }
    return result;
}

} // namespace

std::optional<std::string> parseDocument(std::string_view text, const FileFormat& format)
{
    const auto duplicates =
        format.allowDuplicate ? json::Duplicates::KeepLast : json::Duplicates::Refuse;
    std::optional<std::string> value = format.enableOctal
                                           ? json::parse(withoutOctals(text), duplicates)
                                           : json::parse(text, duplicates);
    if (value && format.stripNullValues && value->find(json::null) != std::string::npos)
        value = withoutNulls(*value);
    return value == json::undefined ? std::nullopt : value;
}

} // namespace freshet::load
