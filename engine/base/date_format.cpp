#include "engine/base/date_format.h"

#include "engine/base/error.h"
#include "engine/base/text.h"

#include <fmt/core.h>

#include <algorithm>

namespace freshet {

DateFormat::DateFormat(std::string_view format)
{
    struct Spelling {
        std::string_view text;
        Field field;
        int width;
    };
    // Each comes before any that it starts with.
    using enum Field;
    static constexpr Spelling spellings[] = {
        {"YYYY", Year, 4},      {"UUUU", Year, 4},     {"YY", ShortYear, 2},   {"Y", ShortYear, 0},
        {"MMMM", MonthName, 0}, {"MON", MonthName, 3}, {"MM", Month, 2},       {"MO", Month, 0},
        {"DD", Day, 2},         {"DY", Weekday, 3},    {"D", Day, 0},          {"HH24", Hour24, 2},
        {"HH12", Hour12, 2},    {"HH", Hour24, 2},     {"H24", Hour24, 0},     {"H12", Hour12, 0},
        {"H", Hour24, 0},       {"AM", Meridiem, 2},   {"PM", Meridiem, 2},    {"P", Meridiem, 1},
        {"MI", Minute, 2},      {"ME", Minute, 0},     {"SS", Second, 2},      {"S", Second, 0},
        {"FF", Fraction, 9},    {"TZH", ZoneHour, 2},  {"TZM", ZoneMinute, 2},
    };
    const auto refuse = [&](std::string_view rest) {
        return SqlError(ErrorCode::InvalidValue,
                        fmt::format("Bad date format {}: unknown format element at {}",
                                    quoteText(format), quoteText(rest)),
                        {},
                        "The elements are YYYY YY MM MON MMMM DD DY HH24 HH12 AM MI SS FF TZH TZM. "
                        "Put other letters in double quotes.");
    };
    for (std::string_view rest = format; !rest.empty();) {
        const Field previous = m_elements.empty() ? Literal : m_elements.back().field;
        const auto* spelling = std::ranges::find_if(spellings, [&](const Spelling& candidate) {
            return equalsIgnoringCase(rest.substr(0, candidate.text.size()), candidate.text);
        });
        if (spelling != std::end(spellings)) {
            // DDD and SSS are elements of other dialects, not a field printed twice.
            if (spelling->field == previous)
                throw refuse(rest);
            rest.remove_prefix(spelling->text.size());
            m_elements.push_back({spelling->field, spelling->width});
            if (spelling->field == Fraction && !rest.empty() && isDigit(rest[0])) {
                m_elements.back().width = rest[0] - '0';
                rest.remove_prefix(1);
            }
        } else if (rest[0] == '"') {
            const std::size_t close = rest.find('"', 1);
            if (close == std::string_view::npos)
                throw refuse(rest);
            m_elements.push_back({Literal, 0, std::string(rest.substr(1, close - 1))});
            rest.remove_prefix(close + 1);
        } else if (rest.starts_with("UTC")) { // Unquoted, as dbt writes it.
            m_elements.push_back({Literal, 0, "UTC"});
            rest.remove_prefix(3);
        } else {
            const bool isoMark = (rest[0] == 'T' && previous == Day &&
                                  equalsIgnoringCase(rest.substr(1, 2), "HH")) ||
                                 rest == "Z";
            if (isLetter(rest[0]) && !isoMark)
                throw refuse(rest);
            m_elements.push_back({Literal, 0, std::string(1, rest[0])});
            rest.remove_prefix(1);
        }
    }
}

std::string DateFormat::print(Moment moment) const
{
    const CivilDate date = civilDate(moment.day());
    const std::int64_t time = moment.timeOfDay();
    const std::int64_t hour = time / microsPerHour;
    const int zoneMinutes = std::abs(moment.offsetSeconds) / 60;
    std::string text;
    for (const Element& element : m_elements) {
        const std::size_t width = element.width;
        const auto number = [&](std::int64_t value) {
            const std::string digits = std::to_string(std::abs(value));
            text.append(value < 0 ? "-" : "").append(width - std::min(width, digits.size()), '0');
            text += digits;
        };
        const auto word = [&](std::string_view whole) {
            text += width == 0 ? whole : whole.substr(0, width);
        };
        switch (element.field) {
        case Field::Literal:
            text += element.literal;
            break;
        case Field::Year:
            number(date.year);
            break;
        case Field::ShortYear:
            number(floorMod(date.year, 100));
            break;
        case Field::Month:
            number(date.month);
            break;
        case Field::MonthName:
            word(monthName(date.month));
            break;
        case Field::Day:
            number(date.day);
            break;
        case Field::Weekday:
            word(weekdayName(isoWeekday(moment.day())));
            break;
        case Field::Hour24:
            number(hour);
            break;
        case Field::Hour12:
            number((hour + 11) % 12 + 1);
            break;
        case Field::Meridiem:
            word(hour < 12 ? "AM" : "PM");
            break;
        case Field::Minute:
            number(time / microsPerMinute % 60);
            break;
        case Field::Second:
            number(time / microsPerSecond % 60);
            break;
        case Field::Fraction:
            text += fmt::format("{:06}000", time % microsPerSecond).substr(0, width);
            break;
        case Field::ZoneHour:
            text += moment.offsetSeconds < 0 ? '-' : '+';
            number(zoneMinutes / 60);
            break;
        case Field::ZoneMinute:
            number(zoneMinutes % 60);
            break;
        }
    }
    return text;
}

} // namespace freshet
