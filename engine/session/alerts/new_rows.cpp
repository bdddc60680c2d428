#include "engine/session/alerts/new_rows.h"

#include "engine/catalog/alert.h"
#include "engine/catalog/past_state.h"
#include "engine/catalog/transaction.h"
#include "engine/refresh/changes/stream_state.h"
#include "engine/sql/lexer.h"
#include "engine/sql/parser.h"

namespace freshet::session::alerts {
namespace {

catalog::RefreshState offsetAt(const catalog::Moment& moment, const catalog::Object& alert)
{
    const catalog::Snapshot& snapshot = *moment.snapshot;
    const catalog::Catalog& catalog = *snapshot.catalog;
    catalog::RefreshState offset{.computedFor = moment.time, .commit = snapshot.commit};
    const std::vector<std::string> path = catalog.path(alert);
    const sql::TableRefPtr ref = watchedTable(alert.as<catalog::Alert>()->condition);
    const sql::Name& name = std::get<sql::NamedTable>(ref->node).name;
    const catalog::ObjectPtr watched =
        catalog::Resolver{catalog, path.at(0), path.at(1)}.find(name, catalog::Kind::Table);
    if (!watched)
        return offset;
    offset.dependencies = {{watched->id, catalog.qualifiedName(*watched)}};
    for (const catalog::Dependency& read : refresh::streamDependencies(catalog, *watched)) {
        if (snapshot.tables->contains(read.id))
            offset.frontier[read.id] = snapshot.table(read.id).version;
    }
    return offset;
}

void saveOffset(catalog::Store& store, ObjectId alert, const catalog::RefreshState* offset)
{
    std::optional<catalog::Progress> progress;
    if (offset)
        progress = {offset->computedFor, std::make_shared<catalog::RefreshState>(*offset)};
    catalog::Transaction transaction(store);
    transaction.setProgress(alert, std::move(progress));
    transaction.commit();
}

} // namespace

sql::TableRefPtr watchedTable(const std::string& condition)
{
    const sql::QueryPtr query =
        sql::summarize(condition).type == "SELECT" ? sql::parseQuery(condition) : nullptr;
    const auto* select =
        query && query->with.empty() ? std::get_if<sql::Select>(&query->body) : nullptr;
    const auto* table =
        select && select->from ? std::get_if<sql::NamedTable>(&select->from->node) : nullptr;
    if (!table || table->past) {
        throw SqlError(ErrorCode::Compilation,
                       "the condition of an alert on new data must select from one table or view",
                       {}, "Give the alert a SCHEDULE, or put the join or the WITH in a view.");
    }
    return select->from;
}

NewRows::NewRows(catalog::Store& store, const catalog::Object& alert)
    : m_store(store), m_alert(alert.id), m_end(store.moment()), m_to(offsetAt(m_end, alert))
{
    const catalog::Progress* offset = m_end.snapshot->progress(alert.id);
    m_from = offset ? *offset->state : catalog::RefreshState{.commit = alert.createdIn};
}

bool NewRows::areNone() const
{
    return !m_to.frontier.empty() && m_to.frontier == m_from.frontier;
}

refresh::VersionSpan NewRows::spanOf(const Context& context, ObjectId table) const
{
    const storage::Version to = m_end.snapshot->table(table).version;
    if (const auto known = m_from.frontier.find(table); known != m_from.frontier.end()) {
        if (known->second < context.snapshot()->table(table).oldest)
            throw SqlError(ErrorCode::ChangesExpired, "the rows that it had not seen have expired");
        return {known->second, to, true, true};
    }
    // It has come to be watched since then. If it was made since then, all of its rows are new.
    return {catalog::pastVersion(*m_store.link(&context.cancellation), table, Instant::max(),
                                 m_from.commit),
            to, true, true};
}

void NewRows::consume() const
{
    saveOffset(m_store, m_alert, &m_to);
}

void settleOffset(catalog::Store& store, const catalog::Object& alert)
{
    const catalog::Moment now = store.moment();
    const catalog::Progress* old = now.snapshot->progress(alert.id);
    if (!alert.as<catalog::Alert>()->schedule.empty())
        return old ? saveOffset(store, alert.id, nullptr) : void();
    catalog::RefreshState offset = offsetAt(now, alert);
    // Only a name that means another table than before is a change: a mistyped one loses nothing.
    if (old && (old->state->dependencies.empty() || offset.dependencies.empty() ||
                old->state->dependencies[0].name == offset.dependencies[0].name))
        return;
    for (auto& [table, version] : offset.frontier) {
        if (old && old->state->frontier.contains(table))
            version = old->state->frontier.at(table);
    }
    saveOffset(store, alert.id, &offset);
}

} // namespace freshet::session::alerts
