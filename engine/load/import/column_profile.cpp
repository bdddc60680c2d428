#include "engine/load/import/column_profile.h"

#include "engine/base/text.h"

#include <algorithm>

namespace freshet::load::importing {

bool ColumnProfile::isHopeless(const Tally& misfits) const
{
    return misfits.count > 100 && 2 * misfits.count > values.count;
}

void ColumnProfile::add(const Cell& cell, std::int64_t line)
{
    if (cell.text.empty())
        return;
    filled.add(line, cell.text);
    if (meansNull(cell))
        nulls.add(line, cell.text);
    if (meansNothing(cell))
        return nothings.add(line, cell.text);
    values.add(line, cell.text);
    if (cell.typed)
        typed.add(line, cell.text);

    if (isHopeless(notBoolean) || !readBoolean(cell))
        notBoolean.add(line, cell.text);
    if (notCompactDate || !readCompactDate(cell))
        notCompactDate.add(line, cell.text);
    const auto read = [&](char mark) {
        return isHopeless(under(mark).misfits) ? std::nullopt : readNumber(cell, mark);
    };
    const std::optional<SpeltNumber> withPoint = read('.');
    addNumber(numbers[0], withPoint, cell, line);
    addNumber(numbers[1], withPoint && !withPoint->marked ? withPoint : read(','), cell, line);
    addTime(cell, line);
}

void ColumnProfile::addNumber(NumberProfile& profile, const std::optional<SpeltNumber>& number,
                              const Cell& cell, std::int64_t line)
{
    if (!number) {
        const bool infinite = !isHopeless(profile.misfits) && readInfinity(cell);
        return (infinite ? profile.infinities : profile.misfits).add(line, cell.text);
    }
    if (!number->unit.empty()) {
        if (profile.withUnit && profile.unit != number->unit)
            return profile.misfits.add(line, cell.text);
        profile.unit = number->unit;
        profile.withUnit.add(line, cell.text);
    }
    if (number->marked)
        profile.marked.add(line, cell.text);
    if (number->codeLike)
        profile.codes.add(line, cell.text);
    if (number->scale > 0) {
        profile.leastScale = std::min(profile.leastScale, number->scale);
        if (cell.text.ends_with('0'))
            profile.endInZero.add(line, cell.text);
    }
    const int digits = static_cast<int>(number->value.digits.size());
    const int whole = digits == 0 ? 0 : digits + number->value.exponent;
    const double value = number->value.toDouble();
    profile.spaced += number->spaced ? 1 : 0;
    profile.leastWholeDigits = std::min(profile.leastWholeDigits, whole);
    profile.wholeDigits = std::max(profile.wholeDigits, whole);
    profile.significantDigits = std::max(profile.significantDigits, digits);
    profile.scale = std::max(profile.scale, number->scale);
    profile.least = std::min(profile.least, value);
    profile.most = std::max(profile.most, value);
    profile.sum += value;
}

void ColumnProfile::addTime(const Cell& cell, std::int64_t line)
{
    const std::optional<SpeltTime> time =
        isHopeless(times.misfits) ? std::nullopt : readTime(cell, m_centuryStart);
    if (!time)
        return times.misfits.add(line, cell.text);
    (time->hasDate ? times.dates : times.clocks).add(line, cell.text);
    (time->offsetMinutes ? times.zoned : times.unzoned).add(line, cell.text);
    times.hasTimeOfDay = times.hasTimeOfDay || time->timeOfDay;
    if (time->shortYear)
        times.shortYears.add(line, cell.text);
    if (!time->ordered)
        return;
    times.ordered.add(line, cell.text);
    times.allDotted = times.allDotted && time->dotted;
    for (std::size_t order = 0; order < time->days.size(); ++order) {
        if (!time->days[order])
            times.unfitFor[order].add(line, cell.text);
    }
    if (time->days[0] && time->days[1] && time->days[0] != time->days[1])
        times.twoWay.add(line, cell.text);
}

std::optional<std::int64_t> readCompactDate(const Cell& cell)
{
    const std::string& text = cell.text;
    if (text.size() != 8 || !std::ranges::all_of(text, isDigit))
        return std::nullopt;
    const auto time =
        readTime({text.substr(0, 4) + '-' + text.substr(4, 2) + '-' + text.substr(6)}, 0);
    return time ? time->days[0] : std::nullopt;
}

} // namespace freshet::load::importing
