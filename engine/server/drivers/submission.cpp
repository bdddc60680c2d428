#include "engine/server/drivers/submission.h"

#include "engine/base/sql_state.h"
#include "engine/base/text.h"
#include "engine/server/drivers/array_binds.h"
#include "engine/server/drivers/parameters.h"
#include "engine/session/execution.h"
#include "engine/sql/lexer.h"
#include "engine/sql/splitter.h"

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include <algorithm>

namespace freshet::server::drivers {
namespace {

// Snowflake's numbers, by which drivers know where to find a count of rows.
int statementTypeId(const std::string& type)
{
    constexpr std::pair<std::string_view, int> ids[] = {
        {"SELECT", 0x1000}, {"EXPLAIN", 0x2000}, {"INSERT", 0x3100},   {"UPDATE", 0x3200},
        {"DELETE", 0x3300}, {"MERGE", 0x3400},   {"COPY", 0x3600},     {"ALTER_SESSION", 0x4100},
        {"USE", 0x4300},    {"SHOW", 0x4400},    {"DESCRIBE", 0x4500}, {"DESC", 0x4500},
        {"LIST", 0x4701},   {"LS", 0x4701},      {"COMMIT", 0x5100},   {"ROLLBACK", 0x5200},
        {"GET", 0x7101},    {"PUT", 0x7102},     {"REMOVE", 0x7103},   {"RM", 0x7103},
        {"CALL", 0x9000},   {"EXECUTE", 0x9000}, {"BEGIN", 0x9000},    {"DECLARE", 0x9000}};
    const auto* found = std::ranges::find(ids, type, [](const auto& id) { return id.first; });
    return found == std::end(ids) ? 0x6000 : found->second;
}
constexpr int severalStatementsId = 0xA000;

// The columns that the statement would give, with nothing changed.
ResultSet columnsOnly(session::Context& context)
{
    context.binds = [given = context.binds](const std::string& name) {
        return std::optional(given(name).value_or(plan::Constant()));
    };
    const sql::Statement statement = session::statementOf(context);
    if (const auto* select = std::get_if<sql::QueryStatement>(&statement)) {
        const auto none = std::make_shared<const sql::Expr>(
            sql::Expr{sql::Literal{sql::Literal::Kind::Number, "0"}});
        return session::resultOf(context, sql::QueryStatement{std::make_shared<const sql::Query>(
                                              sql::Query{.body = select->query, .limit = none})});
    }
    const std::string type = sql::summarize(context.text).type;
    const bool lists = type == "SHOW" || type.starts_with("DESC");
    return {(lists ? session::resultOf(context, statement) : session::status()).columns};
}

// Drivers fetch an asynchronous result with RESULT_SCAN, in any session. While this lives, the
// session has those whose ids the text quotes.
class LentResults {
public:
    LentResults(session::SessionState& state, const Queries& queries, std::string_view text)
        : m_state(state)
    {
        constexpr std::size_t idLength = 36;
        for (std::size_t at = 0; (at = text.find('\'', at)) != std::string_view::npos;) {
            const std::string_view id = text.substr(++at, idLength + 1);
            if (id.size() <= idLength || id.back() != '\'' || id[8] != '-')
                continue;
            const QueryPtr query = queries.find(std::string(id.substr(0, idLength)));
            if (const Outcome* outcome = query ? query->outcome() : nullptr;
                outcome && outcome->rows && m_ids.insert(query->id).second)
                m_state.results.push_front({query->id, outcome->rows});
        }
    }
    ~LentResults()
    {
        std::erase_if(m_state.results, [&](const session::SessionState::PastResult& past) {
            return m_ids.erase(past.queryId) > 0; // The first of that id is the one lent.
        });
    }

private:
    session::SessionState& m_state;
    std::set<std::string> m_ids;
};

class SubmissionRun {
public:
    SubmissionRun(const Setting& setting, Query& query, const Submission& submission)
        : m_setting(setting), m_state(setting.session.state()), m_query(query),
          m_submission(submission)
    {
    }

    Outcome run()
    {
        sql::Splitter splitter;
        std::vector<sql::ScriptStatement> statements = splitter.feed(m_submission.text);
        std::ranges::move(splitter.finish(), std::back_inserter(statements));
        if (statements.empty())
            throw SqlError(ErrorCode::EmptyStatement, "Empty SQL statement.");
        if (const std::size_t wanted = wantedCount(); wanted != 0 && wanted != statements.size()) {
            throw SqlError(ErrorCode::StatementCount,
                           fmt::format("Actual statement count {} did not match the desired "
                                       "statement count {}.",
                                       statements.size(), wanted),
                           {}, "Set MULTI_STATEMENT_COUNT to their number, or to 0 for any.");
        }
        const StatementParameters parameters(m_setting.session, m_submission.parameters);
        if (statements.size() > 1)
            return runSeveral(statements);
        // As it was sent, for the comments that tools put around it, unless it has empty
        // statements.
        const bool plain = std::ranges::count(m_submission.text, ';') <=
                           std::ranges::count(statements[0].text, ';') + 1;
        return runOne(m_query.id, plain ? sql::ScriptStatement{m_submission.text} : statements[0],
                      m_submission.binds, true);
    }

private:
    [[nodiscard]] std::size_t wantedCount() const
    {
        const auto set = m_state.parameters.find("MULTI_STATEMENT_COUNT");
        std::string count = textOf(memberOf(m_submission.parameters, "MULTI_STATEMENT_COUNT"));
        if (count.empty())
            count = set == m_state.parameters.end() ? "1" : set->second;
        return std::strtoull(count.c_str(), nullptr, 10);
    }

