// Parsing, paths, type tests and objects.
#include "engine/base/json.h"
#include "engine/base/text.h"
#include "engine/runtime/families.h"

#include <algorithm>
#include <array>

namespace freshet::runtime {
namespace {

using json::Kind;

// The second argument of PARSE_JSON is 's' (strict) or 'd' (of duplicate keys, keep the last).
json::Duplicates duplicatesOf(const Args& args)
{
    const std::string_view parameter = args.text(1, "s");
    if (parameter != "s" && parameter != "d")
        throw SqlError(ErrorCode::InvalidValue, "The parameter of PARSE_JSON must be 'd' or 's'");
    return parameter == "d" ? json::Duplicates::KeepLast : json::Duplicates::Refuse;
}

Value parsed(std::string_view text, json::Duplicates duplicates)
{
    auto value = json::parse(text, duplicates);
    return value ? Value(std::move(*value)) : Value();
}

Value tryParse(const Args& args)
{
    const json::Duplicates duplicates = duplicatesOf(args);
    try {
        return parsed(args.text(0), duplicates);
    } catch (const SqlError&) {
        return {};
    }
}

Value check(const Args& args)
{
    try {
        parsed(args.text(0), json::Duplicates::Refuse);
        return {};
    } catch (const SqlError& error) {
        return error.message.substr(error.message.find(": ") + 2);
    }
}

Value typeOf(const Args& args)
{
    constexpr std::array names = {"BOOLEAN",       "INTEGER",       "DECIMAL",      "DOUBLE",
                                  "VARCHAR",       "BINARY",        "DATE",         "TIME",
                                  "TIMESTAMP_NTZ", "TIMESTAMP_LTZ", "TIMESTAMP_TZ", "OBJECT",
                                  "ARRAY",         "NULL_VALUE"};
    return std::string(names.at(static_cast<std::size_t>(json::kindOf(args.text(0)))));
}

std::optional<std::string_view> elementAt(std::string_view value, Int128 index)
{
    if (index < 0 || index > INT32_MAX) {
        throw SqlError(ErrorCode::InvalidValue, "Invalid extraction path '" +
                                                    decimalText(index, 0) +
                                                    "': expecting a non-negative integer");
    }
    return json::element(value, static_cast<std::int64_t>(index));
}

// (value, keys and indexes...)
Value get(const Args& args)
{
    std::optional<std::string_view> value = args.text(0);
    for (std::size_t i = 1; value && i < args.size(); ++i) {
        value =
            args.isText(i) ? json::member(*value, args.text(i)) : elementAt(*value, args.wide(i));
    }
    return textValue(value);
}

Value getByVariant(const Args& args)
{
    const std::string_view step = args.text(1);
    if (json::isString(json::kindOf(step)))
        return textValue(json::member(args.text(0), json::toText(step)));
    const auto number = Numeral::parse(step);
    return number ? textValue(elementAt(args.text(0), number->atScale(0).value_or(-1))) : Value();
}

Value getIgnoringCase(const Args& args)
{
    auto found = json::member(args.text(0), args.text(1));
    if (found || json::kindOf(args.text(0)) != Kind::Object)
        return textValue(found);
    for (const json::Member& member : json::members(args.text(0))) {
        if (equalsIgnoringCase(member.key, args.text(1)))
            found = member.value;
    }
    return textValue(found);
}

// (keep nulls, key, value...)
Value constructObject(const Args& args)
{
    json::Members members;
    for (std::size_t i = 1; i < args.size(); i += 2) {
        if (!args.isNull(i) && (!args.isNull(i + 1) || args.boolean(0))) {
            members.push_back(
                {std::string(args.text(i)), args.isNull(i + 1) ? json::null : args.text(i + 1)});
        }
    }
    return json::fromMembers(std::move(members));
}

Value insertMember(const Args& args)
{
    if (args.isNull(0) || args.isNull(1))
        return args.value(0);
    json::Members members = json::members(args.text(0));
    if (args.size() > 3 && !args.isNull(3) && args.boolean(3))
        std::erase_if(members, [&](const json::Member& old) { return old.key == args.text(1); });
    if (!args.isNull(2))
        members.push_back({std::string(args.text(1)), args.text(2)});
    return json::fromMembers(std::move(members));
}

// (object, array of keys, whether to keep those or the others)
Value filter(const Args& args)
{
    const json::Elements keys = json::elements(args.text(1));
    json::Members members = json::members(args.text(0));
    std::erase_if(members, [&](const json::Member& member) {
        return (std::ranges::find(keys, json::fromText(member.key)) != keys.end()) !=
               args.boolean(2);
    });
    return json::fromMembers(std::move(members));
}

Value keys(const Args& args)
{
    std::vector<std::string> names;
    for (const json::Member& member : json::members(args.text(0)))
        names.push_back(json::fromText(member.key));
    return json::fromElements({names.begin(), names.end()});
}

Value objectOfArrays(const Args& args)
{
    const json::Elements names = json::elements(args.text(0));
    const json::Elements values = json::elements(args.text(1));
    if (names.size() != values.size())
        throw SqlError(ErrorCode::BadData, "Key array and value array had unequal lengths");
    json::Members members;
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (json::kindOf(names[i]) >= Kind::Null)
            continue;
        if (json::kindOf(names[i]) != Kind::Text)
            throw SqlError(ErrorCode::BadData, "Key array contains non-string values");
        members.push_back(
            {json::toText(names[i]), values[i] == json::undefined ? json::null : values[i]});
    }
    return json::fromMembers(std::move(members));
}

Value objectOfPairs(const Args& args)
{
    json::Members members;
    for (const std::string_view pair : json::elements(args.text(0))) {
        const json::Elements both = json::elements(pair);
        members.push_back({json::toText(both[0]), both[1]});
    }
    return json::fromMembers(std::move(members));
}

} // namespace

void addVariantNatives(Registry& registry)
{
    using In = const Args&;
    using types::variant, types::object;
    registry.add("fs_parse_json", variant,
                 [](In args) { return parsed(args.text(0), duplicatesOf(args)); });
    registry.add("fs_try_parse_json", variant, tryParse);
    registry.add("fs_check_json", types::text, check);
    registry.add("fs_to_json", types::text, [](In args) { return json::plain(args.text(0)); });
    registry.add("fs_variant_key", types::binary,
                 [](In args) { return json::sortKey(args.text(0)); });

    registry.add("fs_typeof", types::text, typeOf);
    registry.add("fs_kind", types::bigint, [](In args) {
        return integerValue(static_cast<int>(json::kindOf(args.text(0))));
    });
    registry.add("fs_keep_kind", variant, [](In args) {
        const Kind kind = json::kindOf(args.text(0));
        return kind >= args.option<Kind>(1) && kind <= args.option<Kind>(2) ? args.value(0)
                                                                            : Value();
    });

    registry.add("fs_get", variant, get);
    registry.add("fs_get_by_variant", variant, getByVariant);
    registry.add("fs_get_ignore_case", variant, getIgnoringCase);
    registry.add("fs_get_path", variant,
                 [](In args) { return textValue(json::atPath(args.text(0), args.text(1))); });

    registry.add("fs_object_construct", object, constructObject, Nulls::Pass);
    registry.add("fs_object_insert", object, insertMember, Nulls::Pass);
    registry.add("fs_object_filter", object, filter);
    registry.add("fs_object_keys", types::array, keys);
    registry.add("fs_arrays_to_object", object, objectOfArrays);
    registry.add("fs_object_of_pairs", object, objectOfPairs);
}

} // namespace freshet::runtime
