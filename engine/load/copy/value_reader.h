// Turns what a file or a transformation gives into a column's values, as a cast would.
#pragma once

#include "engine/base/conversion.h"
#include "engine/load/formats/file_format.h"
#include "engine/storage/packed_rows.h"

namespace freshet::load {

// The session's settings, with the format's DATE_FORMAT and the like in the place of its own.
[[nodiscard]] Settings withInputFormats(Settings settings, const FileFormat& format);

// Safe on several threads.
class ValueReader {
public:
    // `settings` have been through withInputFormats(). With `truncates`, long text is cut short.
    ValueReader(const Type& from, const Type& to, const FileFormat& format,
                const Settings& settings, bool truncates = false);

    // These add one value to `rows`, or nothing if it cannot be read. Text for a semi-structured
    // column is JSON. The rows may point into `text`.
    [[nodiscard]] bool readText(std::string_view text, storage::PackedRows& rows) const;
    [[nodiscard]] bool read(Value value, storage::PackedRows& rows) const;
    // Why not.
    [[nodiscard]] SqlError failure(const Value& value) const;

private:
    // The commonest spellings, read without allocating. Nothing leaves it to the converter.
    [[nodiscard]] std::optional<storage::PackedValue> plainly(std::string_view text) const;
    [[nodiscard]] std::optional<Value> converted(const Value& value) const;
    [[nodiscard]] bool add(std::optional<Value> value, storage::PackedRows& rows) const;

    Type m_from;
    Type m_to;
    bool m_truncates;
    bool m_automatic;
    Int128 m_narrowLimit = 0;
    Converter m_converter;
};

} // namespace freshet::load
