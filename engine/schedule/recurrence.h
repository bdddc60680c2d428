// The SCHEDULE of a task or an alert: '5 MINUTES', or 'USING CRON 0 9 * * MON-FRI Europe/Oslo'.
#pragma once

#include "engine/base/clock.h"
#include "engine/base/error.h"

#include <bitset>

namespace freshet {
class TimeZone;
}

namespace freshet::schedule {

class Recurrence {
public:
    // Raises InvalidValue at `span`.
    [[nodiscard]] static Recurrence parse(std::string_view text, Span span = {});

    // The first slot after `time`. An interval counts from `resumedOn`. CRON goes by the wall
    // clock: a time that daylight saving skips has no slot, and one that it repeats has two.
    [[nodiscard]] Instant after(Instant time, Instant resumedOn) const;

private:
    using Choices = std::bitset<60>;

    void readCron(std::string_view text);
    [[nodiscard]] bool matchesDay(std::int64_t day) const;

    Duration m_interval{};
    const TimeZone* m_zone = nullptr; // Set for CRON.
    Choices m_minutes;
    Choices m_hours;
    Choices m_days; // 0 stands for the month's last.
    Choices m_months;
    Choices m_weekdays; // From Sunday. The next seven stand for the month's last of each.
    bool m_eitherDay = false;
};

// '10 SECONDS', '5 M', '1 hour'. Nothing for any other text.
[[nodiscard]] std::optional<Duration> parseInterval(std::string_view text);

} // namespace freshet::schedule
