// JSON, and the short texts: numbers, dates, their formats, schedules and URLs.
#include "engine/base/conversion.h"
#include "engine/base/json.h"
#include "engine/base/value_text.h"
#include "engine/load/copy/value_reader.h"
#include "engine/load/formats/encoding.h"
#include "engine/load/formats/json_document.h"
#include "engine/load/stages/url.h"
#include "engine/schedule/recurrence.h"
#include "tests/fuzz/target.h"

#include <nlohmann/json.hpp>

namespace freshet::fuzz {
namespace {

constexpr Type scalarTypes[] = {types::boolean,       types::integer, Type::number(9, 2),
                                Type::number(38, 37), types::real,    types::binary,
                                types::date,          types::time,    types::ntz,
                                types::ltz,           types::tz};

const TimeZone& zone()
{
    return TimeZone::named("America/Los_Angeles");
}

void checkCanonical(const std::string& value)
{
    require(json::parse(value) == value, "canonical JSON changes when it is read again: " + value);
    (void)json::sortKey(value);
    (void)json::toText(value);
    if (json::kindOf(value) == json::Kind::Array)
        require(json::fromElements(json::elements(value)) == value, "an array is not its elements");
    if (json::kindOf(value) == json::Kind::Object)
        require(json::fromMembers(json::members(value)) == value, "an object is not its members");
}

// A path, then a document.
void takeJson(std::string_view input)
{
    if (!load::isUtf8(input))
        return;
    const std::string_view path = takeLine(input);
    attempt([&] {
        const load::FileFormat lax{
            .stripNullValues = true, .allowDuplicate = true, .enableOctal = true};
        if (const auto document = load::parseDocument(input, lax))
            require(attempt([&] { checkCanonical(*document); }), "a loaded document is not JSON");
    });
    std::optional<std::string> value;
    if (!attempt([&] { value = json::parse(input, json::Duplicates::KeepLast); })) {
        require(!nlohmann::json::accept(input) || input.starts_with("\xEF\xBB\xBF") ||
                    input.find('\0') != std::string_view::npos ||
                    std::ranges::count(input, '[') + std::ranges::count(input, '{') >= 1000,
                "valid JSON is refused");
    }
    if (!value)
        return;
    require(attempt([&] { checkCanonical(*value); }), "canonical JSON is refused");
    for (const Type& type : scalarTypes)
        (void)Converter(types::variant, type, zone()).attempt(*value);
    (void)json::atPath(*value, path);
}

Inputs jsonSeeds()
{
    return {R"(a.b[1]."c d"
{"a": {"b": [1.50, {"c d": -1e3}]}, "e": [true, null, "\u00e9\ud83c\udf0a\n"]})",
            "[0]['k']\n[{k: 'v'}, undefined, NaN, -Infinity, , 017, 0x1F, +1, .5]",
            "a:b\n\"2026-01-31 12:00:00 +0100\"", "\n123456789012345678901234567890.12345678",
            "\n{\"a\": 1, \"a\": null}"};
}

// COPY reads the commonest spellings itself, and must agree with a cast.
void compareWithCopy(const Type& type, std::string_view text)
{
    const std::optional<Value> cast =
        Converter(types::text, type, TimeZone::named("UTC")).attempt(std::string(text));
    storage::PackedRows rows;
    const bool read = load::ValueReader(types::text, type, {}, {}).readText(text, rows);
    require(read == cast.has_value(),
            "COPY and a cast accept different texts as " + typeName(type));
    if (const Int128* number = cast ? std::get_if<Int128>(&*cast) : nullptr)
        require(rows.values.at(0).integer() == *number,
                "COPY and a cast differ on " + typeName(type));
}

// A format, then a text.
void takeValue(std::string_view input)
{
    if (!load::isUtf8(input))
        return;
    const std::string_view format = takeLine(input);
    const std::string text(input);
    for (const Type& type : scalarTypes) {
        compareWithCopy(type, text);
        for (const std::string_view readAs : {format, std::string_view()}) {
            attempt([&] {
                const Value value = Converter(types::text, type, zone(), readAs).convert(text);
                (void)displayText(value, type, {});
                (void)Converter(type, types::variant, zone()).attempt(value);
                (void)Converter(type, types::text, zone(), format).convert(value);
            });
        }
    }
    attempt([&] { (void)load::parseUrl(text).asFolder(); });
    constexpr Instant now{std::chrono::sys_days(std::chrono::year(2026) / 3 / 8)};
    require(schedule::Recurrence::parse(text).after(now, now) > now, "a schedule goes back");
}

Inputs valueSeeds()
{
    return {"$999,990.00MI\n$1,234.50-",
            "S9.99EEEE\n+1.25E+10",
            "TM9|FX0XXX\n00FF",
            "B999D9%\n12.5%",
            "FM9G999\"x\"\n1,234x",
            "\n-0012.500e2",
            "YYYY-MM-DD\"T\"HH24:MI:SS.FF3TZH:TZM\n2026-03-08T02:30:00.123-08:00",
            "DY, DD MON YY HH12:MI AM|AUTO\nSun, 01 Nov 26 01:30 AM",
            "MMMM DD UUUU TZHTZM\nJanuary 31 2026 +0100",
            "\n2026-01-31 12:00:00.123456789 Z",
            "\n01/31/2026 23:59:59",
            "\n31-Jan-2026",
            "\n1769860800000",
            "\n12:30:45.5 PM",
            "\nThu, 21 Dec 2000 16:01:07 +0200",
            "BASE64\nRnJlc2hldA==",
            "UTF-8\nyes",
            "\n5 MINUTES",
            "\nUSING CRON */15 2,9-17 L JAN-JUN 5L America/Los_Angeles",
            "\ns3://lake/in/../a%20b/",
            "\nfile://~/in/./a"};
}

} // namespace

const Target jsonTarget{"json", takeJson, jsonSeeds};
const Target valuesTarget{"values", takeValue, valueSeeds};

} // namespace freshet::fuzz
