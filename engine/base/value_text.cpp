#include "engine/base/value_text.h"

#include "engine/base/conversion.h"
#include "engine/base/json.h"

#include <fmt/core.h>

#include <cmath>

namespace freshet {

std::string displayText(const Value& value, const Type& type, const Settings& settings)
{
    if (const auto* truth = std::get_if<bool>(&value))
        return *truth ? "true" : "false";
    // Unlike a cast to VARCHAR, a result keeps every digit.
    if (const auto* real = std::get_if<double>(&value))
        return std::isnan(*real) ? "NaN" : fmt::format("{}", *real);
    if (const auto* text = std::get_if<std::string>(&value)) {
        if (type.is(TypeKind::Binary))
            return encodeBinary(*text, BinaryFormat::Hex).value_or("");
        return type.isSemiStructured() ? json::plain(*text) : *text;
    }
    if (!isTemporal(type))
        return decimalText(std::get<Int128>(value), type.scale);
    return DateFormat(sessionFormat(type, types::text, settings))
        .print(TimeZone::named(settings.timeZone).read(std::get<Int128>(value), type.kind));
}

} // namespace freshet
