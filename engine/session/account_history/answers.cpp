#include "engine/session/account_history/answers.h"

#include "engine/base/conversion.h"
#include "engine/base/text.h"
#include "engine/base/time_zone.h"
#include "engine/session/definitions/objects.h"
#include "engine/session/views/cells.h"
#include "engine/sql/cursor.h"

#include <algorithm>

namespace freshet::session::account_history {
namespace {

using catalog::Kind;
using history::State;
using views::Cell;
using views::Fields;
using views::nullIfEmpty;
using views::realSeconds;

struct Question {
    const Account& account;
    std::map<std::string, std::int64_t> arguments; // A time is in microseconds.

    [[nodiscard]] std::int64_t get(const std::string& name, std::int64_t absent) const
    {
        return arguments.contains(name) ? arguments.at(name) : absent;
    }
    [[nodiscard]] Instant since() const
    {
        return Instant(Duration(get("SINCE", account.from.time_since_epoch().count())));
    }
};

// A row for each dynamic table, or for the one that is asked for.
ResultSet ofTables(const Question& question,
                   const std::function<Fields(const Path&, const Node&)>& describe)
{
    ResultSet result = views::withColumnsOf(describe(Path(3), {}));
    for (const auto& [path, node] : question.account.nodes) {
        if (node.kind == Kind::DynamicTable && question.get("TABLE_ID", node.id) == node.id)
            views::addRow(result, describe(path, node));
    }
    return result;
}

ResultSet oneRowOf(const Fields& fields)
{
    ResultSet result = views::withColumnsOf(fields);
    views::addRow(result, fields);
    return result;
}

ResultSet engineOf(const Question& question)
{
    return oneRowOf({{"CHANGE_CURSOR", std::int64_t{1}},
                     {"NOW", question.account.until},
                     {"SIMULATED", false},
                     {"SCHEDULER_RUNNING", false},
                     {"WARNING", std::string()}});
}

ResultSet coverageOf(const Question& question)
{
    const Account& account = question.account;
    return oneRowOf({{"REFRESHES", account.refreshes},
                     {"FIRST_TIME", account.from},
                     {"LAST_TIME", account.until},
                     {"DROPPED_TABLES", account.dropped},
                     {"HAS_GRAPH", account.hasGraph},
                     {"LACKS_TIME_ZONE", account.lacksZone}});
}

Fields describeNode(const Path& path, const Node& node)
{
    Fields fields{{"ID", node.id},
                  {"KIND", definitions::kindCode(node.kind)},
                  {"DATABASE_NAME", path.size() > 1 ? path[0] : Cell()},
                  {"SCHEMA_NAME", path.size() > 2 ? path[1] : Cell()},
                  {"NAME", path.back()},
                  {"DEFINITION", nullIfEmpty(node.description ? node.description->query : "")}};
    for (const char* unknown : {"ROW_COUNT", "CREATED_ON", "OWNER", "COMMENT", "VARIETY",
                                "RETENTION_DAYS", "SIGNATURE", "CATEGORY", "BUILT_IN"})
        fields.push_back({unknown, Cell()});
    return fields;
}

ResultSet objectsOf(const Question& question)
{
    ResultSet result = views::withColumnsOf(describeNode(Path(1), {}));
    for (const auto& [path, node] : question.account.nodes)
        views::addRow(result, describeNode(path, node));
    return result;
}

ResultSet edgesOf(const Question& question)
{
    std::vector<std::pair<std::int64_t, std::int64_t>> edges;
    for (const auto& [path, node] : question.account.nodes) {
        for (const auto& [input, kind] : node.inputs)
            edges.emplace_back(question.account.nodes.at(input).id, node.id);
    }
    return views::tabulate(edges, [](const auto& edge) {
        return Fields{{"SOURCE_ID", edge.first}, {"TARGET_ID", edge.second}};
    });
}

bool endedIn(const Node& node, State state)
{
    return node.lastCompleted() && node.lastCompleted()->state == state;
}

// The nearest table upstream whose own refresh failed, or that is suspended.
std::optional<std::int64_t> causeOf(const Account& account, const Node& table)
{
    std::vector<const Node*> reached{&table};
    for (std::size_t i = 0; i < reached.size(); ++i) {
        const Node& node = *reached[i];
        const bool heldBack = endedIn(node, State::UpstreamFailed);
        if (i > 0 && !heldBack &&
            (endedIn(node, State::Failed) || (node.description && node.description->suspended)))
            return node.id;
        for (const auto& [path, kind] : node.inputs) {
            if (const Node* input = &account.nodes.at(path);
                heldBack && std::ranges::count(reached, input) == 0)
                reached.push_back(input);
        }
    }
    return {};
}

ResultSet statesOf(const Question& question)
{
    return ofTables(question, [&](const Path&, const Node& node) -> Fields {
        const Description description = node.description.value_or(Description());
        const auto lag = node.targetLag();
        const Refresh* last = node.lastCompleted();
        const Refresh* success = node.lastSuccess();
        const Refresh* worked = node.latest([](const Refresh& each) {
            return each.action == "INCREMENTAL" || each.action == "FULL";
        });
        const Refresh* placed =
            node.latest([](const Refresh& each) { return !each.warehouse.empty(); });
        const bool running = !node.refreshes.empty() && node.refreshes[0].state == State::Executing;
        return {
            {"ID", node.id},
            {"TARGET_LAG", description.downstream
                               ? Cell("DOWNSTREAM")
                               : Cell(catalog::lagText(lag)).onlyIf(lag.has_value())},
            {"TARGET_LAG_SEC", realSeconds(lag).onlyIf(!description.downstream)},
            {"EFFECTIVE_LAG_SEC", realSeconds(lag)},
            {"WAREHOUSE", placed ? placed->warehouse : Cell()},
            {"CONFIGURED_REFRESH_MODE", "UNKNOWN"},
            {"REFRESH_MODE", worked ? worked->action : Cell()},
            {"REFRESH_MODE_REASON",
             Cell("As its last refresh with new data ran. The files do not give its mode.")
                 .onlyIf(worked != nullptr)},
            {"SUSPENDED", description.suspended},
            {"SUSPENDED_REASON", Cell(description.suspendedReason).onlyIf(description.suspended)},
            {"REFRESHING", running},
            {"RUNNING_QUERY_ID", Cell()},
            {"DATA_TIMESTAMP", success ? std::optional(success->dataTimestamp) : std::nullopt},
            {"LAST_STATE", last ? stateName(last->state) : Cell()},
            {"LAST_ERROR", nullIfEmpty(last ? last->error : "")},
            {"ROOT_CAUSE_ID", causeOf(question.account, node)}};
    });
}

Fields describeRefresh(std::int64_t table, const Refresh& refresh)
{
    const bool timed = refresh.start && refresh.end;
    return {
        {"RUN_ID", refresh.id},
        {"TABLE_ID", table},
        {"STATE", stateName(refresh.state)},
        {"REFRESH_TRIGGER", nullIfEmpty(refresh.trigger)},
        {"REFRESH_ACTION", nullIfEmpty(refresh.action)},
        {"REASON", nullIfEmpty(refresh.reason)},
        {"DATA_TIMESTAMP", refresh.dataTimestamp},
        {"PREVIOUS_DATA_TIMESTAMP", refresh.previousDataTimestamp},
        {"END_TIME", refresh.end},
        {"DURATION_MS", views::realMilliseconds(timed ? std::optional(*refresh.end - *refresh.start)
                                                      : std::nullopt)},
        {"ROWS_INSERTED", refresh.inserted},
        {"ROWS_DELETED", refresh.deleted},
        {"ERROR", nullIfEmpty(refresh.error)}};
}

ResultSet runsOf(const Question& question)
{
    const std::int64_t most = question.get("RESULT_LIMIT", question.account.refreshes);
    const std::int64_t each = std::min(question.get("LAST_PER_TABLE", most), most);
    const std::int64_t after = question.get("AFTER_RUN_ID", 0);
    const Instant since = question.since();
    std::vector<std::pair<std::int64_t, const Refresh*>> found;
    for (const auto& [path, node] : question.account.nodes) {
        if (question.get("TABLE_ID", node.id) != node.id)
            continue;
        for (std::int64_t i = 0; i < std::min<std::int64_t>(each, std::ssize(node.refreshes));
             ++i) {
            if (const Refresh& refresh = node.refreshes[i];
                refresh.id > after && refresh.dataTimestamp >= since)
                found.emplace_back(node.id, &refresh);
        }
    }
    std::ranges::sort(found, std::greater(), [](const auto& run) { return run.second->id; });
    ResultSet result = views::withColumnsOf(describeRefresh(0, {}));
    for (const auto& [table, refresh] : found) {
        if (std::ssize(result.rows) < most)
            views::addRow(result, describeRefresh(table, *refresh));
    }
    return result;
}

Fields lagFields(const Question& question, const Node& node)
{
    const auto measured = node.lag(question.since(), question.account.until);
    const history::LagMetrics lag = measured.value_or(history::LagMetrics());
    const bool targeted = measured && node.targetLag();
    return {{"MEAN_LAG_SEC", realSeconds(lag.mean()).onlyIf(measured.has_value())},
            {"MAXIMUM_LAG_SEC", realSeconds(lag.maximum).onlyIf(measured.has_value())},
            {"TIME_ABOVE_TARGET_SEC", realSeconds(lag.aboveTarget).onlyIf(targeted)},
            {"WITHIN_TARGET_RATIO", Cell(lag.withinTarget()).onlyIf(targeted)}};
}

ResultSet lagsOf(const Question& question)
{
    return ofTables(question,
                    [&](const Path&, const Node& node) { return lagFields(question, node); });
}

ResultSet summaryOf(const Question& question)
{
    return ofTables(question, [&](Path path, const Node& node) {
        std::ranges::transform(path, path.begin(), displayName);
        const Refresh* last = node.lastCompleted();
        const Refresh* success = node.lastSuccess();
        Fields fields{
            {"NAME", join(path, ".")},
            {"LAST_STATE", last ? stateName(last->state) : Cell()},
            {"DATA_TIMESTAMP", success ? std::optional(success->dataTimestamp) : std::nullopt},
            {"REFRESHES", std::int64_t{std::ssize(node.refreshes)}},
            {"FAILED",
             std::int64_t{std::ranges::count(node.refreshes, State::Failed, &Refresh::state)}},
            {"TARGET_LAG_SEC", node.targetLag()}};
        for (const views::Field& field : lagFields(question, node)) {
            const auto* number = std::get_if<double>(&field.cell.value);
            fields.push_back(
                {field.name, views::decimal(number ? *number : 0, 3).onlyIf(number != nullptr)});
        }
        return fields;
    });
}

std::int64_t argumentValue(sql::Cursor& in)
{
    if (in.peek().kind != sql::TokenKind::Text)
        return in.integer();
    const Value text = in.text();
    in.expect(":: TIMESTAMP_LTZ");
    const Settings settings;
    const auto time =
        Converter(types::text, types::ltz, TimeZone::named(settings.timeZone),
                  sessionFormat(types::text, types::ltz, settings), settings.twoDigitCenturyStart)
            .attempt(text);
    if (!time)
        in.fail("a time");
    return asInteger(*time);
}

} // namespace

ResultSet answer(const Account& account, const std::string& statement)
{
    const auto none = [](const Question&) { return ResultSet(); };
    const std::map<std::string, ResultSet (*)(const Question&)> functions{
        {"FRESHET_ENGINE", engineOf},
        {"FRESHET_OBJECTS", objectsOf},
        {"FRESHET_EDGES", edgesOf},
        {"FRESHET_DYNAMIC_TABLES", statesOf},
        {"FRESHET_RUNS", runsOf},
        {"FRESHET_LAG_METRICS", lagsOf},
        {"FRESHET_REFRESH_PROFILE", none},
        {"FRESHET_REFRESH_INPUTS", none},
        {"FRESHET_HISTORY_COVERAGE", coverageOf},
        {"FRESHET_HISTORY_SUMMARY", summaryOf}};
    sql::Cursor in(statement, {});
    const auto function = in.accept("SELECT * FROM TABLE ( INFORMATION_SCHEMA .")
                              ? functions.find(in.take().text)
                              : functions.end();
    if (function == functions.end()) {
        throw SqlError(ErrorCode::Unsupported,
                       "this is the history of a Snowflake account, which runs no statements", {},
                       "Open a workspace.");
    }
    Question question{account};
    for (in.expect("("); !in.accept(") )"); in.accept(",")) {
        const std::string name = in.identifier().text;
        in.expect("=>");
        question.arguments[name] = argumentValue(in);
    }
    if (!in.atEnd())
        in.fail("the end of the statement");
    return function->second(question);
}

} // namespace freshet::session::account_history
