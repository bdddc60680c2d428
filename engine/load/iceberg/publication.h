// Brings a table's Iceberg files up to one of its versions, by writing only what has changed.
//
// New images become a new batch. A batch that has lost rows gets position deletes, until so many
// are gone that it is written again. Small batches are merged as a binary counter carries, so a
// row is rewritten a logarithmic number of times. No file is ever changed, and the new metadata
// file comes last: a failure leaves only files that nothing names.
#pragma once

#include "engine/catalog/snapshot.h"
#include "engine/load/iceberg/batch_writer.h"

namespace freshet::load::iceberg {

inline constexpr const char* versionHint = "metadata/version-hint.text";

// Whether the files that `inventory` names show just this.
[[nodiscard]] bool isCurrent(const Inventory& inventory, const catalog::Object& table,
                             const catalog::TableState& state);
// Whether a snapshot was superseded before `horizon`.
[[nodiscard]] bool hasExpired(const Inventory& inventory, Instant horizon);
// Forgets all files, so that the next publication writes the whole table.
void startOver(Inventory& inventory);

// Updates the inventory, which is of no use after a failure. Returns the keys of the files that
// expired, to be deleted once the inventory is saved.
[[nodiscard]] std::vector<std::string>
publish(const Destination& to, const catalog::TableState& state, Instant now, Instant horizon);

} // namespace freshet::load::iceberg
