#include "engine/storage/packed_rows.h"

namespace freshet::storage {

Value unpacked(const PackedValue& value, const Type& type)
{
    if (value.isNull())
        return {};
    if (type.is(TypeKind::Boolean))
        return value.integer() != 0;
    if (type.is(TypeKind::Float))
        return value.real();
    const bool text =
        type.is(TypeKind::Text) || type.is(TypeKind::Binary) || type.isSemiStructured();
    return text ? Value(std::string(value.text())) : Value(value.integer());
}

PackedValue PackedRows::keep(Value value)
{
    if (auto* text = std::get_if<std::string>(&value))
        return PackedValue::ofText(kept.emplace_back(std::move(*text)));
    if (const auto* integer = std::get_if<Int128>(&value))
        return PackedValue::ofInteger(*integer);
    if (const auto* real = std::get_if<double>(&value))
        return PackedValue::ofReal(*real);
    if (const auto* truth = std::get_if<bool>(&value))
        return PackedValue::ofInteger(*truth ? 1 : 0);
    return {};
}

} // namespace freshet::storage
