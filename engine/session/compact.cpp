#include "engine/session/compact.h"

#include "engine/refresh/housekeeping.h"
#include "engine/session/folder.h"
#include "engine/session/workspace.h"
#include "engine/storage/duck.h"
#include "engine/storage/live_copy.h"

namespace freshet::session {
namespace {

using std::filesystem::path;

path logOf(path file)
{
    return file += ".wal";
}

std::int64_t bytesOf(const path& file)
{
    std::error_code absent;
    const std::uintmax_t logged = std::filesystem::file_size(logOf(file), absent);
    return static_cast<std::int64_t>(std::filesystem::file_size(file) + (absent ? 0 : logged));
}

} // namespace

Compacted compact(const path& folder, std::optional<Instant> simulatedStart)
{
    const path file = folder / "data.duckdb";
    Compacted sizes{bytesOf(file)};
    {
        const Workspace workspace(folder, simulatedStart, false);
        refresh::keepHouse(workspace.store(), Cancellation(), refresh::Purging::All);
    }

    const Folder held(folder);
    const storage::Spare spare(file);
    const path& copy = spare.file;
    {
        // DuckDB's file never shrinks, so its tables are copied.
        storage::Database database(file);
        storage::Link link(database);
        spare.fill(link, [] {});
    }
    // A log beside either file belongs to that file alone.
    if (std::filesystem::exists(logOf(file)) || std::filesystem::exists(logOf(copy))) {
        throw SqlError(ErrorCode::Storage, "a checkpoint failed, so the file was left as it was",
                       {}, "Free some disk space if it is full.");
    }
    std::filesystem::permissions(copy, std::filesystem::status(file).permissions());
    std::filesystem::rename(copy, file);
    sizes.bytesAfter = bytesOf(file);
    return sizes;
}

} // namespace freshet::session
