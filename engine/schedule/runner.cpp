#include "engine/schedule/runner.h"

#include "engine/base/text.h"
#include "engine/history/run_log.h"
#include "engine/schedule/cost/warehouses.h"
#include "engine/schedule/refresh_event.h"
#include "engine/schedule/suspension.h"

#include <QScopeGuard>
#include <spdlog/spdlog.h>

#include <algorithm>
#include <thread>

namespace freshet::schedule {
namespace {

using catalog::DynamicTable;
using history::State;

const DynamicTable& detailOf(const Attempt& attempt)
{
    return std::get<DynamicTable>(attempt.job.table->detail);
}

const catalog::Catalog& catalogOf(const Attempt& attempt)
{
    return *attempt.job.moment.snapshot->catalog;
}

std::string nameOf(const Attempt& attempt)
{
    return catalogOf(attempt).qualifiedName(*attempt.job.table);
}

const std::string& warehouseName(const Attempt& attempt, bool initializing)
{
    const DynamicTable& table = detailOf(attempt);
    return initializing && !table.initializationWarehouse.empty() ? table.initializationWarehouse
                                                                  : table.warehouse;
}

catalog::ObjectPtr findWarehouse(const Attempt& attempt, const std::string& name)
{
    return catalogOf(attempt).find(catalog::account, catalog::Kind::Warehouse, name);
}

// Whether the table will be built from nothing, as far as can be told before its plan is made.
bool initializes(const Attempt& attempt)
{
    const catalog::Progress* progress = attempt.job.moment.snapshot->progress(attempt.run.table);
    return !progress || progress->state->revision != detailOf(attempt).revision ||
           !std::ranges::all_of(progress->state->dependencies, [&](const auto& dependency) {
               return catalogOf(attempt).isLive(dependency.id);
           });
}

// A refresh has a cancellation of its own, for its timeout and its query id. This thread passes
// the caller's wish to stop on to it, and its progress back.
std::jthread relay(const Cancellation& caller, Cancellation& own)
{
    return std::jthread([&](const std::stop_token& stop) {
        std::mutex mutex;
        std::condition_variable_any idle;
        std::unique_lock lock(mutex);
        while (!stop.stop_requested()) {
            if (caller.requested())
                own.cancel();
            caller.progress = own.progress.load();
            idle.wait_for(lock, stop, std::chrono::milliseconds(20), [] { return false; });
        }
        caller.progress = -1;
    });
}

} // namespace

Attempt::Attempt(refresh::Job job, history::Trigger trigger,
                 std::optional<std::chrono::seconds> lag)
    : job(std::move(job))
{
    const catalog::Moment& moment = this->job.moment;
    run.table = this->job.table->id;
    run.trigger = trigger;
    run.dataTimestamp = moment.time;
    run.start = moment.time;
    run.targetLag = lag;
    if (const catalog::Progress* progress = moment.snapshot->progress(run.table))
        run.previousDataTimestamp = progress->dataTimestamp;
}

Runner::Runner(catalog::Store& store, refresh::Refresher& refresher, history::RunLog& log,
               Warehouses& warehouses)
    : m_store(store), m_refresher(refresher), m_log(log), m_warehouses(warehouses)
{
}

bool Runner::findsNothingNew(Attempt& attempt)
{
    const catalog::ObjectPtr warehouse = findWarehouse(attempt, warehouseName(attempt, false));
    if (!warehouse)
        return false;
    const Stopwatch stopwatch;
    const Instant start = m_store.clock().now();
    const std::optional<refresh::Outcome> outcome = m_refresher.unchanged(attempt.job);
    m_warehouses.addServices(warehouse->id, attempt.run.table, stopwatch.elapsed());
    if (!outcome)
        return false;
    attempt.run.queryId = history::newQueryId();
    attempt.run.start = start;
    attempt.run.elapsed = stopwatch.elapsed();
    succeed(attempt, *outcome);
    return true;
}

void Runner::commitUnchanged(const std::vector<Attempt*>& attempts)
{
    if (attempts.empty())
        return;
    std::map<ObjectId, Instant> dataTimestamps;
    for (const Attempt* attempt : attempts)
        dataTimestamps[attempt->run.table] = attempt->run.dataTimestamp;
    try {
        // A simulation has thousands of ticks a second, and stores them when its wait ends.
        using Saving = catalog::Store::Saving;
        const bool lazy = m_store.clock().isSimulated() &&
                          attempts.front()->run.trigger == history::Trigger::Scheduled;
        m_store.advance(dataTimestamps, lazy ? Saving::Lazy : Saving::AtOnce);
    } catch (const SqlError& error) {
        for (Attempt* attempt : attempts)
            fail(*attempt, State::Failed, error);
    }
    std::vector<history::Run> runs;
    runs.reserve(attempts.size());
    for (Attempt* attempt : attempts) {
        attempt->run.end = m_store.clock().now();
        runs.push_back(attempt->run);
        count(*attempt);
    }
    m_log.record(runs);
}

refresh::Outcome Runner::execute(Attempt& attempt, const Cancellation& caller)
{
    history::Run& run = attempt.run;
    const std::string& name = warehouseName(attempt, initializes(attempt));
    const catalog::ObjectPtr warehouse = findWarehouse(attempt, name);
    if (!warehouse) {
        throw SqlError(ErrorCode::WarehouseMissing,
                       fmt::format("warehouse {} does not exist", displayName(name)), {},
                       "Create it, or give the table another with ALTER DYNAMIC TABLE ... SET.");
    }
    Warehouses::Use use;
    refresh::Job job = attempt.job;
    job.beforeWork = [&] {
        use = m_warehouses.use(*warehouse, run.table);
        run.warehouse = name;
        run.warehouseSize = warehouse->as<catalog::Warehouse>()->size;
    };

    Cancellation own;
    own.setTimeout(std::get<catalog::Warehouse>(warehouse->detail).statementTimeout);
    const std::jthread link = relay(caller, own);
    {
        const std::lock_guard lock(m_mutex);
        m_active[run.table] = {run.queryId, &own};
    }
    const auto leave = qScopeGuard([&] {
        const std::lock_guard lock(m_mutex);
        m_active.erase(run.table);
    });
    if (!attempt.job.publish)
        m_log.record({&run, 1});
    try {
        return m_refresher.refresh(job, own);
    } catch (const SqlError& error) {
        if (error.code == ErrorCode::Cancelled)
            caller.check();
        throw;
    }
}

void Runner::run(Attempt& attempt, const Cancellation& caller)
{
    history::Run& run = attempt.run;
    const Stopwatch stopwatch;
    run.state = State::Executing;
    run.queryId = history::newQueryId();
    run.start = m_store.clock().now();
    try {
        succeed(attempt, execute(attempt, caller));
    } catch (const SqlError& error) {
        const bool stopped = error.code == ErrorCode::Cancelled || error.code == ErrorCode::Timeout;
        fail(attempt, stopped ? State::Cancelled : State::Failed, error);
    } catch (const std::exception& error) {
        fail(attempt, State::Failed, SqlError(ErrorCode::Internal, error.what()));
    }
    run.elapsed = stopwatch.elapsed();
    run.end = m_store.clock().now();
    if (attempt.job.publish && !attempt.succeeded())
        return;
    // It is no fault of the table's if the workspace closes, or a wait is interrupted.
    if (attempt.succeeded() || !caller.requested())
        count(attempt);
    m_log.record({&run, 1});
}

void Runner::succeed(Attempt& attempt, const refresh::Outcome& outcome)
{
    history::Run& run = attempt.run;
    attempt.version = outcome.version;
    run.state = State::Succeeded;
    run.action = actionName(outcome.action);
    run.reason = outcome.reason;
    run.compilation = outcome.compilation;
    run.inserted = outcome.inserted;
    run.deleted = outcome.deleted;
    if (outcome.action == refresh::Action::NoData)
        return;
    for (const refresh::InputChange& input : outcome.inputs) {
        if (const catalog::ObjectPtr source = catalogOf(attempt).get(input.table)) {
            run.inputs.push_back({catalogOf(attempt).qualifiedName(*source), source->kind(),
                                  input.inserted, input.deleted});
        }
    }
    for (const refresh::StageProfile& stage : outcome.stages) {
        run.stages.push_back({std::string(stageKindName(stage.kind)), stage.description,
                              stage.inputs, stage.method, stage.reason, stage.rowsIn,
                              stage.inserted, stage.deleted, stage.elapsed});
    }
    spdlog::info("Refreshed {}: {}, {} rows inserted and {} deleted", nameOf(attempt), run.action,
                 run.inserted, run.deleted);
}

void Runner::fail(Attempt& attempt, State state, const SqlError& error)
{
    attempt.error = error;
    attempt.run.state = state;
    attempt.run.action.clear();
    attempt.run.error = {state == State::Cancelled                  ? ErrorCode::RefreshCancelled
                         : error.code == ErrorCode::UndefinedObject ? ErrorCode::SourceMissing
                                                                    : error.code,
                         error.message};
    spdlog::warn("The refresh of {} ended as {}: {}", nameOf(attempt), stateName(state),
                 error.message);
}

void Runner::reject(Attempt& attempt, State state, const SqlError& error)
{
    fail(attempt, state, error);
    attempt.run.start = m_store.clock().now();
    attempt.run.end = attempt.run.start;
    count(attempt);
    m_log.record({&attempt.run, 1});
}

void Runner::announce(const std::vector<Attempt*>& attempts)
{
    std::vector<history::Run> runs;
    for (Attempt* attempt : attempts) {
        attempt->run.state = State::Scheduled;
        runs.push_back(attempt->run);
    }
    m_log.record(runs);
    for (std::size_t i = 0; i < runs.size(); ++i)
        attempts[i]->run.id = runs[i].id;
}

void Runner::withdraw(const std::vector<const Attempt*>& attempts)
{
    std::vector<std::int64_t> ids;
    for (const Attempt* attempt : attempts) {
        if (attempt->run.state == State::Scheduled && attempt->run.id)
            ids.push_back(*attempt->run.id);
    }
    m_log.forget(ids);
}

void Runner::skip(const std::vector<Attempt>& attempts)
{
    std::vector<history::Run> runs;
    for (const Attempt& attempt : attempts) {
        spdlog::info("Skipped a refresh of {}", nameOf(attempt));
        history::Run& run = runs.emplace_back(attempt.run);
        run.state = State::Skipped;
        run.end = run.start;
    }
    m_log.record(runs);
}

void Runner::count(const Attempt& attempt)
{
    const history::Run& run = attempt.run;
    m_store.events().write(refreshEvent(run));
    try {
        bool suspended = false;
        if (attempt.succeeded()) {
            if (detailOf(attempt).consecutiveFailures > 0)
                m_store.commit([&](catalog::Catalog& next) { clearFailures(next, run.table); });
        } else if (run.trigger == history::Trigger::Scheduled &&
                   run.state != State::UpstreamFailed) {
            m_store.commit([&](catalog::Catalog& next) {
                suspended = countFailure(next, run.table, m_store.clock().now());
            });
        }
        if (suspended)
            spdlog::error("Suspended {}, which keeps failing", nameOf(attempt));
    } catch (const SqlError& error) {
        spdlog::error("Cannot count the failures of {}: {}", nameOf(attempt), error.message);
    }
}

bool Runner::cancel(const std::string& queryId)
{
    const std::lock_guard lock(m_mutex);
    for (const auto& [table, active] : m_active) {
        if (active.queryId == queryId) {
            active.cancellation->cancel();
            return true;
        }
    }
    return false;
}

std::map<ObjectId, std::string> Runner::running() const
{
    const std::lock_guard lock(m_mutex);
    std::map<ObjectId, std::string> queryIds;
    for (const auto& [table, active] : m_active)
        queryIds[table] = active.queryId;
    return queryIds;
}

} // namespace freshet::schedule
