#include "engine/load/import/text_sheet.h"

#include "engine/base/text.h"
#include "engine/load/formats/compression.h"
#include "engine/load/formats/encoding.h"
#include "engine/load/formats/records.h"
#include "engine/load/import/charset.h"
#include "engine/load/import/spelling.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

namespace freshet::load::importing {
namespace {

constexpr std::size_t sampleBytes = 262'144;
constexpr std::size_t sniffedRows = 200;

// Turns CR LF and a lone CR into LF.
class LineFeeds final : public ByteReader {
public:
    explicit LineFeeds(std::unique_ptr<ByteReader> input) : m_input(std::move(input)) {}

    std::size_t read(std::span<char> buffer) override
    {
        for (;;) {
            const std::size_t count = m_input->read(buffer);
            std::size_t kept = 0;
            for (const char c : buffer.first(count)) {
                const bool afterReturn = std::exchange(m_afterReturn, c == '\r');
                if (c != '\n' || !afterReturn)
                    buffer[kept++] = c == '\r' ? '\n' : c;
            }
            if (kept > 0 || count == 0)
                return kept;
        }
    }

private:
    std::unique_ptr<ByteReader> m_input;
    bool m_afterReturn = false;
};

class TextSheet final : public Sheet {
public:
    TextSheet(Bytes text, FileFormat format) : m_text(std::move(text)), m_format(std::move(format))
    {
    }

    void read(const Visit& visit) const override
    {
        const auto reader = openRecords(m_text(), m_format);
        while (const auto block = reader->next()) {
            for (const Record& record : block->records) {
                SheetRow row = rowOf(*block, record);
                if (row.filled() > 0 && !visit(std::move(row)))
                    return;
            }
        }
    }

    std::optional<std::string> separator() const override { return m_format.fieldDelimiter; }

private:
    [[nodiscard]] SheetRow rowOf(const RecordBlock& block, const Record& record) const
    {
        SheetRow row{record.line};
        row.cells.reserve(record.fieldCount);
        for (const Field& field : block.fieldsOf(record)) {
            Cell& cell = row.cells.emplace_back(Cell{tidied(field.text), false, field.enclosed});
            // ="007" is how an export keeps a spreadsheet from reading a number.
            if (cell.text.size() > 2 && cell.text.starts_with("=\"") &&
                cell.text.find('"', 2) == cell.text.size() - 1)
                cell = {cell.text.substr(2, cell.text.size() - 3), false, true};
        }
        const std::string_view text = block.textOf(record);
        if (!isUtf8(text)) {
            const auto bad = std::ranges::find_if_not(row.cells, isUtf8, &Cell::text);
            row.fault.emplace(
                ErrorCode::BadEncoding,
                fmt::format("{} has bytes that are not of the file's encoding: {}", place(row.line),
                            excerpt(row.at(bad - row.cells.begin()).text)),
                Span(), "Mend that line, or name the encoding, as in ENCODING = WINDOWS1252.");
        } else if (record.fault) {
            row.fault.emplace(
                ErrorCode::BadData,
                fmt::format("{} has a quote that is not closed where its field ends: {}",
                            place(row.line), excerpt(text)),
                Span(), "Mend that line, or if quotes are part of the values add QUOTE = NONE.");
        }
        return row;
    }

