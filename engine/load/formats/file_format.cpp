#include "engine/load/formats/file_format.h"

#include "engine/base/json.h"
#include "engine/base/text.h"
#include "engine/load/formats/format_options.h"
#include "engine/load/formats/option_values.h"
#include "engine/sql/option_text.h"

#include <fmt/core.h>

#include <algorithm>

namespace freshet::load {
namespace {

constexpr const char* olderSnappy = "SNAPPY_COMPRESSION";

bool belongs(const FormatOption& option, FileType type)
{
    return std::ranges::count(option.types, type) > 0;
}

FileType typeOf(const sql::Option& option)
{
    if (const std::string name = upper(option.value);
        name == "AVRO" || name == "ORC" || name == "XML") {
        throw SqlError(ErrorCode::Unsupported, "Freshet does not read " + name + " files",
                       option.valueSpan, "It reads CSV, JSON and PARQUET.");
    }
    return static_cast<FileType>(choiceOf(option, {"CSV", "JSON", "PARQUET"}));
}

void checkConsistent(const FileFormat& format, Span span)
{
    const auto refuse = [&](const char* message, const char* hint) {
        throw SqlError(ErrorCode::InvalidProperty, message, span, hint);
    };
    const std::string& field = format.fieldDelimiter;
    const std::string& record = format.recordDelimiter;
    if (format.parseHeader && format.skipHeader > 0) {
        refuse("SKIP_HEADER cannot be used with PARSE_HEADER = TRUE",
               "PARSE_HEADER already leaves the first line out of the rows.");
    }
    if (!field.empty() && !record.empty() &&
        (field.find(record) != std::string::npos || record.find(field) != std::string::npos))
        refuse("one of FIELD_DELIMITER and RECORD_DELIMITER contains the other", "Change one.");
    for (const std::optional<char>& special : {format.enclosedBy, format.escapeUnenclosed}) {
        if (special && (field == std::string(1, *special) || record == std::string(1, *special))) {
            refuse("a delimiter is also the character that encloses or escapes fields",
                   "Change FIELD_OPTIONALLY_ENCLOSED_BY or ESCAPE_UNENCLOSED_FIELD.");
        }
    }
}

struct Notation {
    std::function<std::string(const std::string&)> text;
    std::string_view list;
    std::string_view separator;
    std::string none;
};

std::string spelled(const OptionValue& value, const Notation& notation)
{
    if (const auto* truth = std::get_if<bool>(&value))
        return *truth ? "true" : "false";
    if (const auto* number = std::get_if<std::int64_t>(&value))
        return std::to_string(*number);
    if (const auto* text = std::get_if<std::optional<std::string>>(&value))
        return *text ? notation.text(**text) : notation.none;
    std::vector<std::string> items;
    std::ranges::transform(std::get<std::vector<std::string>>(value), std::back_inserter(items),
                           notation.text);
    return notation.list[0] + join(items, notation.separator) + notation.list[1];
}

} // namespace

std::string_view typeName(FileType type)
{
    return type == FileType::Csv ? "CSV" : type == FileType::Json ? "JSON" : "PARQUET";
}

FileFormat readFormat(const sql::Options& options, FileFormat base)
{
    FileFormat format = std::move(base);
    if (const sql::Option* type = sql::findOption(options, "TYPE");
        type && typeOf(*type) != format.type)
        format = {.type = typeOf(*type)};

    std::vector<std::string> known{"TYPE"};
    if (format.type == FileType::Parquet)
        known.emplace_back(olderSnappy);
    for (const FormatOption& rule : formatOptions()) {
        const sql::Option* given = sql::findOption(options, rule.name);
        if (belongs(rule, format.type)) {
            known.emplace_back(rule.name);
        } else if (given) {
            throw SqlError(ErrorCode::InvalidProperty,
                           fmt::format("Option {} is not valid for file format type {}", rule.name,
                                       typeName(format.type)),
                           given->span,
                           fmt::format("It needs TYPE = {}.", typeName(rule.types[0])));
        }
    }
    checkNames(options, known, fmt::format("a {} file format", typeName(format.type)));
    if (const sql::Option* snappy = sql::findOption(options, olderSnappy))
        format.compression = booleanOf(*snappy) ? Compression::Snappy : Compression::None;
    for (const FormatOption& rule : formatOptions()) {
        if (const sql::Option* given = sql::findOption(options, rule.name))
            rule.set(format, *given);
    }
    checkConsistent(format, options.empty() ? Span() : options.back().span);
    return format;
}

std::vector<FormatNotice> formatNotices(const sql::Options& options)
{
    std::vector<FormatNotice> notices;
    const auto inert = [&](std::string_view name, bool when, std::string_view why) {
        if (const sql::Option* option = sql::findOption(options, name);
            option && booleanOf(*option) == when)
            notices.push_back({option->span, fmt::format("{} has no effect: {}", name, why)});
    };
    inert("VALIDATE_UTF8", false, "text is always UTF-8; see REPLACE_INVALID_CHARACTERS");
    inert("USE_LOGICAL_TYPE", false, "Freshet always reads Parquet's logical types");
    inert("USE_VECTORIZED_SCANNER", true, "Freshet has one Parquet reader");
    return notices;
}

std::string formatText(const FileFormat& format)
{
    std::string text = fmt::format("TYPE = {}", typeName(format.type));
    for (const FormatOption& rule : formatOptions()) {
        const OptionValue value = rule.get(format);
        if (!belongs(rule, format.type) || value == rule.get({}))
            continue;
        const std::string shown = spelled(value, {quoteText, "()", ", ", "NONE"});
        text += fmt::format(" {} = {}", rule.name,
                            std::holds_alternative<bool>(value) ? upper(shown) : shown);
    }
    return text;
}

FileFormat formatFromText(std::string_view text)
{
    return readFormat(sql::parseOptions(text));
}

std::vector<FormatProperty> describeFormat(const FileFormat& format)
{
    constexpr const char* kinds[] = {"Boolean", "Integer", "String", "List"};
    const auto plain = [](const std::string& text) {
        return text == "\"" ? text : json::escaped(text);
    };
    std::vector<FormatProperty> rows{{"TYPE", "String", std::string(typeName(format.type)), "CSV"}};
    for (const FormatOption& rule : formatOptions()) {
        if (!belongs(rule, format.type))
            continue;
        const Notation notation{plain, "[]", ", ", rule.name == "FILE_EXTENSION" ? "" : "NONE"};
        const OptionValue value = rule.get(format);
        rows.push_back({std::string(rule.name), kinds[value.index()], spelled(value, notation),
                        spelled(rule.get({}), notation)});
    }
    return rows;
}

std::string formatJson(const FileFormat& format)
{
    const auto quoted = [](const std::string& text) { return json::fromText(text); };
    std::string text = fmt::format(R"({{"TYPE":"{}")", typeName(format.type));
    for (const FormatOption& rule : formatOptions()) {
        if (belongs(rule, format.type)) {
            const char* none = rule.name == "FILE_EXTENSION" ? "null" : "\"NONE\"";
            text += fmt::format(",\"{}\":{}", rule.name,
                                spelled(rule.get(format), {quoted, "[]", ",", none}));
        }
    }
    return text + "}";
}

} // namespace freshet::load
