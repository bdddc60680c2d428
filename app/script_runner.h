// Takes the statements of one run through variables, the engine and the printer.
#pragma once

#include "app/sql_command.h"
#include "engine/sql/splitter.h"

namespace freshet::app {

class ScriptRunner {
public:
    ScriptRunner(const SqlOptions& options, Printer& printer);

    // False when it stopped early, on Ctrl-C or on an error without --keep-going.
    bool run(const std::vector<sql::ScriptStatement>& statements, std::string_view file = {});

    // The value of a SQL expression of type text, asked off the record. Nothing for NULL.
    [[nodiscard]] std::optional<std::string> ask(std::string_view expression);

    [[nodiscard]] bool inTransaction() { return ask("SYSTEM$IN_TRANSACTION()::VARCHAR") == "true"; }
    [[nodiscard]] ExitStatus status() const { return m_status; }

    // Prints nothing.
    [[nodiscard]] Execution runOne(const sql::ScriptStatement& statement);
    [[nodiscard]] client::Connection& connection() const { return *m_connection; }

private:
    const SqlOptions& m_options;
    Printer& m_printer;
    std::unique_ptr<client::Connection> m_connection;
    ExitStatus m_status = ExitStatus::Success;
};

} // namespace freshet::app
