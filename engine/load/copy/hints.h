// Finds the option that would have read a record.
#pragma once

#include "engine/load/formats/records.h"

namespace freshet::load {

struct RecordInFile {
    const FileFormat& format;
    const RecordBlock& block;
    const Record& record;

    [[nodiscard]] std::int64_t row() const
    {
        return block.firstRow + (&record - block.records.data());
    }
};

// For a value that is not of its column's type. `field` counts from 0, if it is a CSV field.
[[nodiscard]] std::string valueHint(const RecordInFile& at, std::string_view text, const Type& type,
                                    std::optional<std::size_t> field);
// For a CSV record without the `expected` number of fields.
[[nodiscard]] std::string countHint(const RecordInFile& at, std::size_t expected);
[[nodiscard]] std::string jsonHint(const RecordInFile& at);
[[nodiscard]] std::string encodingHint(const FileFormat& format);

// What looks wrong in a CSV record that Snowflake's rules read without an error; or nothing.
struct NamedType {
    std::string_view name;
    Type type;
};
[[nodiscard]] std::string doubtAbout(const RecordInFile& at, const std::vector<NamedType>& columns);

// If the skipped header has the columns' names in another order; or nothing.
[[nodiscard]] std::string orderHint(const RecordInFile& at, const std::vector<NamedType>& columns);

} // namespace freshet::load
