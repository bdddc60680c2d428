// What has been loaded into a table, kept in a versioned table beside it, so that it commits and
// rolls back with the rows. The table's lock covers it. Records last a year.
#pragma once

#include "engine/catalog/transaction.h"
#include "engine/load/copy/file_load.h"
#include "engine/load/store/file_store.h"

namespace freshet::load {

// One COPY, or one batch of a pipe.
struct LoadRun {
    Instant now;
    std::string queryId;
    ObjectId pipe{};
    std::vector<std::string> pipePath; // Its database, schema and name.
    std::vector<Instant> received;     // By a pipe, for each file.
};

struct LoadRecord {
    LoadRun run;
    std::string location;
    FileLoad load;
};

// `location` is the Place's.
void recordLoads(catalog::Transaction& transaction, ObjectId table, const std::string& location,
                 const LoadRun& run, const std::vector<FileLoad>& loads);
// As TRUNCATE does. Only LoadFilter::forgotten still finds them.
void forgetLoads(catalog::Transaction& transaction, ObjectId table);
// Goes with dropping the table's rows for good.
void dropLoadLog(catalog::Transaction& transaction, ObjectId table);

struct LoadFilter {
    Instant since;
    Instant until = Instant::max();
    std::optional<std::string> queryId;
    std::optional<ObjectId> pipe;
    bool forgotten = false;
    bool allErrors = false; // Otherwise each has only its first.
};
// Oldest first.
[[nodiscard]] std::vector<LoadRecord> readLoads(storage::Link& link,
                                                const catalog::Snapshot& snapshot, ObjectId table,
                                                const LoadFilter& filter);

struct LoadedFile {
    Instant time;
    std::int64_t size = 0;
    std::string etag;
    std::string digest;
    bool partly = false;
};
// By key, the last time that COPY, and not a pipe, loaded rows from each of `files`. It may tell of
// other files too.
[[nodiscard]] std::map<std::string, LoadedFile>
copiedFiles(storage::Link& link, const catalog::Snapshot& snapshot, ObjectId table,
            const std::string& location, const std::vector<StoredFile>& files);
[[nodiscard]] std::optional<Instant> firstLoad(storage::Link& link,
                                               const catalog::Snapshot& snapshot, ObjectId table);

} // namespace freshet::load
