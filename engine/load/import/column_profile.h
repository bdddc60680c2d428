// What all the values of one column have in common.
#pragma once

#include "engine/load/import/spelling.h"

namespace freshet::load::importing {

// How many cells are of some kind, and the first of them.
struct Tally {
    std::int64_t count = 0;
    std::int64_t line = 0;
    std::string text;

    void add(std::int64_t at, const std::string& found)
    {
        if (count++ == 0) {
            line = at;
            text = found;
        }
    }
    explicit operator bool() const { return count > 0; }
};

// Under one decimal mark.
struct NumberProfile {
    Tally misfits;
    Tally marked;
    Tally codes;
    Tally endInZero; // As 1.10 does.
    Tally infinities;
    Tally withUnit;
    std::string unit;
    std::int64_t spaced = 0;
    int leastWholeDigits = 1000;
    int wholeDigits = 0;
    int significantDigits = 0;
    int leastScale = 1000; // Of those that have decimals.
    int scale = 0;
    double least = 1e308;
    double most = -1e308;
    double sum = 0;
};

struct TimeProfile {
    Tally misfits;
    std::array<Tally, 3> unfitFor; // By DateOrder.
    Tally ordered;
    Tally twoWay; // It is one day as DMY, and another as MDY.
    Tally shortYears;
    Tally dates;
    Tally clocks; // A time with no date.
    Tally zoned;
    Tally unzoned;
    bool allDotted = true;
    bool hasTimeOfDay = false;
};

class ColumnProfile {
public:
    explicit ColumnProfile(int centuryStart) : m_centuryStart(centuryStart) {}

    void add(const Cell& cell, std::int64_t line);

    [[nodiscard]] const NumberProfile& under(char mark) const
    {
        return numbers[mark == ',' ? 1 : 0];
    }

    Tally filled;
    Tally values;   // Those filled, less the next.
    Tally typed;    // See Cell::typed.
    Tally nothings; // See meansNothing().
    Tally nulls;    // See meansNull(). They are among the nothings, if they are not quoted.
    Tally notBoolean;
    Tally notCompactDate; // Other than 20260131.
    std::array<NumberProfile, 2> numbers;
    TimeProfile times;

private:
    // Past this, there is no point in reading the rest, or in saying why the column is text.
    [[nodiscard]] bool isHopeless(const Tally& misfits) const;
    void addNumber(NumberProfile& profile, const std::optional<SpeltNumber>& number,
                   const Cell& cell, std::int64_t line);
    void addTime(const Cell& cell, std::int64_t line);

    int m_centuryStart;
};

// 20260131 as days since 1970.
[[nodiscard]] std::optional<std::int64_t> readCompactDate(const Cell& cell);

} // namespace freshet::load::importing
