#include "engine/server/drivers/values.h"

#include "engine/base/binary_format.h"
#include "engine/base/calendar.h"
#include "engine/base/json.h"
#include "engine/base/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace freshet::server::drivers {
namespace {

constexpr std::size_t firstChunkBytes = Limits::megabyte / 4;
constexpr std::size_t laterChunkBytes = 4 * Limits::megabyte;
constexpr int microsScale = 6;
constexpr int offsetBias = 1440; // Added to minutes, to keep them positive.

constexpr std::pair<TypeKind, std::string_view> wireTypes[] = {
    {TypeKind::Text, "text"},
    {TypeKind::Number, "fixed"},
    {TypeKind::Float, "real"},
    {TypeKind::Boolean, "boolean"},
    {TypeKind::Binary, "binary"},
    {TypeKind::Date, "date"},
    {TypeKind::Time, "time"},
    {TypeKind::TimestampNtz, "timestamp_ntz"},
    {TypeKind::TimestampLtz, "timestamp_ltz"},
    {TypeKind::TimestampTz, "timestamp_tz"},
    {TypeKind::Variant, "variant"},
    {TypeKind::Object, "object"},
    {TypeKind::Array, "array"}};

std::string secondsText(Int128 micros, int scale)
{
    return decimalText(rescale({micros, microsScale}, scale, Rounding::Floor).value(), scale);
}

// These spellings are the ones that Python, JavaScript and Java all read.
std::string realText(double number)
{
    return std::isnan(number)   ? "NaN"
           : std::isinf(number) ? (number > 0 ? "Infinity" : "-Infinity")
                                : fmt::format("{}", number);
}

std::string wireText(const Value& value, const Type& type)
{
    if (const auto* flag = std::get_if<bool>(&value))
        return *flag ? "1" : "0";
    if (const auto* real = std::get_if<double>(&value))
        return realText(*real);
    if (const auto* text = std::get_if<std::string>(&value)) {
        return type.is(TypeKind::Binary) ? encodeBinary(*text, BinaryFormat::Hex).value()
               : type.isSemiStructured() ? json::plain(*text)
                                         : *text;
    }
    const Int128 number = std::get<Int128>(value);
    if (type.is(TypeKind::TimestampTz)) {
        const ZonedTime time = ZonedTime::unpack(number);
        return fmt::format("{} {}", secondsText(time.utcMicros, type.scale),
                           time.offsetMinutes + offsetBias);
    }
    return type.is(TypeKind::Time) || type.isTimestamp() ? secondsText(number, type.scale)
                                                         : decimalText(number, type.scale);
}

std::optional<Decimal> exactNumber(std::string_view text)
{
    const std::optional<Numeral> numeral = Numeral::parse(text);
    return numeral ? numeral->exact() : std::nullopt;
}

// A date comes in milliseconds, and the others in nanoseconds.
std::optional<Value> boundTime(TypeKind kind, std::string_view text)
{
    constexpr Int128 mostMicros = Int128{3'000'000} * microsPerDay;
    const std::size_t space = std::min(text.find(' '), text.size());
    const std::optional<Decimal> count = exactNumber(text.substr(0, space));
    if (!count || count->scale != 0)
        return {};
    const std::optional<Int128> scaled =
        rescale({count->unscaled, kind == TypeKind::Date ? 3 : 9}, microsScale, Rounding::Floor);
    if (!scaled || *scaled < -mostMicros || *scaled > mostMicros)
        return {};
    const auto micros = static_cast<std::int64_t>(*scaled);
    if (kind == TypeKind::Date)
        return integerValue(floorDiv(micros, microsPerDay));
    if (kind == TypeKind::Time && (micros < 0 || micros >= microsPerDay))
        return {};
    if (kind != TypeKind::TimestampTz)
        return integerValue(micros);
    const std::optional<Decimal> offset = exactNumber(trimmed(text.substr(space)));
    if (!offset || offset->scale != 0 || offset->unscaled < 0 ||
        offset->unscaled > Int128{2} * offsetBias)
        return {};
    return Value(ZonedTime{micros, static_cast<int>(offset->unscaled) - offsetBias}.pack());
}

std::optional<plan::Constant> boundValue(TypeKind kind, const std::string& text)
{
    const auto typed = [&](const auto& value) -> std::optional<plan::Constant> {
        return value ? std::optional(plan::Constant{*value, Type::of(kind)}) : std::nullopt;
    };
    switch (kind) {
    case TypeKind::Text:
        return plan::Constant{text, types::text};
    case TypeKind::Number:
        if (const std::optional<Decimal> number = exactNumber(text)) {
            const int digits = std::max({digitCount(number->unscaled), number->scale, 1});
            return plan::Constant{number->unscaled, Type::number(digits, number->scale)};
        }
        return {};
    case TypeKind::Float:
        return typed(parseDouble(text));
    case TypeKind::Boolean: {
        const bool yes = text == "1" || equalsIgnoringCase(text, "true");
        return typed(yes || text == "0" || equalsIgnoringCase(text, "false") ? std::optional(yes)
                                                                             : std::nullopt);
    }
    case TypeKind::Binary:
        return typed(decodeBinary(text, BinaryFormat::Hex));
    case TypeKind::Variant:
    case TypeKind::Object:
    case TypeKind::Array:
        return plan::Constant{json::parse(text).value_or("null"), types::variant};
    default:
        return typed(boundTime(kind, text));
    }
}

plan::Constant bindOf(std::size_t position, const std::string& typeName, const Json& value)
{
    if (value.is_null())
        return {};
    // An array that starts with NULL has no type, and its other values convert as text does.
    const std::string name = typeName == "any" ? "text" : typeName;
    const auto* type = std::ranges::find(wireTypes, name, [](const auto& t) { return t.second; });
    if (type == std::end(wireTypes)) {
        throw SqlError(ErrorCode::Unsupported,
                       fmt::format("bind variable {} has the type {}, which Freshet lacks",
                                   position, upper(name)));
    }
    if (auto constant = boundValue(type->first, textOf(value)))
        return std::move(*constant);
    throw SqlError(ErrorCode::InvalidValue,
                   fmt::format("bind variable {} is not a valid {}: {}", position, upper(name),
                               value.dump().substr(0, 100)));
}

} // namespace

