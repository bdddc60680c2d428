// SERVERLESS_TASK_HISTORY: the credits of each task without a warehouse, hour by hour.
#include "engine/history/history.h"
#include "engine/schedule/cost/warehouses.h"
#include "engine/schedule/scheduler.h"
#include "engine/session/tasks/tasks.h"
#include "engine/session/views/estimates.h"
#include "engine/sql/lexer.h"

namespace freshet::session::tasks {
namespace {

struct ServerlessHour {
    Instant start;
    ObjectId task{};
    std::vector<std::string> path{"", "", ""};
    double credits = 0;
};

// By tokens, since a qualified name leaves keywords unquoted.
std::vector<std::string> pathOfPayer(const history::PayerName& payer)
{
    std::vector<std::string> path;
    for (const sql::Token& token : sql::tokenize(payer.qualified)) {
        if (token.kind == sql::TokenKind::Word || token.kind == sql::TokenKind::QuotedName)
            path.push_back(token.text);
    }
    path.resize(3);
    return path;
}

std::vector<ServerlessHour> serverlessHours(const Context& context, Instant from, Instant to)
{
    const history::PayerNames payers = context.workspace.history().costs().payers();
    std::vector<ServerlessHour> hours;
    for (const auto& [key, charge] : context.workspace.scheduler().warehouses().charges(from, to)) {
        const auto payer = payers.find(key.payer);
        if (key.warehouse == history::serverless && payer != payers.end() &&
            payer->second.kind == catalog::Kind::Task)
            hours.push_back({key.hour, key.payer, pathOfPayer(payer->second), charge.busy});
    }
    return hours;
}

views::Fields describeServerless(const ServerlessHour& hour)
{
    return {{"START_TIME", hour.start},
            {"END_TIME", Instant(hour.start + std::chrono::hours(1))},
            {"TASK_NAME", hour.path.back()},
            {"CREDITS_USED", views::credits(hour.credits)},
            views::basis()};
}

} // namespace

ResultSet serverlessHistory(Context& context, const views::Arguments& arguments)
{
    const Instant to = arguments.time("DATE_RANGE_END").value_or(Instant::max());
    const Instant from = arguments.time("DATE_RANGE_START")
                             .value_or(std::min(to, context.now) - std::chrono::minutes(10));
    std::vector<ServerlessHour> hours =
        serverlessHours(context, std::chrono::floor<std::chrono::hours>(from), to);
    if (const std::optional<sql::Name> name = arguments.name("TASK_NAME")) {
        std::erase_if(hours,
                      [&](const ServerlessHour& hour) { return hour.path.back() != name->last(); });
    }
    return views::tabulate(hours, describeServerless);
}

ResultSet allServerlessHistory(Context& context)
{
    return views::tabulate(
        serverlessHours(context, Instant::min(), Instant::max()), [](const ServerlessHour& hour) {
            views::Fields fields = describeServerless(hour);
            fields.insert(fields.end() - 1, {{"TASK_ID", hour.task},
                                             {"SCHEMA_NAME", hour.path.at(1)},
                                             {"DATABASE_NAME", hour.path.at(0)}});
            return fields;
        });
}

} // namespace freshet::session::tasks
