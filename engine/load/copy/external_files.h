// The files that an external table reads, kept as the rows of its own versioned table.
#pragma once

#include "engine/catalog/transaction.h"
#include "engine/load/store/file_store.h"

namespace freshet::load {

struct RegisteredFile {
    StoredFile file;
    Instant registeredOn;
    std::string partition; // JSON, if it was added to one.
};
using Registry = std::map<std::string, RegisteredFile>; // By key.

[[nodiscard]] Registry readRegistry(storage::Link& link, const catalog::Snapshot& snapshot,
                                    ObjectId table);
[[nodiscard]] Registry readRegistry(storage::Link& link, ObjectId table, storage::Version version);
// Replaces it, or makes it. The caller holds the table's lock.
void writeRegistry(catalog::Transaction& transaction, ObjectId table, const Registry& registry);

struct Registration {
    enum class Change : std::uint8_t { New, Update, Removal };
    std::string key;
    Change change = Change::New;
};
using Registrations = std::vector<Registration>;

// These edit a registry, and add what they changed to `changes`.
void registerFiles(Registry& registry, const std::vector<RegisteredFile>& files,
                   Registrations& changes);
void unregisterFiles(Registry& registry, const std::function<bool(const std::string& key)>& gone,
                     Registrations& changes);

} // namespace freshet::load