Json rowTypeOf(const std::vector<ResultColumn>& columns)
{
    Json all = Json::array();
    for (const auto& [name, type] : columns) {
        const auto* known =
            std::ranges::find(wireTypes, type.kind, [](const auto& t) { return t.first; });
        const bool scaled =
            type.is(TypeKind::Number) || type.is(TypeKind::Time) || type.isTimestamp();
        const bool text = type.is(TypeKind::Text);
        const bool sized = text || type.is(TypeKind::Binary);
        const int bytes = text ? std::min(type.length * 4, Type::maxTextLength) : type.length;
        all.push_back({{"name", name},
                       {"type", std::string(known == std::end(wireTypes) ? "text" : known->second)},
                       {"precision", scaled ? Json(type.precision) : Json()},
                       {"scale", scaled ? Json(type.scale) : Json()},
                       {"length", sized ? Json(type.length) : Json()},
                       {"byteLength", sized ? Json(bytes) : Json()},
                       {"nullable", true},
                       {"database", ""},
                       {"schema", ""},
                       {"table", ""}});
    }
    return all;
}

std::vector<Chunk> chunksOf(const ResultSet& result, std::size_t limit)
{
    std::vector<Chunk> chunks(1);
    std::size_t earlier = 0;
    for (const Row& row : result.rows) {
        if (chunks.back().text.size() >= (earlier == 0 ? firstChunkBytes : laterChunkBytes)) {
            earlier += chunks.back().text.size();
            chunks.back().text.shrink_to_fit();
            chunks.emplace_back();
        }
        std::string& text = chunks.back().text;
        text += chunks.back().rows++ == 0 ? "[" : ",[";
        for (std::size_t i = 0; i < row.size(); ++i) {
            text += i == 0 ? "" : ",";
            text +=
                isNull(row[i]) ? "null" : json::fromText(wireText(row[i], result.columns[i].type));
        }
        text += ']';
        if (earlier + text.size() > limit) {
            throw SqlError(ErrorCode::Unsupported,
                           fmt::format("the result is larger than {} bytes", limit), {},
                           "Select fewer rows, or unload them with COPY INTO a stage and GET.");
        }
    }
    return chunks;
}

BindRows bindRowsOf(const Json& bindings)
{
    const Json& first = memberOf(memberOf(bindings, "1"), "value");
    BindRows rows(first.is_array() ? first.size() : 1);
    for (std::size_t position = 1; position <= bindings.size(); ++position) {
        const Json& bind = memberOf(bindings, std::to_string(position).c_str());
        const Json& value = memberOf(bind, "value");
        if (!bind.is_object() || value.is_array() != first.is_array() || rows.empty() ||
            (value.is_array() && value.size() != rows.size())) {
            throw SqlError(
                ErrorCode::InvalidValue,
                fmt::format("bind variable {} is missing, or of another length", position), {},
                "Number them from 1, and give single values or equally long arrays.");
        }
        const std::string type = lower(textOf(memberOf(bind, "type")));
        for (std::size_t i = 0; i < rows.size(); ++i)
            rows[i].push_back(bindOf(position, type, value.is_array() ? value[i] : value));
    }
    return rows;
}

} // namespace freshet::server::drivers
