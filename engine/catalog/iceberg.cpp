#include "engine/catalog/iceberg.h"

#include "engine/base/text.h"

#include <fmt/core.h>

namespace freshet::catalog {

bool isReadFromFiles(const Object& table)
{
    return table.iceberg && table.iceberg->source;
}

void requireOwnRows(const Object& table, Span span)
{
    if (isReadFromFiles(table)) {
        throw SqlError(ErrorCode::AccessDenied,
                       fmt::format("Iceberg table '{}' is read-only: another program manages its "
                                   "files",
                                   table.name),
                       span, "Copy it with CREATE ICEBERG TABLE ... AS SELECT.");
    }
}

Type icebergStorable(Type type, const std::string& column, Span span)
{
    if (type.is(TypeKind::TimestampTz) || type.isSemiStructured()) {
        throw SqlError(ErrorCode::Unsupported,
                       fmt::format("Unsupported data type '{}' for iceberg tables (column {})",
                                   typeName(type), displayName(column)),
                       span,
                       type.isSemiStructured()
                           ? "Freshet writes format version 2. Store TO_JSON() of it as a string."
                           : "Iceberg keeps no time zones. Cast it to TIMESTAMP_LTZ.");
    }
    if (type.is(TypeKind::Time) || type.isTimestamp())
        type.scale = 6;
    return type.length > 0 ? Type::of(type.kind) : type;
}

std::string icebergTypeName(const Column& column)
{
    constexpr const char* narrow[] = {"", "int", "long", "float"};
    if (column.icebergType != IcebergType::AsSqlType)
        return narrow[static_cast<int>(column.icebergType)];
    switch (column.type.kind) {
    case TypeKind::Boolean:
        return "boolean";
    case TypeKind::Number:
        return fmt::format("decimal({}, {})", column.type.precision, column.type.scale);
    case TypeKind::Float:
        return "double";
    case TypeKind::Binary:
        return "binary";
    case TypeKind::Date:
        return "date";
    case TypeKind::Time:
        return "time";
    case TypeKind::TimestampNtz:
        return "timestamp";
    case TypeKind::TimestampLtz:
        return "timestamptz";
    default:
        return "string";
    }
}

std::string_view transformName(PartitionField::Transform transform)
{
    constexpr std::string_view names[] = {"identity", "bucket", "truncate", "year",
                                          "month",    "day",    "hour"};
    return names[static_cast<int>(transform)];
}

} // namespace freshet::catalog