    Bytes m_text;
    FileFormat m_format;
};

void refuseOtherTexts(std::string_view sample)
{
    const auto refuse = [](const char* what, const char* hint) {
        throw SqlError(ErrorCode::Unsupported, fmt::format("the file is {}", what), {}, hint);
    };
    const auto controls = std::ranges::count_if(
        sample, [](unsigned char c) { return (c > 0 && c < '\t') || (c > '\r' && c < 0x1A); });
    if (controls > std::ssize(sample) / 50 && sample.find('\0') != std::string_view::npos)
        refuse("neither text nor a workbook",
               "Import reads CSV and other separated text, and .xlsx.");
    std::string start = lower(tidied(sample.substr(0, 200)));
    std::erase_if(start, isSpace);
    const auto startsAny = [&](std::initializer_list<const char*> marks) {
        return std::ranges::any_of(marks,
                                   [&](const char* mark) { return start.starts_with(mark); });
    };
    if (startsAny({"{\"", "[{", "[[", "[\"", "[]"}))
        refuse("JSON", "PUT it in a stage, and load it with COPY INTO and TYPE = JSON.");
    if (startsAny({"<?xml", "<!doctype", "<html", "<table", "<meta", "<head>"}))
        refuse("a web page or XML", "Open it in a spreadsheet, and save it as .xlsx or as CSV.");
}

std::vector<SheetRow> split(const std::string& sample, const FileFormat& format)
{
    std::vector<SheetRow> rows =
        TextSheet([&] { return readerOf(sample); }, format).firstRows(sniffedRows);
    if (sample.size() == sampleBytes && rows.size() > 1)
        rows.pop_back(); // It may have been cut.
    return rows;
}

// Unquoted, "Smith, Ann" and "12,5" under a header without a comma are one value each.
bool commasAreWithinValues(const std::string& sample, FileFormat format)
{
    format.fieldDelimiter.clear();
    format.enclosedBy.reset();
    const std::vector<SheetRow> lines = split(sample, format);
    return !lines.empty() && lines[0].firstText().find(',') == std::string::npos &&
           std::ranges::all_of(lines, [](const SheetRow& line) {
               const std::string& text = line.firstText();
               for (std::size_t at = 0; (at = text.find(',', at)) != std::string::npos; ++at) {
                   if (text[at + 1] != ' ' || isDigit(text[at + 2]))
                       return shapeOf(line.cells[0]) == Shape::Number;
               }
               return true;
           });
}

// High if the rows have one number of fields, and among such if the fields are numbers and dates.
double fitness(const std::vector<SheetRow>& rows)
{
    std::map<std::size_t, double> widths;
    double divided = 0;
    double cells = 1;
    double values = 0;
    for (const SheetRow& row : rows) {
        if (row.cells.size() < 2 || row.fault)
            continue;
        ++widths[row.cells.size()];
        ++divided;
        for (const Cell& cell : row.cells) {
            ++cells;
            values += cell.quoted || shapeOf(cell) > Shape::Text ? 1 : 0;
        }
    }
    if (widths.empty())
        return 0;
    double usual = 0;
    for (const auto& [width, count] : widths)
        usual = std::max(usual, count);
    const double share = (usual + divided) / 2 / static_cast<double>(rows.size());
    return share < 0.35 && rows[0].cells.size() < 2 ? 0 : share + 0.2 * values / cells;
}

// Doubled quotes are usual, and others are tried only if they fail.
FileFormat withQuoting(const std::string& sample, const FileFormat& format, const Options& options)
{
    const auto faults = [&](const FileFormat& tried) {
        return std::ranges::count_if(split(sample, tried),
                                     [](const SheetRow& row) { return row.fault.has_value(); });
    };
    if (!format.enclosedBy || faults(format) == 0)
        return format;
    FileFormat other = format;
    other.escape = '\\';
    if (faults(other) == 0)
        return other;
    other.escape.reset();
    other.enclosedBy.reset();
    return !options.quote && format.fieldDelimiter == "\t" ? other : format;
}

FileFormat detectDialect(const std::string& sample, FileFormat format, const Options& options)
{
    FileFormat best = format;
    best.fieldDelimiter.clear();
    double bestFitness = 0;
    for (const char* separator : {"\t", ";", ",", "|"}) {
        format.fieldDelimiter = separator;
        if (sample.find(separator) == std::string::npos ||
            (*separator == ',' && commasAreWithinValues(sample, format)))
            continue;
        const FileFormat tried = withQuoting(sample, format, options);
        if (const double fit = fitness(split(sample, tried)); fit > bestFitness) {
            bestFitness = fit;
            best = tried;
        }
    }
    return best;
}

} // namespace

std::unique_ptr<Sheet> openText(const Bytes& bytes, const Options& options, Findings& findings)
{
    const std::string encoding =
        options.encoding ? *options.encoding : detectEncoding(*bytes(), findings);
    const Bytes text = [=] { return std::make_unique<LineFeeds>(decoded(bytes(), encoding)); };
    std::string sample(sampleBytes, '\0');
    sample.resize(readFully(*text(), sample));
    refuseOtherTexts(sample);

    FileFormat format;
    format.compression = Compression::None;
    format.trimSpace = true;
    format.escapeUnenclosed.reset();
    format.skipHeader = options.skipRows.value_or(0);
    if (const std::string quote = options.quote.value_or("\""); !quote.empty())
        format.enclosedBy = quote[0];
    std::optional<std::string> separator = options.separator;
    // Excel takes the separator from a first line such as sep=;
    std::string_view first = std::string_view(sample).substr(0, sample.find('\n'));
    first.remove_prefix(first.starts_with("\uFEFF") ? 3 : 0);
    if (first.size() == 7 && first.starts_with('"'))
        first = first.substr(1, 5);
    if (first.size() == 5 && equalsIgnoringCase(first.substr(0, 4), "sep=")) {
        separator = separator.value_or(std::string(first.substr(4)));
        format.skipHeader = std::max<std::int64_t>(format.skipHeader, 1);
    }
    if (separator) {
        format.fieldDelimiter = *separator;
        format = withQuoting(sample, format, options);
    } else {
        format = detectDialect(sample, format, options);
    }

    const std::string& found = format.fieldDelimiter;
    findings.settings.push_back({"FORMAT", "TEXT"});
    findings.settings.push_back({"ENCODING", encoding});
    findings.settings.push_back({"SEPARATOR", found.empty()   ? "NONE"
                                              : found == "\t" ? "TAB"
                                                              : found});
    findings.settings.push_back(
        {"QUOTE", format.enclosedBy ? std::string(1, *format.enclosedBy) : "NONE"});
    if (options.sheet)
        findings.notes.emplace_back("The option SHEET has no effect on a text file.");
    return std::make_unique<TextSheet>(text, format);
}

} // namespace freshet::load::importing
