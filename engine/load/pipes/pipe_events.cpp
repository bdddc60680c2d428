#include "engine/load/pipes/pipe_events.h"

#include "engine/base/json.h"
#include "engine/load/formats/encoding.h"

namespace freshet::load {
namespace {

using EventFields = std::map<std::string, std::string>;

catalog::Event fileEvent(ObjectId pipe, const std::string& key, std::string_view state,
                         EventFields value = {})
{
    value["state"] = json::fromText(state);
    return {.source = pipe,
            .level = state == "FAILED" ? catalog::LogLevel::Error : catalog::LogLevel::Debug,
            .name = "file_lifecycle",
            .value = json::fromFields(value),
            .attributes = {{"snow.file.path", withBytesShown(key)}}};
}

} // namespace

catalog::Event fileReceived(ObjectId pipe, const std::string& key)
{
    return fileEvent(pipe, key, "RECEIVED");
}

catalog::Event fileEnded(ObjectId pipe, const FileLoad& load)
{
    if (load.status != LoadStatus::Failed)
        return fileEvent(pipe, load.key,
                         load.status == LoadStatus::Skipped ? "SKIPPED" : "INGESTED");
    const LoadError first = load.errors.empty() ? LoadError() : load.errors.front();
    return fileEvent(pipe, load.key, "FAILED",
                     {{"first_error_message", json::fromText(withBytesShown(first.message))},
                      {"first_error_line_number", std::to_string(first.line)},
                      {"first_error_character_pos", std::to_string(first.character)},
                      {"error_count", std::to_string(load.errorsSeen)},
                      {"error_limit", std::to_string(load.errorLimit)}});
}

catalog::Event pipeChanged(ObjectId pipe, std::string_view state, std::string_view error)
{
    EventFields value{{"state", json::fromText(state)}};
    if (!error.empty())
        value["error_message"] = json::fromText(withBytesShown(std::string(error)));
    return {.source = pipe,
            .level = error.empty() ? catalog::LogLevel::Info : catalog::LogLevel::Error,
            .name = "pipe_lifecycle",
            .value = json::fromFields(value)};
}

} // namespace freshet::load
