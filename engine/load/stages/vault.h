// Secrets, each in a file that only its owner can read. They stay out of data.duckdb, and so out of
// its trace log and of any copy of it.
#pragma once

#include "engine/storage/table.h"

#include <filesystem>
#include <mutex>
#include <optional>
#include <set>

namespace freshet::load {

// Safe on several threads.
class Vault {
public:
    explicit Vault(std::filesystem::path workspace) : m_workspace(std::move(workspace)) {}

    // It is on the disk when this returns, so the commit that refers to it can follow.
    void keep(ObjectId key, const std::string& secret);
    [[nodiscard]] std::optional<std::string> find(ObjectId key) const;
    // Deletes all but those `used`, and those kept since the last call, which may be about to be.
    void sweep(std::set<ObjectId> used);

private:
    std::filesystem::path m_workspace;
    std::mutex m_mutex;
    std::set<ObjectId> m_recent;
};

// The entries of `folder` that are named by an id.
[[nodiscard]] std::vector<std::pair<ObjectId, std::filesystem::path>>
entriesById(const std::filesystem::path& folder);

} // namespace freshet::load
