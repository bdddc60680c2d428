#include "engine/schedule/refresh_event.h"

#include "engine/base/json.h"

namespace freshet::schedule {

catalog::Event refreshEvent(const history::Run& run)
{
    using catalog::LogLevel;
    const auto [level, state] = run.state == history::State::Succeeded
                                    ? std::pair(LogLevel::Info, "SUCCEEDED")
                                : run.state == history::State::UpstreamFailed
                                    ? std::pair(LogLevel::Warn, "UPSTREAM_FAILURE")
                                    : std::pair(LogLevel::Error, "FAILED");
    std::map<std::string, std::string> value{{"state", json::fromText(state)}};
    if (run.error && level == LogLevel::Error)
        value["message"] = json::fromText(run.error->message);
    return {.source = run.table,
            .level = level,
            .name = "refresh.status",
            .value = json::fromFields(value),
            .resource = {{"snow.query.id", run.queryId}, {"snow.warehouse.name", run.warehouse}}};
}

} // namespace freshet::schedule
