#include "engine/load/formats/format_options.h"

#include "engine/base/conversion.h"
#include "engine/base/text.h"
#include "engine/load/formats/compression.h"
#include "engine/load/formats/encoding.h"
#include "engine/load/formats/option_values.h"

#include <algorithm>
#include <charconv>

namespace freshet::load {
namespace {

using Types = std::vector<FileType>;
using Text = std::optional<std::string>;

// The bytes that text such as 0x27, \136 or \t stands for, if all of it is written so.
Text codedBytes(std::string_view text)
{
    std::string bytes;
    while (!text.empty()) {
        const bool hex =
            text.starts_with("0x") || text.starts_with("0X") || text.starts_with("\\x");
        if (text.size() < 2 || (!hex && text[0] != '\\'))
            return {};
        if (const std::size_t named = std::string_view("tnr\\").find(text[1]);
            named != std::string_view::npos) {
            bytes += "\t\n\r\\"[named];
            text.remove_prefix(2);
            continue;
        }
        const std::string_view digits = hex ? text.substr(2, 2) : text.substr(1, 3);
        unsigned char byte = 0;
        const auto read =
            std::from_chars(digits.data(), digits.data() + digits.size(), byte, hex ? 16 : 8);
        if (read.ec != std::errc())
            return {};
        bytes += static_cast<char>(byte);
        text.remove_prefix(read.ptr - text.data());
    }
    return bytes;
}

// SQL reads '\xC2\xA2' as two characters, where Snowflake's delimiters mean two bytes of one.
std::string asUtf8Bytes(const std::string& text)
{
    std::string bytes;
    for (std::size_t i = 0; i < text.size(); i += 2) {
        if (text[i] != '\xC2' && text[i] != '\xC3')
            return text;
        bytes += static_cast<char>(text[i] == '\xC2' ? text[i + 1] : text[i + 1] + 0x40);
    }
    return isUtf8(bytes) ? bytes : text;
}

std::string charactersOf(const sql::Option& option)
{
    const std::string text = textOf(option);
    if (equalsIgnoringCase(text, "NONE"))
        return {};
    const Text bytes = codedBytes(text);
    if (!bytes || isUtf8(*bytes))
        return bytes ? *bytes : asUtf8Bytes(text);
    std::string characters;
    for (const char byte : *bytes)
        appendCodePoint(characters, static_cast<unsigned char>(byte));
    return characters;
}

Text noneIfEmpty(const std::string& text)
{
    return text.empty() ? Text() : text;
}

FormatOption flag(std::string_view name, Types types, bool FileFormat::*member)
{
    return {
        name, std::move(types),
        [=](FileFormat& format, const sql::Option& option) { format.*member = booleanOf(option); },
        [=](const FileFormat& format) { return format.*member; }};
}

FormatOption delimiter(std::string_view name, std::string FileFormat::*member)
{
    return {name,
            {FileType::Csv},
            [=](FileFormat& format, const sql::Option& option) {
                format.*member = charactersOf(option);
                if (characterCount(format.*member) > 20)
                    throw badValue(option, "A delimiter has at most 20 characters.");
            },
            [=](const FileFormat& format) { return noneIfEmpty(format.*member); }};
}

FormatOption character(std::string_view name, std::optional<char> FileFormat::*member)
{
    return {name,
            {FileType::Csv},
            [=](FileFormat& format, const sql::Option& option) {
                const std::string text = charactersOf(option);
                if (member == &FileFormat::enclosedBy && !text.empty() && text != "\"" &&
                    text != "'")
                    throw badValue(option, "It is '\"', '''' or NONE.");
                if (text.size() > 1)
                    throw badValue(option, "Give one ASCII character, or NONE.");
                format.*member = text.empty() ? std::nullopt : std::optional(text[0]);
            },
            [=](const FileFormat& format) {
                const std::optional<char>& value = format.*member;
                return value ? Text(std::string(1, *value)) : Text();
            }};
}

FormatOption timeFormat(std::string_view name, std::string FileFormat::*member)
{
    return {name,
            {FileType::Csv, FileType::Json},
            [=](FileFormat& format, const sql::Option& option) {
                const std::string text = textOf(option);
                try {
                    (void)Converter(types::text, types::ntz, TimeZone::named("UTC"), text);
                } catch (const SqlError& error) {
                    throw badValue(option, error.message);
                }
                format.*member = text.empty() || equalsIgnoringCase(text, "AUTO") ? "AUTO" : text;
            },
            [=](const FileFormat& format) { return Text(format.*member); }};
}

void setCompression(FileFormat& format, const sql::Option& option)
{
    using enum Compression;
    if (const std::string name = upper(option.value);
        name == "BZ2" || name == "BROTLI" || name == "LZO") {
        throw SqlError(ErrorCode::Unsupported, "Freshet does not support COMPRESSION = " + name,
                       option.valueSpan, "It has GZIP, ZSTD and DEFLATE, and SNAPPY for Parquet.");
    }
    const std::vector allowed = format.type == FileType::Parquet
                                    ? std::vector{Auto, Snappy, Gzip, Zstd, None}
                                    : std::vector{Auto, Gzip, Zstd, Deflate, RawDeflate, None};
    std::vector<std::string> names;
    std::ranges::transform(allowed, std::back_inserter(names), compressionName);
    format.compression = allowed[choiceOf(option, names)];
}

void setEncoding(FileFormat& format, const sql::Option& option)
{
    std::string name = upper(textOf(option));
    std::erase_if(name, [](char c) { return c == '-' || c == '_'; });
    if (!isEncoding(name))
        throw badValue(option, "Encodings include UTF8, UTF16, WINDOWS1252 and ISO88591.");
    format.encoding = std::move(name);
}

} // namespace

const std::vector<FormatOption>& formatOptions()
{
    using enum FileType;
    using Option = sql::Option;
    static const std::vector<std::string> binaryNames{"HEX", "BASE64", "UTF8", "UTF-8"};
    static const std::vector<FormatOption> all{
        delimiter("RECORD_DELIMITER", &FileFormat::recordDelimiter),
        delimiter("FIELD_DELIMITER", &FileFormat::fieldDelimiter),
        {"FILE_EXTENSION",
         {Csv, Json},
         [](FileFormat& format, const Option& option) {
             format.fileExtension = equalsIgnoringCase(option.value, "NONE") ? "" : textOf(option);
         },
         [](const FileFormat& format) { return noneIfEmpty(format.fileExtension); }},
        {"SKIP_HEADER",
         {Csv},
         [](FileFormat& format, const Option& option) { format.skipHeader = countOf(option); },
         [](const FileFormat& format) { return format.skipHeader; }},
        flag("PARSE_HEADER", {Csv}, &FileFormat::parseHeader),
        timeFormat("DATE_FORMAT", &FileFormat::dateFormat),
        timeFormat("TIME_FORMAT", &FileFormat::timeFormat),
        timeFormat("TIMESTAMP_FORMAT", &FileFormat::timestampFormat),
        {"BINARY_FORMAT",
         {Csv, Json},
         [](FileFormat& format, const Option& option) {
             format.binaryFormat = binaryFormatNamed(binaryNames[choiceOf(option, binaryNames)]);
         },
         [](const FileFormat& format) {
             return Text(binaryNames[static_cast<std::size_t>(format.binaryFormat)]);
         }},
        character("ESCAPE", &FileFormat::escape),
        character("ESCAPE_UNENCLOSED_FIELD", &FileFormat::escapeUnenclosed),
        flag("TRIM_SPACE", {Csv, Json, Parquet}, &FileFormat::trimSpace),
        character("FIELD_OPTIONALLY_ENCLOSED_BY", &FileFormat::enclosedBy),
        {"NULL_IF",
         {Csv, Json, Parquet},
         [](FileFormat& format, const Option& option) { format.nullIf = listOf(option); },
         [](const FileFormat& format) { return format.nullIf; }},
        {"COMPRESSION",
         {Csv, Json, Parquet},
         setCompression,
         [](const FileFormat& format) { return Text(compressionName(format.compression)); }},
        flag("ERROR_ON_COLUMN_COUNT_MISMATCH", {Csv}, &FileFormat::errorOnColumnCountMismatch),
        flag("VALIDATE_UTF8", {Csv}, &FileFormat::validateUtf8),
        flag("SKIP_BLANK_LINES", {Csv}, &FileFormat::skipBlankLines),
        flag("ENABLE_OCTAL", {Json}, &FileFormat::enableOctal),
        flag("ALLOW_DUPLICATE", {Json}, &FileFormat::allowDuplicate),
        flag("STRIP_OUTER_ARRAY", {Json}, &FileFormat::stripOuterArray),
        flag("STRIP_NULL_VALUES", {Json}, &FileFormat::stripNullValues),
        flag("IGNORE_UTF8_ERRORS", {Json}, &FileFormat::ignoreUtf8Errors),
        flag("BINARY_AS_TEXT", {Parquet}, &FileFormat::binaryAsText),
        flag("REPLACE_INVALID_CHARACTERS", {Csv, Json, Parquet},
             &FileFormat::replaceInvalidCharacters),
        flag("USE_LOGICAL_TYPE", {Parquet}, &FileFormat::useLogicalType),
        flag("USE_VECTORIZED_SCANNER", {Parquet}, &FileFormat::useVectorizedScanner),
        flag("EMPTY_FIELD_AS_NULL", {Csv}, &FileFormat::emptyFieldAsNull),
        flag("SKIP_BYTE_ORDER_MARK", {Csv, Json}, &FileFormat::skipByteOrderMark),
        {"ENCODING",
         {Csv},
         setEncoding,
         [](const FileFormat& format) { return Text(format.encoding); }},
        flag("MULTI_LINE", {Csv, Json}, &FileFormat::multiLine),
    };
    return all;
}

} // namespace freshet::load
