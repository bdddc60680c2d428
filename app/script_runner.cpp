#include "app/script_runner.h"

#include "app/workspace.h"

#include <fmt/core.h>

namespace freshet::app {

ScriptRunner::ScriptRunner(const SqlOptions& options, Printer& printer)
    : m_options(options), m_printer(printer), m_connection(openWorkspace(options.engine).connect())
{
}

bool ScriptRunner::run(const std::vector<sql::ScriptStatement>& statements, std::string_view file)
{
    for (const sql::ScriptStatement& statement : statements) {
        const auto [reply, interrupted] = runOne(statement);
        m_printer.print(reply, file);
        if (interrupted || reply.failure) {
            m_status = interrupted ? ExitStatus::Interrupted : ExitStatus::Failure;
            // Without its session, the rest of a script could do harm.
            if (interrupted || !m_options.keepGoing ||
                reply.failure->error.code == ErrorCode::SessionEnded)
                return false;
        }
    }
    return true;
}

Execution ScriptRunner::runOne(const sql::ScriptStatement& statement)
{
    Expansion expansion;
    try {
        expansion = expandVariables(statement.text, m_options.variables);
    } catch (const SqlError& error) {
        const client::Failure failure{error, describe(error, statement.text, statement.origin)};
        return {.reply = {.failure = failure}};
    }
    Execution execution = execute(*m_connection, {std::move(expansion.sql), statement.origin});
    for (std::string& notice : expansion.notices)
        notice = fmt::format("line {}: {}", statement.origin.line, notice);
    std::vector<std::string>& notices = execution.reply.notices;
    notices.insert(notices.begin(), expansion.notices.begin(), expansion.notices.end());
    return execution;
}

std::optional<std::string> ScriptRunner::ask(std::string_view expression)
{
    const client::Reply reply =
        m_connection->execute({.sql = fmt::format("SELECT {}", expression), .logged = false});
    if (reply.failure || isNull(reply.result.rows.at(0).at(0)))
        return {};
    return std::get<std::string>(reply.result.rows[0][0]);
}

} // namespace freshet::app
