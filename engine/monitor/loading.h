// What the panes show of stages and pipes.
#pragma once

#include "engine/client/connection.h"
#include "engine/monitor/snapshot.h"

namespace freshet::monitor {

struct PipeState {
    std::string state; // As SYSTEM$PIPE_STATUS spells it.
    std::string location;
    std::optional<ObjectId> stage; // None for a table's own.
    std::optional<ObjectId> table;
    bool paused = false;
    bool stale = false;
    std::string reason; // Why it does not load.
    std::string remedy; // A statement that would mend that.
    std::int64_t pendingBytes = 0;
    std::optional<Instant> oldestPending;
    // Over the 14 days that a pipe remembers.
    std::int64_t loadedFiles = 0;
    std::int64_t failedFiles = 0;
    std::int64_t loadedRows = 0;
    std::string failedFile; // Set while the latest load is one with an error.
};

// Gives each pipe its Activity, and its edges from its stage and to its table.
void addPipes(client::Connection& connection, std::vector<Object>& objects,
              std::vector<Edge>& edges);

struct FileLoad {
    enum class Outcome { Failed, PartlyLoaded, Skipped, Loaded }; // Worst first.

    std::string path;
    Outcome outcome = Outcome::Loaded;
    std::optional<Instant> received;
    std::optional<Instant> loaded;
    std::int64_t size = 0;
    std::int64_t rowsLoaded = 0;
    std::int64_t errors = 0;
    std::string error;
    std::optional<std::int64_t> errorLine;
    std::string errorColumn;
    std::string hint;
};

struct ListedFile {
    std::string path;
    std::int64_t size = 0;
    std::optional<Instant> time; // When it was written, or when a pipe first saw it.
    bool beingWritten = false;
};

struct StageContents {
    std::string url; // Empty for an internal stage.
    std::string folder;
    std::int64_t fileCount = 0;
    std::vector<ListedFile> files; // Newest first.
};

// No list is longer.
inline constexpr std::size_t mostFiles = 1000;

// Newest first.
[[nodiscard]] std::vector<FileLoad> readLoads(client::Connection& connection, ObjectId pipe,
                                              bool errorsOnly);
// Oldest first.
[[nodiscard]] std::vector<ListedFile> readBacklog(client::Connection& connection, ObjectId pipe);
[[nodiscard]] StageContents readStage(client::Connection& connection, ObjectId stage);

} // namespace freshet::monitor
