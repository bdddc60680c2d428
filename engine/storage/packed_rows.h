// Rows in bulk, at 16 bytes a value and with no allocation for each.
#pragma once

#include "engine/base/type.h"
#include "engine/base/value.h"

#include <bit>
#include <deque>
#include <limits>
#include <memory>
#include <string_view>
#include <vector>

namespace freshet::storage {

// One value as base/value.h describes it, but untagged: its column's type says how to read it.
// Text is only pointed at.
class PackedValue {
public:
    PackedValue() = default; // NULL
    [[nodiscard]] static PackedValue ofInteger(Int128 number)
    {
        return {static_cast<std::uint64_t>(number), static_cast<std::int64_t>(number >> 64)};
    }
    [[nodiscard]] static PackedValue ofReal(double number)
    {
        return {std::bit_cast<std::uint64_t>(number), 0};
    }
    [[nodiscard]] static PackedValue ofText(std::string_view text)
    {
        return {std::bit_cast<std::uintptr_t>(text.data()), std::ssize(text)};
    }

    [[nodiscard]] bool isNull() const { return m_high == nullMark; }
    // A boolean is 0 or 1.
    [[nodiscard]] Int128 integer() const
    {
        return static_cast<Int128>((static_cast<UInt128>(m_high) << 64U) | m_low);
    }
    [[nodiscard]] double real() const { return std::bit_cast<double>(m_low); }
    [[nodiscard]] std::string_view text() const
    {
        return {std::bit_cast<const char*>(static_cast<std::uintptr_t>(m_low)),
                static_cast<std::size_t>(m_high)};
    }

private:
    // Beyond 38 digits.
    static constexpr std::int64_t nullMark = std::numeric_limits<std::int64_t>::min();

    PackedValue(std::uint64_t low, std::int64_t high) : m_low(low), m_high(high) {}

    std::uint64_t m_low = 0;
    std::int64_t m_high = nullMark;
};

[[nodiscard]] Value unpacked(const PackedValue& value, const Type& type);

struct PackedRows {
    std::size_t width = 1;
    std::vector<PackedValue> values;   // Row after row.
    bool wide = false;                 // Some number does not fit its narrow physical type.
    std::shared_ptr<const void> owner; // Keeps alive the text that keep() was not given.
    std::deque<std::string> kept;

    [[nodiscard]] std::size_t size() const { return values.size() / width; }
    [[nodiscard]] PackedValue keep(Value value);
};

using PackedRowsPtr = std::shared_ptr<const PackedRows>;

} // namespace freshet::storage
