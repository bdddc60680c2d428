// Snowflake's CSV has delimiters of several characters and two kinds of escape, and must go on
// after a bad record, which general CSV libraries do not.
#include "engine/base/text.h"
#include "engine/load/formats/encoding.h"
#include "engine/load/formats/splitter.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace freshet::load {
namespace {

class CsvSplitter : public Splitter {
public:
    explicit CsvSplitter(const FileFormat& format)
        : m_format(format), m_linesToSkip(format.skipHeader),
          m_byLines(format.recordDelimiter == "\n" || format.recordDelimiter == "\r\n")
    {
        const auto mark = [&](char c) { m_special[static_cast<unsigned char>(c)] = true; };
        // An empty delimiter marks NUL, which is then looked at and passed.
        for (const char c : {format.fieldDelimiter[0], format.recordDelimiter[0], '\0'})
            mark(c);
        if (format.recordDelimiter == "\n")
            mark('\r');
        if (format.escapeUnenclosed)
            mark(*format.escapeUnenclosed);
    }

    std::size_t split(RecordBlock& block, bool last) override
    {
        m_block = &block;
        m_begin = m_at = block.text.data();
        m_end = m_begin + block.text.size();
        m_last = last;
        while (m_at < m_end) {
            const char* start = m_at;
            if (!(m_linesToSkip > 0 ? skipLine() : record())) {
                m_at = start;
                break;
            }
        }
        block.header = m_header;
        return m_at - m_begin;
    }

private:
    [[nodiscard]] std::string_view rest(const char* at) const
    {
        return {at, static_cast<std::size_t>(m_end - at)};
    }
    [[nodiscard]] std::uint32_t offset(const char* at) const
    {
        return static_cast<std::uint32_t>(at - m_begin);
    }

    // These give the delimiter's length, or 0. The text ends in a NUL, so `at` may be its end.
    [[nodiscard]] std::size_t match(const char* at, const std::string& delimiter) const
    {
        return *at == delimiter[0] && at < m_end &&
                       (delimiter.size() == 1 || rest(at).starts_with(delimiter))
                   ? delimiter.size()
                   : 0;
    }
    [[nodiscard]] std::size_t fieldEnd(const char* at) const
    {
        return match(at, m_format.fieldDelimiter);
    }
    [[nodiscard]] std::size_t recordEnd(const char* at) const
    {
        if (*at == '\r' && at[1] == '\n' && m_format.recordDelimiter == "\n")
            return 2;
        return match(at, m_format.recordDelimiter);
    }
    [[nodiscard]] bool endsField(const char* at) const
    {
        return fieldEnd(at) > 0 || recordEnd(at) > 0 || at == m_end;
    }

    // Header lines end at line feeds whatever the delimiter, unless the text has none.
    bool skipLine()
    {
        const std::string_view text = rest(m_at);
        const std::string& delimiter = m_format.recordDelimiter;
        std::size_t end = text.find('\n');
        std::size_t length = 1;
        if (!delimiter.empty() && !m_byLines &&
            (end == std::string_view::npos || delimiter == "\r")) {
            end = text.find(delimiter);
            length = delimiter.size();
        }
        if (end == std::string_view::npos && !m_last)
            return false;
        if (end == std::string_view::npos && trimmed(text).find('\r') != std::string_view::npos) {
            throw SqlError(ErrorCode::BadData, "the file's lines end in carriage returns alone", {},
                           R"(Set RECORD_DELIMITER = '\r'.)");
        }
        m_block->skippedLine = text.substr(0, end);
        m_at = end == std::string_view::npos ? m_end : m_at + end + length;
        --m_linesToSkip;
        ++m_line;
        return true;
    }

    // False if the text stops before the record does.
    bool record()
    {
        std::vector<Field>& fields = m_block->fields;
        const char* start = m_at;
        m_record = {m_line, offset(start), 0, static_cast<std::uint32_t>(fields.size())};
        m_spansLines = false;
        for (;;) {
            field();
            const std::size_t delimiter = fieldEnd(m_at);
            if (delimiter == 0)
                break;
            m_at += delimiter;
        }
        if (m_at == m_end && !m_last) {
            fields.resize(m_record.firstField);
            return false;
        }
        m_record.end = offset(m_at);
        m_record.fieldCount = static_cast<std::uint32_t>(fields.size()) - m_record.firstField;
        m_line += 1 + (m_spansLines && m_byLines ? std::count(start, m_at, '\n') : 0);
        const std::string_view text = m_block->textOf(m_record);
        // A last line feed after some other delimiter is an editor's, and no record.
        const bool blank = (m_format.skipBlankLines && isBlank(text)) ||
                           (m_at == m_end && !m_byLines && (text == "\n" || text == "\r\n"));
        m_at += recordEnd(m_at);
        if (blank)
            return true;
        if (m_format.parseHeader && !m_header)
            takeHeader();
        else
            m_block->records.push_back(m_record);
        return true;
    }

    [[nodiscard]] bool isBlank(std::string_view text) const
    {
        return text.empty() ||
               (m_format.trimSpace && m_record.fieldCount == 1 && trimmed(text).empty());
    }

