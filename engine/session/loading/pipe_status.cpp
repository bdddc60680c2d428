#include "engine/session/loading/pipe_status.h"

#include "engine/history/queue_message.h"
#include "engine/load/pipes/pipes.h"
#include "engine/session/definitions/ddl_text.h"
#include "engine/session/loading/pipe_functions.h"
#include "engine/session/views/cells.h"
#include "engine/sql/option_text.h"

namespace freshet::session::loading {
namespace {

using views::Cell;

Cell isoTime(std::optional<Instant> time)
{
    return time ? Cell(history::isoTime(*time)) : Cell();
}

std::string_view withoutScheme(std::string_view url)
{
    const std::size_t mark = url.find("://");
    return mark == std::string_view::npos ? url : url.substr(mark + 3);
}

views::Fields statusFields(const load::Route& route, const PipeStatus& status)
{
    const load::FeedStatus& feed = status.feed;
    const std::string location = route.place ? route.place->location : "";
    const std::string prefix = route.place ? route.place->prefix : "";
    const auto relative = [&](const std::string& key) {
        return key.substr(std::min(prefix.rfind('/') + 1, key.size()));
    };
    const bool listens = route.detail().autoIngest;
    const bool internal = status.state == "STALLED_INTERNAL_ERROR";
    const bool stalled = status.state.starts_with("STALLED");
    const Cell stalledOn = isoTime(feed.stall ? std::optional(feed.stalledOn) : std::nullopt);
    const auto& last = feed.loads.lastLoad;
    const auto& forwarded = feed.lastForwarded;
    return {{"executionState", status.state},
            {"pendingFileCount", feed.queuedFiles},
            {"oldestPendingFilePath", feed.oldest ? relative(feed.oldest->key) : Cell()},
            {"oldestFileTimestamp", feed.oldest ? isoTime(feed.oldest->received) : Cell()},
            {"lastIngestedTimestamp", last ? isoTime(last->time) : Cell()},
            {"lastIngestedFilePath", last ? relative(last->key) : Cell()},
            {"notificationChannelName", views::nullIfEmpty(channelOf(route.detail()))},
            {"numOutstandingMessagesOnChannel", Cell(feed.unfinishedFiles).onlyIf(listens)},
            {"lastReceivedMessageTimestamp", isoTime(feed.lastReceived).onlyIf(listens)},
            {"lastForwardedMessageTimestamp",
             forwarded && listens ? isoTime(forwarded->received) : Cell()},
            {"lastForwardedFilePath",
             forwarded && listens ? std::string(withoutScheme(location)) + forwarded->key : Cell()},
            {"lastPulledFromChannelTimestamp", isoTime(feed.lastListed)},
            {"error", Cell(status.reason).onlyIf(!internal && (stalled || route.halt))},
            {"lastPipeErrorTimestamp", stalledOn.onlyIf(stalled && !internal)},
            {"fault", Cell(status.reason).onlyIf(internal)},
            {"lastPipeFaultTimestamp", stalledOn.onlyIf(internal)}};
}

} // namespace

load::Route routeOf(const Context& context, const catalog::ObjectPtr& pipe)
{
    return {context.snapshot()->catalog, context.workspace.stages(), pipe};
}

PipeStatus statusOf(const Context& context, const load::Route& route)
{
    const catalog::Object& pipe = *route.pipe;
    PipeStatus status{.state = "RUNNING",
                      .paused = load::pausedSince(context.catalog(), pipe).has_value(),
                      .stale = load::isStale(context.catalog(), pipe, context.now),
                      .feed = context.workspace.pipes().feed(route.pipe)->status()};
    if (status.paused) {
        status.state = "PAUSED";
        status.remedy = resumeStatement(context, pipe);
        status.reason = status.stale ? "It has been paused for over 14 days, and files that have "
                                       "waited that long are dropped from its queue."
                                     : "";
    } else if (status.feed.waitsForLock) {
        status.reason = "It is waiting for a transaction that has locked its table.";
    } else if (!context.workspace.pipes().isEnabled()) {
        status.reason = "The workspace was opened without its scheduler, so no pipe loads.";
    }
    if (const auto& halt = route.halt || status.paused ? route.halt : status.feed.stall) {
        status.state = halt->state;
        status.reason = halt->reason;
    }
    if (status.state.starts_with("STOPPED_STAGE")) {
        status.remedy = definitions::ddlText(
            context.catalog(), pipe, definitions::qualifiedSqlName(context.catalog().path(pipe)));
    }
    return status;
}

// Scripts read it to configure their bucket, so it has the shape that they expect.
std::string channelOf(const catalog::Pipe& pipe)
{
    return !pipe.autoIngest         ? ""
           : !pipe.snsTopic.empty() ? pipe.snsTopic
                                    : "arn:aws:sqs:local:000000000000:freshet-pipes";
}

std::string patternOf(const catalog::Pipe& pipe)
{
    const sql::Options options =
        pipe.copy.empty() ? sql::Options() : sql::parseCopy(pipe.copy).options;
    const sql::Option* pattern = sql::findOption(options, "PATTERN");
    return pattern ? pattern->value : "";
}

plan::Constant pipeStatus(Context& context, const sql::Name& function,
                          const std::vector<plan::Constant>& given)
{
    const views::Arguments arguments(context, function, {"PIPE_NAME"}, given);
    const load::Route route =
        routeOf(context, arguments.object(context, "PIPE_NAME", catalog::Kind::Pipe));
    return {views::object(statusFields(route, statusOf(context, route))).value, types::text};
}

} // namespace freshet::session::loading
