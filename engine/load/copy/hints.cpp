#include "engine/load/copy/hints.h"

#include "engine/base/conversion.h"
#include "engine/base/text.h"

#include <fmt/core.h>

#include <algorithm>

namespace freshet::load {
namespace {

constexpr const char* quoteHint = "Set FIELD_OPTIONALLY_ENCLOSED_BY = '\"'.";

bool isQuoted(const Field& field)
{
    return !field.enclosed && field.text.size() >= 2 && field.text.starts_with('"') &&
           field.text.ends_with('"');
}

std::string quotingHint(const RecordInFile& at)
{
    for (const Field& field : at.block.fieldsOf(at.record)) {
        if (field.enclosed || !trimmed(field.text).starts_with('"'))
            continue;
        if (!at.format.enclosedBy)
            return quoteHint;
        if (!at.format.trimSpace && !field.text.starts_with('"'))
            return "Spaces come before a quote. Set TRIM_SPACE = TRUE.";
    }
    return {};
}

// Every common format that reads the text: 03/04/2026 has two.
std::vector<std::string> formatsReading(std::string_view text, const Type& type)
{
    const std::vector<std::string> dates{
        "DD/MM/YYYY",  "MM/DD/YYYY",   "DD.MM.YYYY",    "DD-MM-YYYY",  "MM-DD-YYYY", "YYYY/MM/DD",
        "YYYY.MM.DD",  "YYYY-MM-DD",   "DD/MM/YY",      "MM/DD/YY",    "DD.MM.YY",   "DD-MON-YY",
        "DD MON YYYY", "MON DD, YYYY", "MMMM DD, YYYY", "DD MMMM YYYY"};
    const std::vector<std::string> clocks{"HH24:MI:SS",   "HH24:MI",       "HH24:MI:SS.FF",
                                          "HH24.MI.SS",   "HH12:MI:SS AM", "HH12:MI AM",
                                          "HH24:MI:SS,FF"};
    std::vector<std::string> found;
    for (const std::string& date : type.is(TypeKind::Time) ? std::vector<std::string>{""} : dates) {
        std::vector<std::string> candidates{date};
        for (const std::string& clock : clocks)
            candidates.push_back(date + (date.empty() ? "" : " ") + clock);
        const auto reads = std::ranges::find_if(candidates, [&](const std::string& format) {
            const auto time = DateFormat(format).parse(text);
            // YYYY would also read 26, as the year 26.
            return time &&
                   (date.empty() || civilDate(floorDiv(time->wall, microsPerDay)).year > 999);
        });
        if (reads != candidates.end())
            found.push_back(quoteText(*reads));
    }
    return found;
}

std::string temporalHint(std::string_view text, const Type& type)
{
    const char* option = type.is(TypeKind::Date)   ? "DATE_FORMAT"
                         : type.is(TypeKind::Time) ? "TIME_FORMAT"
                                                   : "TIMESTAMP_FORMAT";
    const std::vector<std::string> formats = formatsReading(trimmed(text), type);
    if (formats.empty())
        return fmt::format("Correct the value, or describe it with {}.", option);
    return fmt::format("Set {} = {}.", option, join(formats, " or "));
}

std::string numberHint(std::string_view text, const Type& type, std::optional<std::size_t> field)
{
    if (Numeral::parse(trimmed(text)))
        return fmt::format("The column is {}. Widen it with ALTER TABLE.", typeName(type));
    const std::string value = field ? fmt::format("${}", *field + 1) : "value";
    const std::size_t comma = text.rfind(',');
    const std::size_t point = text.rfind('.');
    constexpr std::size_t none = std::string_view::npos;
    if (comma == none || text.find_first_not_of("0123456789.,+- ") != none)
        return fmt::format(
            "Clean it in a transformation, as with TRY_TO_NUMBER({}, '$999,999.99').", value);
    const std::string decimal =
        fmt::format("for a decimal comma, load TRANSLATE({}, ',. ', '.')", value);
    const std::string thousands = fmt::format("for thousands, load REPLACE({}, ',', '')", value);
    const bool ambiguous = point == none && text.size() - comma == 4;
    return "Use a transformation: " +
           (ambiguous                        ? decimal + "; " + thousands
            : point != none && point > comma ? thousands
                                             : decimal) +
           ".";
}

bool looksLikeNull(std::string_view text)
{
    const std::vector<std::string> words{"NULL", "N/A", "NA", "#N/A", "NONE", "NIL",
                                         "NAN",  "-",   "--", "?",    "\\N",  "0000-00-00"};
    return std::ranges::count(words, upper(trimmed(text))) > 0 || trimmed(text).empty();
}

// Near the top, after any titles, and with no number or date in it.
bool mayBeHeader(const RecordInFile& at)
{
    const auto isData = [](const Field& field) {
        return 2 * std::ranges::count_if(field.text, isDigit) > std::ssize(field.text);
    };
    return at.format.type == FileType::Csv && !at.format.parseHeader && at.row() <= 5 &&
           std::ranges::none_of(at.block.fieldsOf(at.record), isData);
}

// Digits alone are read as time since 1970, which 20260131 and a spreadsheet's 46053 are not.
const char* formatMissed(std::string_view text, const Type& type, const FileFormat& format)
{
    const std::size_t digits = std::min(text.find('.'), text.size());
    if (!Numeral::parse(text) || (digits > 8 && digits != 12 && digits != 14))
        return nullptr;
    if (type.is(TypeKind::Date) && format.dateFormat == "AUTO")
        return "DATE_FORMAT, such as 'YYYYMMDD'";
    return type.isTimestamp() && format.timestampFormat == "AUTO"
               ? "TIMESTAMP_FORMAT, such as 'YYYYMMDDHH24MISS'"
               : nullptr;
}

} // namespace

std::string valueHint(const RecordInFile& at, std::string_view text, const Type& type,
                      std::optional<std::size_t> field)
{
    if (std::string hint = field && trimmed(text).starts_with('"') ? quotingHint(at) : "";
        !hint.empty() && !mayBeHeader(at))
        return hint;
    if (type.is(TypeKind::Text))
        return "Widen the column, or set TRUNCATECOLUMNS = TRUE to cut the value short.";
    if (text.starts_with("\xEF\xBB\xBF"))
        return "It starts with a byte order mark. Set SKIP_BYTE_ORDER_MARK = TRUE.";
    if (looksLikeNull(text)) {
        return fmt::format("If it stands for no value, set NULL_IF = ({}).",
                           quoteText(at.format.trimSpace ? trimmed(text) : text));
    }
    if (mayBeHeader(at))
        return fmt::format("If line {0} is a header, set SKIP_HEADER = {0}.", at.record.line);
    if (isTemporal(type))
        return temporalHint(text, type);
    if (type.isNumeric() && std::ranges::any_of(text, isDigit))
        return numberHint(text, type, field);
    if (type.is(TypeKind::Binary))
        return "Check BINARY_FORMAT: it is HEX, BASE64 or UTF8.";
    return fmt::format("If it stands for no value, set NULL_IF = ({}). ON_ERROR = CONTINUE loads "
                       "the other rows.",
                       quoteText(text.substr(0, text.size() > 60 ? 0 : text.size())));
}

std::string countHint(const RecordInFile& at, std::size_t expected)
{
    const std::string_view text = at.block.textOf(at.record);
    if (trimmed(text).empty()) {
        return text.empty()
                   ? "The line is blank. Set SKIP_BLANK_LINES = TRUE."
                   : "The line has only spaces. Set SKIP_BLANK_LINES and TRIM_SPACE to TRUE.";
    }
    if (text.find('\0') != std::string_view::npos)
        return "The file may be in UTF-16. Set ENCODING = 'UTF16LE'.";
    if (text.starts_with("{\"") || text.starts_with("[{") || text == "[" || text == "{")
        return "The file looks like JSON. Set TYPE = JSON.";
    if (at.format.escapeUnenclosed == '\\') {
        for (const std::string& next :
             {at.format.fieldDelimiter, std::string("\n"), std::string("\r")}) {
            if (at.record.fieldCount != expected &&
                text.find("\\" + next) != std::string_view::npos)
                return "A backslash hides a delimiter. Set ESCAPE_UNENCLOSED_FIELD = NONE.";
        }
    }
    for (const auto& [delimiter, written] :
         {std::pair{',', ","}, {';', ";"}, {'\t', "\\t"}, {'|', "|"}}) {
        if (at.format.fieldDelimiter != std::string(1, delimiter) && expected > 1 &&
            static_cast<std::size_t>(std::ranges::count(text, delimiter)) + 1 == expected)
            return fmt::format("Set FIELD_DELIMITER = '{}'.", written);
    }
    if (std::string hint = quotingHint(at); !hint.empty())
        return hint;
    if (text.find('\r') != std::string_view::npos && text.find('\n') == std::string_view::npos)
        return R"(Lines end in carriage returns. Set RECORD_DELIMITER = '\r'.)";
    if (at.row() == 1 && at.record.fieldCount == 1)
        return "Check FIELD_DELIMITER. If the line is a title, pass it with SKIP_HEADER.";
    return "ERROR_ON_COLUMN_COUNT_MISMATCH = FALSE drops extra fields and takes missing ones for "
           "NULL.";
}

std::string jsonHint(const RecordInFile& at)
{
    const std::string_view text = at.block.textOf(at.record);
    if (at.row() == 1 && !text.starts_with('{') && !text.starts_with('['))
        return "If the file is not JSON, check TYPE.";
    return "Correct the document. ON_ERROR = CONTINUE loads the others.";
}

std::string encodingHint(const FileFormat& format)
{
    return format.type != FileType::Csv
               ? "Save the file as UTF-8, or set REPLACE_INVALID_CHARACTERS = TRUE."
           : format.encoding == "UTF8"
               ? "Set the file's encoding, such as ENCODING = 'WINDOWS1252', or "
                 "REPLACE_INVALID_CHARACTERS = TRUE."
               : "The file is not in " + format.encoding + ". Check ENCODING.";
}

std::string orderHint(const RecordInFile& at, const std::vector<NamedType>& columns)
{
    const std::string& delimiter = at.format.fieldDelimiter;
    if (delimiter.empty())
        return {};
    std::string line = at.block.skippedLine + delimiter;
    std::erase(line, '"');
    bool moved = false;
    std::size_t start = 0;
    for (std::size_t end = 0, position = 0;
         (end = line.find(delimiter, start)) != std::string::npos; ++position) {
        const std::string_view name = trimmed(std::string_view(line).substr(start, end - start));
        const auto isNamed = [&](const NamedType& column) {
            return equalsIgnoringCase(column.name, name);
        };
        if (std::ranges::none_of(columns, isNamed))
            return {};
        moved = moved || position >= columns.size() || !isNamed(columns[position]);
        start = end + delimiter.size();
    }
    return moved
               ? "The header has the columns in another order. To go by their names, set "
                 "PARSE_HEADER = TRUE for SKIP_HEADER, and MATCH_BY_COLUMN_NAME = CASE_INSENSITIVE."
               : "";
}

std::string doubtAbout(const RecordInFile& at, const std::vector<NamedType>& columns)
{
    const std::span<const Field> fields = at.block.fieldsOf(at.record);
    const std::size_t count = std::min(fields.size(), columns.size());
    if (const std::string hint = orderHint(at, columns); !hint.empty())
        return "fields were loaded by their position. " + hint;
    std::size_t named = 0;
    for (std::size_t i = 0; i < count; ++i) {
        const std::string_view text = fields[i].text;
        named += equalsIgnoringCase(trimmed(text), columns[i].name) ? 1 : 0;
        if (isQuoted(fields[i]) && !at.format.enclosedBy && !columns[i].type.isSemiStructured())
            return std::string("quotes were loaded as data. ") + quoteHint;
        if (text.find('\0') != std::string_view::npos)
            return "a field holds NUL. If the file is in UTF-16, set ENCODING = 'UTF16LE'.";
        if (const char* option = formatMissed(text, columns[i].type, at.format))
            return fmt::format(
                "{} was read as a count of seconds since 1970. If it is not one, set {}.", text,
                option);
    }
    if (mayBeHeader(at) && 2 * named > count)
        return "the columns' names were loaded as a row. Set SKIP_HEADER = 1.";
    if (fields.size() == 1 && columns.size() > 1)
        return "a whole line was loaded into one column. Check FIELD_DELIMITER.";
    return {};
}

} // namespace freshet::load
