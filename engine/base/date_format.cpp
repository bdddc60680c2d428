#include "engine/base/date_format.h"

#include "engine/base/decimal.h"
#include "engine/base/error.h"
#include "engine/base/text.h"

#include <fmt/core.h>

#include <algorithm>

namespace freshet {

enum class DateFormat::Field : std::uint8_t {
    Literal,
    Year,
    ShortYear,
    Month,
    MonthName,
    Day,
    Weekday,
    Hour24,
    Hour12,
    Meridiem,
    Minute,
    Second,
    Fraction,
    ZoneHour,
    ZoneMinute,
};

// Consumes text from the left, gathering the fields that it reads.
class DateFormat::Reader {
public:
    explicit Reader(std::string_view text, int centuryStart = 1970)
        : m_text(trimmed(text)), m_centuryStart(centuryStart)
    {
    }

    bool read(const Element& element)
    {
        switch (element.field) {
        case Field::Literal:
            return literal(element.literal);
        case Field::Year:
            return number(m_date.year, 4);
        case Field::ShortYear:
            return shortYear();
        case Field::Month:
            return number(m_date.month, 2);
        case Field::MonthName:
            return name(m_date.month, 12, monthName);
        case Field::Day:
            return number(m_date.day, 2);
        case Field::Weekday: {
            int ignored = 0;
            return name(ignored, 7, weekdayName);
        }
        case Field::Hour24:
            return number(m_hour, 2);
        case Field::Hour12:
            return number(m_hour, 2) && m_hour <= 12;
        case Field::Meridiem:
            return meridiem(element.width);
        case Field::Minute:
            return number(m_minute, 2);
        case Field::Second:
            return number(m_second, 2);
        case Field::Fraction:
            return fraction();
        case Field::ZoneHour:
            return zoneHour();
        case Field::ZoneMinute:
            return m_zulu || number(m_zoneMinute, 2);
        }
        return false;
    }

    bool isoDate()
    {
        const std::size_t before = m_text.size();
        return number(m_date.year, 4) && before - m_text.size() == 4 && take("-") &&
               number(m_date.month, 2) && take("-") && number(m_date.day, 2);
    }

    // H[:M[:S[.F]]] [AM] [offset], which covers every time of day that AUTO detects.
    bool clock(bool needsMinutes)
    {
        if (!number(m_hour, 2))
            return false;
        if (take(":")) {
            if (!number(m_minute, 2) ||
                (take(":") && (!number(m_second, 2) || (take(".") && !fraction()))))
                return false;
        } else if (needsMinutes) {
            return false;
        }
        skipSpaces();
        meridiem(2);
        skipSpaces();
        if (done())
            return true;
        if (isDigit(m_text[0]) || !zoneHour())
            return false;
        const bool colon = take(":");
        return number(m_zoneMinute, 2) || !colon;
    }

    bool optionalClock(bool needsMinutes)
    {
        return done() || take("Z") || ((take("T") || skipSpaces()) && clock(needsMinutes));
    }

    [[nodiscard]] bool done() const { return m_text.empty(); }

    [[nodiscard]] std::optional<ParsedTime> result() const
    {
        const bool valid = done() && m_date.month >= 1 && m_date.month <= 12 && m_date.day >= 1 &&
                           m_date.day <= daysInMonth(m_date.year, m_date.month) &&
                           m_hour <= (m_afternoon ? 12 : 23) && m_minute <= 59 && m_second <= 59 &&
                           m_zoneHour <= 23 && m_zoneMinute <= 59;
        if (!valid)
            return {};
        const int hour = m_afternoon ? m_hour % 12 + (*m_afternoon ? 12 : 0) : m_hour;
        ParsedTime time{dayNumber(m_date.year, m_date.month, m_date.day) * microsPerDay +
                        hour * microsPerHour + m_minute * microsPerMinute +
                        m_second * microsPerSecond + m_micros};
        if (m_zoneSign != 0)
            time.offsetSeconds = m_zoneSign * (m_zoneHour * 60 + m_zoneMinute) * 60;
        return time;
    }

private:
    bool take(std::string_view word)
    {
        const bool found = equalsIgnoringCase(m_text.substr(0, word.size()), word);
        m_text.remove_prefix(found ? word.size() : 0);
        return found;
    }

