#include "engine/load/iceberg/partitioning.h"

#include "engine/base/calendar.h"
#include "engine/base/json.h"
#include "engine/base/text.h"

#include <fmt/core.h>

#include <algorithm>

namespace freshet::load::iceberg {
namespace {

using catalog::IcebergType;
using Transform = catalog::PartitionField::Transform;

constexpr int firstPartitionFieldId = 1000;

std::string lowestFirst(Int128 number, std::size_t size)
{
    std::string bytes;
    for (std::size_t i = 0; i < size; ++i)
        bytes += static_cast<char>(number >> (8 * i));
    return bytes;
}

// MurmurHash3, x86, 32 bits, seed 0: the specification allows no other.
std::uint32_t murmur3(std::string_view bytes)
{
    std::uint32_t hash = 0;
    for (std::size_t at = 0; at < bytes.size(); at += 4) {
        const std::string_view part = bytes.substr(at, 4);
        std::uint32_t word = 0;
        for (std::size_t i = 0; i < part.size(); ++i)
            word |= std::uint32_t{static_cast<unsigned char>(part[i])} << (8 * i);
        hash ^= std::rotl(word * 0xCC9E2D51U, 15) * 0x1B873593U;
        if (part.size() == 4)
            hash = std::rotl(hash, 13) * 5 + 0xE6546B64U;
    }
    hash ^= static_cast<std::uint32_t>(bytes.size());
    hash = (hash ^ (hash >> 16U)) * 0x85EBCA6BU;
    hash = (hash ^ (hash >> 13U)) * 0xC2B2AE35U;
    return hash ^ (hash >> 16U);
}

bool isDecimal(const catalog::Column& column)
{
    return column.type.is(TypeKind::Number) && column.icebergType == IcebergType::AsSqlType;
}

Value bucketOf(const Value& value, const Partitioning::Field& field)
{
    const auto* number = std::get_if<Int128>(&value);
    const std::uint32_t hash =
        murmur3(number && !isDecimal(field.source) ? lowestFirst(*number, 8)
                                                   : singleValueBytes(value, field.source));
    return integerValue(std::int64_t{hash & 0x7FFFFFFFU} % field.definition.argument);
}

Value truncatedTo(const Value& value, const Partitioning::Field& field)
{
    const int width = field.definition.argument;
    if (const auto* number = std::get_if<Int128>(&value))
        return floorDiv(*number, width) * width;
    const auto& text = std::get<std::string>(value);
    return field.source.type.is(TypeKind::Text) ? std::string(firstCharacters(text, width))
                                                : text.substr(0, width);
}

Value transformed(const Value& value, const Partitioning::Field& field)
{
    const auto day = [&] {
        return floorDiv(asInteger(value), field.source.type.is(TypeKind::Date) ? 1 : microsPerDay);
    };
    switch (isNull(value) ? Transform::Identity : field.definition.transform) {
    case Transform::Identity:
        break;
    case Transform::Bucket:
        return bucketOf(value, field);
    case Transform::Truncate:
        return truncatedTo(value, field);
    case Transform::Year:
        return integerValue(civilDate(day()).year - 1970);
    case Transform::Month:
        return integerValue(monthNumber(day()));
    case Transform::Day:
        return integerValue(day());
    case Transform::Hour:
        return integerValue(floorDiv(asInteger(value), microsPerHour));
    }
    return value;
}

catalog::Column resultOf(const catalog::PartitionField& field, const catalog::Column& source)
{
    catalog::Column result{.name = source.name, .type = source.type};
    result.icebergType = source.icebergType;
    if (field.transform == Transform::Identity)
        return result;
    result.name += fmt::format("_{}{}", transformName(field.transform),
                               field.argument > 0 ? "_" + std::to_string(field.argument) : "");
    if (field.transform != Transform::Truncate) {
        const bool date = field.transform == Transform::Day;
        result.type = date ? types::date : Type::number(10, 0);
        result.icebergType = date ? IcebergType::AsSqlType : IcebergType::Int;
    }
    return result;
}

} // namespace

Partitioning::Partitioning(const catalog::Object& table)
{
    for (const catalog::PartitionField& field : table.iceberg->partitioning) {
        const auto source = std::ranges::find(table.columns, field.column, &catalog::Column::id);
        if (source == table.columns.end())
            continue;
        catalog::Column result = resultOf(field, *source);
        result.id = firstPartitionFieldId + static_cast<int>(m_fields.size());
        m_fields.push_back({field, *source, std::move(result)});
    }
}

Row Partitioning::of(const storage::PackedValue* row) const
{
    Row partition;
    for (const Field& field : m_fields)
        partition.push_back(transformed(unpacked(*row++, field.source.type), field));
    return partition;
}

std::string Partitioning::json() const
{
    std::vector<std::string> fields;
    for (const Field& field : m_fields) {
        const int argument = field.definition.argument;
        fields.push_back(fmt::format(
            R"({{"name":{},"transform":"{}{}","source-id":{},"field-id":{}}})",
            json::fromText(field.result.name), transformName(field.definition.transform),
            argument > 0 ? fmt::format("[{}]", argument) : "", field.source.id, field.result.id));
    }
    return "[" + join(fields, ",") + "]";
}

bool canTransform(Transform transform, const Type& type)
{
    switch (transform) {
    case Transform::Identity:
        return !type.is(TypeKind::Float);
    case Transform::Bucket:
        return !type.is(TypeKind::Float) && !type.is(TypeKind::Boolean);
    case Transform::Truncate:
        return type.is(TypeKind::Number) || type.length > 0;
    default:
        return type.isTimestamp() || (type.is(TypeKind::Date) && transform != Transform::Hour);
    }
}

std::string singleValueBytes(const Value& value, const catalog::Column& column)
{
    if (const auto* text = std::get_if<std::string>(&value))
        return *text;
    if (const auto* truth = std::get_if<bool>(&value))
        return lowestFirst(*truth ? 1 : 0, 1);
    if (isDecimal(column))
        return decimalBytes(std::get<Int128>(value));
    const bool small = column.icebergType == IcebergType::Int || column.type.is(TypeKind::Date);
    return lowestFirst(std::get<Int128>(value), small ? 4 : 8);
}

std::string decimalBytes(Int128 unscaled, std::size_t size)
{
    while ((unscaled >> (8 * size - 1)) != (unscaled < 0 ? -1 : 0))
        ++size;
    std::string bytes = lowestFirst(unscaled, size);
    std::ranges::reverse(bytes);
    return bytes;
}

} // namespace freshet::load::iceberg
