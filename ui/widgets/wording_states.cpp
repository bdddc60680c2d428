// The part of Wording that names kinds of object and their states.
#include "engine/monitor/account_history.h"
#include "ui/widgets/wording.h"

namespace freshet::ui {

using namespace monitor;

namespace {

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

} // namespace freshet::ui
