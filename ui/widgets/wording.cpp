#include "ui/widgets/wording.h"

#include "engine/monitor/account_history.h"
#include "ui/loading/load_wording.h"
#include "ui/routines/routine_wording.h"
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

struct KindWords {
    const char* icon;
    QString one;
    QString several;
};

KindWords wordsFor(Kind kind)
{
    switch (kind) {
    case Kind::Database:
        return {"database", Wording::tr("Database"), Wording::tr("Databases")};
    case Kind::Schema:
        return {"folder", Wording::tr("Schema"), Wording::tr("Schemas")};
    case Kind::DynamicTable:
        return {"dynamic-table", Wording::tr("Dynamic table"), Wording::tr("Dynamic tables")};
    case Kind::Table:
        return {"table", Wording::tr("Table"), Wording::tr("Tables")};
    case Kind::View:
        return {"view", Wording::tr("View"), Wording::tr("Views")};
    case Kind::Stage:
        return {"stage", Wording::tr("Stage"), Wording::tr("Stages")};
    case Kind::Pipe:
        return {"pipe", Wording::tr("Pipe"), Wording::tr("Pipes")};
    case Kind::FileFormat:
        return {"file-format", Wording::tr("File format"), Wording::tr("File formats")};
    case Kind::Sequence:
        return {"sequence", Wording::tr("Sequence"), Wording::tr("Sequences")};
    case Kind::Function:
        return {"function", Wording::tr("Function"), Wording::tr("Functions")};
    case Kind::ExternalTable:
        return {"external-table", Wording::tr("External table"), Wording::tr("External tables")};
    case Kind::MaterializedView:
        return {"materialized-view", Wording::tr("Materialized view"),
                Wording::tr("Materialized views")};
    case Kind::Stream:
        return {"stream", Wording::tr("Stream"), Wording::tr("Streams")};
    case Kind::Task:
        return {"task", Wording::tr("Task"), Wording::tr("Tasks")};
    case Kind::Alert:
        return {"bell", Wording::tr("Alert"), Wording::tr("Alerts")};
    case Kind::Procedure:
        return {"procedure", Wording::tr("Procedure"), Wording::tr("Procedures")};
    case Kind::MaskingPolicy:
        return {"mask", Wording::tr("Masking policy"), Wording::tr("Masking policies")};
    case Kind::RowAccessPolicy:
        return {"shield", Wording::tr("Row access policy"), Wording::tr("Row access policies")};
    case Kind::Tag:
        return {"tag", Wording::tr("Tag"), Wording::tr("Tags")};
    case Kind::Secret:
        return {"key", Wording::tr("Secret"), Wording::tr("Secrets")};
    case Kind::Integration:
        return {"plug", Wording::tr("Integration"), Wording::tr("Integrations")};
    case Kind::ExternalVolume:
        return {"volume", Wording::tr("External volume"), Wording::tr("External volumes")};
    case Kind::Warehouse:
        break;
    }
    return {"warehouse", Wording::tr("Warehouse"), Wording::tr("Warehouses")};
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

Look Wording::look(Status status)
{
    switch (status) {
    case Status::Failed:
        return {"cross", tr("Failed"), Tone::Fail};
    case Status::UpstreamFailed:
        return {"broken-link", tr("Upstream failed"), Tone::Blocked};
    case Status::Behind:
        return {"clock", tr("Behind"), Tone::Warn};
    case Status::Unfilled:
        return {"hourglass", tr("Not filled yet"), Tone::Warn};
    case Status::Suspended:
        return {"pause", tr("Suspended"), Tone::Muted};
    case Status::Paused:
        return {"pause", tr("Paused"), Tone::Muted};
    case Status::Running:
        return {"check", tr("Running"), Tone::Ok};
    case Status::Unscheduled:
        return {"dash", tr("Not scheduled"), Tone::Muted};
    case Status::Unknown:
        return {"dash", tr("Target unknown"), Tone::Muted};
    case Status::Refreshing:
        return {"arrows", tr("Refreshing"), Tone::Accent};
    case Status::Stale:
        return {"cross", tr("Stale"), Tone::Fail};
    case Status::Triggered:
        return {"bell", tr("Triggered"), Tone::Warn};
    case Status::Executing:
        return {"play", tr("Executing"), Tone::Accent};
    case Status::Unconsumed:
        return {"stream", tr("Has changes"), Tone::Accent};
    case Status::Started:
        return {"check", tr("Started"), Tone::Ok};
    case Status::Consumed:
        return {"check", tr("No changes"), Tone::Ok};
    case Status::Fresh:
        break;
    }
    return {"check", tr("Fresh"), Tone::Ok};
}

Look Wording::look(RunState state)
{
    switch (state) {
    case RunState::Failed:
        return look(Status::Failed);
    case RunState::UpstreamFailed:
        return look(Status::UpstreamFailed);
    case RunState::Cancelled:
        return {"stop", tr("Cancelled"), Tone::Muted};
    case RunState::Skipped:
        return {"skip", tr("Skipped"), Tone::Muted};
    case RunState::Scheduled:
        return {"hourglass", tr("Queued"), Tone::Muted};
    case RunState::Executing:
        return look(Status::Refreshing);
    case RunState::Succeeded:
        break;
    }
    return {"check", tr("Succeeded"), Tone::Ok};
}

Look Wording::look(Kind kind)
{
    const KindWords words = wordsFor(kind);
    return {words.icon, words.one, Tone::Muted};
}

Look Wording::look(Kind kind, Variety variety)
{
    if (kind != Kind::Table)
        return look(kind);
    switch (variety) {
    case Variety::Transient:
        return {"transient-table", tr("Transient table"), Tone::Muted};
    case Variety::Temporary:
        return {"temporary-table", tr("Temporary table"), Tone::Muted};
    case Variety::Hybrid:
        return {"hybrid-table", tr("Hybrid table"), Tone::Muted};
    case Variety::Event:
        return {"event-table", tr("Event table"), Tone::Muted};
    case Variety::Iceberg:
        return {"iceberg-table", tr("Iceberg table"), Tone::Muted};
    case Variety::Permanent:
        break;
    }
    return look(kind);
}

Look Wording::look(const Object& object, Instant now)
{
    if (!object.freshness && !object.activity)
        return look(object.kind, object.variety);
    const Status status = object.freshness             ? object.freshness->status(now)
                          : object.activity->executing ? Status::Executing
                                                       : object.activity->status;
    Look result = look(status);
    if (status == Status::Suspended && object.failing())
        result.tone = object.freshness ? look(*object.freshness->lastState).tone : Tone::Fail;
    return result;
}

QString Wording::plural(Kind kind)
{
    return wordsFor(kind).several;
}

QString Wording::mode(const Freshness& table)
{
    if (isFromHistory(table) && table.modeReason.empty())
        return none();
    return word(table.incremental ? Action::Incremental : Action::Full);
}

QString Wording::word(std::optional<Action> action)
{
    if (!action)
        return none();
    switch (*action) {
    case Action::NoData:
        return tr("No new data");
    case Action::Incremental:
        return tr("Incremental");
    case Action::Full:
        return tr("Full");
    case Action::Reinitialize:
        break;
    }
    return tr("Reinitialized");
}

QString Wording::word(Trigger trigger)
{
    return trigger == Trigger::Scheduled  ? tr("Scheduled")
           : trigger == Trigger::Manual   ? tr("Manual")
           : trigger == Trigger::Creation ? tr("Creation")
                                          : none();
}

QString Wording::word(StageKind kind)
{
    return kind == StageKind::Row     ? tr("By row")
           : kind == StageKind::Keyed ? tr("By key")
                                      : tr("Whole table");
}

std::optional<Trouble> Wording::trouble(const Snapshot& snapshot, const Object& object, Instant now)
{
    if (object.activity && object.activity->pipe)
        return LoadWording::trouble(*object.activity);
    if (const Object* cause = object.activity ? snapshot.rootCauseOf(object) : nullptr) {
        return Trouble{look(Status::UpstreamFailed),
                       tr("Held back by %1, which failed.").arg(qs(cause->name)),
                       qs(object.activity->error), cause};
    }
    if (object.activity)
        return RoutineWording::trouble(*object.activity, now);
    if (!object.freshness)
        return {};
    const Freshness& table = *object.freshness;
    const Status health = table.health(now);
    Trouble trouble{.look = look(health), .cause = snapshot.rootCauseOf(object)};
    if (table.failing())
        trouble.look.tone = look(*table.lastState).tone;
    const Freshness& blamed = trouble.cause ? *trouble.cause->freshness : table;
    if (blamed.failing())
        trouble.error = qs(blamed.lastError);

    if (trouble.cause) {
        const QString name = qs(trouble.cause->name);
        trouble.summary = blamed.suspended ? tr("Held back by %1, which is suspended.").arg(name)
                                           : tr("Held back by %1, which failed.").arg(name);
        if (health == Status::Fresh)
            trouble.look = look(Status::Suspended);
    } else if (health == Status::Suspended && !trouble.error.isEmpty()) {
        trouble.summary =
            tr("Suspended, and its last refresh failed. Fix the cause, then resume it.");
    } else if (health == Status::Suspended) {
        trouble.summary = tr("Suspended. Scheduled refreshes start again when it is resumed.");
    } else if (table.failing()) {
        trouble.summary = tr("The last refresh failed. The table keeps its earlier rows.");
    } else if (health == Status::Behind) {
        trouble.summary =
            table.refreshing ? tr("Past its target lag. A refresh is under way.")
            : table.lastState == RunState::Cancelled
                ? tr("Past its target lag, because its last refresh was cancelled.")
                : tr("Past its target lag, with nothing failing. It waits for its next refresh.");
    } else if (health == Status::Unscheduled) {
        trouble.summary = tr("Nothing schedules this table. It refreshes only when asked to.");
    } else {
        return {};
    }
    return trouble;
}

} // namespace freshet::ui
