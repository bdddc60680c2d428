#include "engine/load/copy/unload.h"

#include "engine/catalog/transaction.h"
#include "engine/plan/sql_writer.h"
#include "engine/storage/duck.h"

#include <fmt/core.h>
#include <spdlog/spdlog.h>

namespace freshet::load {
namespace {

constexpr std::int64_t rowsInPage = 16'384;

class CountingWriter : public FileWriter {
public:
    CountingWriter(std::unique_ptr<FileWriter> output, std::int64_t& count,
                   std::optional<std::int64_t> limit)
        : m_output(std::move(output)), m_count(count), m_limit(limit)
    {
    }

    void write(std::string_view bytes) override
    {
        m_count += std::ssize(bytes);
        if (m_limit && m_count > *m_limit) {
            throw SqlError(
                ErrorCode::BadData,
                fmt::format("Max file size ({}) exceeded for unload single file mode", *m_limit),
                {}, "Raise MAX_FILE_SIZE, or set SINGLE = FALSE.");
        }
        m_output->write(bytes);
    }
    void commit() override { m_output->commit(); }

private:
    std::unique_ptr<FileWriter> m_output;
    std::int64_t& m_count;
    std::optional<std::int64_t> m_limit;
};

// Cuts the rows into files, by partition and by size.
class Files {
public:
    Files(const Place& place, const Unloading& unloading, const Cancellation& cancellation)
        : m_place(place), m_how(unloading), m_options(unloading.options),
          m_cancellation(cancellation),
          m_partitioned(unloading.rows->columns.size() > unloading.layout.columns.size())
    {
        if (m_partitioned)
            return;
        const std::string start = stem() + (m_options.single ? "" : "_0_0_");
        for (const StoredFile& file : place.store->list(start, cancellation)) {
            if (!m_options.single || file.key == start)
                m_existing.insert(file.key);
        }
        if (!m_existing.empty() && !m_options.overwrite) {
            throw SqlError(ErrorCode::AlreadyExists,
                           fmt::format("Files already existing at the unload destination: {}{}",
                                       place.label, *m_existing.begin()),
                           {}, "Set OVERWRITE = TRUE, or choose another path.");
        }
    }

    void add(Row row)
    {
        if (m_partitioned) {
            std::string partition =
                isNull(row.back()) ? "__NULL__" : std::get<std::string>(std::move(row.back()));
            row.pop_back();
            if (partition != m_partition) {
                close();
                m_partition = std::move(partition);
            }
        }
        if (!m_writer)
            open();
        const std::int64_t before = m_writer->bytes();
        m_writer->write(row);
        ++m_current.rows;
        // Another row like it would pass the limit.
        if (!m_options.single && 2 * m_writer->bytes() - before > m_options.maxFileSize)
            close();
    }

    void close()
    {
        if (!m_writer)
            return;
        m_writer->commit();
        m_current.inputBytes = m_writer->bytes();
        m_writer.reset();
        written.push_back(m_current);
    }

    void takeBack() const
    {
        const Cancellation never;
        for (const UnloadedFile& file : written) {
            try {
                if (!m_existing.contains(file.key))
                    m_place.store->remove(file.key, never);
            } catch (const SqlError& error) {
                spdlog::warn("a failed unload left a file behind: {}", error.message);
            }
        }
    }

    std::vector<UnloadedFile> written;

private:
    [[nodiscard]] std::string stem() const
    {
        const auto asFolder = [](const std::string& path) {
            return path.empty() || path.ends_with('/') ? path : path + "/";
        };
        std::string path = m_place.prefix;
        if (m_partitioned)
            path =
                asFolder(asFolder(path) + m_partition.substr(m_partition.starts_with('/') ? 1 : 0));
        if (path == asFolder(path))
            path += "data";
        return m_partitioned || m_options.includeQueryId ? path + "_" + m_how.queryId : path;
    }

    void open()
    {
        const FileFormat& format = m_how.layout.format;
        m_current = {m_options.single
                         ? stem()
                         : fmt::format("{}_0_0_{}{}", stem(), written.size(), extensionOf(format))};
        auto output = std::make_unique<CountingWriter>(
            m_place.store->create(m_current.key, m_cancellation), m_current.outputBytes,
            m_options.single ? std::optional(m_options.maxFileSize) : std::nullopt);
        m_writer = (format.type == FileType::Parquet ? parquetWriter
                                                     : textWriter)(std::move(output), m_how.layout);
    }

    const Place& m_place;
    const Unloading& m_how;
    const UnloadOptions& m_options;
    const Cancellation& m_cancellation;
    const bool m_partitioned;
    std::set<std::string> m_existing;
    std::string m_partition;
    UnloadedFile m_current;
    std::unique_ptr<RecordWriter> m_writer;
};

} // namespace

std::vector<UnloadedFile> unload(catalog::Store& store, const Place& place,
                                 const Unloading& unloading, const Cancellation& cancellation)
{
    Files files(place, unloading, cancellation);
    // The rows wait in DuckDB, which spills what memory cannot hold. Nothing is committed.
    catalog::Transaction transaction(store, &cancellation);
    storage::Scratch rows;
    transaction.runStatement([&](storage::Width width) {
        rows = transaction.setAside(plan::writeSql(unloading.rows, width, unloading.now));
    });
    if (rows.rows == 0)
        return {};
    if (const std::size_t last = unloading.layout.columns.size();
        last < unloading.rows->columns.size())
        rows = transaction.setAside(fmt::format("FROM {} ORDER BY o{}, rowid", rows.name, last));
    storage::Link& link = transaction.link();
    const Row range = link.query("SELECT min(rowid), max(rowid) FROM " + rows.name).at(0);
    try {
        for (std::int64_t first = asInteger(range[0]); first <= asInteger(range[1]);
             first += rowsInPage) {
            for (Row& row : link.query(fmt::format("FROM {} WHERE rowid >= {} AND rowid < {}",
                                                   rows.name, first, first + rowsInPage)))
                files.add(std::move(row));
        }
        files.close();
    } catch (...) {
        files.takeBack();
        throw;
    }
    return std::move(files.written);
}

} // namespace freshet::load
