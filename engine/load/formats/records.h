// A file cut into records and fields, a block at a time.
#pragma once

#include "engine/load/formats/file_format.h"
#include "engine/load/store/file_store.h"

#include <algorithm>
#include <deque>

namespace freshet::load {

// Offsets count from the start of their block's text.
struct Field {
    std::string_view text; // Without quotes and escapes. It may not be valid UTF-8.
    std::uint32_t offset = 0;
    bool enclosed = false;
};

// By NULL_IF.
[[nodiscard]] inline bool meansNull(std::string_view text, const FileFormat& format)
{
    return std::ranges::find(format.nullIf, text) != format.nullIf.end();
}

[[nodiscard]] inline bool isNullField(const Field& field, const FileFormat& format)
{
    return (field.text.empty() && !field.enclosed && format.emptyFieldAsNull) ||
           meansNull(field.text, format);
}

// What kept a record from being cut properly.
struct Fault {
    SqlError error;
    std::uint32_t offset = 0;
    std::size_t field = 0;
};

// A CSV record has its fields. JSON has one, the document as written, and Parquet has one, the row
// as an object in canonical JSON.
struct Record {
    std::int64_t line = 0; // Where it starts, from 1.
    std::uint32_t begin = 0;
    std::uint32_t end = 0; // Before its delimiter.
    std::uint32_t firstField = 0;
    std::uint32_t fieldCount = 0;
    const Fault* fault = nullptr;
};

// It points into itself, so it is never copied.
struct RecordBlock {
    std::string text;
    std::int64_t firstByte = 0; // Of the text in the whole file, once decompressed and decoded.
    std::int64_t firstRow = 1;
    std::vector<Record> records;
    std::vector<Field> fields;
    std::deque<std::string> unescaped;
    std::deque<Fault> faults;
    // With PARSE_HEADER, the names of the fields.
    std::shared_ptr<const std::vector<std::string>> header;
    std::string skippedLine; // The last that SKIP_HEADER passed, if it was in this block.

    [[nodiscard]] std::span<const Field> fieldsOf(const Record& record) const
    {
        return {fields.data() + record.firstField, record.fieldCount};
    }
    [[nodiscard]] std::string_view textOf(const Record& record) const
    {
        return {text.data() + record.begin, record.end - record.begin};
    }
};

class RecordReader {
public:
    // About how much text a block has.
    static constexpr std::size_t blockSize = 524'288;

    virtual ~RecordReader() = default;

    // Null at the end. A file that cannot be read any further raises SqlError.
    [[nodiscard]] virtual std::shared_ptr<const RecordBlock> next() = 0;
};

// Decompressed and decoded as `format` says.
[[nodiscard]] std::unique_ptr<RecordReader>
openRecords(std::unique_ptr<ByteReader> input, const FileFormat& format,
            std::size_t blockSize = RecordReader::blockSize);

} // namespace freshet::load
