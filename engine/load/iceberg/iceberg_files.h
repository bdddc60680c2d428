// Keeps the files of the workspace's Iceberg tables in step with their committed rows.
#pragma once

#include "engine/catalog/catalog.h"
#include "engine/load/store/file_store.h"

namespace freshet::catalog {
class Store;
}

namespace freshet::load {

class Stages;

// Safe on several threads. A commit never depends on the files: a table whose volume fails falls
// behind, and a later commit or catchUp() writes what is missing.
class IcebergFiles {
public:
    // Listens to the store's commits, and writes what a crash left unwritten.
    IcebergFiles(const std::filesystem::path& workspace, catalog::Store& store, Stages& stages);
    ~IcebergFiles();

    // Also expires snapshots, and deletes the files of the tables that are gone for good.
    void catchUp(const Cancellation& cancellation);
    // The URL of the metadata file that shows the table's last commit. Raises if none can be made.
    [[nodiscard]] std::string metadataLocation(ObjectId table, const Cancellation& cancellation);
    // What went wrong after this thread's commits, since it last asked.
    [[nodiscard]] std::vector<std::string> takeWarnings();

    // The root of a volume, or for the account the workspace's own.
    [[nodiscard]] std::shared_ptr<FileStore> storeOf(const catalog::Catalog& catalog,
                                                     ObjectId volume) const;
    // Raises unless a file can be written there, and removed.
    void requireWritable(const catalog::Catalog& catalog, ObjectId volume,
                         const Cancellation& cancellation) const;

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

// Where in its volume Freshet writes a table, with a slash at the end.
[[nodiscard]] std::string icebergFolder(const catalog::Object& table);

} // namespace freshet::load
