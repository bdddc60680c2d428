#include "engine/load/copy/infer_schema.h"

#include "engine/base/json.h"
#include "engine/base/text.h"
#include "engine/load/copy/piece.h"
#include "engine/load/copy/type_guess.h"
#include "engine/load/copy/value_reader.h"
#include "engine/load/formats/encoding.h"
#include "engine/load/formats/json_document.h"
#include "engine/load/formats/parquet.h"

#include <fmt/core.h>

#include <algorithm>

namespace freshet::load {
namespace {

std::string spelling(const Type& type)
{
    if (type.is(TypeKind::Number))
        return fmt::format("NUMBER({}, {})", type.precision, type.scale);
    const std::string name = typeName(type);
    return type.is(TypeKind::Text)    ? "TEXT"
           : type.is(TypeKind::Float) ? "REAL"
                                      : name.substr(0, name.find('('));
}

class Inferrer {
public:
    Inferrer(const Place& place, const Inference& inference)
        : m_place(place), m_how(inference), m_format(inference.format),
          m_blank(withInputFormats(inference.settings, inference.format))
    {
    }

    void add(const StoredFile& file, const Cancellation& cancellation)
    {
        m_file = withBytesShown(m_place.pathInBucket + file.key);
        ++m_fileCount;
        std::optional<LoadError> error;
        try {
            std::unique_ptr<ByteReader> input = m_place.store->open(file.key, cancellation);
            if (m_format.type == FileType::Parquet)
                addParquet(*input);
            else
                error = addRecords(*openRecords(std::move(input), m_format), cancellation);
        } catch (const SqlError& failure) {
            error = {failure.code, withBytesShown(failure.message), failure.hint};
        }
        if (error)
            throw error->in(withBytesShown(m_place.label + file.key));
    }

    std::vector<InferredColumn> result()
    {
        std::vector<InferredColumn> columns;
        for (Column& column : m_columns) {
            InferredColumn& shown = columns.emplace_back(std::move(column.shown));
            shown.type = spelling(column.guess.type());
            shown.nullable = column.required < m_fileCount;
            shown.expression += "::" + shown.type;
        }
        return columns;
    }

private:
    struct Column {
        InferredColumn shown;
        TypeGuess guess;
        std::size_t required = 0; // In how many files it cannot be NULL.
    };

    [[nodiscard]] std::string access(const std::string& name, std::size_t position) const
    {
        if (m_format.type == FileType::Csv)
            return fmt::format("${}", position + 1);
        if (m_how.ignoreCase)
            return fmt::format("GET_IGNORE_CASE($1, {})", quoteText(name));
        return "$1:" + (displayName(upper(name)) == upper(name) ? name : quoteName(name));
    }

    Column& column(const std::string& written, std::size_t position)
    {
        const std::string name = m_how.ignoreCase ? upper(written) : written;
        const auto [found, isNew] = m_positions.try_emplace(name, m_columns.size());
        if (isNew)
            m_columns.push_back({{.name = name, .expression = access(name, position)}, m_blank});
        Column& column = m_columns[found->second];
        if (column.shown.files.empty() || column.shown.files.back() != m_file)
            column.shown.files.push_back(m_file);
        return column;
    }

    void addParquet(ByteReader& input)
    {
        for (const ParquetColumn& found : parquetColumns(input, m_format)) {
            Column& known = column(found.name, 0);
            known.guess.addType(found.type);
            known.required += found.nullable ? 0 : 1;
        }
    }

    std::optional<LoadError> addRecords(RecordReader& reader, const Cancellation& cancellation)
    {
        while (const auto block = reader.next()) {
            cancellation.check();
            for (const Record& record : block->records) {
                const RecordInFile at{m_format, *block, record};
                if (m_how.recordsOfFile && at.row() > *m_how.recordsOfFile)
                    return {};
                if (record.fault)
                    return located(record.fault->error, at, record.fault->offset, {});
                try {
                    m_format.type == FileType::Csv ? addFields(at) : addMembers(at);
                } catch (const SqlError& error) {
                    return located(error, at, record.begin, {});
                }
            }
        }
        return {};
    }

    void addFields(const RecordInFile& at)
    {
        const std::vector<std::string>* header = at.block.header.get();
        if (header && at.record.fieldCount != header->size() &&
            m_format.errorOnColumnCountMismatch) {
            throw SqlError(ErrorCode::FieldCount,
                           fmt::format("the header has {} fields, and this record has {}",
                                       header->size(), at.record.fieldCount),
                           {}, countHint(at, header->size()));
        }
        const std::span<const Field> fields = at.block.fieldsOf(at.record);
        for (std::size_t i = 0; i < (header ? header->size() : fields.size()); ++i) {
            if (header && at.row() == 1 && std::ranges::count(*header, (*header)[i]) > 1) {
                throw SqlError(ErrorCode::DuplicateName,
                               fmt::format("the header has '{}' twice", (*header)[i]), {},
                               "Pass it with SKIP_HEADER = 1, or use freshet import.");
            }
            TypeGuess& guess = column(header ? (*header)[i] : fmt::format("c{}", i + 1), i).guess;
            if (i < fields.size() && !isNullField(fields[i], m_format))
                guess.addText(fields[i].text);
        }
    }

    void addMembers(const RecordInFile& at)
    {
        const auto document = parseDocument(withValidUtf8(at.block.textOf(at.record)), m_format);
        if (!document || json::kindOf(*document) != json::Kind::Object) {
            throw SqlError(ErrorCode::BadData, "INFER_SCHEMA needs each document to be an object",
                           {}, "If the file is one array, set STRIP_OUTER_ARRAY = TRUE.");
        }
        for (const json::Member& member : json::members(*document))
            column(member.key, 0).guess.addJson(member.value);
    }

    const Place& m_place;
    const Inference& m_how;
    const FileFormat& m_format;
    const TypeGuess m_blank;
    std::string m_file;
    std::size_t m_fileCount = 0;
    std::vector<Column> m_columns;
    std::map<std::string, std::size_t> m_positions;
};

} // namespace

std::vector<InferredColumn> inferSchema(const Place& place, const std::vector<StoredFile>& files,
                                        const Inference& inference,
                                        const Cancellation& cancellation)
{
    Inferrer inferrer(place, inference);
    for (const StoredFile& file : files)
        inferrer.add(file, cancellation);
    return inferrer.result();
}

} // namespace freshet::load
