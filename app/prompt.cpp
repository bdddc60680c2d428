#include "app/prompt.h"

#include "app/platform.h"
#include "app/script_runner.h"
#include "engine/base/secrets.h"
#include "engine/base/text.h"

#include <QDir>
#include <QStandardPaths>

namespace freshet::app {
namespace {

using platform::LineEditor;

std::filesystem::path historyFile()
{
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
                      "/freshet");
    folder.mkpath(".");
    return folder.filesystemPath() / "sql_history";
}

bool asksToLeave(std::string_view line)
{
    const std::string word = lower(trimmed(line.substr(0, line.find(';'))));
    return word == "exit" || word == "quit" || word == "!exit" || word == "!quit" || word == "\\q";
}

// Such as "SHOP.PUBLIC> ", with a star while a transaction is open.
std::string promptText(ScriptRunner& runner)
{
    std::string text = runner.ask("CURRENT_DATABASE()").value_or("freshet");
    if (const auto schema = runner.ask("CURRENT_SCHEMA()"))
        text += '.' + *schema;
    return text + (runner.inTransaction() ? "*> " : "> ");
}

// Reads lines until they end outside a statement. Ctrl-C drops them all.
LineEditor::Input readEntry(LineEditor& editor, const std::string& prompt,
                            std::vector<sql::ScriptStatement>& statements)
{
    const std::string continuation = std::string(characterCount(prompt) - 3, ' ') + "-> ";
    sql::Splitter splitter;
    std::string entry;
    do {
        LineEditor::Input input = editor.read(entry.empty() ? prompt : continuation);
        if (input.outcome != LineEditor::Outcome::Line)
            return input;
        if (entry.empty() && asksToLeave(input.line))
            return {LineEditor::Outcome::Ended};
        entry += input.line;
        std::ranges::move(splitter.feed(input.line), std::back_inserter(statements));
    } while (splitter.isPending());
    return {LineEditor::Outcome::Line, entry};
}

} // namespace

void runPrompt(ScriptRunner& runner)
{
    printDiagnostic("Freshet " FRESHET_VERSION
                    ". End statements with a semicolon. Ctrl-C cancels, Ctrl-D leaves.\n");
    const platform::InterruptScope keepsTheSessionAlive;
    LineEditor editor(historyFile());
    while (true) {
        std::vector<sql::ScriptStatement> statements;
        const auto [outcome, entry] = readEntry(editor, promptText(runner), statements);
        if (outcome != LineEditor::Outcome::Line)
            printDiagnostic("\n");
        if (outcome == LineEditor::Outcome::Ended)
            return;
        if (outcome == LineEditor::Outcome::Line && !statements.empty()) {
            editor.remember(redacted(trimmed(entry)));
            runner.run(statements);
        }
    }
}

} // namespace freshet::app
