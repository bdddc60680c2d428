#include "engine/session/time_travel/clone.h"

#include "engine/catalog/governance.h"
#include "engine/history/history.h"
#include "engine/history/run_log.h"
#include "engine/plan/functions/coercion.h"
#include "engine/plan/sql_writer.h"

namespace freshet::session::time_travel {

void forkCounters(const Context& context, catalog::Object& clone)
{
    for (catalog::Column& column : clone.columns) {
        if (!column.identity)
            continue;
        column.identity->start =
            context.store().counters().peek(column.identityCounter, column.identity->start);
        column.identityCounter = context.store().newId();
    }
}

void inheritParameters(const catalog::Object& source, catalog::Object& clone)
{
    const bool shortLived = clone.transient || clone.session != catalog::SessionId{};
    clone.retentionDays = shortLived && source.retentionDays > 1 ? 1 : source.retentionDays;
    clone.maxExtensionDays = source.maxExtensionDays;
    if (source.kind() == clone.kind())
        clone.telemetry = source.telemetry;
}

void keepMasks(const catalog::Catalog& before, const catalog::Object& source,
               const catalog::Catalog& after, catalog::Object& clone)
{
    catalog::Catalog undropped = before;
    for (auto level = before.get(source.parent); level; level = before.get(level->parent)) {
        if (level->droppedOn)
            undropped.update(level->id, [](catalog::Object& held) { held.droppedOn.reset(); });
    }
    for (std::size_t i = 0; i < source.columns.size(); ++i) {
        const std::vector<catalog::Mask> masks = masksOf(undropped, source, source.columns[i]);
        if (!masks.empty() && masksOf(after, clone, clone.columns[i]).empty())
            clone.columns[i].masking = masks.front().use;
    }
}

catalog::DynamicTable cloned(catalog::DynamicTable table, Instant now)
{
    table.cloned = true;
    table.configuredOn = now;
    table.suspension = {catalog::Suspension::Cause::Cloned, false, now};
    table.resumedOn.reset();
    table.consecutiveFailures = 0;
    return table;
}

plan::PlanPtr rowsToClone(const Context& context, const catalog::Object& source,
                          storage::Version version)
{
    const storage::Table table = source.stored();
    const plan::PlanPtr rows = plan::scanTable(source.everStored(), version);
    plan::Definitions fitted;
    for (std::size_t i = 0; i < table.columns.size(); ++i) {
        fitted.add(plan::convert(rows->columns[i].ref(), table.columns[i].type,
                                 plan::CastMode::Assign, {context.session.environment, {}}));
    }
    return plan::project(rows, std::move(fitted));
}

void copyRows(const Context& context, catalog::Transaction& transaction,
              const catalog::Object& source, storage::Version version, const catalog::Object& clone,
              storage::Width width)
{
    transaction.createTable(clone.stored());
    transaction.append(clone.stored(),
                       plan::writeSql(rowsToClone(context, source, version), width, context.now),
                       width);
}

void copyProgress(const Context& context, catalog::Transaction& transaction,
                  const catalog::Object& source, const std::optional<Past>& past, ObjectId clone)
{
    const catalog::Progress* progress = context.snapshot()->progress(source.id);
    if (!progress)
        return;
    Instant dataTimestamp = progress->dataTimestamp;
    if (past) {
        const auto runs = context.workspace.history().runs().find({.table = source.id,
                                                                   .to = past->time,
                                                                   .endedTo = past->time,
                                                                   .succeededOnly = true,
                                                                   .limit = 1});
        // A first fill that is later can share the simulated time, but not the version.
        if ((runs.empty() || runs[0].dataTimestamp == past->time) &&
            versionAt(context, source, past) == 0)
            return;
        dataTimestamp = runs.empty() ? std::min(dataTimestamp, past->time) : runs[0].dataTimestamp;
    }
    transaction.setProgress(
        clone, catalog::Progress{dataTimestamp, std::make_shared<catalog::RefreshState>()});
}

} // namespace freshet::session::time_travel