    Outcome runOne(const std::string& id, const sql::ScriptStatement& statement,
                   const BindRows& binds, bool alone)
    {
        const std::string type = sql::summarize(statement.text).type;
        session::loading::Transfer transfer;
        const auto resultOf = [&](session::Context& context) {
            context.cancellation.check();
            if (m_submission.describeOnly)
                return columnsOnly(context);
            if ((type == "PUT" || type == "GET") && (!alone || m_query.asynchronous))
                throw SqlError(ErrorCode::Unsupported,
                               type + " must be sent alone, and waited for");
            const LentResults lent(m_state, m_setting.queries, context.text);
            return binds.size() > 1 ? runForEach(context, binds)
                                    : session::resultOf(context, session::statementOf(context));
        };
        session::Answer answer = m_setting.session.perform(
            statement.text, id, !m_submission.describeOnly, [&](session::Context& context) {
                m_query.runUnder(&m_setting.session.cancellation());
                context.origin = statement.origin;
                context.binds = session::byPosition(binds.front());
                context.transfer = &transfer;
                return session::answerOf(context, [&] { return resultOf(context); });
            });
        m_query.runUnder(nullptr);
        if (answer.error) {
            return {SqlError(answer.error->code,
                             describe(*answer.error, statement.text, statement.origin))};
        }
        for (const std::string& notice : answer.notices)
            spdlog::info("Notice for query {}: {}", id, notice);
        Outcome outcome = outcomeOf(id, std::move(answer.result), statementTypeId(type));
        outcome.data["notices"] = answer.notices;
        if (transfer.store) {
            outcome.data.update(
                m_setting.tickets.instruct(transfer, m_submission.origin, m_query.session));
        }
        return outcome;
    }

    // Each is a query of its own, whose result the driver fetches by its id.
    Outcome runSeveral(const std::vector<sql::ScriptStatement>& statements)
    {
        if (m_submission.binds.size() > 1 || m_submission.describeOnly) {
            throw SqlError(ErrorCode::Unsupported,
                           "several statements can neither take arrays nor be described");
        }
        BindRows binds = m_submission.binds;
        std::vector<std::string> ids;
        std::vector<std::string> typeIds;
        for (const sql::ScriptStatement& statement : statements) {
            const auto part = std::make_shared<Query>(m_query.session, "", false);
            Outcome outcome = runOne(part->id, statement, binds, false);
            if (outcome.error)
                return outcome;
            ids.push_back(part->id);
            typeIds.push_back(textOf(outcome.data["statementTypeId"]));
            m_setting.queries.finish(part, std::move(outcome));
            // The next statement's first ? takes the next value.
            const auto isMark = [](const sql::Token& token) {
                return token.kind == sql::TokenKind::Symbol && token.text == "?";
            };
            std::vector<plan::Constant>& left = binds.front();
            const auto used =
                left.empty() ? 0 : std::ranges::count_if(sql::tokenize(statement.text), isMark);
            left.erase(left.begin(), left.begin() + std::min(used, std::ssize(left)));
        }
        Outcome outcome = outcomeOf(m_query.id,
                                    {{{"multiple statement execution", types::text}},
                                     {{std::string("Multiple statements executed successfully.")}}},
                                    severalStatementsId);
        outcome.data.update({{"resultIds", join(ids, ",")}, {"resultTypes", join(typeIds, ",")}});
        return outcome;
    }

    [[nodiscard]] Outcome outcomeOf(const std::string& id, ResultSet result, int typeId) const
    {
        const plan::Environment& environment = m_state.environment;
        Outcome outcome{.chunks = chunksOf(result, m_setting.limits.resultBytes)};
        outcome.data = {{"queryId", id},
                        {"queryResultFormat", "json"},
                        {"version", 1},
                        {"statementTypeId", typeId},
                        {"rowtype", rowTypeOf(result.columns)},
                        {"total", result.rows.size()},
                        {"returned", result.rows.size()},
                        {"parameters", reportedParameters(m_state)},
                        {"finalDatabaseName", currentName(environment.database)},
                        {"finalSchemaName", currentName(environment.schema)},
                        {"finalWarehouseName", currentName(environment.warehouse)},
                        {"finalRoleName", currentName(environment.role)}};
        if (m_query.asynchronous)
            outcome.rows = std::make_shared<const ResultSet>(std::move(result));
        return outcome;
    }

    const Setting& m_setting;
    session::SessionState& m_state;
    Query& m_query;
    const Submission& m_submission;
};

} // namespace

Outcome failureOf(const SqlError& error)
{
    return {SqlError(error.code, withHint(error))};
}

Outcome runSubmission(const Setting& setting, Query& query, const Submission& submission)
{
    try {
        return SubmissionRun(setting, query, submission).run();
    } catch (const SqlError& error) {
        return failureOf(error);
    } catch (const std::exception& error) {
        return failureOf({ErrorCode::Internal, std::string("internal error: ") + error.what()});
    }
}

} // namespace freshet::server::drivers
