#include "engine/session/iceberg/columns.h"

#include "engine/base/text.h"
#include "engine/load/iceberg/partitioning.h"
#include "engine/session/definitions/columns.h"
#include "engine/session/definitions/ddl_text.h"
#include "engine/sql/cursor.h"

#include <fmt/core.h>

#include <algorithm>
#include <limits>

namespace freshet::session::iceberg {
namespace {

using catalog::Column;
using catalog::IcebergType;
using catalog::PartitionField;
using Transform = PartitionField::Transform;

// Iceberg has one size of each of these types, and a declared one would not be kept to.
void refuseOtherSize(const Column& column, const sql::Fragment& written)
{
    const Type& type = column.type;
    const bool sized = written.text.find('(') != std::string::npos;
    const bool temporal = type.is(TypeKind::Time) || type.isTimestamp();
    if ((type.length > 0 && type.length < Type::of(type.kind).length) ||
        (temporal && sized && type.scale != 6)) {
        throw SqlError(ErrorCode::Unsupported,
                       fmt::format("Unsupported data type '{}' for iceberg tables", typeName(type)),
                       written.span,
                       temporal ? "Iceberg keeps microseconds: write (6), or no precision."
                                : "Iceberg keeps no lengths: write STRING or BINARY.");
    }
}

bool isPromotion(const Column& from, const Column& to)
{
    if (from.icebergType == to.icebergType)
        return from.type.kind == to.type.kind && from.type.scale == to.type.scale &&
               from.type.precision <= to.type.precision;
    return (from.icebergType == IcebergType::Int && to.icebergType == IcebergType::Long) ||
           (from.icebergType == IcebergType::Float && to.type.is(TypeKind::Float));
}

PartitionField partitionField(sql::Cursor& in, catalog::Object& table)
{
    PartitionField field;
    const bool call = in.sees("(", 1);
    for (const Transform each : {Transform::Bucket, Transform::Truncate, Transform::Year,
                                 Transform::Month, Transform::Day, Transform::Hour}) {
        if (field.transform == Transform::Identity && in.accept(upper(transformName(each)) + " ("))
            field.transform = each;
    }
    if (call && field.transform == Transform::Identity)
        in.fail("a column, or BUCKET, TRUNCATE, YEAR, MONTH, DAY or HOUR of one");
    if (field.transform == Transform::Bucket || field.transform == Transform::Truncate) {
        const Span span = in.peek().span;
        const std::int64_t argument = in.integer();
        if (argument < 1 || argument > std::numeric_limits<int>::max())
            throw SqlError(ErrorCode::InvalidValue, "it must be a positive 32-bit number", span);
        field.argument = static_cast<int>(argument);
        in.expect(",");
    }
    const sql::Identifier name = in.identifier();
    const Column& column = definitions::requireColumn(table, name);
    if (!load::iceberg::canTransform(field.transform, column.type)) {
        throw SqlError(ErrorCode::Unsupported,
                       fmt::format("a column of type {} cannot be partitioned by {}",
                                   catalog::icebergTypeName(column),
                                   transformName(field.transform)),
                       name.span);
    }
    field.column = column.id;
    if (call)
        in.expect(")");
    return field;
}

} // namespace

void declareType(const catalog::Object& table, Column& column, const sql::Fragment& written)
{
    const sql::Cursor in(written.text, {});
    if (!table.iceberg) {
        if (in.sees("LONG")) {
            throw SqlError(ErrorCode::Syntax, "Unsupported data type 'LONG'", written.span,
                           "It is for Iceberg tables. Write BIGINT.");
        }
        column.icebergType = IcebergType::AsSqlType;
        return;
    }
    if (!written.text.empty()) {
        refuseOtherSize(column, written);
        column.icebergType = IcebergType::AsSqlType;
    }
    if (in.seesAny({"INT", "INTEGER", "SMALLINT", "TINYINT", "BYTEINT"})) {
        column.icebergType = IcebergType::Int;
        column.type = Type::number(10, 0);
    } else if (in.seesAny({"LONG", "BIGINT"})) {
        column.icebergType = IcebergType::Long;
        column.type = Type::number(19, 0);
    } else if (in.seesAny({"FLOAT", "FLOAT4", "REAL"})) {
        column.icebergType = IcebergType::Float;
    } else if (in.sees("TIMESTAMPTZ")) {
        column.type.kind = TypeKind::TimestampLtz;
    }
    column.type = catalog::icebergStorable(column.type, column.name, written.span);
}

std::string declaredTypeName(const catalog::Object& table, const Column& column)
{
    const bool byName = column.icebergType != IcebergType::AsSqlType ||
                        column.type.is(TypeKind::Float) || column.type.length > 0;
    return table.iceberg && byName ? upper(catalog::icebergTypeName(column))
                                   : typeName(column.type);
}

void checkEvolution(const catalog::Object& before, const catalog::Object& after, Span span)
{
    if (!before.iceberg)
        return;
    const auto isSame = [](const Column& a, const Column& b) {
        return a.id == b.id && a.name == b.name && a.type == b.type && a.notNull == b.notNull;
    };
    if (!std::ranges::equal(before.columns, after.columns, isSame))
        catalog::requireOwnRows(before, span);
    for (const Column& old : before.columns) {
        const auto column = std::ranges::find(after.columns, old.id, &Column::id);
        if (column != after.columns.end() && !isPromotion(old, *column)) {
            throw SqlError(ErrorCode::Compilation,
                           fmt::format("cannot change column {} from Iceberg type {} to {}",
                                       old.name, catalog::icebergTypeName(old),
                                       catalog::icebergTypeName(*column)),
                           span,
                           "INT can become LONG, FLOAT can become DOUBLE, and a DECIMAL can get "
                           "more digits.");
        }
        if (column == after.columns.end() &&
            std::ranges::count(before.iceberg->partitioning, old.id, &PartitionField::column) > 0) {
            throw SqlError(
                ErrorCode::Compilation,
                fmt::format("Cannot drop column '{}', which partitions the table", old.name), span,
                "Copy the table with CREATE ICEBERG TABLE ... AS SELECT.");
        }
    }
}

std::vector<PartitionField> partitioningOf(catalog::Object table, const std::string& text)
{
    std::vector<PartitionField> fields;
    sql::Cursor in(text, {});
    do {
        const std::size_t start = in.offset();
        const PartitionField field = partitionField(in, table);
        // Iceberg takes one unit of time for each column.
        const auto repeats = [&](const PartitionField& other) {
            return other == field ||
                   (other.column == field.column &&
                    std::min(other.transform, field.transform) >= Transform::Year);
        };
        if (std::ranges::any_of(fields, repeats))
            throw SqlError(ErrorCode::DuplicateName, "redundant partition", in.spanFrom(start));
        fields.push_back(field);
    } while (in.accept(","));
    if (!in.atEnd())
        in.fail("')'");
    return fields;
}

std::string partitioningText(const catalog::Object& table)
{
    std::vector<std::string> fields;
    const load::iceberg::Partitioning partitioning(table);
    for (const auto& [field, source, result] : partitioning.fields()) {
        const std::string name = definitions::sqlName(source.name);
        fields.push_back(
            field.transform == Transform::Identity
                ? name
                : fmt::format("{}({}{})", upper(transformName(field.transform)),
                              field.argument > 0 ? fmt::format("{}, ", field.argument) : "", name));
    }
    return join(fields, ", ");
}

} // namespace freshet::session::iceberg
