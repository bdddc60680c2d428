// One SQL value. Its Type, kept beside it, says how to read it:
//   Boolean                  bool
//   Number                   Int128, unscaled: 1.50 as NUMBER(3,2) is 150
//   Float                    double
//   Text, Binary             std::string
//   Variant, Object, Array   std::string of canonical JSON
//   Date                     Int128, days since 1970
//   Time                     Int128, microseconds since midnight
//   TimestampNtz             Int128, microseconds since 1970 on the wall clock
//   TimestampLtz             Int128, microseconds since 1970 in UTC
//   TimestampTz              Int128, as ZonedTime packs it
#pragma once

#include "engine/base/clock.h"

#include <cstdint>
#include <string>
#include <variant>

namespace freshet {

__extension__ using Int128 = __int128;
__extension__ using UInt128 = unsigned __int128;

using Value = std::variant<std::monostate, bool, Int128, double, std::string>;

[[nodiscard]] inline bool isNull(const Value& value)
{
    return std::holds_alternative<std::monostate>(value);
}

[[nodiscard]] inline Value integerValue(std::int64_t number)
{
    return Value(std::in_place_type<Int128>, number);
}

[[nodiscard]] inline std::int64_t asInteger(const Value& value)
{
    return static_cast<std::int64_t>(std::get<Int128>(value));
}

// As a TIMESTAMP_LTZ holds it.
[[nodiscard]] inline Value instantValue(Instant time)
{
    return integerValue(time.time_since_epoch().count());
}
[[nodiscard]] inline Instant asInstant(const Value& value)
{
    return Instant(Duration(asInteger(value)));
}

// An instant with its offset, packed so that packed values sort by instant.
struct ZonedTime {
    std::int64_t utcMicros = 0;
    int offsetMinutes = 0;

    [[nodiscard]] constexpr Int128 pack() const
    {
        return Int128{utcMicros} * 4096 + offsetMinutes + 2048;
    }
    [[nodiscard]] static constexpr ZonedTime unpack(Int128 packed)
    {
        return {static_cast<std::int64_t>(packed >> 12), static_cast<int>(packed & 4095) - 2048};
    }
};

[[nodiscard]] constexpr Int128 powerOfTen(int exponent)
{
    Int128 result = 1;
    for (int i = 0; i < exponent; ++i)
        result *= 10;
    return result;
}

// 150 at scale 2 is "1.50".
[[nodiscard]] std::string decimalText(Int128 unscaled, int scale);

} // namespace freshet
