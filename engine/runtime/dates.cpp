// Calendar arithmetic that DuckDB's own functions would get wrong: in zones, and by week settings.
#include "engine/base/text.h"
#include "engine/base/time_zone.h"
#include "engine/runtime/families.h"

namespace freshet::runtime {
namespace {

// The (value, kind, session zone) that natives on any temporal type start with.
struct Temporal {
    explicit Temporal(const Args& args)
        : kind(args.option<TypeKind>(1)), zone(TimeZone::named(args.text(2))),
          moment(zone.read(args.wide(0), kind))
    {
    }

    // The value of this type that shows `wall`. A TIMESTAMP_TZ keeps its offset.
    [[nodiscard]] Value atWall(Int128 wall) const
    {
        const std::int64_t micros = checkedMicros(wall);
        return (kind == TypeKind::TimestampLtz ? zone.atWall(micros)
                                               : Moment{micros, moment.offsetSeconds})
            .as(kind);
    }
    [[nodiscard]] Value onDay(Int128 day) const
    {
        return atWall(day * microsPerDay + moment.timeOfDay());
    }
    // After that much time has passed, whatever the zone's clocks do meanwhile.
    [[nodiscard]] Value later(Int128 micros) const
    {
        const Int128 wall = moment.wall + (kind == TypeKind::Time ? micros % microsPerDay : micros);
        return Moment{checkedMicros(wall), moment.offsetSeconds}.as(kind);
    }

