// How a file is read and written: Snowflake's format options, typed, with its defaults.
#pragma once

#include "engine/base/binary_format.h"
#include "engine/sql/clauses.h"

namespace freshet::load {

enum class FileType : std::uint8_t { Csv, Json, Parquet };
enum class Compression : std::uint8_t { Auto, None, Gzip, Zstd, Deflate, RawDeflate, Snappy };

struct FileFormat {
    FileType type = FileType::Csv;
    Compression compression = Compression::Auto;
    bool trimSpace = false;
    std::vector<std::string> nullIf{"\\N"};
    bool replaceInvalidCharacters = false;

    // CSV and JSON. An empty string stands for NONE.
    std::string dateFormat = "AUTO";
    std::string timeFormat = "AUTO";
    std::string timestampFormat = "AUTO";
    BinaryFormat binaryFormat = BinaryFormat::Hex;
    std::string fileExtension;
    bool multiLine = true;
    bool skipByteOrderMark = true;

    // CSV.
    std::string recordDelimiter = "\n"; // A line feed also stands for CR LF.
    std::string fieldDelimiter = ",";
    std::int64_t skipHeader = 0;
    bool parseHeader = false;
    bool skipBlankLines = false;
    std::optional<char> enclosedBy;
    std::optional<char> escape;
    std::optional<char> escapeUnenclosed = '\\';
    bool emptyFieldAsNull = true;
    bool errorOnColumnCountMismatch = true;
    bool validateUtf8 = true;
    std::string encoding = "UTF8";

    // JSON.
    bool stripOuterArray = false;
    bool stripNullValues = false;
    bool allowDuplicate = false;
    bool enableOctal = false;
    bool ignoreUtf8Errors = false;

    // Parquet.
    bool binaryAsText = true;
    bool useLogicalType = false;
    bool useVectorizedScanner = false;

    bool operator==(const FileFormat&) const = default;
};

[[nodiscard]] std::string_view typeName(FileType type);

// `base` changed by these options, TYPE among them. Raises at an option that is unknown, is not of
// that type, has a bad value or contradicts another.
[[nodiscard]] FileFormat readFormat(const sql::Options& options, FileFormat base = {});

// A notice for each of these options that Freshet accepts but that changes nothing.
struct FormatNotice {
    Span span;
    std::string message;
};
[[nodiscard]] std::vector<FormatNotice> formatNotices(const sql::Options& options);

// "TYPE = CSV SKIP_HEADER = 1": the type, and what differs from the defaults. It is what the
// catalog keeps and GET_DDL shows, and formatFromText() reads it back.
[[nodiscard]] std::string formatText(const FileFormat& format);
[[nodiscard]] FileFormat formatFromText(std::string_view text);

// The rows of DESCRIBE FILE FORMAT.
struct FormatProperty {
    std::string name;
    std::string type; // String, Integer, Boolean or List.
    std::string value;
    std::string defaultValue;
};
[[nodiscard]] std::vector<FormatProperty> describeFormat(const FileFormat& format);
// The format_options of SHOW FILE FORMATS.
[[nodiscard]] std::string formatJson(const FileFormat& format);

} // namespace freshet::load
