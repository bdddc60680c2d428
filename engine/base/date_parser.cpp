// Reads text by a date format, or by the forms that AUTO detects.
#include "engine/base/date_format.h"
#include "engine/base/decimal.h"
#include "engine/base/text.h"

#include <algorithm>

namespace freshet {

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
