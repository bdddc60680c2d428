#include "engine/load/copy/load_log.h"
#include "engine/plan/dml_binder.h"
#include "engine/plan/sql_writer.h"
#include "engine/session/scripting/call.h"
#include "engine/session/statements/statements.h"
#include "engine/session/statements/write.h"
#include "engine/storage/duck.h"

#include <fmt/core.h>

#include <algorithm>

namespace freshet::session::statements {
namespace {

using storage::ChangeLayout;
using storage::Width;

struct Tally {
    std::int64_t inserted = 0;
    std::int64_t updated = 0;
    std::int64_t deleted = 0;
    std::int64_t contested = 0;
};

// `strictness` is the parameter that forbids contested rows, if it is on.
Tally applyChange(const Context& context, const Write& write, const plan::PlanPtr& change,
                  std::string_view strictness)
{
    Tally tally;
    write.run([&](Width width) {
        catalog::Transaction& transaction = write.transaction();
        const storage::Scratch rows =
            transaction.setAside(plan::writeSql(change, width, context.now));
        const Row counts =
            transaction.link().query(fmt::format("SELECT count(o{0}), count(CASE WHEN o{1} THEN 1 "
                                                 "END), count(CASE WHEN o{2} THEN 1 END) FROM {3}",
                                                 ChangeLayout::position, ChangeLayout::writes,
                                                 change->columns.size() - 1, rows.name))[0];
        const storage::WriteCounts writes{asInteger(counts[1]), asInteger(counts[0])};
        tally = {rows.rows - writes.retired, writes.inserted + writes.retired - rows.rows,
                 rows.rows - writes.inserted, asInteger(counts[2])};
        if (tally.contested > 0 && !strictness.empty()) {
            throw SqlError(ErrorCode::DuplicateRow,
                           "Duplicate row detected during DML action: more than one source row "
                           "matches a row to update",
                           {},
                           fmt::format("Make the source unique on the join key, or set {} = FALSE.",
                                       strictness));
        }
        transaction.apply(write.table().stored(), rows, writes, width);
    });
    return tally;
}

ResultSet counts(const std::vector<std::pair<std::string, std::int64_t>>& values)
{
    ResultSet result{.rows = {{}}};
    for (const auto& [what, count] : values) {
        result.columns.push_back({"number of " + what, types::bigint});
        result.rows[0].push_back(integerValue(count));
    }
    return result;
}

const sql::Name& nameOf(const sql::TableRefPtr& target)
{
    return std::get<sql::NamedTable>(target->node).name;
}

} // namespace

ResultSet execute(Context& context, const sql::Insert& statement)
{
    const Write write(context, statement.table, "INSERT");
    if (statement.overwrite)
        context.require("DELETE", write.table(), statement.table.span);
    plan::BindContext binding = context.binding();
    const plan::PlanPtr rows = plan::bindInsert(binding, statement, write.table());
    std::int64_t inserted = 0;
    write.run([&](Width width) {
        const std::string query = plan::writeSql(rows, width, context.now);
        inserted =
            statement.overwrite
                ? write.transaction().overwrite(write.table().stored(), query, width).inserted
                : write.transaction().append(write.table().stored(), query, width);
    });
    return counts({{"rows inserted", inserted}});
}

ResultSet execute(Context& context, const sql::Update& statement)
{
    const Write write(context, nameOf(statement.target), "UPDATE");
    plan::BindContext binding = context.binding();
    const Tally tally = applyChange(
        context, write, plan::bindUpdate(binding, statement, write.table()),
        context.session.errorOnNondeterministicUpdate ? "ERROR_ON_NONDETERMINISTIC_UPDATE" : "");
    return counts(
        {{"rows updated", tally.updated}, {"multi-joined rows updated", tally.contested}});
}

ResultSet execute(Context& context, const sql::Delete& statement)
{
    const Write write(context, nameOf(statement.target), "DELETE");
    plan::BindContext binding = context.binding();
    return counts(
        {{"rows deleted",
          applyChange(context, write, plan::bindDelete(binding, statement, write.table()), {})
              .deleted}});
}

ResultSet execute(Context& context, const sql::Merge& statement)
{
    using Action = sql::MergeClause::Action;
    const Write write(context, nameOf(statement.target), "MERGE");
    for (const sql::MergeClause& clause : statement.clauses) {
        constexpr const char* privileges[] = {"UPDATE", "DELETE", "INSERT"};
        context.require(privileges[static_cast<int>(clause.action)], write.table(), clause.span);
    }
    plan::BindContext binding = context.binding();
    const Tally tally = applyChange(
        context, write, plan::bindMerge(binding, statement, write.table()),
        context.session.errorOnNondeterministicMerge ? "ERROR_ON_NONDETERMINISTIC_MERGE" : "");
    std::vector<std::pair<std::string, std::int64_t>> shown;
    for (const auto& [action, what, count] :
         {std::tuple{Action::Insert, "rows inserted", tally.inserted},
          {Action::Update, "rows updated", tally.updated},
          {Action::Delete, "rows deleted", tally.deleted}}) {
        if (std::ranges::count(statement.clauses, action, &sql::MergeClause::action) > 0)
            shown.emplace_back(what, count);
    }
    return counts(shown);
}

ResultSet execute(Context& context, const sql::Truncate& statement)
{
    if (statement.ifExists && !context.resolver().find(statement.table, catalog::Kind::Table))
        return status();
    const Write write(context, statement.table, "TRUNCATE");
    write.run([&](Width) {
        write.transaction().truncate(write.table().id);
        load::forgetLoads(write.transaction(), write.table().id);
    });
    return status();
}

ResultSet execute(Context& context, sql::TransactionControl statement)
{
    auto& open = context.session.transaction;
    if (statement == sql::TransactionControl::Begin)
        scripting::suspendCallersTransaction(context.session);
    scripting::requireOwnTransaction(context.session);
    if (statement == sql::TransactionControl::Commit)
        context.commitOpenTransaction();
    else if (statement == sql::TransactionControl::Rollback)
        open.reset();
    else if (!open)
        open = std::make_unique<catalog::Transaction>(context.store(), &context.cancellation);
    return status();
}

} // namespace freshet::session::statements
