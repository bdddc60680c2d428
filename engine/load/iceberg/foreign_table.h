// An Iceberg table that another program wrote, as one metadata file describes it.
#pragma once

#include "engine/catalog/iceberg.h"
#include "engine/load/iceberg/field.h"
#include "engine/load/store/file_store.h"

namespace freshet::load::iceberg {

struct ListedFile {
    enum class Content : std::uint8_t { Data, PositionDeletes, EqualityDeletes };

    Content content = Content::Data;
    std::string path; // As the table's other files spell it.
    std::int64_t rows = 0;
    std::int64_t sequence = 0;
    std::string partition;            // With its spec. Empty if that has no fields.
    std::vector<int> equalityIds;     // What equality deletes compare.
    std::vector<int> partitionValues; // The fields whose values the partition holds as they are.
};

// Whatever it cannot read, it refuses by name.
class ForeignTable {
public:
    // `volumeUrl` is the volume's own, which a folder may stand in for.
    ForeignTable(std::shared_ptr<FileStore> volume, std::string volumeUrl, std::string metadataKey,
                 const Cancellation& cancellation);
    ~ForeignTable();

    // All but its integration and its path.
    [[nodiscard]] catalog::IcebergSource source() const;
    // Their ids are those of the fields.
    [[nodiscard]] std::vector<catalog::Column> columns() const;
    // A top-level field of the latest schema that has it. Raises if none does.
    [[nodiscard]] Field field(int id) const;
    // For files without field ids. A field with several names is there once for each.
    [[nodiscard]] std::vector<Field> nameMapping() const;

    // Nothing if the table does not keep that snapshot.
    [[nodiscard]] std::optional<std::vector<ListedFile>>
    files(std::optional<std::int64_t> snapshot) const;
    [[nodiscard]] std::unique_ptr<ByteReader> open(const std::string& path) const;

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace freshet::load::iceberg
