#include "engine/base/json.h"
#include "engine/base/text.h"
#include "engine/load/formats/compression.h"
#include "engine/load/formats/parquet_file.h"
#include "engine/load/formats/record_writer.h"
#include "engine/storage/row_stream.h"

#include <fmt/core.h>

namespace freshet::load {
namespace {

// Holds a file's rows until it is whole.
class ParquetWriter : public RecordWriter {
public:
    ParquetWriter(std::unique_ptr<FileWriter> output, const FileLayout& layout)
        : m_output(std::move(output)), m_layout(layout)
    {
        m_rows->width = layout.columns.size();
    }

    void write(const Row& row) override
    {
        for (std::size_t i = 0; i < row.size(); ++i) {
            const Type& type = m_layout.columns[i].type;
            Value value = row[i];
            if (!isNull(value) && type.is(TypeKind::TimestampTz))
                value = integerValue(ZonedTime::unpack(std::get<Int128>(value)).utcMicros);
            else if (!isNull(value) && type.isSemiStructured())
                value = json::plain(std::get<std::string>(value));
            const auto* text = std::get_if<std::string>(&value);
            m_bytes += text ? std::ssize(*text) + 4 : 8;
            m_rows->values.push_back(m_rows->keep(std::move(value)));
        }
    }

    void commit() override
    {
        std::vector<Type> types;
        std::vector<std::string> columns;
        for (const ResultColumn& column : m_layout.columns) {
            const std::size_t i = types.size();
            columns.push_back(parquetColumnSql(column.type, i) + " AS " +
                              quoteName(m_layout.header ? column.name : fmt::format("_COL_{}", i)));
            types.push_back(column.type);
        }
        const Compression compression = m_layout.format.compression;
        const storage::RowStream rows(types, storage::Width::Wide, {m_rows});
        ParquetFile file;
        file.link().run(
            fmt::format("COPY (SELECT {} FROM {}) TO {} (FORMAT parquet, COMPRESSION {})",
                        join(columns, ", "), rows.sql(), file.pathSql(),
                        compression == Compression::None   ? "uncompressed"
                        : compression == Compression::Auto ? "snappy"
                                                           : compressionName(compression)));
        file.sendTo(*m_output);
    }

private:
    std::unique_ptr<FileWriter> m_output;
    const FileLayout& m_layout;
    std::shared_ptr<storage::PackedRows> m_rows = std::make_shared<storage::PackedRows>();
};

} // namespace

std::unique_ptr<RecordWriter> parquetWriter(std::unique_ptr<FileWriter> output,
                                            const FileLayout& layout)
{
    return std::make_unique<ParquetWriter>(std::move(output), layout);
}

} // namespace freshet::load
