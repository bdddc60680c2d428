// CSV, and JSON with a document on each line.
#include "engine/base/conversion.h"
#include "engine/base/json.h"
#include "engine/base/text.h"
#include "engine/load/formats/compression.h"
#include "engine/load/formats/record_writer.h"

#include <fmt/core.h>

#include <functional>

namespace freshet::load {
namespace {

using Printer = std::function<std::string(const Value&)>;

Printer temporalPrinter(const Type& type, const FileLayout& layout)
{
    const FileFormat& format = layout.format;
    const TimeZone& zone = TimeZone::named(layout.settings.timeZone);
    std::string chosen = type.is(TypeKind::Date)   ? format.dateFormat
                         : type.is(TypeKind::Time) ? format.timeFormat
                                                   : format.timestampFormat;
    if (chosen == "AUTO") {
        chosen = sessionFormat(type, types::text, layout.settings);
        // A variant is spelled as the default format is, with any digits that it would lose.
        if (chosen == sessionFormat(type, types::text, {})) {
            return [converter = Converter(type, types::variant, zone)](const Value& value) {
                return json::toText(std::get<std::string>(converter.convert(value)));
            };
        }
    }
    return [converter = Converter(type, types::text, zone, chosen)](const Value& value) {
        return std::get<std::string>(converter.convert(value));
    };
}

Printer printerOf(const Type& type, const FileLayout& layout)
{
    if (isTemporal(type))
        return temporalPrinter(type, layout);
    return [type, binary = layout.format.binaryFormat](const Value& value) -> std::string {
        if (const auto* number = std::get_if<Int128>(&value))
            return decimalText(*number, type.scale);
        if (const auto* real = std::get_if<double>(&value))
            return fmt::format("{}", *real);
        if (const auto* truth = std::get_if<bool>(&value))
            return *truth ? "true" : "false";
        const auto& text = std::get<std::string>(value);
        if (!type.is(TypeKind::Binary))
            return type.isSemiStructured() ? json::plain(text) : text;
        if (auto encoded = encodeBinary(text, binary))
            return std::move(*encoded);
        throw SqlError(ErrorCode::BadEncoding, "a binary value is not UTF-8", {},
                       "Set BINARY_FORMAT = HEX.");
    };
}

class TextWriter : public RecordWriter {
public:
    TextWriter(std::unique_ptr<FileWriter> output, const FileLayout& layout)
        : m_output(compressed(std::move(output), layout.format.compression)), m_layout(layout),
          m_format(layout.format)
    {
        for (const ResultColumn& column : layout.columns)
            m_printers.push_back(printerOf(column.type, layout));
        if (layout.header && m_format.type == FileType::Csv)
            writeRecord([&](std::size_t i) { writeField(layout.columns[i].name, i, true); });
    }

    void write(const Row& row) override
    {
        writeRecord([&](std::size_t i) {
            const Type& type = m_layout.columns[i].type;
            if (m_format.type == FileType::Json)
                m_buffer += isNull(row[i]) ? std::string(json::null) : m_printers[i](row[i]);
            else if (isNull(row[i]))
                m_buffer += m_format.nullIf.empty() ? "" : m_format.nullIf[0];
            else
                writeField(m_printers[i](row[i]), i, !type.isNumeric() && type != types::boolean);
        });
    }

    void commit() override
    {
        m_output->write(m_buffer);
        m_output->commit();
    }

private:
    template <typename Write>
    void writeRecord(const Write& field)
    {
        const std::size_t before = m_buffer.size();
        for (std::size_t i = 0; i < m_printers.size(); ++i) {
            if (i > 0)
                m_buffer += m_format.fieldDelimiter;
            field(i);
        }
        m_buffer += m_format.recordDelimiter;
        m_bytes += static_cast<std::int64_t>(m_buffer.size() - before);
        if (m_buffer.size() >= 65'536) {
            m_output->write(m_buffer);
            m_buffer.clear();
        }
    }

    void writeField(std::string_view text, std::size_t column, bool encloses)
    {
        if (!m_format.enclosedBy || !encloses)
            return writeBare(text, column);
        const char quote = *m_format.enclosedBy;
        m_buffer += quote;
        for (const char c : text) {
            if (c == quote || c == m_format.escape)
                m_buffer += m_format.escape.value_or(quote);
            m_buffer += c;
        }
        m_buffer += quote;
    }

    [[nodiscard]] static bool startsDelimiter(std::string_view rest, std::string_view delimiter)
    {
        return !delimiter.empty() && rest[0] == delimiter[0] && rest.starts_with(delimiter);
    }

    void writeBare(std::string_view text, std::size_t column)
    {
        const auto refuse = [&](std::string_view what, const char* alternative) {
            throw SqlError(
                ErrorCode::BadData,
                fmt::format("Cannot unload {} in column {} without enclosing it", what,
                            displayName(m_layout.columns[column].name)),
                {}, fmt::format("Set FIELD_OPTIONALLY_ENCLOSED_BY = '\"', or {}.", alternative));
        };
        if (text.empty() && m_format.emptyFieldAsNull)
            refuse("an empty string", "EMPTY_FIELD_AS_NULL = FALSE");
        const std::optional<char> escape =
            m_format.escape ? m_format.escape : m_format.escapeUnenclosed;
        for (std::size_t at = 0; at < text.size(); ++at) {
            const std::string_view rest = text.substr(at);
            const bool delimits = startsDelimiter(rest, m_format.fieldDelimiter) ||
                                  startsDelimiter(rest, m_format.recordDelimiter);
            if (delimits && !escape)
                refuse("a value that holds a delimiter", "ESCAPE_UNENCLOSED_FIELD");
            if (escape && (delimits || text[at] == *escape))
                m_buffer += *escape;
            m_buffer += text[at];
        }
        // Its end would run together with the delimiter that follows.
        const bool last = column + 1 == m_printers.size();
        const std::string& next = last ? m_format.recordDelimiter : m_format.fieldDelimiter;
        const std::string tail(text.substr(text.size() - std::min(text.size(), next.size() - 1)));
        if ((next == "\n" && text.ends_with('\r')) ||
            (next.size() > 1 && (tail + next).find(next) < tail.size()))
            refuse("a value that ends as a delimiter starts", "another delimiter");
    }

    std::unique_ptr<FileWriter> m_output;
    const FileLayout& m_layout;
    const FileFormat& m_format;
    std::vector<Printer> m_printers;
    std::string m_buffer;
};

} // namespace

std::unique_ptr<RecordWriter> textWriter(std::unique_ptr<FileWriter> output,
                                         const FileLayout& layout)
{
    return std::make_unique<TextWriter>(std::move(output), layout);
}

std::string extensionOf(const FileFormat& format)
{
    const Compression compression = format.compression;
    if (format.type == FileType::Parquet)
        return extensionOf(compression == Compression::Auto ? Compression::Snappy : compression) +
               ".parquet";
    if (!format.fileExtension.empty())
        return (format.fileExtension.starts_with('.') ? "" : ".") + format.fileExtension;
    return "." + lower(typeName(format.type)) + extensionOf(compression);
}

} // namespace freshet::load
