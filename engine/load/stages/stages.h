// Turns what a statement names (@stage/path, @~, @%table or a URL) into the files that it means.
#pragma once

#include "engine/catalog/names.h"
#include "engine/load/store/file_store.h"
#include "engine/sql/clauses.h"

namespace freshet::catalog {
class Store;
}

namespace freshet::load {

// The files of `store` whose keys start with `prefix`.
struct Place {
    std::shared_ptr<FileStore> store;
    std::string prefix;
    // What LIST and COPY show before a key: "landing/" or "s3://lake/in/". Empty for @~ and @%t.
    std::string label;
    // The store's root, as COPY_HISTORY shows it. It tells one stage's files from another's, and
    // stays the same when a stage is renamed or a bucket is mapped to a folder.
    std::string location;
    // How much of a key METADATA$FILENAME puts before it: the path of an external stage's URL.
    std::string pathInBucket;
    bool internal = false;
    catalog::ObjectPtr owner; // The named stage, or the table. Null for @~ and a URL.
    catalog::StageDefaults defaults;
};

// Whether other programs write straight into `place`. In a bucket or an internal stage, a file
// appears whole.
[[nodiscard]] bool isOpenFolder(const Place& place);
// Whether one of them is known to have that file open for writing.
[[nodiscard]] bool isBeingWritten(const Place& place, const std::string& key);
// As a folder reads it: without steps that are empty or ".". A real bucket's keys stay whole.
[[nodiscard]] std::string keyIn(const Place& place, std::string_view path);

// The files at `place`. Any `pattern` must match all of a file's path, with or without its bucket.
[[nodiscard]] std::vector<StoredFile> listFiles(const Place& place, const sql::Option* pattern,
                                                const Cancellation& cancellation);

// Safe on several threads.
class Stages {
public:
    Stages(const std::filesystem::path& workspace, catalog::Store& store);
    ~Stages();

    // Raises at the location's span, also for a URL that its integration does not allow. For a
    // URL, `options` may have STORAGE_INTEGRATION, CREDENTIALS and ENDPOINT; others are not read.
    [[nodiscard]] Place resolve(const catalog::Resolver& names, const std::string& user,
                                const sql::Location& location,
                                const sql::Options& options = {}) const;
    [[nodiscard]] Place resolve(const catalog::Catalog& catalog, const catalog::ObjectPtr& stage,
                                std::string_view path = {}) const;

    // Keeps the value of a CREDENTIALS option, and gives the key for catalog::Stage::credentials.
    [[nodiscard]] ObjectId keepCredentials(const sql::Option& credentials);
    // Deletes the files and credentials of objects that are gone for good.
    void sweep();

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace freshet::load
