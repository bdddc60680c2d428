#include "engine/session/session.h"

#include "engine/base/secrets.h"
#include "engine/base/value_text.h"
#include "engine/history/history.h"
#include "engine/schedule/cost/usage_watch.h"
#include "engine/schedule/scheduler.h"
#include "engine/session/definitions/definitions.h"
#include "engine/session/statements/results.h"
#include "engine/session/statements/statements.h"
#include "engine/sql/lexer.h"
#include "engine/sql/parse_statement.h"

#include <spdlog/spdlog.h>

namespace freshet::session {
namespace {

ResultSet run(Context& context)
{
    const auto variable = [&](const std::string& name) -> std::optional<std::string> {
        const auto found = context.session.variables.find(name);
        if (found == context.session.variables.end() || isNull(found->second.value))
            return {};
        return displayText(found->second.value, found->second.type,
                           context.session.environment.settings);
    };
    return std::visit(
        [&]<typename Statement>(const Statement& statement) {
            if constexpr (std::is_same_v<Statement, sql::Definition>)
                return definitions::execute(context, statement);
            else
                return statements::execute(context, statement);
        },
        sql::parseStatement(context.text, variable));
}

// The sum of the result's column of that name, in which DML and COPY say what they wrote.
std::int64_t reported(const ResultSet& result, std::string_view column)
{
    std::int64_t sum = 0;
    for (std::size_t i = 0; i < result.columns.size(); ++i) {
        if (result.columns[i].name != column || result.columns[i].type != types::bigint)
            continue;
        for (const Row& row : result.rows)
            sum += isNull(row[i]) ? 0 : asInteger(row[i]);
    }
    return sum;
}

} // namespace

Session::Session(std::shared_ptr<Workspace> workspace)
    : m_workspace(std::move(workspace)), m_state(std::make_unique<SessionState>())
{
    m_state->id = catalog::SessionId{static_cast<std::int64_t>(m_workspace->store().newId())};
    definitions::startSession(m_workspace->store(), *m_state);
}

Session::~Session()
{
    m_state->transaction.reset();
    try {
        definitions::endSession(m_workspace->store(), *m_state);
    } catch (const std::exception& error) {
        spdlog::warn("temporary objects stay until the next opening: {}", error.what());
    }
}

Answer Session::execute(const std::string& text, Position origin, bool logged)
{
    const Stopwatch stopwatch;
    m_cancellation.reset();
    if (m_state->statementTimeout.count() > 0)
        m_cancellation.setTimeout(m_state->statementTimeout);
    Context context(*m_workspace, *m_state, m_cancellation, text, history::newQueryId());
    context.origin = origin;
    if (const auto limit = logged ? context.bill.open() : std::nullopt;
        limit && *limit < m_state->statementTimeout)
        m_cancellation.setTimeout(*limit);
    Answer answer{.queryId = context.queryId};
    try {
        answer.result = run(context);
        answer.result.settings = m_state->environment.settings;
        answer.notices = context.notices;
    } catch (const SqlError& error) {
        answer.error = error;
    } catch (const std::bad_alloc&) {
        answer.error.emplace(ErrorCode::Storage, "out of memory", Span(), "Select fewer rows.");
    } catch (const std::exception& error) {
        spdlog::error("{} in: {}", error.what(), redacted(text));
        answer.error.emplace(ErrorCode::Internal, std::string("internal error: ") + error.what());
    }
    if (answer.error)
        answer.error->message = redacted(answer.error->message);
    // What fails while running has no place of its own, and points at the statement's start.
    if (answer.error && answer.error->span.empty())
        answer.error->span.begin = answer.error->span.end = sql::summarize(text).start;
    answer.elapsed = stopwatch.elapsed();
    m_workspace->scheduler().usage().noteChanges();
    if (logged)
        record(context, answer);
    return answer;
}

void Session::record(const Context& context, const Answer& answer)
{
    statements::keepResult(*m_state, answer.queryId, answer.error ? nullptr : &answer.result);
    const plan::Environment& environment = m_state->environment;
    history::QueryRecord query{.id = answer.queryId,
                               .text = redacted(context.text),
                               .type = sql::summarize(context.text).type,
                               .session = static_cast<std::int64_t>(m_state->id),
                               .database = environment.database,
                               .schema = environment.schema,
                               .warehouse = environment.warehouse,
                               .user = environment.user,
                               .role = environment.role,
                               .tag = m_state->queryTag,
                               .start = context.now,
                               .elapsed = answer.elapsed,
                               .rowsProduced =
                                   static_cast<std::int64_t>(answer.result.rows.size())};
    if (const ResultSet& result = answer.result; query.type != "SELECT") {
        query.rowsInserted =
            reported(result, "number of rows inserted") + reported(result, "rows_loaded");
        query.rowsUpdated = reported(result, "number of rows updated");
        query.rowsDeleted = reported(result, "number of rows deleted");
    }
    query.commitBefore = context.snapshot()->commit;
    query.commitAfter = context.store().snapshot()->commit;
    query.warehouseSize = context.bill.warehouseSize();
    if (answer.error)
        query.error = history::Problem{answer.error->code, answer.error->message};
    m_workspace->history().recordQuery(std::move(query));
}

} // namespace freshet::session
