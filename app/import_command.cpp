#include "app/import_command.h"

#include "app/workspace.h"
#include "engine/base/text.h"
#include "engine/load/import/names.h"
#include "engine/monitor/import_preview.h"
#include "engine/sql/parser.h"

#include <QRegularExpression>
#include <fmt/core.h>

namespace freshet::app {
namespace {

// The engine advises DATE_ORDER = DMY, which here is --date-order dmy.
std::string withFlags(const std::string& advice)
{
    static const QRegularExpression option(
        R"(\b(MODE|SHEET|ENCODING|SEPARATOR|QUOTE|\w+_ROWS|DECIMAL_MARK|DATE_ORDER) = (\w*))");
    const QString text = QString::fromStdString(advice);
    QString result;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : option.globalMatch(text)) {
        const QString flag = match.captured(1).toLower().replace('_', '-');
        result += text.mid(copied, match.capturedStart() - copied) + "--" +
                  (flag == "mode" ? "" : flag + ' ') + match.captured(2).toLower();
        copied = match.capturedEnd();
    }
    return (result + text.mid(copied)).toStdString();
}

std::string tableName(const ImportOptions& options)
{
    if (options.table.empty())
        return quoteName(load::importing::tableNameFor(options.file));
    std::vector<std::string> parts = sql::parseName(options.table, {}).parts;
    std::ranges::transform(parts, parts.begin(), quoteName);
    return join(parts, ".");
}

std::string statementOf(const ImportOptions& options)
{
    std::string sql = fmt::format("{}IMPORT {} INTO {}", options.preview ? "EXPLAIN " : "",
                                  quoteText(options.file), tableName(options));
    for (const auto& [name, value] : options.options)
        sql += fmt::format(" {} = {}", name, value);
    return sql;
}

// Turns EXPLAIN IMPORT's rows into the file's first rows, with the rest as notices. Returns whether
// no question is open.
bool showAsTable(client::Reply& reply)
{
    const monitor::ImportPreview preview = monitor::parseImportPreview(reply.result);
    std::vector<std::string> settings;
    for (const auto& [name, value] : preview.settings)
        settings.push_back(lower(name) + " " + value);
    std::vector<std::string> columns;
    ResultSet table;
    for (const monitor::ImportPreview::Column& column : preview.columns) {
        columns.push_back(displayName(column.name) + " " + column.type);
        table.columns.push_back({column.name, types::text});
        table.rows.resize(column.values.size());
        for (std::size_t i = 0; i < column.values.size(); ++i)
            table.rows[i].push_back(column.values[i] ? Value(*column.values[i]) : Value());
    }
    reply.result = std::move(table);
    reply.notices = {"Found: " + join(settings, ", ") + ".",
                     "Columns: " + join(columns, ", ") + "."};
    reply.notices.insert(reply.notices.end(), preview.notes.begin(), preview.notes.end());
    for (const monitor::ImportPreview::Question& question : preview.questions)
        reply.notices.push_back(question.text);
    return preview.questions.empty();
}

} // namespace

ExitStatus runImport(const ImportOptions& options)
{
    const std::string sql = statementOf(options);
    client::EngineOptions engine = options.engine;
    engine.schedule = false;
    std::optional<ScratchFolder> scratch; // A preview makes no workspace.
    if (options.preview && !client::isWorkspace(engine.workspace))
        engine.workspace = scratch.emplace().path();
    const auto connection = openWorkspace(engine).connect();
    auto [reply, interrupted] = execute(*connection, {.sql = sql, .logged = !options.preview});

    const bool succeeded = !reply.failure && (!options.preview || showAsTable(reply));
    std::ranges::transform(reply.notices, reply.notices.begin(), withFlags);
    if (reply.failure) // With no position or excerpt, since the user did not write the statement.
        reply.failure->description = withFlags(withHint(reply.failure->error));
    const bool needsName =
        reply.failure && reply.failure->description.find(options.file) == std::string::npos;
    Printer printer(options.format);
    printer.print(reply, needsName ? options.file : "");
    printer.finish();
    return succeeded     ? ExitStatus::Success
           : interrupted ? ExitStatus::Interrupted
                         : ExitStatus::Failure;
}

} // namespace freshet::app
