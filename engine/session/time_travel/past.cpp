#include "engine/session/time_travel/past.h"

#include "engine/base/text.h"
#include "engine/catalog/past_state.h"
#include "engine/history/history.h"
#include "engine/history/query_log.h"
#include "engine/refresh/housekeeping.h"
#include "engine/session/streams/streams.h"

#include <fmt/core.h>

#include <cmath>

namespace freshet::session::time_travel {
namespace {

using Unit = sql::TimeTravel::Unit;

Past ofStatement(const Context& context, const sql::TimeTravel& clause, const std::string& id)
{
    const auto found = context.workspace.history().queries().find({.id = lower(id), .limit = 1});
    if (found.empty()) {
        throw SqlError(ErrorCode::TimeTravel, fmt::format("Statement {} not found", quoteText(id)),
                       clause.value->span,
                       "Give the query id of a statement in QUERY_HISTORY, or LAST_QUERY_ID().");
    }
    const history::QueryRecord& query = found.front().query;
    return clause.before ? Past{query.start, query.commitBefore, clause.span}
                         : Past{found.front().end, query.commitAfter, clause.span};
}

SqlError unavailable(const catalog::Object& table, const Past& past, std::string_view why,
                     std::string hint = {})
{
    return {ErrorCode::TimeTravel,
            fmt::format("Time travel data is not available for table {}. {}",
                        displayName(table.name), why),
            past.span, std::move(hint)};
}

} // namespace

Past Past::of(const Context& context, const sql::TimeTravel& clause, const plan::Constant& value)
{
    if (isNull(value.value))
        throw SqlError(ErrorCode::InvalidValue, "Time Travel cannot go to NULL",
                       clause.value->span);
    if (clause.unit == Unit::Statement)
        return ofStatement(context, clause, std::get<std::string>(value.value));
    if (clause.unit == Unit::Stream) {
        const auto offset =
            streams::offsetNamed(context, std::get<std::string>(value.value), clause.value->span);
        return {offset->computedFor,
                offset->commit > 0 ? std::optional(offset->commit) : std::nullopt, clause.span,
                offset};
    }
    Instant time;
    if (clause.unit == Unit::Offset) {
        constexpr double farthest = 1e10;
        const double seconds = std::get<double>(value.value);
        if (!(std::abs(seconds) < farthest))
            throw SqlError(ErrorCode::InvalidValue, "the offset is out of range",
                           clause.value->span);
        time = context.now + std::chrono::round<Duration>(std::chrono::duration<double>(seconds));
    } else {
        time = Instant(Duration(asInteger(value.value)));
    }
    if (time > context.now) {
        throw SqlError(ErrorCode::TimeTravel, "Future data is not yet available",
                       clause.value->span,
                       clause.unit == Unit::Offset ? "An offset into the past is negative."
                                                   : "A time without a zone is read as UTC.");
    }
    return {time - Duration(clause.before ? 1 : 0), {}, clause.span};
}

std::optional<Past> Past::of(Context& context, const std::optional<sql::TimeTravel>& clause)
{
    if (!clause)
        return {};
    plan::BindContext binding = context.binding();
    return of(context, *clause, plan::evaluate(binding, *clause));
}

std::optional<catalog::TableState> stateAt(const Context& context, const catalog::Object& table,
                                           const Past& past, Reach reach)
{
    const catalog::Catalog& catalog = context.catalog();
    if (table.builtIn && !table.is(catalog::TableForm::Event))
        return context.snapshot()->table(table.id); // Sample data never changes.
    if (past.time < table.createdOn)
        return {};
    const std::chrono::days retention(catalog.retentionDays(table));
    const std::chrono::days kept = refresh::keptFor(catalog, table);
    if (past.time < context.now - (reach == Reach::Retention ? retention : kept)) {
        throw unavailable(
            table, past,
            fmt::format("The time is beyond its retention of {} day(s){}.", retention.count(),
                        reach == Reach::FailSafe && kept > retention ? " and its Fail-safe" : ""),
            past.time >= context.now - kept
                ? "Fail-safe still has those rows: see SYSTEM$FRESHET_RECOVER."
                : "");
    }
    const auto state = catalog::pastState(
        *context.store().link(&context.cancellation), table.id,
        past.commit ? Instant::max() : past.time,
        std::min(past.commit.value_or(context.snapshot()->commit), context.snapshot()->commit));
    if (state && state->version < context.store().snapshot()->table(table.id).oldest)
        throw unavailable(table, past,
                          "Its rows of that time were purged under a shorter retention.");
    return state;
}

storage::Version versionAt(const Context& context, const catalog::Object& table,
                           const std::optional<Past>& past, Reach reach)
{
    if (!past)
        return context.snapshot()->table(table.id).version;
    if (past->offset && past->offset->frontier.contains(table.id))
        return past->offset->frontier.at(table.id); // The stream holds it, beyond retention too.
    const std::optional<catalog::TableState> state = stateAt(context, table, *past, reach);
    if (!state) {
        throw unavailable(table, *past, "The time is before its creation.",
                          "If it replaced another table, rename it and UNDROP that one.");
    }
    return state->version;
}

} // namespace freshet::session::time_travel
