#include "engine/history/history.h"
#include "engine/server/routes.h"
#include "engine/session/loading/pipe_status.h"
#include "engine/session/views/functions.h"
#include "engine/session/views/table_status.h"

#include <fmt/core.h>

#include <algorithm>

namespace freshet::server {
namespace {

// The samples of each metric stand together, under its description.
class Exposition {
public:
    // Later samples are about this object.
    void about(const catalog::Catalog& catalog, ObjectId id)
    {
        const std::vector<std::string> path = catalog.path(*catalog.get(id));
        m_labels = fmt::format(R"({{database="{}",schema="{}",name="{}"}})", escaped(path.at(0)),
                               escaped(path.at(1)), escaped(path.at(2)));
    }

    template <typename Number>
    void add(const std::string& name, std::string_view help, Number value)
    {
        std::string& text = m_metrics[name];
        if (text.empty()) {
            text = fmt::format("# HELP freshet_{0} {1}\n# TYPE freshet_{0} {2}\n", name, help,
                               name.ends_with("_total") ? "counter" : "gauge");
        }
        text += fmt::format("freshet_{}{} {}\n", name, m_labels, static_cast<double>(value));
    }

    [[nodiscard]] std::string text() const
    {
        std::string all;
        for (const auto& [name, text] : m_metrics)
            all += text;
        return all;
    }

private:
    static std::string escaped(std::string_view label)
    {
        std::string text;
        for (const char c : label) {
            if (c == '\\' || c == '"' || c == '\n')
                text += '\\';
            text += c == '\n' ? 'n' : c;
        }
        return text;
    }

    std::string m_labels;
    std::map<std::string, std::string> m_metrics;
};

double inSeconds(Duration span)
{
    return std::chrono::duration<double>(std::max(span, Duration())).count();
}

// As `freshet status` judges them.
std::set<std::string> staleTables(session::Context& context)
{
    const ResultSet result = session::views::diagnoses(context, {context, {{"METRICS"}}, {}, {}});
    const auto column = [&](std::string_view name) {
        return std::ranges::find(result.columns, name, &ResultColumn::name) -
               result.columns.begin();
    };
    std::set<std::string> names;
    for (const Row& row : result.rows) {
        if (row.at(column("STALE")) == Value(true))
            names.insert(std::get<std::string>(row.at(column("NAME"))));
    }
    return names;
}

void exposeTables(session::Context& context, Instant since, Exposition& out)
{
    const std::set<std::string> stale = staleTables(context);
    std::map<ObjectId, std::int64_t> failures;
    for (const history::Run& run :
         context.workspace.history().runs().find({.endedFrom = since, .failuresOnly = true}))
        failures[run.table] += run.state == history::State::Failed ? 1 : 0;
    for (const session::views::TableStatus& status : session::views::tableStatuses(context)) {
        out.about(context.catalog(), status.id);
        if (status.dataTimestamp) {
            out.add("dynamic_table_lag_seconds", "The age of its data.",
                    inSeconds(context.now - *status.dataTimestamp));
        }
        if (status.effectiveLag) {
            out.add("dynamic_table_target_lag_seconds", "The lag that it is scheduled to keep.",
                    status.effectiveLag->count());
        }
        out.add("dynamic_table_stale", "1 if freshet status calls it stale.",
                stale.contains(status.name.qualified));
        out.add("dynamic_table_suspended", "1 if it is suspended.",
                status.table.suspension.has_value());
        out.add("dynamic_table_failing", "1 if its own last refresh failed.", status.isFailing());
        out.add("dynamic_table_refresh_failures_total", "Refreshes that failed.",
                failures[status.id]);
        if (status.last) {
            out.add("dynamic_table_last_refresh_seconds", "How long its last refresh took.",
                    inSeconds(status.last->elapsed));
        }
    }
}

void exposePipes(const session::Context& context, Exposition& out)
{
    for (const catalog::ObjectPtr& pipe : context.catalog().liveObjects(catalog::Kind::Pipe)) {
        const auto status =
            session::loading::statusOf(context, session::loading::routeOf(context, pipe));
        const load::FeedStatus& feed = status.feed;
        out.about(context.catalog(), pipe->id);
        out.add("pipe_running", "0 if it is paused, stopped or stalled.",
                status.state == "RUNNING");
        out.add("pipe_pending_files", "Files in its queue.", feed.queuedFiles);
        out.add("pipe_lag_seconds", "How long its oldest pending file has waited.",
                feed.oldest ? inSeconds(context.now - feed.oldest->received) : 0);
        out.add("pipe_failed_files", "Files that it has lately failed to load.",
                feed.loads.failedFiles);
    }
}

} // namespace

Response metrics(session::Context& context, Instant since)
{
    Exposition out;
    out.add("start_time_seconds", "When the server started, since 1970.",
            inSeconds(since.time_since_epoch()));
    exposeTables(context, since, out);
    exposePipes(context, out);
    return {out.text(), "text/plain; version=0.0.4; charset=utf-8"};
}

} // namespace freshet::server
