#include "engine/load/copy/file_query.h"

#include "engine/load/copy/decoder.h"
#include "engine/load/formats/encoding.h"
#include "engine/storage/row_stream.h"

#include <algorithm>

namespace freshet::load {
namespace {

class Scan {
public:
    Scan(const FileQuery& query, const std::vector<bool>& used, const Cancellation& cancellation)
        : m_query(query), m_decoder({.format = query.files.format,
                                     .settings = query.settings,
                                     .slots = fileRowSlots(query.fields, used),
                                     .now = query.now,
                                     .stopsAtError = true}),
          m_files{query.files.store, query.files.files, query.files.format,
                  readsContentKey(m_decoder.decoding().slots)},
          m_reading(m_files, std::bind_front(&Scan::decode, this), cancellation)
    {
    }

    storage::PackedRowsPtr next()
    {
        while (const std::optional<Piece> piece = m_reading.next()) {
            if (piece->file == m_abandoned)
                continue;
            if (piece->failure || !piece->errors.empty()) {
                m_query.onError(*piece->file, piece->failure ? *piece->failure : piece->errors[0]);
                m_abandoned = piece->file;
            }
            if (piece->rows)
                return piece->rows;
        }
        return nullptr;
    }

private:
    void decode(std::vector<Piece>& pieces) const
    {
        for (Piece& piece : pieces)
            m_decoder.decode(piece);
    }

    const FileQuery& m_query;
    const Decoder m_decoder;
    const FileSet m_files;
    FileReading m_reading;
    const SourceFile* m_abandoned = nullptr;
};

} // namespace

FileSet fileSetOf(const Place& place, const std::vector<StoredFile>& files, FileFormat format)
{
    FileSet set{place.store, {}, std::move(format)};
    for (const StoredFile& file : files)
        set.files.push_back({file, withBytesShown(place.pathInBucket + file.key)});
    return set;
}

plan::PlanPtr scanOf(FileQuery query, const Cancellation& cancellation)
{
    std::vector<Type> types;
    plan::Scan scan;
    plan::Columns columns;
    for (const Slot& slot : fileRowSlots(query.fields)) {
        scan.fields.push_back("o" + std::to_string(types.size()));
        types.push_back(slot.type);
        columns.push_back(plan::Column::fresh(slot.type));
    }
    const auto stream = std::make_shared<const storage::RowStream>(
        std::move(types), storage::Width::Wide,
        [query = std::move(query), &cancellation](const std::vector<bool>& used) {
            return std::bind_front(&Scan::next, std::make_shared<Scan>(query, used, cancellation));
        });
    scan.relation = stream->sql();
    scan.owner = stream;
    return plan::makePlan(std::move(scan), {}, std::move(columns));
}

std::size_t fieldCountOf(const FileSet& files, const Cancellation& cancellation)
try {
    if (files.files.empty() || files.format.type != FileType::Csv)
        return 1;
    const auto block = openRecords(files.store->open(files.files[0].stored.key, cancellation),
                                   files.format, RecordReader::blockSize / 8)
                           ->next();
    return block ? std::ranges::max(block->records, {}, &Record::fieldCount).fieldCount : 1;
} catch (const SqlError&) {
    return 1; // The scan meets it again, and names the file.
}

} // namespace freshet::load
