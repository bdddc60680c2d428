#include "ui/worksheet/outcome.h"

#include "engine/base/value_text.h"
#include "engine/sql/lexer.h"
#include "ui/widgets/wording.h"

#include <QThreadPool>

namespace freshet::ui {
namespace {

QString statusOf(const ResultSet& result)
{
    QStringList parts;
    for (std::size_t i = 0; i < result.columns.size(); ++i) {
        const auto& [name, type] = result.columns[i];
        const Value& value = result.rows.front()[i];
        const QString text = isNull(value) ? "NULL" : qs(displayText(value, type, result.settings));
        parts << (name == "status" ? text : qs(name) + ": " + text);
    }
    return capitalized(parts.join(", "));
}

void freeElsewhere(const ResultSet* result)
{
    if (QThreadPool* pool = QThreadPool::globalInstance())
        pool->start([result] { delete result; });
    else
        delete result;
}

} // namespace

Outcome Outcome::of(Statement statement, client::Reply reply, std::size_t offset)
{
    Outcome outcome{.statement = std::move(statement), .elapsed = reply.elapsed};
    const std::string sql = outcome.statement.text.toStdString();
    for (const std::string& notice : reply.notices)
        outcome.notices << qs(notice);
    if (reply.failure) {
        const SqlError& error = reply.failure->error;
        const auto within = [&](std::size_t at) {
            return std::min(at - std::min(at, offset), sql.size());
        };
        const Span span{within(error.span.begin), within(error.span.end)};
        outcome.state = error.code == ErrorCode::Cancelled ? State::Cancelled : State::Failed;
        outcome.problem = {capitalized(qs(error.message)), qs(error.hint), error.code};
        outcome.errorRange = outcome.statement.rangeOf(span);
        outcome.errorLine = positionOf(sql, span.begin, outcome.statement.origin).line;
        return outcome;
    }
    outcome.rowCount = std::ssize(reply.result.rows);
    const std::string type = sql::summarize(sql).type;
    if (outcome.rowCount == 1 && type != "SELECT" && reply.result.columns.size() <= 3)
        outcome.status = statusOf(reply.result);
    outcome.result = {new ResultSet(std::move(reply.result)), freeElsewhere};
    return outcome;
}

} // namespace freshet::ui
