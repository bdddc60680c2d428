#include "engine/session/views/table_bytes.h"

#include "engine/schedule/cost/table_storage.h"

#include <cmath>

namespace freshet::session::views {

std::optional<std::int64_t> activeBytes(const Context& context, const catalog::Object& table)
{
    const catalog::Snapshot& snapshot = *context.snapshot();
    if (!schedule::hasStoredRows(snapshot, table))
        return {};
    const double width =
        schedule::bytesPerRow(*context.store().link(&context.cancellation), snapshot, table);
    return std::llround(width * static_cast<double>(snapshot.table(table.id).rows));
}

} // namespace freshet::session::views
