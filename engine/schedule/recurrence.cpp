#include "engine/schedule/recurrence.h"

#include "engine/base/text.h"
#include "engine/base/time_zone.h"

#include <fmt/core.h>

#include <charconv>

namespace freshet::schedule {
namespace {

using namespace std::chrono_literals;

struct CronField {
    const char* name;
    int least = 0;
    int most = 0;
    std::string_view words = {}; // Three letters for each value.
};

constexpr CronField cronMinute{"minute", 0, 59};
constexpr CronField cronHour{"hour", 0, 23};
constexpr CronField cronDay{"day", 1, 31};
constexpr CronField cronMonth{"month", 1, 12, "JANFEBMARAPRMAYJUNJULAUGSEPOCTNOVDEC"};
constexpr CronField cronWeekday{"weekday", 0, 6, "SUNMONTUEWEDTHUFRISAT"};

[[noreturn]] void refuseSchedule(std::string hint)
{
    throw SqlError(ErrorCode::InvalidValue, "Invalid schedule was specified", {}, std::move(hint));
}

std::vector<std::string> piecesOf(std::string_view text, bool (*separates)(char))
{
    std::vector<std::string> pieces(1);
    for (const char c : text) {
        if (separates(c))
            pieces.emplace_back();
        else
            pieces.back() += c;
    }
    return pieces;
}

int cronValue(std::string_view text, const CronField& field)
{
    if (const std::size_t at = field.words.find(text); text.size() == 3 && at < 36 && at % 3 == 0)
        return field.least + static_cast<int>(at / 3);
    int value = -1;
    const char* end = text.data() + text.size();
    if (std::from_chars(text.data(), end, value).ptr != end || value < field.least ||
        value > field.most) {
        refuseSchedule(fmt::format("{} is no {}: write one from {} to {}.", quoteText(text),
                                   field.name, field.least, field.most));
    }
    return value;
}

// 5, 1-5, *, and each of them with a step: */15.
void addCronRange(std::bitset<60>& choices, std::string_view text, const CronField& field)
{
    const std::size_t slash = text.find('/');
    const bool steps = slash != std::string_view::npos;
    const int step = steps ? cronValue(text.substr(slash + 1), {"step", 1, 999}) : 1;
    const std::string_view range = text.substr(0, slash);
    const std::size_t dash = range.find('-');
    const int first = range == "*" ? field.least : cronValue(range.substr(0, dash), field);
    const int last = dash != std::string_view::npos ? cronValue(range.substr(dash + 1), field)
                     : range == "*" || steps        ? field.most
                                                    : first;
    if (last < first)
        refuseSchedule(fmt::format("The range {} runs backwards: write it as two.", range));
    for (int value = first; value <= last; value += step)
        choices.set(value);
}

std::bitset<60> cronChoices(std::string_view text, const CronField& field)
{
    std::bitset<60> choices;
    for (const std::string& item : piecesOf(upper(text), [](char c) { return c == ','; })) {
        if (&field == &cronDay && item == "L")
            choices.set(0);
        else if (&field == &cronWeekday && item == "L")
            choices.set(field.most);
        else if (&field == &cronWeekday && item.ends_with('L'))
            choices.set(7 + cronValue(item.substr(0, item.size() - 1), field));
        else
            addCronRange(choices, item, field);
    }
    return choices;
}

} // namespace

std::optional<Duration> parseInterval(std::string_view text)
{
    constexpr std::pair<std::string_view, Duration> units[] = {
        {"SECOND", 1s}, {"MINUTE", 1min}, {"HOUR", 1h}};
    text = trimmed(text);
    int count = -1;
    const char* end = std::from_chars(text.data(), text.data() + text.size(), count).ptr;
    const std::string unit = upper(trimmed(text.substr(end - text.data())));
    for (const auto& [name, size] : units) {
        if (count >= 0 &&
            (unit == name || unit == name.substr(0, 1) || unit == std::string(name) + "S"))
            return count * size;
    }
    return {};
}

Recurrence Recurrence::parse(std::string_view text, Span span)
try {
    Recurrence result;
    const std::optional<Duration> interval = parseInterval(text);
    if (!interval)
        result.readCron(text);
    else if (*interval < 10s || *interval > std::chrono::days(8))
        refuseSchedule("An interval is from 10 seconds to 8 days.");
    result.m_interval = interval.value_or(Duration());
    return result;
} catch (SqlError& error) {
    error.span = span;
    throw;
}

void Recurrence::readCron(std::string_view text)
{
    std::vector<std::string> words = piecesOf(text, isSpace);
    std::erase(words, "");
    if (words.size() != 8 || upper(words[0] + " " + words[1]) != "USING CRON") {
        refuseSchedule("Write '<n> SECONDS', MINUTES or HOURS, or "
                       "'USING CRON <minute> <hour> <day> <month> <weekday> <time zone>'.");
    }
    m_minutes = cronChoices(words[2], cronMinute);
    m_hours = cronChoices(words[3], cronHour);
    m_days = cronChoices(words[4], cronDay);
    m_months = cronChoices(words[5], cronMonth);
    m_weekdays = cronChoices(words[6], cronWeekday);
    m_eitherDay = words[4] != "*" && words[6] != "*";
    m_zone = TimeZone::find(words[7]);
    if (!m_zone) {
        refuseSchedule(quoteText(words[7]) +
                       " is no time zone: write one such as UTC or America/Chicago.");
    }
    const std::int64_t leapYear = dayNumber(2024, 1, 1);
    for (std::int64_t day = leapYear; !matchesDay(day); ++day) {
        if (day > leapYear + 366)
            refuseSchedule("None of those months has such a day.");
    }
}

bool Recurrence::matchesDay(std::int64_t day) const
{
    const CivilDate date = civilDate(day);
    const int left = daysInMonth(date.year, date.month) - date.day;
    const int weekday = isoWeekday(day) % 7;
    const bool byDate = m_days[date.day] || (left == 0 && m_days[0]);
    const bool byWeekday = m_weekdays[weekday] || (left < 7 && m_weekdays[7 + weekday]);
    return m_months[date.month] && (m_eitherDay ? byDate || byWeekday : byDate && byWeekday);
}

Instant Recurrence::after(Instant time, Instant resumedOn) const
{
    if (!m_zone)
        return resumedOn + (std::max(time - resumedOn, Duration()) / m_interval + 1) * m_interval;
    // Clocks change on a quarter of an hour and by less than three hours, so no step passes a slot.
    // The one hour asked for may be skipped every year, which is why the search has an end.
    const Instant end = time + std::chrono::years(30);
    for (Instant next = std::chrono::floor<std::chrono::minutes>(time) + 1min; next < end;) {
        const Moment wall = m_zone->atInstant(next.time_since_epoch().count());
        const auto clock = std::chrono::floor<std::chrono::minutes>(Duration(wall.timeOfDay()));
        const std::chrono::minutes toQuarter = 15min - clock % 15min;
        if (!matchesDay(wall.day()))
            next += std::max<std::chrono::minutes>(toQuarter, 21h - clock);
        else if (!m_hours[clock / 1h])
            next += toQuarter;
        else if (!m_minutes[clock % 1h / 1min])
            next += 1min;
        else
            return next;
    }
    return Instant::max();
}

} // namespace freshet::schedule
