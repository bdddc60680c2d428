// The statements that run others: anonymous blocks, EXECUTE IMMEDIATE and chains.
#include "engine/session/statements/statements.h"
#include "engine/base/text.h"
#include "engine/load/formats/compression.h"
#include "engine/load/stages/stages.h"
#include "engine/session/alerts/rules.h"
#include "engine/session/scripting/interpreter.h"
#include "engine/session/scripting/scripting.h"
#include "engine/session/scripting/values.h"
#include "engine/sql/parser.h"
#include "engine/sql/splitter.h"

#include <fmt/core.h>

#include <filesystem>

namespace freshet::session::scripting {
namespace {

// The statements of a file find its location under this name, which no variable can have.
constexpr const char* runningFile = "@";
constexpr std::int64_t largestScriptBytes = 10 << 20;

// Runs text that lies at `start` of the statement's own.
Answer runPart(Context& context, const std::string& text, std::size_t start, Binds binds)
{
    try {
        return runChild(context, text, std::move(binds),
                        positionOf(context.text, start, context.origin));
    } catch (SqlError& error) {
        error.span = {start + error.span.begin, start + std::max(error.span.end, std::size_t{1})};
        throw;
    }
}

ResultSet run(Context& context, const sql::script::Block& block)
{
    Call call(context, nullptr);
    const Outcome outcome = Interpreter(context, call, context.text, context.origin).run(block);
    if (const auto* table = std::get_if<RowsPtr>(&outcome))
        return **table;
    const auto& value = std::get<plan::Constant>(outcome);
    return {{{"anonymous block", plan::storableType(value.type)}}, {{value.value}}};
}

ResultSet run(Context& context, const sql::ExecuteImmediate& statement)
{
    const Span span = statement.text->span;
    const Value given = valueOf(context, statement.text, context.binds, types::text).value;
    if (isNull(given)) {
        throw SqlError(ErrorCode::InvalidValue, "the statement to execute is NULL", span,
                       "Joining text with a NULL gives NULL.");
    }
    const auto& text = std::get<std::string>(given);
    Binds binds = byPosition(valuesOf(context, statement.values, context.binds));
    const std::size_t start = context.text.find(text, span.begin);
    if (statement.text->as<sql::Literal>() && start < span.end)
        return runPart(context, text, start, std::move(binds)).result;
    try {
        return runChild(context, text, std::move(binds)).result;
    } catch (const SqlError& error) {
        throw relocated(error, "the text to execute", text, span);
    }
}

ResultSet run(Context& context, const sql::Chain& chain)
{
    std::vector<plan::Constant> earlier; // Query ids, the latest first.
    Answer answer;
    for (const sql::Fragment& statement : chain.statements) {
        // Each statement would count its question marks from 1, so only names are passed on.
        const auto binds = [&](const std::string& name) -> std::optional<plan::Constant> {
            if (name.starts_with('$'))
                return byPosition(earlier)(name.substr(1));
            return context.binds && !isDigit(name[0]) ? context.binds(name) : std::nullopt;
        };
        answer = runPart(context, statement.text, statement.span.begin, binds);
        earlier.insert(earlier.begin(), {answer.queryId, types::text});
    }
    return std::move(answer.result);
}

ResultSet run(Context& context, const sql::AnonymousProcedure& statement)
{
    return callAnonymous(context, statement);
}

ResultSet run(Context& context, const sql::ExecuteAlert& statement)
{
    return alerts::executeAlert(context, statement.name);
}

// As @stage/path.
std::string fullPath(const Context& context, const sql::Identifier& path)
{
    if (path.text.starts_with('@'))
        return path.text;
    const auto running = context.binds ? context.binds(runningFile) : std::nullopt;
    if (!running) {
        throw SqlError(ErrorCode::InvalidValue,
                       "a relative path can be used only inside another file", path.span,
                       "Write @stage/path.");
    }
    const auto& from = std::get<std::string>(running->value);
    const std::size_t root = from.find('/');
    const std::filesystem::path joined =
        std::filesystem::path(from.substr(root)).parent_path() / path.text;
    return from.substr(0, root) + joined.lexically_normal().generic_string();
}

std::string readScript(const Context& context, const std::string& path, Span span)
{
    const load::Place place = context.workspace.stages().resolve(
        context.resolver(), context.session.environment.user, sql::parseLocation(path, span));
    const auto file = path.find('/') == std::string::npos
                          ? std::nullopt
                          : place.store->find(place.prefix, context.cancellation);
    if (!file) {
        throw SqlError(ErrorCode::FileMissing, fmt::format("File '{}' not found", path), span,
                       "LIST shows a stage's files. PUT adds .gz unless AUTO_COMPRESS = FALSE.");
    }
    if (file->size > largestScriptBytes)
        throw SqlError(ErrorCode::TooLong, "a file to execute is at most 10 MB", span);
    std::string text = load::readAll(*place.store->open(file->key, context.cancellation));
    if (load::detectCompression(text) != load::Compression::None) {
        throw SqlError(ErrorCode::BadData, "a file to execute must not be compressed", span,
                       "PUT it with AUTO_COMPRESS = FALSE.");
    }
    if (text.starts_with("\xEF\xBB\xBF"))
        text.erase(0, 3);
    if (trimmed(text).starts_with("--!jinja") || trimmed(text).starts_with("#!jinja"))
        throw SqlError(ErrorCode::Unsupported, "Freshet does not support Jinja templates", span);
    return text;
}

ResultSet run(Context& context, const sql::ExecuteFile& statement)
{
    definitions::OptionReader options(context, statement.options, "EXECUTE IMMEDIATE FROM");
    const bool dryRun = options.boolean("DRY_RUN").value_or(false);
    options.finish();
    const std::string path = fullPath(context, statement.path);
    const std::string text = readScript(context, path, statement.path.span);
    if (dryRun)
        return {{{"rendered file contents", types::text}}, {{text}}};
    const auto binds = [&](const std::string& name) {
        return name == runningFile ? std::optional(plan::Constant{path, types::text})
                                   : std::nullopt;
    };
    sql::Splitter splitter;
    std::vector<sql::ScriptStatement> all = splitter.feed(text);
    std::ranges::move(splitter.finish(), std::back_inserter(all));
    ResultSet last = status();
    for (const sql::ScriptStatement& next : all) {
        try {
            last = runChild(context, next.text, binds, next.origin).result;
        } catch (const SqlError& error) {
            throw relocated(error, "file " + path, next.text, statement.path.span, next.origin);
        }
    }
    return last;
}

} // namespace
} // namespace freshet::session::scripting

namespace freshet::session::statements {

ResultSet execute(Context& context, const sql::ScriptingPtr& statement)
{
    return std::visit([&](const auto& held) { return scripting::run(context, held); },
                      statement->statement);
}

} // namespace freshet::session::statements
