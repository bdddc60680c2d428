#include "ui/widgets/wording.h"

#include "ui/widgets/time_zone.h"

#include <QLocale>

#include <cmath>

namespace freshet::ui {

using namespace monitor;
using namespace std::chrono_literals;

namespace {

// As the locale writes it, but never with a year of two digits.
QString shortDate(QDate date)
{
    QString format = QLocale().dateFormat(QLocale::ShortFormat);
    return QLocale().toString(date,
                              format.contains("yyyy") ? format : format.replace("yy", "yyyy"));
}

} // namespace

QString plainTip(const QString& text)
{
    return text.isEmpty() ? text
                          : "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

QString capitalized(const QString& text)
{
    return text.left(1).toUpper() + text.mid(1);
}

QDateTime localTime(Instant time)
{
    return QDateTime::fromMSecsSinceEpoch(time.time_since_epoch() / 1ms, displayTimeZone());
}

bool matches(const Object& object, const QString& filter)
{
    return filter.isEmpty() || qs(object.path()).contains(filter.trimmed(), Qt::CaseInsensitive);
}

QString Wording::count(std::int64_t number)
{
    return QLocale().toString(qlonglong{number});
}

QString Wording::rows(std::int64_t number)
{
    // The plural form depends on the last digits alone, and tr() takes no more than an int.
    constexpr std::int64_t billion = 1'000'000'000;
    const auto form = static_cast<int>(number < billion ? number : billion + number % 100);
    return tr("%1 row(s)", nullptr, form).arg(count(number));
}

QString Wording::bytes(std::int64_t bytes)
{
    return QLocale().formattedDataSize(bytes, 1, QLocale::DataSizeTraditionalFormat);
}

QString Wording::change(std::int64_t inserted, std::int64_t deleted)
{
    QStringList parts;
    if (inserted > 0)
        parts << "+" + count(inserted);
    if (deleted > 0)
        parts << "−" + count(deleted);
    return parts.isEmpty() ? count(0) : parts.join(' ');
}

QString Wording::percent(std::optional<double> ratio)
{
    return ratio ? tr("%1%").arg(QLocale().toString(std::floor(*ratio * 1000) / 10)) : none();
}

QString Wording::lag(std::optional<Duration> duration)
{
    if (!duration)
        return none();
    const auto seconds = [](Duration d) { return tr("%1s", "seconds").arg(d / 1s); };
    const auto minutes = [](Duration d) { return tr("%1m", "minutes").arg(d / 1min); };
    const auto hours = [](Duration d) { return tr("%1h", "hours").arg(d / 1h); };
    const Duration d = *duration;
    if (d >= 24h)
        return tr("%1d", "days").arg(d / 24h) + (d % 24h >= 1h ? " " + hours(d % 24h) : "");
    if (d >= 1h)
        return hours(d) + (d % 1h >= 1min ? " " + minutes(d % 1h) : "");
    if (d >= 1min)
        return minutes(d) + (d % 1min >= 1s ? " " + seconds(d % 1min) : "");
    return seconds(d);
}

QString Wording::took(std::optional<Duration> duration)
{
    if (!duration || *duration >= 10s)
        return lag(duration);
    const double ms = std::chrono::duration<double, std::milli>(*duration).count();
    if (ms >= 1000)
        return tr("%1s", "seconds").arg(QLocale().toString(ms / 1000, 'f', 1));
    return tr("%1ms", "milliseconds").arg(ms < 1 ? "<1" : QLocale().toString(ms, 'f', 0));
}

QString Wording::lagOfTarget(const Freshness& table, Instant now)
{
    return lag(table.lag(now)) + (table.effectiveLag ? " / " + lag(table.effectiveLag) : "");
}

QString Wording::targetLag(const Freshness& table)
{
    if (table.targetLag)
        return lag(table.targetLag);
    if (table.effectiveLag)
        return tr("Downstream (%1)").arg(lag(table.effectiveLag));
    return table.targetLagText.empty() ? none() : tr("Downstream");
}

QString Wording::time(Instant time, Instant now)
{
    const QDateTime local = localTime(time);
    QString clock = local.toString("HH:mm:ss");
    if (local.date() == localTime(now).date())
        return clock;
    return shortDate(local.date()) + " " + clock;
}

QString Wording::exactTime(Instant time)
{
    const QDateTime local = localTime(time);
    return shortDate(local.date()) + local.toString(" HH:mm:ss t");
}

} // namespace freshet::ui
