#include "engine/load/copy/slots.h"

#include "engine/base/text.h"

#include <algorithm>

namespace freshet::load {

std::vector<Slot> fileRowSlots(std::vector<Slot> fields, const std::vector<bool>& used)
{
    for (std::size_t i = 0; i < plan::fileMetadata.size(); ++i) {
        fields.push_back({.source = Slot::Source::Metadata,
                          .type = plan::fileMetadata[i].type,
                          .metadata = static_cast<plan::FileMetadata>(i)});
    }
    for (std::size_t i = 0; i < used.size(); ++i)
        fields[i].source = used[i] ? fields[i].source : Slot::Source::Unused;
    return fields;
}

std::vector<Slot> numberedFields(const FileFormat& format, std::size_t count)
{
    if (format.type != FileType::Csv)
        return {{.source = Slot::Source::Whole, .type = types::variant, .label = "$1"}};
    std::vector<Slot> fields;
    // A position beyond any file's fields is then refused as an unknown column.
    constexpr std::size_t mostFields = 4096;
    for (std::size_t i = 0; i < std::min(count, mostFields); ++i) {
        fields.push_back({.source = Slot::Source::Field,
                          .type = types::text,
                          .field = i,
                          .label = "$" + std::to_string(i + 1)});
    }
    return fields;
}

bool readsContentKey(const std::vector<Slot>& slots)
{
    return std::ranges::any_of(slots, [](const Slot& slot) {
        return slot.source == Slot::Source::Metadata &&
               slot.metadata == plan::FileMetadata::ContentKey;
    });
}

SqlError nullRefused(const Slot& slot)
{
    return {ErrorCode::NullField,
            "NULL result in a non-nullable column",
            {},
            slot.type.is(TypeKind::Text) && slot.source == Slot::Source::Field
                ? "If an empty field is an empty string, set EMPTY_FIELD_AS_NULL = FALSE."
                : "Give it a value, or drop the NOT NULL of " + displayName(slot.name) + "."};
}

} // namespace freshet::load
