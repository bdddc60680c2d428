#include "engine/load/import/reading.h"

#include "engine/base/time_zone.h"

#include <cmath>

namespace freshet::load::importing {
namespace {

using Form = Reading::Form;

std::optional<Value> numberValue(const Reading& reading, const Cell& cell)
{
    const std::optional<SpeltNumber> number = readNumber(cell, reading.decimalMark);
    if (!number) {
        const std::optional<double> infinity = readInfinity(cell);
        return infinity && reading.type.is(TypeKind::Float) ? std::optional<Value>(*infinity)
                                                            : std::nullopt;
    }
    if (reading.type.is(TypeKind::Float))
        return number->value.toDouble();
    const std::optional<Int128> unscaled = number->value.atScale(reading.type.scale);
    return unscaled ? std::optional<Value>(*unscaled) : std::nullopt;
}

std::optional<Value> timeValue(const Reading& reading, const Cell& cell)
{
    const std::optional<SpeltTime> time = readTime(cell, reading.centuryStart);
    if (!time)
        return std::nullopt;
    const std::optional<std::int64_t> day =
        time->hasDate ? time->days[static_cast<std::size_t>(reading.dateOrder)] : 0;
    if (!day)
        return std::nullopt;
    const Moment moment{*day * microsPerDay + time->timeOfDay.value_or(0),
                        time->offsetMinutes.value_or(0) * 60};
    return moment.as(reading.type.kind);
}

std::optional<Value> serialValue(const Reading& reading, const Cell& cell)
{
    const std::optional<SpeltNumber> number = readNumber(cell, reading.decimalMark);
    if (!number)
        return std::nullopt;
    const std::int64_t seconds = std::llround(number->value.toDouble() * 86'400);
    return Moment{dayNumber(1899, 12, 30) * microsPerDay + seconds * microsPerSecond}.as(
        reading.type.kind);
}

} // namespace

std::optional<Value> Reading::read(const Cell& cell) const
{
    if (cell.text.empty() || (form == Form::Text && meansNull(cell)) ||
        (form > Form::Text && meansNothing(cell)))
        return Value();
    switch (form) {
    case Form::Number:
        return numberValue(*this, cell);
    case Form::Time:
        return timeValue(*this, cell);
    case Form::SerialDate:
        return serialValue(*this, cell);
    case Form::CompactDate:
        if (const auto day = readCompactDate(cell))
            return integerValue(*day);
        return std::nullopt;
    case Form::Boolean:
        if (const auto truth = readBoolean(cell))
            return Value(*truth);
        return std::nullopt;
    default:
        return Value(cell.text);
    }
}

} // namespace freshet::load::importing
