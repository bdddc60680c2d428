// Numbers, dates and truth values as people write them.
#pragma once

#include "engine/base/decimal.h"
#include "engine/load/import/sheet.h"

#include <array>

namespace freshet::load::importing {

struct SpeltNumber {
    Numeral value;
    int scale = 0;         // The decimals as written: 2 for 1.50.
    std::string_view unit; // A currency, "%" or a measure. 12% has the value 0.12.
    bool marked = false;   // It has a point or a comma, so its value depends on the decimal mark.
    bool spaced = false;   // Plain spaces group its digits.
    bool codeLike = false; // It starts with 0, or with + as a telephone number does.
};

// `mark` is the decimal mark, and the other of point and comma may group thousands.
[[nodiscard]] std::optional<SpeltNumber> readNumber(const Cell& cell, char mark);
[[nodiscard]] bool isCurrency(std::string_view unit);

struct SpeltTime {
    bool hasDate = false;
    // Days since 1970 under each DateOrder in which it is a date. For 2026-01-31 they agree.
    std::array<std::optional<std::int64_t>, 3> days;
    bool ordered = false; // It is all digits and does not start with the year, as 31/01/2026.
    bool dotted = false;
    bool shortYear = false;
    std::optional<std::int64_t> timeOfDay; // In microseconds.
    std::optional<int> offsetMinutes;
};

// A date, a time, or both.
[[nodiscard]] std::optional<SpeltTime> readTime(const Cell& cell, int centuryStart);

[[nodiscard]] std::optional<bool> readBoolean(const Cell& cell);
[[nodiscard]] std::optional<double> readInfinity(const Cell& cell);
// What people put for no value in a column of numbers or dates: n/a, -, #DIV/0!
[[nodiscard]] bool meansNothing(const Cell& cell);
// What databases write for NULL in any column.
[[nodiscard]] bool meansNull(const Cell& cell);

enum class Shape : std::uint8_t { Empty, Text, Number, Time, Boolean };

// Under any decimal mark and date order. What means nothing is Empty.
[[nodiscard]] Shape shapeOf(const Cell& cell);

// With full-width digits and the other spaces as their ASCII forms, and in lower case.
[[nodiscard]] std::string folded(const std::string& text);

} // namespace freshet::load::importing
