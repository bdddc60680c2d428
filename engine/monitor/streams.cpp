#include "engine/monitor/streams.h"

#include "engine/monitor/objects.h"
#include "engine/monitor/records.h"

#include <algorithm>

namespace freshet::monitor {
namespace {

std::pair<ObjectId, Activity> parseStream(const Record& record)
{
    using Mode = StreamState::Mode;
    const StreamState stream{.source = record.integer("SOURCE_ID"),
                             .mode = record
                                         .choice<Mode>("MODE", {{"APPEND_ONLY", Mode::AppendOnly},
                                                                {"INSERT_ONLY", Mode::InsertOnly}})
                                         .value_or(Mode::Standard),
                             .staleAfter = record.instant("STALE_AFTER")};
    const std::string reason = record.text("INVALID_REASON");
    return {record.integer("ID").value(),
            {.status = record.flag("STALE")      ? Status::Stale
                       : !reason.empty()         ? Status::Failed
                       : record.flag("HAS_DATA") ? Status::Unconsumed
                                                 : Status::Consumed,
             .error = reason,
             .lastActive = record.instant("OFFSET_TIME"),
             .stream = std::make_shared<const StreamState>(stream)}};
}

} // namespace

void addStreams(client::Connection& connection, std::vector<Object>& objects)
{
    if (std::ranges::count(objects, Kind::Stream, &Object::kind) > 0)
        attachActivities(objects, Kind::Stream,
                         readView(connection, "FRESHET_STREAMS()", parseStream));
}

bool mayTurnStale(const Snapshot& snapshot, Instant from, Instant to)
{
    return std::ranges::any_of(snapshot.objects(), [&](const Object& object) {
        const auto* stream = object.activity ? object.activity->stream.get() : nullptr;
        return stream && from < to && stream->staleAfter >= from && stream->staleAfter <= to;
    });
}

} // namespace freshet::monitor
