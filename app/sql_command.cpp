#include "app/sql_command.h"

#include "app/line_reader.h"
#include "app/platform.h"
#include "app/prompt.h"
#include "app/script_runner.h"

#include <QFile>

#include <fmt/core.h>

#include <utility>

namespace freshet::app {
namespace {

using Kind = ScriptSource::Kind;
using Statements = std::vector<sql::ScriptStatement>;

std::string readFile(const std::string& path)
{
    QFile file{std::filesystem::path(path)};
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    if (file.error() != QFile::NoError) {
        throw std::runtime_error(
            fmt::format("cannot read {}: {}", path, file.errorString().toStdString()));
    }
    return bytes.toStdString();
}

bool runStandardInput(ScriptRunner& runner)
{
    LineReader reader("standard input", platform::readInput);
    sql::Splitter splitter;
    while (const std::optional<std::string> line = reader.next()) {
        if (!runner.run(splitter.feed(*line)))
            return false;
    }
    return runner.run(splitter.finish());
}

ExitStatus runSources(const SqlOptions& options, Printer& printer)
{
    // Every file is read first, so that one that is missing or garbled changes nothing.
    std::vector<Statements> scripts;
    scripts.reserve(options.sources.size());
    for (const ScriptSource& source : options.sources)
        scripts.push_back(loadScript(source));

    ScriptRunner runner(options, printer);
    const bool interactive = scripts.empty() && platform::isTerminal(platform::Stream::Input);
    if (interactive)
        runPrompt(runner);
    else if (scripts.empty())
        runStandardInput(runner);
    bool going = true;
    for (std::size_t i = 0; going && i < scripts.size(); ++i) {
        const auto& [kind, argument] = options.sources[i];
        going = kind == Kind::StandardInput
                    ? runStandardInput(runner)
                    : runner.run(scripts[i], kind == Kind::File ? argument : "");
    }
    if (runner.inTransaction())
        printNotice("the open transaction is rolled back, as no COMMIT ended it");
    return interactive ? ExitStatus::Success : runner.status();
}

} // namespace

Statements loadScript(const ScriptSource& source)
{
    const bool isFile = source.kind == Kind::File;
    std::string bytes = isFile ? readFile(source.argument) : source.argument;
    LineReader reader(isFile ? source.argument : "--query",
                      [&] { return std::exchange(bytes, {}); });
    sql::Splitter splitter;
    Statements statements;
    while (const std::optional<std::string> line = reader.next())
        std::ranges::move(splitter.feed(*line), std::back_inserter(statements));
    std::ranges::move(splitter.finish(), std::back_inserter(statements));
    return statements;
}

ExitStatus runSql(const SqlOptions& options)
{
    Printer printer(options.format);
    try {
        const ExitStatus status = runSources(options, printer);
        printer.finish();
        return status;
    } catch (const std::runtime_error&) {
        printer.finish();
        throw;
    }
}

} // namespace freshet::app