    TypeKind kind;
    const TimeZone& zone;
    Moment moment;
};

// Units are numbered from the one that holds the start of 1970.
std::int64_t unitNumber(Moment moment, DatePart unit, int weekStart)
{
    if (monthsIn(unit) > 0)
        return floorDiv(monthNumber(moment.day()), monthsIn(unit));
    if (unit == DatePart::Week)
        return (startOfWeek(moment.day(), weekStart) - startOfWeek(0, weekStart)) / 7;
    if (unit == DatePart::YearOfWeekIso)
        return weekOf(moment.day(), 1, 0).year - 1970;
    return floorDiv(moment.wall, microsIn(unit));
}

Int128 unitStart(Int128 number, DatePart unit, int weekStart)
{
    if (monthsIn(unit) > 0)
        return dayNumber(1970, 1 + number * monthsIn(unit), 1) * microsPerDay;
    if (unit == DatePart::Week)
        return (startOfWeek(0, weekStart) + number * 7) * microsPerDay;
    if (unit == DatePart::YearOfWeekIso)
        return startOfWeek(dayNumber(1970 + number, 1, 4), 1) * microsPerDay;
    return number * microsIn(unit);
}

// (temporal, unit, week start)
Value truncate(const Args& args)
{
    const Temporal time(args);
    const auto unit = args.option<DatePart>(3);
    const int weekStart = args.option<int>(4);
    const Int128 start = unitStart(unitNumber(time.moment, unit, weekStart), unit, weekStart);
    return isTimeUnit(unit) ? time.later(start - time.moment.wall) : time.atWall(start);
}

// (temporal, unit, length, end, week start)
Value timeSlice(const Args& args)
{
    const Temporal time(args);
    const auto unit = args.option<DatePart>(3);
    const std::int64_t length = args.integer(4);
    const int weekStart = args.option<int>(6);
    if (length < 1)
        throw SqlError(ErrorCode::InvalidValue, "The slice length of TIME_SLICE must be positive");
    const Int128 number = floorDiv(unitNumber(time.moment, unit, weekStart), length);
    return time.atWall(unitStart((number + (args.boolean(5) ? 1 : 0)) * length, unit, weekStart));
}

// (temporal, unit, amount)
Value add(const Args& args)
{
    const Temporal time(args);
    const auto unit = args.option<DatePart>(3);
    const Int128 amount = args.wide(4);
    if (monthsIn(unit) > 0)
        return time.onDay(addMonths(time.moment.day(), amount * monthsIn(unit)));
    if (!isTimeUnit(unit))
        return time.atWall(time.moment.wall + amount * microsIn(unit));
    return time.later(unit == DatePart::Nanosecond ? floorDiv(amount, 1000)
                                                   : amount * microsIn(unit));
}

Value addMonthsKeepingEnd(const Args& args)
{
    const Temporal time(args);
    const std::int64_t day = time.moment.day();
    return time.onDay(isMonthEnd(day) ? addMonths(day + 1, args.wide(3)) - 1
                                      : addMonths(day, args.wide(3)));
}

// (temporal, a second value of the same kind, unit, week start)
Value difference(const Args& args)
{
    const Temporal from(args);
    const Moment to = from.zone.read(args.wide(3), from.kind);
    const auto unit = args.option<DatePart>(4);
    const int weekStart = args.option<int>(5);
    if (unit == DatePart::Nanosecond)
        return Int128{to.utc() - from.moment.utc()} * 1000;
    if (!isTimeUnit(unit))
        return integerValue(unitNumber(to, unit, weekStart) -
                            unitNumber(from.moment, unit, weekStart));
    const auto start = [&](Moment moment) {
        return moment.utc() - floorMod(moment.wall, microsIn(unit));
    };
    return integerValue((start(to) - start(from.moment)) / microsIn(unit));
}

// In millionths of a month of 31 days.
Value monthsBetween(const Args& args)
{
    const Moment a{checkedMicros(args.wide(0))};
    const Moment b{checkedMicros(args.wide(1))};
    const int days = civilDate(a.day()).day - civilDate(b.day()).day;
    const bool whole = days == 0 || (isMonthEnd(a.day()) && isMonthEnd(b.day()));
    const Int128 month = Int128{31} * microsPerDay;
    const Int128 rest = whole ? 0 : days * microsPerDay + a.timeOfDay() - b.timeOfDay();
    return divide({(monthNumber(a.day()) - monthNumber(b.day())) * month + rest}, {month}, 6);
}

// (date, unit, week start)
Value lastDay(const Args& args)
{
    const auto unit = args.option<DatePart>(1);
    const int weekStart = args.option<int>(2);
    const Moment day{checkedMicros(args.wide(0) * microsPerDay)};
    return unitStart(unitNumber(day, unit, weekStart) + 1, unit, weekStart) / microsPerDay - 1;
}

// (date, the day's name, 1 or -1)
Value findWeekday(const Args& args)
{
    const std::string_view wanted = trimmed(args.text(1)).substr(0, 2);
    for (std::int64_t distance = 1; distance <= 7; ++distance) {
        const std::int64_t day = args.integer(0) + distance * args.integer(2);
        if (equalsIgnoringCase(weekdayName(isoWeekday(day)).substr(0, 2), wanted))
            return integerValue(day);
    }
    throw SqlError(ErrorCode::InvalidValue, quoteText(args.text(1)) + " is not a day of the week");
}

// (date, week start, policy, part)
Value week(const Args& args)
{
    const Week found = weekOf(args.integer(0), args.option<int>(1), args.option<int>(2));
    return integerValue(args.option<DatePart>(3) == DatePart::Week ? found.number : found.year);
}

// Hour, minute, second and optional nanoseconds, from argument `first` on.
Int128 clockMicros(const Args& args, std::size_t first)
{
    return args.wide(first) * microsPerHour + args.wide(first + 1) * microsPerMinute +
           args.wide(first + 2) * microsPerSecond + floorDiv(args.integer(first + 3, 0), 1000);
}

// (kind, zone, year, month, day, clock...)
Value timestampFromParts(const Args& args)
{
    const std::int64_t wall = checkedMicros(
        dayNumber(args.wide(2), args.wide(3), args.wide(4)) * microsPerDay + clockMicros(args, 5));
    const auto kind = args.option<TypeKind>(0);
    return kind == TypeKind::TimestampNtz ? wall
                                          : TimeZone::named(args.text(1)).atWall(wall).as(kind);
}

// (wall clock, its zone, the target zone)
Value betweenZones(const Args& args)
{
    const Moment source = TimeZone::named(args.text(1)).atWall(checkedMicros(args.wide(0)));
    return integerValue(TimeZone::named(args.text(2)).atInstant(source.utc()).wall);
}

} // namespace

void addDateNatives(Registry& registry)
{
    using In = const Args&;
    const std::vector<Type> dated = {types::date, types::ntz, types::tz};
    const std::vector<Type> temporal = {types::date, types::time, types::ntz, types::tz};
    registry.addTyped("fs_date_trunc", temporal, truncate);
    registry.addTyped("fs_date_add", temporal, add);
    registry.addTyped("fs_time_slice", dated, timeSlice);
    registry.addTyped("fs_add_months", dated, addMonthsKeepingEnd);
    registry.add("fs_date_diff", unscaled, difference);
    registry.add("fs_months_between", unscaled, monthsBetween);
    registry.add("fs_last_day", types::date, lastDay);
    registry.add("fs_find_weekday", types::date, findWeekday);
    registry.add("fs_week", types::bigint, week);
    registry.add("fs_offset", types::bigint,
                 [](In args) { return integerValue(Temporal(args).moment.offsetSeconds); });

    registry.add("fs_date_from_parts", types::date, [](In args) {
        return integerValue(dayNumber(args.wide(0), args.wide(1), args.wide(2)));
    });
    registry.add("fs_time_from_parts", types::time,
                 [](In args) { return floorMod(clockMicros(args, 0), microsPerDay); });
    registry.addTyped("fs_timestamp_from_parts", {types::ntz, types::tz}, timestampFromParts);
    registry.add("fs_between_zones", types::ntz, betweenZones);
    registry.add("fs_at_zone", types::tz, [](In args) {
        return TimeZone::named(args.text(1))
            .atInstant(checkedMicros(args.wide(0)))
            .as(TypeKind::TimestampTz);
    });
}

} // namespace freshet::runtime