    bool skipSpaces()
    {
        const std::size_t count = std::min(m_text.find_first_not_of(' '), m_text.size());
        m_text.remove_prefix(count);
        return count > 0;
    }

    bool literal(std::string_view expected)
    {
        if (m_zulu && expected == ":")
            return true;
        return std::ranges::all_of(expected, [&](const char& c) {
            if (c == ' ')
                skipSpaces();
            return c == ' ' || take({&c, 1});
        });
    }

    bool number(int& field, std::size_t maxDigits)
    {
        std::size_t count = 0;
        int value = 0;
        for (; count < std::min(maxDigits, m_text.size()) && isDigit(m_text[count]); ++count)
            value = value * 10 + (m_text[count] - '0');
        m_text.remove_prefix(count);
        field = count > 0 ? value : field;
        return count > 0;
    }

    bool shortYear()
    {
        int year = 0;
        const bool found = number(year, 2);
        m_date.year = m_centuryStart + floorMod(year - m_centuryStart, 100);
        return found;
    }

    bool name(int& field, int count, std::string_view (*nameOf)(int))
    {
        for (field = 1; field <= count; ++field) {
            if (take(nameOf(field)) || take(nameOf(field).substr(0, 3)))
                return true;
        }
        return false;
    }

    bool meridiem(int letters)
    {
        if (take(std::string_view("AM", letters)))
            m_afternoon = false;
        else if (take(std::string_view("PM", letters)))
            m_afternoon = true;
        return m_afternoon.has_value();
    }

    bool fraction()
    {
        const std::size_t before = m_text.size();
        int digits = 0;
        const bool found = number(digits, 9);
        m_micros = static_cast<std::int64_t>(
            digits * tenTo(9 - static_cast<int>(before - m_text.size())) / 1000);
        return found;
    }

    bool zoneHour()
    {
        m_zulu = take("Z") || take("UTC") || take("GMT");
        m_zoneSign = take("-") ? -1 : 1;
        if (m_zoneSign > 0)
            take("+");
        return number(m_zoneHour, 2) || m_zulu;
    }

    std::string_view m_text;
    int m_centuryStart;
    CivilDate m_date;
    int m_hour = 0;
    int m_minute = 0;
    int m_second = 0;
    std::int64_t m_micros = 0;
    std::optional<bool> m_afternoon;
    int m_zoneSign = 0;
    int m_zoneHour = 0;
    int m_zoneMinute = 0;
    bool m_zulu = false;
};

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

std::optional<ParsedTime> DateFormat::parse(std::string_view text, int centuryStart) const
{
    Reader reader(text, centuryStart);
    for (const Element& element : m_elements) {
        if (!reader.read(element))
            return {};
    }
    return reader.result();
}

std::optional<ParsedTime> DateFormat::detectTimestamp(std::string_view text)
{
    if (Reader iso(text); iso.isoDate())
        return iso.optionalClock(false) ? iso.result() : std::nullopt;

    static const DateFormat dates[] = {DateFormat("MM/DD/YYYY"), DateFormat("DD-MON-YYYY"),
                                       DateFormat("DY, DD MON YYYY")};
    for (const DateFormat& date : dates) {
        Reader reader(text);
        const auto read = [&](const Element& element) { return reader.read(element); };
        if (std::ranges::all_of(date.m_elements, read))
            return reader.optionalClock(true) ? reader.result() : std::nullopt;
    }
    static const DateFormat unixStyle("DY MON DD HH24:MI:SS TZHTZM YYYY");
    return unixStyle.parse(text);
}

std::optional<ParsedTime> DateFormat::detectTime(std::string_view text)
{
    Reader reader(text);
    return reader.clock(true) ? reader.result() : std::nullopt;
}

} // namespace freshet
