#include "engine/load/iceberg/field.h"

#include "engine/base/error.h"
#include "engine/base/text.h"
#include "engine/load/iceberg/avro.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <charconv>

namespace freshet::load::iceberg {
namespace {

Field fieldOf(const Json& id, const std::string& name, const Json& type)
{
    Field field{id.get<int>(), name};
    if (type.is_string()) {
        field.type = type.get<std::string>();
    } else if (type.at("type") == "list") {
        field.shape = Field::Shape::List;
        field.children = {fieldOf(type.at("element-id"), "element", type.at("element"))};
    } else if (type.at("type") == "map") {
        field.shape = Field::Shape::Map;
        field.children = {fieldOf(type.at("key-id"), "key", type.at("key")),
                          fieldOf(type.at("value-id"), "value", type.at("value"))};
    } else {
        field.shape = Field::Shape::Struct;
        for (const Json& child : type.at("fields"))
            field.children.push_back(schemaField(child));
    }
    return field;
}

// "decimal(9, 2)" gives 9 and 2, and "fixed[16]" gives 16.
std::pair<int, int> sizesIn(const std::string& type)
{
    int sizes[2] = {};
    const char* end = type.data() + type.size();
    const char* at = type.data();
    for (int& size : sizes)
        at = std::from_chars(std::find_if(at, end, isDigit), end, size).ptr;
    return {sizes[0], sizes[1]};
}

} // namespace

Field schemaField(const Json& entry)
{
    return fieldOf(entry.at("id"), entry.at("name").get<std::string>(), entry.at("type"));
}

std::vector<Field> mappedFields(const Json& mapping)
{
    std::vector<Field> fields;
    for (const Json& field : mapping) {
        const Json id = field.value("field-id", Json());
        for (const Json& name : field.at("names")) {
            fields.push_back({.id = id.is_null() ? -1 : id.get<int>(),
                              .name = name.get<std::string>(),
                              .children = mappedFields(field.value("fields", Json()))});
        }
    }
    return fields;
}

catalog::Column columnFor(const Field& field)
{
    using catalog::IcebergType;
    const auto made = [&](const Type& type, IcebergType narrow = IcebergType::AsSqlType) {
        catalog::Column column{field.id, field.name, type};
        column.icebergType = narrow;
        return column;
    };
    if (field.shape != Field::Shape::Primitive) {
        std::ranges::for_each(field.children, columnFor);
        return made(field.shape == Field::Shape::List ? types::array : types::object);
    }
    const auto [size, scale] = sizesIn(field.type);
    if (field.type.starts_with("decimal") && size > 0 && size <= Type::maxPrecision &&
        scale <= size)
        return made(Type::number(size, scale));
    if (field.type.starts_with("fixed") && size > 0)
        return made({.kind = TypeKind::Binary, .length = size});
    if (field.type == "uuid")
        return made(Type::text(36));
    for (const catalog::Column& column :
         {made(Type::number(10, 0), IcebergType::Int), made(Type::number(19, 0), IcebergType::Long),
          made(types::real, IcebergType::Float), made(types::real), made(types::boolean),
          made(types::text), made(types::binary), made(types::date), made(types::time),
          made(types::ntz), made(types::ltz)}) {
        if (catalog::icebergTypeName(column) == field.type)
            return made(catalog::icebergStorable(column.type, column.name, {}), column.icebergType);
    }
    throw SqlError(ErrorCode::Unsupported,
                   fmt::format("Freshet does not read the Iceberg type {} (field {})", field.type,
                               field.name));
}

} // namespace freshet::load::iceberg
