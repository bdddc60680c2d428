// Gives back the space of what nothing can read any more.
#pragma once

#include "engine/catalog/store.h"

namespace freshet::refresh {

enum class Purging : std::uint8_t {
    Worthwhile,
    All
}; // All suits a file that is about to be copied.

// Removes dropped objects and retired rows once retention, Fail-safe and every reader have passed,
// and old journal records. A table that is being written is left for the next time.
void keepHouse(catalog::Store& store, const Cancellation& cancellation,
               Purging purging = Purging::Worthwhile);
// For how long a table's old rows stay: its retention, and Fail-safe if it is permanent.
[[nodiscard]] std::chrono::days keptFor(const catalog::Catalog& catalog,
                                        const catalog::Object& object);
// For how long a stream or a dynamic table holds its changes: MAX_DATA_EXTENSION_TIME_IN_DAYS.
[[nodiscard]] std::chrono::days extensionOf(const catalog::Catalog& catalog,
                                            const catalog::Object& object);
// When it was dropped, by itself or with its schema or database.
[[nodiscard]] std::optional<Instant> droppedOn(const catalog::Catalog& catalog,
                                               const catalog::Object& object);

} // namespace freshet::refresh