    void takeHeader()
    {
        if (m_record.fault)
            throw SqlError(m_record.fault->error);
        std::vector<std::string> names;
        for (const Field& name : m_block->fieldsOf(m_record)) {
            if (!m_format.replaceInvalidCharacters && !isUtf8(name.text)) {
                throw SqlError(ErrorCode::BadEncoding,
                               "Invalid UTF8 detected in header '" + withBytesShown(name.text) +
                                   "'",
                               {}, "Set the file's encoding, such as ENCODING = 'WINDOWS1252'.");
            }
            names.push_back(withValidUtf8(name.text));
        }
        m_header = std::make_shared<const std::vector<std::string>>(std::move(names));
    }

    void fail(const char* at, ErrorCode code, const std::string& message, const char* hint)
    {
        if (!m_record.fault) {
            m_record.fault =
                &m_block->faults.emplace_back(Fault{{code, message, {}, hint},
                                                    offset(at),
                                                    m_block->fields.size() - m_record.firstField});
        }
    }

    void skipSpaces()
    {
        while (m_format.trimSpace && (*m_at == ' ' || *m_at == '\t') && !endsField(m_at))
            ++m_at;
    }

    void field()
    {
        const char* start = m_at;
        skipSpaces();
        const bool isEnclosed = m_format.enclosedBy == *m_at;
        const std::string_view text = isEnclosed ? enclosed() : bare();
        if (m_spansLines && !m_format.multiLine && !m_format.recordDelimiter.empty() &&
            text.find(m_format.recordDelimiter) != std::string_view::npos) {
            fail(start, ErrorCode::BadData, "Record delimiter found within a field",
                 "Set MULTI_LINE = TRUE.");
        }
        m_block->fields.push_back({text, offset(start), isEnclosed});
    }

    // The text from `start` to here, after whatever came before the last escape.
    std::string_view taken(const char* start, std::string* unescaped) const
    {
        const std::string_view tail(start, m_at - start);
        return unescaped ? std::string_view(unescaped->append(tail)) : tail;
    }

    // Leaves out the character here, and passes the `length` that it escapes.
    void passEscape(const char*& start, std::string*& unescaped, std::size_t length)
    {
        unescaped = unescaped ? unescaped : &m_block->unescaped.emplace_back();
        unescaped->append(start, m_at);
        start = m_at + 1;
        m_at = start + length;
        m_spansLines = true;
    }

    // An escape before anything but a delimiter, a quote or itself is data, as in \N or C:\temp.
    std::string_view bare()
    {
        const char* start = m_at;
        std::string* unescaped = nullptr;
        for (;;) {
            const char* at = m_at;
            while (!m_special[static_cast<unsigned char>(*at)])
                ++at;
            m_at = at;
            if (endsField(at))
                break;
            const bool literal = m_format.escapeUnenclosed == at[1] || m_format.enclosedBy == at[1];
            const std::size_t length = literal ? 1 : fieldEnd(at + 1) + recordEnd(at + 1);
            if (m_format.escapeUnenclosed == *at && length > 0)
                passEscape(start, unescaped, length);
            else
                ++m_at;
        }
        const std::string_view text = taken(start, unescaped);
        return m_format.trimSpace ? trimmed(text) : text;
    }

    std::string_view enclosed()
    {
        const char* opening = m_at;
        const char quote = *m_at++;
        const char escape = m_format.escape.value_or(quote);
        const char* start = m_at;
        std::string* unescaped = nullptr;
        m_spansLines = true;
        for (;;) {
            m_at = std::find_if(m_at, m_end, [=](char c) { return c == quote || c == escape; });
            if (m_at == m_end) {
                fail(opening, ErrorCode::MissingEnclosure,
                     fmt::format("matching enclosing character '{}' not found before end of file",
                                 quote),
                     "Close the quote, or if it is data set FIELD_OPTIONALLY_ENCLOSED_BY = NONE.");
                return taken(start, unescaped);
            }
            if (m_at[1] == quote || (*m_at == escape && m_at[1] == escape))
                passEscape(start, unescaped, 1);
            else if (*m_at == quote)
                break;
            else
                ++m_at;
        }
        const std::string_view text = taken(start, unescaped);
        ++m_at;
        skipSpaces();
        if (!endsField(m_at)) {
            const char* next = std::find_if_not(m_at + 1, m_end, isContinuationByte);
            fail(m_at, ErrorCode::MissingEnclosure,
                 fmt::format("Found character '{}' instead of field delimiter '{}'",
                             withBytesShown(std::string(m_at, next)), m_format.fieldDelimiter),
                 strayHint(text));
            (void)bare();
        }
        return text;
    }

    [[nodiscard]] const char* strayHint(std::string_view text) const
    {
        if (text.ends_with('\\'))
            return R"(If quotes are escaped with a backslash, set ESCAPE = '\\'.)";
        if (*m_at == ' ')
            return "If spaces surround the quotes, set TRIM_SPACE = TRUE.";
        if (std::string_view(",;|\t").find(*m_at) != std::string_view::npos)
            return "If that character separates the fields, make it the FIELD_DELIMITER.";
        return "A quote within an enclosed field must be doubled.";
    }

    const FileFormat m_format;
    std::int64_t m_linesToSkip;
    const bool m_byLines;
    std::array<bool, 256> m_special{};
    std::shared_ptr<const std::vector<std::string>> m_header;

    RecordBlock* m_block = nullptr;
    const char* m_begin = nullptr;
    const char* m_end = nullptr;
    const char* m_at = nullptr;
    bool m_last = false;
    Record m_record;
    bool m_spansLines = false; // The record may.
};

} // namespace

std::unique_ptr<Splitter> csvSplitter(const FileFormat& format)
{
    return std::make_unique<CsvSplitter>(format);
}

} // namespace freshet::load
