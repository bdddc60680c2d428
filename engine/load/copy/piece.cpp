#include "engine/load/copy/piece.h"

#include "engine/base/text.h"
#include "engine/load/formats/encoding.h"

#include <algorithm>

namespace freshet::load {

LoadError located(const SqlError& error, const RecordInFile& at, std::uint32_t offset,
                  std::string column)
{
    constexpr std::size_t longestKept = 2000;
    const std::string_view text = at.block.textOf(at.record);
    const std::string_view before = text.substr(0, offset - at.record.begin);
    return {.code = error.code,
            .message = withBytesShown(error.message),
            .hint = withBytesShown(error.hint),
            .line = at.record.line + std::ranges::count(before, '\n'),
            .character =
                static_cast<std::int64_t>(characterCount(before.substr(before.rfind('\n') + 1))) +
                1,
            .byteOffset = at.block.firstByte + offset,
            .row = at.row(),
            .rowStartLine = at.record.line,
            .column = std::move(column),
            .record = withBytesShown(firstBytes(text, longestKept))};
}

} // namespace freshet::load
