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
    // Each vault of a workspace has a `prefix` of its own for the names of its files.
    explicit Vault(std::filesystem::path workspace, std::string prefix = {})
        : m_workspace(std::move(workspace)), m_prefix(std::move(prefix))
    {
    }

    // It is on the disk when this returns, so the commit that refers to it can follow.
    void keep(ObjectId key, const std::string& secret);
    [[nodiscard]] std::optional<std::string> find(ObjectId key) const;
    // Deletes all but those `used`, and those kept since the last call, which may be about to be.
    void sweep(std::set<ObjectId> used);

private:
    [[nodiscard]] std::string nameOf(ObjectId key) const;

    std::filesystem::path m_workspace;
    std::string m_prefix;
    std::mutex m_mutex;
    std::set<ObjectId> m_recent;
};

// The entries of `folder` that are named by `prefix` and an id.
[[nodiscard]] std::vector<std::pair<ObjectId, std::filesystem::path>>
entriesById(const std::filesystem::path& folder, const std::string& prefix = {});

} // namespace freshet::load
