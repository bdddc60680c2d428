// Pausing and resuming pipes: PIPE_EXECUTION_PAUSED and SYSTEM$PIPE_FORCE_RESUME.
#include "engine/base/text.h"
#include "engine/load/pipes/feed.h"
#include "engine/load/pipes/pipes.h"
#include "engine/session/definitions/ddl_text.h"
#include "engine/session/definitions/objects.h"
#include "engine/session/loading/pipe_functions.h"
#include "engine/session/loading/pipe_status.h"
#include "engine/session/loading/rules.h"

#include <fmt/core.h>

namespace freshet::session::loading {
namespace {

using catalog::Object;

constexpr std::string_view stalenessOverride = "STALENESS_CHECK_OVERRIDE";
constexpr std::string_view ownershipOverride = "OWNERSHIP_TRANSFER_CHECK_OVERRIDE";

bool hasNewOwner(const Object& pipe)
{
    return pipe.as<catalog::Pipe>()->runsAs != pipe.owner;
}

[[noreturn]] void refuseResume(const Context& context, const Object& pipe, Span span)
{
    const bool stale = load::isStale(context.catalog(), pipe, context.now);
    throw SqlError(ErrorCode::InvalidValue,
                   fmt::format("Pipe {} cannot be resumed: {}",
                               context.catalog().qualifiedName(pipe),
                               stale ? "it is stale, having been paused for over 14 days"
                                     : "its owner has changed"),
                   span, "Run " + resumeStatement(context, pipe));
}

// `changed` is about to take the place of its old self.
void checkResumed(const Context& context, const Object& changed, Span span)
{
    catalog::Catalog after = context.catalog();
    after.put(changed);
    for (const catalog::ObjectPtr& pipe : context.catalog().liveObjects(catalog::Kind::Pipe)) {
        if (load::pausedSince(context.catalog(), *pipe) &&
            !load::pausedSince(after, *after.get(pipe->id)) &&
            (load::isStale(context.catalog(), *pipe, context.now) || hasNewOwner(*pipe)))
            refuseResume(context, *pipe, span);
    }
}

} // namespace

definitions::Change takePipePause(Context& context, definitions::OptionReader& options)
{
    const sql::Option* option = options.take("PIPE_EXECUTION_PAUSED");
    if (!option)
        return definitions::inTurn({});
    const bool unset = option->form == sql::Option::Form::None;
    const bool paused = !unset && definitions::booleanOf(*option);
    return [&context, unset, paused, span = option->span](Object& object) {
        const std::optional<Instant> since = load::pausedSince(context.catalog(), object);
        if (auto* pipe = std::get_if<catalog::Pipe>(&object.detail); pipe && !since)
            pipe->runsAs = object.owner;
        object.pipePause.reset();
        if (!unset)
            object.pipePause = {paused, since.value_or(context.now)};
        checkResumed(context, object, span);
    };
}

std::string resumeStatement(const Context& context, const Object& pipe)
{
    const std::string name = definitions::qualifiedSqlName(context.catalog().path(pipe));
    if (load::isStale(context.catalog(), pipe, context.now)) {
        return fmt::format("SELECT SYSTEM$PIPE_FORCE_RESUME({}, '{}');", quoteText(name),
                           lower(stalenessOverride));
    }
    return hasNewOwner(pipe)
               ? fmt::format("SELECT SYSTEM$PIPE_FORCE_RESUME({});", quoteText(name))
               : fmt::format("ALTER PIPE {} SET PIPE_EXECUTION_PAUSED = FALSE;", name);
}

plan::Constant forceResume(Context& context, const sql::Name& function,
                           const std::vector<plan::Constant>& given)
{
    const views::Arguments arguments(context, function, {"PIPE_NAME", "OVERRIDES"}, given);
    const catalog::ObjectPtr pipe =
        arguments.object(context, "PIPE_NAME", catalog::Kind::Pipe, "OPERATE");
    std::string overrides = upper(arguments.text("OVERRIDES").value_or(""));
    const bool staleAllowed = overrides.find(stalenessOverride) != std::string::npos;
    for (const std::string_view known : {stalenessOverride, ownershipOverride}) {
        if (const std::size_t at = overrides.find(known); at != std::string::npos)
            overrides.erase(at, known.size());
    }
    if (overrides.find_first_not_of(", ") != std::string::npos) {
        throw arguments.error(
            "OVERRIDES", fmt::format("may hold {} and {}", stalenessOverride, ownershipOverride));
    }
    if (load::isStale(context.catalog(), *pipe, context.now) && !staleAllowed)
        refuseResume(context, *pipe, function.span);

    const auto feed = context.workspace.pipes().feed(pipe);
    if (load::pausedSince(context.catalog(), *pipe))
        feed->expire(context.cancellation);
    if (load::isStale(context.catalog(), *pipe, context.now)) {
        context.notice(function.span, "Files that waited for over 14 days have left the queue. "
                                      "COPY loads them; the log has their names");
    }
    definitions::commitChange(context, *pipe, function.span, [&](Object& latest) {
        latest.pipePause = {false, context.now};
        std::get<catalog::Pipe>(latest.detail).runsAs = latest.owner;
    });
    context.workspace.pipes().wake();
    return {std::string("success"), types::text};
}

} // namespace freshet::session::loading
