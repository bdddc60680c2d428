// Where each column of a row comes from in a file.
#pragma once

#include "engine/load/formats/file_format.h"
#include "engine/plan/file_scan.h"

namespace freshet::load {

struct Slot {
    enum class Source : std::uint8_t {
        Field, // A CSV record's, by position.
        Name,  // A header's field or an object's member.
        Whole, // The document, or a CSV record as {"c1": ...}.
        Metadata,
        Partition,
        Unused, // Always NULL.
    };

    Source source = Source::Unused;
    Type type;
    std::size_t field = 0;
    plan::FileMetadata metadata{};
    std::string name;
    std::string label; // As errors name it.
    bool notNull = false;
};

// The slots of plan/file_scan.h's row, of which only the `used` are filled.
[[nodiscard]] std::vector<Slot> fileRowSlots(std::vector<Slot> fields,
                                             const std::vector<bool>& used = {});
// $1, $2... as text for CSV, and otherwise $1 as a variant.
[[nodiscard]] std::vector<Slot> numberedFields(const FileFormat& format, std::size_t count);
[[nodiscard]] bool readsContentKey(const std::vector<Slot>& slots);
[[nodiscard]] SqlError nullRefused(const Slot& slot);

} // namespace freshet::load
