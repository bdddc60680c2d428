#include "engine/storage/packed_rows.h"

namespace freshet::storage {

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
