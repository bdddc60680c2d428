// Which local files a statement may name, and where its relative paths start.
#pragma once

#include "engine/base/error.h"

#include <filesystem>
#include <mutex>
#include <optional>
#include <vector>

namespace freshet::load {

// The folders that the owner has opened to remote SQL. The list lasts until it is next set, for
// the tasks that such SQL has left behind. Safe on several threads.
class AllowedFolders {
public:
    explicit AllowedFolders(const std::filesystem::path& workspace);

    // Raises for a folder that is absent, or that would lay the workspace's own files open.
    void set(const std::vector<std::filesystem::path>& folders);
    [[nodiscard]] std::vector<std::filesystem::path> list() const;
    // Whether `path` lies in one of them, once its links are followed.
    [[nodiscard]] bool hold(const std::filesystem::path& path) const;

private:
    std::filesystem::path m_workspace;
    mutable std::mutex m_mutex;
    std::vector<std::filesystem::path> m_folders; // Canonical.
};

// Holds for this thread while it lives, so that no statement can forget to ask: folderStore() and
// openLocalFile() do. They nest.
class Reach {
public:
    // Without `limit`, everything. Without `workingFolder`, this process's.
    explicit Reach(const AllowedFolders* limit = nullptr, std::string workingFolder = {});
    ~Reach();
    Reach(const Reach&) = delete;
    Reach& operator=(const Reach&) = delete;

    [[nodiscard]] static std::optional<SqlError> refusal(const std::filesystem::path& path,
                                                         Span span = {});
    static void require(const std::filesystem::path& path, Span span = {});
    // `path` as the client means it.
    [[nodiscard]] static std::filesystem::path fromClient(const std::filesystem::path& path);

private:
    const AllowedFolders* m_limit;
    std::string m_workingFolder;
    const Reach* m_outer;
};

} // namespace freshet::load
