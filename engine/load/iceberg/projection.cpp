#include "engine/load/iceberg/projection.h"

#include "engine/base/text.h"
#include "engine/storage/physical.h"

#include <fmt/core.h>

#include <algorithm>

namespace freshet::load::iceberg {
namespace {

using Shape = Field::Shape;

// The rows of parquet_schema() are a tree, parents first.
Field storedField(std::vector<Row>::const_iterator& next)
{
    const Row& row = *next++;
    const auto& annotation = std::get<std::string>(row[3]);
    Field field{static_cast<int>(asInteger(row[1])), std::get<std::string>(row[0]),
                asInteger(row[2]) == 0 ? Shape::Primitive
                : annotation == "LIST" ? Shape::List
                : annotation == "MAP"  ? Shape::Map
                                       : Shape::Struct,
                std::get<std::string>(row[4])};
    for (std::int64_t i = 0; i < asInteger(row[2]); ++i)
        field.children.push_back(storedField(next));
    if (field.shape != Shape::List && field.shape != Shape::Map)
        return field;
    // A repeated group lies between these and their parts, but for lists of an older form.
    const std::size_t parts = field.shape == Shape::List ? 1 : 2;
    if (const Field repeated = field.children.front();
        repeated.children.size() == parts && repeated.name != "array")
        field.children = repeated.children;
    field.children.front().name = field.shape == Shape::List ? "element" : "key";
    if (field.shape == Shape::Map)
        field.children.back().name = "value";
    return field;
}

void applyMapping(std::vector<Field>& fields, const std::vector<Field>& mapping)
{
    for (Field& field : fields) {
        if (const auto mapped = std::ranges::find(mapping, field.name, &Field::name);
            mapped != mapping.end()) {
            field.id = mapped->id;
            applyMapping(field.children, mapped->children);
        }
    }
}

[[noreturn]] void refuseMismatch(const Field& wanted)
{
    throw SqlError(ErrorCode::BadData,
                   fmt::format("field {} has another type there than in the table", wanted.name));
}

// Inside a list, map or struct a value keeps the type that says how it reads as JSON.
std::string primitiveSql(const std::string& value, const Field& wanted, const Field& stored,
                         int depth)
{
    const Type type = columnFor(wanted).type;
    const auto storedAs = [&](std::string_view name) { return stored.type.starts_with(name); };
    if (type.isTimestamp()) {
        if (!storedAs("TIMESTAMP"))
            refuseMismatch(wanted);
        return fmt::format("make_timestamp{}(epoch_us({}))",
                           depth > 0 && type.is(TypeKind::TimestampLtz) ? "tz" : "", value);
    }
    if (wanted.type == "uuid")
        return fmt::format("CAST(CAST({} AS UUID) AS VARCHAR)", value);
    if (type.is(TypeKind::Text) && storedAs("BLOB"))
        return fmt::format("decode({})", value);
    if (type.is(TypeKind::Binary) && storedAs("VARCHAR"))
        return fmt::format("encode({})", value);
    return fmt::format("CAST({} AS {})", value,
                       wanted.type == "long" ? "BIGINT"
                                             : storage::physicalType(type, storage::Width::Wide));
}

// `access` gives the SQL for one of `stored` by its position, from 1.
std::string fieldSql(const Field& wanted, const std::vector<Field>& stored, int depth,
                     const std::function<std::string(std::size_t)>& access)
{
    const auto found = std::ranges::find(stored, wanted.id, &Field::id);
    if (found == stored.end())
        return storage::literalSql({}, columnFor(wanted).type, storage::Width::Wide);
    if (found->shape != wanted.shape)
        refuseMismatch(wanted);
    const std::string value = access(found - stored.begin() + 1);
    if (wanted.shape == Shape::Primitive)
        return primitiveSql(value, wanted, *found, depth);

    const std::string item = fmt::format("item{}", depth);
    std::vector<std::string> parts;
    for (const Field& child : wanted.children) {
        parts.push_back(fieldSql(child, found->children, depth + 1, [&](std::size_t position) {
            return wanted.shape == Shape::List
                       ? item
                       : fmt::format("struct_extract_at({}, {})",
                                     wanted.shape == Shape::Map ? item : value, position);
        }));
        if (wanted.shape != Shape::List)
            parts.back() = quoteName(child.name) + " := " + parts.back();
    }
    if (wanted.shape == Shape::List)
        return fmt::format("list_transform({}, lambda {}: {})", value, item, parts[0]);
    const std::string packed = "struct_pack(" + join(parts, ", ") + ")";
    if (wanted.shape == Shape::Struct)
        return fmt::format("CASE WHEN {} IS NOT NULL THEN {} END", value, packed);
    return fmt::format("map_from_entries(list_transform(map_entries({}), lambda {}: {}))", value,
                       item, packed);
}

} // namespace

Projection::Projection(ParquetFile& file, const std::vector<Field>& nameMapping)
{
    const std::vector<Row> rows = file.link().query(fmt::format(
        "SELECT name, coalesce(field_id, -1), coalesce(num_children, 0), "
        "coalesce(converted_type, ''), coalesce(duckdb_type, '') FROM parquet_schema({})",
        file.pathSql()));
    auto next = rows.begin();
    m_fields = storedField(next).children;
    if (std::ranges::any_of(m_fields, [](const Field& field) { return field.id >= 0; }))
        return;
    if (nameMapping.empty()) {
        throw SqlError(ErrorCode::BadData, "it has no field ids, and the table no name mapping", {},
                       "Set the table's property schema.name-mapping.default.");
    }
    applyMapping(m_fields, nameMapping);
}

bool Projection::has(int id) const
{
    return std::ranges::find(m_fields, id, &Field::id) != m_fields.end();
}

std::string Projection::valueSql(const Field& wanted) const
{
    return fieldSql(wanted, m_fields, 0,
                    [](std::size_t position) { return fmt::format("#{}", position); });
}

} // namespace freshet::load::iceberg
