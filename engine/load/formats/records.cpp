#include "engine/load/formats/records.h"

#include "engine/load/formats/compression.h"
#include "engine/load/formats/encoding.h"
#include "engine/load/formats/parquet.h"
#include "engine/load/formats/splitter.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace freshet::load {
namespace {

constexpr std::size_t megabyte = 1'048'576;
constexpr std::size_t longestRecord = 128 * megabyte;
constexpr std::size_t firstRead = 4096;

class TextReader : public RecordReader {
public:
    TextReader(std::unique_ptr<ByteReader> input, const FileFormat& format, std::size_t size)
        : m_input(decoded(decompressed(std::move(input), format.compression), format.encoding)),
          m_splitter(format.type == FileType::Csv ? csvSplitter(format) : jsonSplitter(format)),
          m_format(format), m_blockSize(size)
    {
    }

    std::shared_ptr<const RecordBlock> next() override
    {
        while (!m_ended) {
            auto block = std::make_shared<RecordBlock>();
            block->text = std::exchange(m_rest, {});
            fill(block->text);
            block->firstByte = m_byte;
            block->firstRow = m_row;
            block->fields.reserve(m_fields + m_fields / 8);
            const std::size_t taken = m_splitter->split(*block, m_ended);
            m_rest = block->text.substr(taken);
            block->text.resize(taken);
            m_byte += std::ssize(block->text);
            m_row += std::ssize(block->records);
            m_fields = block->fields.size();
            if (!block->records.empty())
                return block;
        }
        return nullptr;
    }

private:
    void fill(std::string& text)
    {
        if (text.size() >= longestRecord) {
            throw SqlError(
                ErrorCode::BadData,
                fmt::format("the record that starts on line {} is over {} MB long",
                            m_splitter->line(), longestRecord / megabyte),
                {},
                m_format.type == FileType::Json
                    ? "If the file is one array, set STRIP_OUTER_ARRAY = TRUE."
                    : "Look for a quote that is not closed, and check RECORD_DELIMITER.");
        }
        // Doubling keeps the cost of a long record linear. Most files are small: look first.
        const std::size_t wanted = std::max({m_blockSize, 2 * text.size(), std::size_t{4}});
        while (!m_ended && text.size() < wanted) {
            const std::size_t had = text.size();
            const std::size_t size =
                m_started ? wanted : std::min(wanted, std::max(firstRead, 8 * had));
            text.resize(size);
            text.resize(had + readFully(*m_input, std::span(text).subspan(had)));
            m_ended = text.size() < size;
        }
        if (!std::exchange(m_started, true))
            takeByteOrderMark(text);
    }

    void takeByteOrderMark(std::string& text)
    {
        if (m_format.encoding == "UTF8" &&
            (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF"))) {
            throw SqlError(
                ErrorCode::BadEncoding, "Invalid UTF8 detected: the file is in UTF-16", {},
                m_format.type == FileType::Csv ? "Set ENCODING = 'UTF16'." : "Save it as UTF-8.");
        }
        if (m_format.skipByteOrderMark && text.starts_with("\xEF\xBB\xBF")) {
            text.erase(0, 3);
            m_byte = 3;
        }
    }

    std::unique_ptr<ByteReader> m_input;
    std::unique_ptr<Splitter> m_splitter;
    FileFormat m_format;
    std::size_t m_blockSize;
    std::string m_rest;
    std::int64_t m_byte = 0;
    std::int64_t m_row = 1;
    std::size_t m_fields = 0;
    bool m_started = false;
    bool m_ended = false;
};

} // namespace

std::unique_ptr<RecordReader> openRecords(std::unique_ptr<ByteReader> input,
                                          const FileFormat& format, std::size_t blockSize)
{
    if (format.type == FileType::Parquet)
        return openParquet(*input, format);
    return std::make_unique<TextReader>(std::move(input), format, blockSize);
}

} // namespace freshet::load
