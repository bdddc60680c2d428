#include "engine/session/statements/results.h"

#include "engine/storage/vectors.h"

#include <algorithm>

namespace freshet::session::statements {
namespace {

constexpr std::size_t keptStatements = 1000;
constexpr std::size_t keptBytes = 200'000'000;

// 1 is the oldest kept, and -1 the latest.
const SessionState::PastResult* numbered(const SessionState& session, const plan::Constant& index)
{
    if (!index.type.isInteger() || isNull(index.value))
        throw SqlError(ErrorCode::ArgumentType, "a statement's index must be a whole number",
                       index.span, "-1 is the latest.");
    const auto count = static_cast<std::int64_t>(session.results.size());
    const std::int64_t at =
        asInteger(index.value) < 0 ? count + asInteger(index.value) : asInteger(index.value) - 1;
    return at >= 0 && at < count ? &session.results[at] : nullptr;
}

} // namespace

void keepResult(SessionState& session, const std::string& queryId, const ResultSet* result)
{
    SessionState::PastResult& latest =
        session.results.emplace_back(SessionState::PastResult{queryId});
    if (const std::size_t bytes = result ? storage::memoryOf(result->rows) : 0;
        result && bytes <= keptBytes)
        latest = {queryId, std::make_shared<const ResultSet>(*result), bytes};
    if (session.results.size() > keptStatements)
        session.results.pop_front();

    std::size_t held = 0;
    for (auto past = session.results.rbegin(); past != session.results.rend(); ++past) {
        held += past->bytes;
        if (held > keptBytes)
            past->rows.reset();
    }
}

plan::Constant lastQueryId(const SessionState& session, const std::vector<plan::Constant>& args)
{
    if (args.size() > 1)
        throw SqlError(ErrorCode::ArgumentCount, "too many arguments for LAST_QUERY_ID", {},
                       "It takes one index at most.");
    const auto* past = numbered(
        session, args.empty() ? plan::Constant{integerValue(-1), types::integer} : args[0]);
    return {past ? Value(past->queryId) : Value(), types::text};
}

ResultSet scanResult(const SessionState& session, const std::vector<plan::Constant>& args)
{
    const plan::Constant wanted =
        args.size() == 1 && args[0].type.is(TypeKind::Text) ? args[0] : lastQueryId(session, args);
    const auto past =
        std::ranges::find_if(session.results, [&](const SessionState::PastResult& candidate) {
            return Value(candidate.queryId) == wanted.value;
        });
    if (past == session.results.end())
        throw SqlError(ErrorCode::UndefinedObject, "Statement not found", wanted.span,
                       "RESULT_SCAN reads this session's last 1000 statements.");
    if (!past->rows) {
        throw SqlError(
            ErrorCode::UndefinedObject,
            "that statement has no result: it failed, or its rows are no longer held", wanted.span,
            "A session holds its latest 200 MB of results. Use CREATE TABLE AS for more.");
    }
    return *past->rows;
}

} // namespace freshet::session::statements
