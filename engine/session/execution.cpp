#include "engine/session/execution.h"

#include "engine/base/secrets.h"
#include "engine/base/text.h"
#include "engine/base/value_text.h"
#include "engine/catalog/events.h"
#include "engine/history/history.h"
#include "engine/load/iceberg/iceberg_files.h"
#include "engine/load/store/reach.h"
#include "engine/schedule/cost/usage_watch.h"
#include "engine/schedule/scheduler.h"
#include "engine/session/definitions/definitions.h"
#include "engine/session/statements/results.h"
#include "engine/session/statements/statements.h"
#include "engine/sql/lexer.h"
#include "engine/sql/parse_statement.h"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <charconv>

namespace freshet::session {
namespace {

// The sum of the result's column of that name, in which DML says what it wrote.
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

void record(const Context& context, const Answer& answer)
{
    statements::keepResult(context.session, answer.queryId,
                           answer.error ? nullptr : &answer.result);
    const plan::Environment& environment = context.session.environment;
    const std::string_view text = firstBytes(context.text, history::QueryRecord::longestText);
    history::QueryRecord query{.id = answer.queryId,
                               .text = redacted(text),
                               .type = sql::summarize(context.text).type,
                               .session = static_cast<std::int64_t>(context.session.id),
                               .database = environment.database,
                               .schema = environment.schema,
                               .warehouse = environment.warehouse,
                               .user = environment.user,
                               .role = environment.role,
                               .tag = context.session.queryTag,
                               .start = context.now,
                               .elapsed = answer.elapsed,
                               .rowsProduced =
                                   static_cast<std::int64_t>(answer.result.rows.size())};
    if (const ResultSet& result = answer.result; query.type != "SELECT") {
        query.rowsInserted =
            reported(result, "number of rows inserted") + context.unreportedInserts;
        query.rowsUpdated = reported(result, "number of rows updated");
        query.rowsDeleted = reported(result, "number of rows deleted");
    }
    query.commitBefore = context.snapshot()->commit;
    query.commitAfter = context.store().snapshot()->commit;
    query.warehouseSize = context.bill.warehouseSize();
    if (answer.error)
        query.error = history::Problem{answer.error->code, answer.error->message};
    context.workspace.history().recordQuery(std::move(query));
}

} // namespace

Binds byPosition(std::vector<plan::Constant> values)
{
    return [values = std::move(values)](const std::string& name) -> std::optional<plan::Constant> {
        std::size_t position = 0;
        std::from_chars(name.data(), name.data() + name.size(), position);
        if (position < 1 || position > values.size())
            return {};
        return values[position - 1];
    };
}

sql::Statement statementOf(Context& context)
{
    const auto variable = [&](const sql::VariableRef& ref) -> std::optional<std::string> {
        const std::optional<plan::Constant> found = context.variable(ref);
        if (!found || isNull(found->value))
            return {};
        return displayText(found->value, found->type, context.session.environment.settings);
    };
    return sql::parseStatement(context.text, variable);
}

ResultSet resultOf(Context& context, const sql::Statement& parsed)
{
    return std::visit(
        [&]<typename Statement>(const Statement& statement) {
            if constexpr (std::is_same_v<Statement, sql::Definition>)
                return definitions::execute(context, statement);
            else
                return statements::execute(context, statement);
        },
        parsed);
}

Answer answerOf(Context& context)
{
    return answerOf(context, [&] { return resultOf(context, statementOf(context)); });
}

Answer answerOf(Context& context, const std::function<ResultSet()>& run)
{
    const load::Reach reach(context.session.remote ? &context.workspace.allowedFolders() : nullptr,
                            context.session.workingFolder);
    const Stopwatch stopwatch;
    Answer answer{.queryId = context.queryId};
    try {
        answer.result = run();
        answer.result.settings = context.session.environment.settings;
        for (std::string& warning : context.workspace.icebergFiles().takeWarnings())
            context.notices.push_back(std::move(warning));
        answer.notices = context.notices;
    } catch (const SqlError& error) {
        answer.error = error;
    } catch (const std::bad_alloc&) {
        answer.error.emplace(ErrorCode::Storage, "out of memory", Span(), "Select fewer rows.");
    } catch (const std::exception& error) {
        spdlog::error("{} in: {}", error.what(), redacted(context.text));
        answer.error.emplace(ErrorCode::Internal, std::string("internal error: ") + error.what());
    }
    if (answer.error)
        answer.error->message = redacted(answer.error->message);
    // What fails while running has no place of its own, and points at the statement's start.
    if (answer.error && answer.error->span.empty())
        answer.error->span.begin = answer.error->span.end = sql::summarize(context.text).start;
    answer.elapsed = stopwatch.elapsed();
    context.store().events().flush();
    context.workspace.scheduler().usage().noteChanges();
    if (context.logged)
        record(context, answer);
    return answer;
}

void passOnNotice(Context& parent, const std::string& notice)
{
    if (std::ranges::count(parent.notices, notice) == 0)
        parent.notices.push_back(notice);
}

Answer runWithin(Context& parent, std::string text, Binds binds, Position origin)
{
    Context context(parent.workspace, parent.session, parent.cancellation, std::move(text),
                    history::newQueryId());
    context.origin = origin;
    context.binds = std::move(binds);
    context.parent = &parent;
    context.logged = parent.logged;
    if (context.logged)
        (void)context.bill.open(); // The parent's timeout stands.
    Answer answer = answerOf(context);
    for (const std::string& notice : answer.notices)
        passOnNotice(parent, notice);
    return answer;
}

} // namespace freshet::session
