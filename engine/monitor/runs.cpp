#include "engine/monitor/runs.h"

#include "engine/monitor/account_history.h"
#include "engine/monitor/records.h"

#include <fmt/core.h>

#include <algorithm>

namespace freshet::monitor {
namespace {

using namespace std::chrono_literals;

Run parseRun(const Record& record)
{
    const auto trigger =
        record.choice<Trigger>("REFRESH_TRIGGER", {{"SCHEDULED", Trigger::Scheduled},
                                                   {"MANUAL", Trigger::Manual},
                                                   {"CREATION", Trigger::Creation}});
    return {.id = record.integer("RUN_ID").value(),
            .table = record.integer("TABLE_ID").value(),
            .state = runState(record, "STATE").value(),
            .trigger = trigger.value_or(unknownTrigger),
            .action =
                record.choice<Action>("REFRESH_ACTION", {{"NO_DATA", Action::NoData},
                                                         {"INCREMENTAL", Action::Incremental},
                                                         {"FULL", Action::Full},
                                                         {"REINITIALIZE", Action::Reinitialize}}),
            .reason = record.text("REASON"),
            .dataTimestamp = record.instant("DATA_TIMESTAMP").value(),
            .previousDataTimestamp = record.instant("PREVIOUS_DATA_TIMESTAMP"),
            .end = record.instant("END_TIME"),
            .took = record.duration("DURATION_MS", 1ms),
            .rowsInserted = record.integer("ROWS_INSERTED").value_or(0),
            .rowsDeleted = record.integer("ROWS_DELETED").value_or(0),
            .error = record.text("ERROR"),
            .rowsKnown = record.integer("ROWS_INSERTED").has_value()};
}

LagMetrics parseMetrics(const Record& record)
{
    return {.mean = record.duration("MEAN_LAG_SEC", 1s),
            .maximum = record.duration("MAXIMUM_LAG_SEC", 1s),
            .timeAboveTarget = record.duration("TIME_ABOVE_TARGET_SEC", 1s),
            .withinTargetRatio = record.real("WITHIN_TARGET_RATIO")};
}

// The engine lists a stage's inputs as in: ORDERS, "a, b", stage 1.
void parseInputs(std::string_view list, Stage& stage)
{
    constexpr std::string_view earlier = "stage ";
    while (!list.empty()) {
        std::size_t end = 0;
        for (bool quoted = false; end < list.size() && (quoted || list[end] != ','); ++end)
            quoted = quoted != (list[end] == '"');
        const std::string name(list.substr(0, end));
        if (name.starts_with(earlier))
            stage.earlierStages.push_back(std::stoll(name.substr(earlier.size())));
        else
            stage.sources.push_back({name});
        list.remove_prefix(std::min(end + 2, list.size()));
    }
}

Stage parseStage(const Record& record)
{
    const auto kind =
        record.choice<StageKind>("KIND", {{"ROW", StageKind::Row}, {"KEYED", StageKind::Keyed}});
    Stage stage{.number = record.integer("STAGE").value(),
                .kind = kind.value_or(StageKind::Whole),
                .description = record.text("DESCRIPTION"),
                .method = record.text("METHOD"),
                .reason = record.text("REASON"),
                .rowsIn = record.integer("ROWS_IN"),
                .rowsInserted = record.integer("ROWS_INSERTED").value_or(0),
                .rowsDeleted = record.integer("ROWS_DELETED").value_or(0),
                .took = record.duration("DURATION_MS", 1ms).value_or(Duration())};
    parseInputs(record.text("INPUTS"), stage);
    return stage;
}

StageSource parseSource(const Record& record)
{
    return {record.text("NAME"), record.integer("ROWS_INSERTED").value_or(0),
            record.integer("ROWS_DELETED").value_or(0)};
}

} // namespace

std::optional<RunState> runState(const Record& record, std::string_view column)
{
    return record.choice<RunState>(column, {{"SUCCEEDED", RunState::Succeeded},
                                            {"FAILED", RunState::Failed},
                                            {"UPSTREAM_FAILED", RunState::UpstreamFailed},
                                            {"CANCELLED", RunState::Cancelled},
                                            {"SKIPPED", RunState::Skipped},
                                            {"SCHEDULED", RunState::Scheduled},
                                            {"EXECUTING", RunState::Executing}});
}

void putRun(std::vector<Run>& runs, Run run)
{
    const auto age = [](const Run& one) { return std::pair(one.dataTimestamp, one.id); };
    const auto place = std::ranges::lower_bound(runs, age(run), std::greater(), age);
    if (place != runs.end() && place->id == run.id)
        *place = std::move(run);
    else
        runs.insert(place, std::move(run));
}

std::vector<Run> readRuns(client::Connection& connection, const std::string& arguments)
{
    return readView(connection, "FRESHET_RUNS(" + arguments + ")", parseRun);
}

LagMetrics readLagMetrics(client::Connection& connection, ObjectId table, Instant since)
{
    const auto metrics = readView(
        connection,
        fmt::format("FRESHET_LAG_METRICS(TABLE_ID => {}, SINCE => {})", table, timeLiteral(since)),
        parseMetrics);
    return metrics.empty() ? LagMetrics() : metrics.front();
}

History readHistory(client::Connection& connection, ObjectId table, Instant since)
{
    return {readRuns(connection, fmt::format("TABLE_ID => {}, SINCE => {}, RESULT_LIMIT => {}",
                                             table, timeLiteral(since), History::runLimit)),
            readLagMetrics(connection, table, since)};
}

std::vector<Stage> readProfile(client::Connection& connection, RunId run)
{
    const auto changes =
        readView(connection, fmt::format("FRESHET_REFRESH_INPUTS(RUN_ID => {})", run), parseSource);
    auto stages =
        readView(connection, fmt::format("FRESHET_REFRESH_PROFILE(RUN_ID => {})", run), parseStage);
    for (Stage& stage : stages) {
        for (StageSource& source : stage.sources) {
            // Stages know a table by its last name only, which two schemas may share.
            for (const StageSource& change : changes) {
                if (!change.name.ends_with("." + source.name))
                    continue;
                source.rowsInserted += change.rowsInserted;
                source.rowsDeleted += change.rowsDeleted;
            }
        }
    }
    return stages;
}

} // namespace freshet::monitor
