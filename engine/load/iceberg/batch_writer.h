// Writes the Parquet files and manifests of one snapshot.
#pragma once

#include "engine/load/iceberg/documents.h"
#include "engine/load/store/file_store.h"

namespace freshet::storage {
class Link;
}

namespace freshet::load::iceberg {

// A table at one version, and the folder that its files go to.
struct Destination {
    const catalog::Object& table;
    storage::Version version;
    storage::Link& link;
    const FileStore& store; // The volume.
    const Cancellation& cancellation;
    Inventory& inventory;

    // A key that no file has had: `before`, the metadata's number, a UUID and `after`.
    [[nodiscard]] std::string newKey(std::string_view before, std::string_view after) const;
    void put(const std::string& key, std::string_view content) const;
};

// FROM and WHERE for the images of a batch that are live at `version`.
[[nodiscard]] std::string imagesSql(ObjectId table, const Batch& batch, storage::Version version);

// The inventory's sequence number must be the snapshot's already.
class BatchWriter {
public:
    BatchWriter(const Destination& to, std::int64_t snapshot);

    // Writes the live images within the batch's bounds, of which there must be some.
    [[nodiscard]] Batch write(const Batch& bounds) const;
    // Brings the batch's position deletes up to date. Nothing once some of its images have been
    // purged, since the positions of the others are then unknown.
    [[nodiscard]] std::optional<Batch> withDeletes(Batch batch) const;
    // A file of this snapshot.
    [[nodiscard]] WrittenFile stamp(const std::string& key = {}, std::int64_t bytes = 0,
                                    std::int64_t rows = 0) const;

private:
    [[nodiscard]] std::string imagesInOrder(const Batch& batch, const std::string& values) const;
    [[nodiscard]] WrittenFile putParquet(const std::string& key,
                                         const std::vector<catalog::Column>& columns,
                                         const storage::PackedRowsPtr& rows) const;
    [[nodiscard]] WrittenFile putDeletes(const WrittenFile& data,
                                         const std::vector<std::int64_t>& positions) const;
    [[nodiscard]] WrittenFile putManifest(Content content,
                                          const std::vector<ManifestEntry>& entries) const;

    const Destination& m_to;
    std::int64_t m_snapshot;
    Partitioning m_partitioning;
};

} // namespace freshet::load::iceberg
