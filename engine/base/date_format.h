// Snowflake's date and time formats, such as YYYY-MM-DD HH24:MI:SS.FF3.
#pragma once

#include "engine/base/time_zone.h"

#include <vector>

namespace freshet {

struct ParsedTime {
    std::int64_t wall = 0;
    std::optional<int> offsetSeconds; // Only when the text gave one.
};

class DateFormat {
public:
    // Raises SqlError for a letter that is neither quoted nor part of an element.
    explicit DateFormat(std::string_view format);

    [[nodiscard]] std::string print(Moment moment) const;
    [[nodiscard]] std::optional<ParsedTime> parse(std::string_view text,
                                                  int centuryStart = 1970) const;

    // The forms that AUTO detects, other than digits alone.
    [[nodiscard]] static std::optional<ParsedTime> detectTimestamp(std::string_view text);
    [[nodiscard]] static std::optional<ParsedTime> detectTime(std::string_view text);

private:
    enum class Field : std::uint8_t {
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
    struct Element {
        Field field;
        int width = 0; // Digits or letters printed; 0 for as many as it takes.
        std::string literal;
    };
    class Reader;

    std::vector<Element> m_elements;
};

} // namespace freshet
