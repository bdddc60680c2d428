#include "engine/load/pipes/pipe_copy.h"

#include "engine/history/query_record.h"
#include "engine/plan/executor.h"

namespace freshet::load {
namespace {

plan::Environment environmentOf(const Route& route)
{
    const catalog::Resolver names = route.names();
    return {.settings = route.detail().settings,
            .database = names.database,
            .schema = names.schema,
            .role = route.pipe->owner,
            .user = "SYSTEM"};
}

FileLoad unread(const LedgerEntry& entry, LoadStatus status, LoadError error)
{
    return {.key = entry.file.key,
            .status = status,
            .fileSize = entry.file.size,
            .errorsSeen = status == LoadStatus::Failed ? 1 : 0,
            .errors = {std::move(error)},
            .etag = entry.file.etag,
            .received = entry.received};
}

} // namespace

PipeCopy::PipeCopy(catalog::Store& store, const Route& route, catalog::SnapshotPtr snapshot)
    : m_store(store), m_route(route), m_binding{std::move(snapshot), environmentOf(route), *this},
      m_load(store, m_binding, route.copy, route.table, route.place.value(), Loader::Pipe)
{
}

std::vector<Row> PipeCopy::evaluate(const plan::PlanPtr& plan)
{
    return plan::execute(*m_store.link(), plan, m_store.clock().now());
}

std::vector<FileLoad> PipeCopy::run(catalog::Transaction& transaction, const LedgerEntries& batch,
                                    const std::optional<SqlError>& failure,
                                    const Cancellation& cancellation)
{
    LoadRun run{m_store.clock().now(), history::newQueryId(), m_route.pipe->id,
                m_route.catalog->path(*m_route.pipe)};
    std::vector<StoredFile> files;
    std::vector<FileLoad> others;
    for (const LedgerEntry& entry : batch) {
        if (entry.wasLoadedLately(run.now)) {
            others.push_back(unread(
                entry, LoadStatus::Skipped,
                {.message = "File was loaded before. It has changed since, but a pipe takes each "
                            "name once in 14 days.",
                 .hint = "Give the new content a new name, or load it with COPY."}));
        } else if (failure) {
            others.push_back(unread(entry, LoadStatus::Failed,
                                    {failure->code, failure->message, failure->hint}));
        } else {
            files.push_back(entry.file);
            run.received.push_back(entry.received);
        }
    }
    std::vector<FileLoad> loads;
    if (!files.empty())
        loads = m_load.run(transaction, files, run, cancellation);
    if (!others.empty())
        recordLoads(transaction, m_route.table->id, m_load.place().location, run, others);
    loads.insert(loads.end(), others.begin(), others.end());
    return loads;
}

} // namespace freshet::load
