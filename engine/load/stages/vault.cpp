#include "engine/load/stages/vault.h"

#include "engine/load/store/folder_store.h"
#include "engine/load/store/private_file.h"

#include <algorithm>
#include <charconv>

namespace freshet::load {

namespace fs = std::filesystem;

std::string Vault::nameOf(ObjectId key) const
{
    return m_prefix + std::to_string(static_cast<std::int64_t>(key));
}

void Vault::keep(ObjectId key, const std::string& secret)
{
    const std::lock_guard lock(m_mutex);
    writePrivateFile(m_workspace, nameOf(key), secret);
    m_recent.insert(key);
}

std::optional<std::string> Vault::find(ObjectId key) const
{
    return readPrivateFile(m_workspace, nameOf(key));
}

void Vault::sweep(std::set<ObjectId> used)
{
    const std::lock_guard lock(m_mutex);
    used.merge(m_recent);
    m_recent.clear();
    for (const auto& [key, path] : entriesById(privateFolder(m_workspace), m_prefix)) {
        std::error_code ignored; // The next sweep tries again.
        if (!used.contains(key))
            fs::remove(path, ignored);
    }
}

std::vector<std::pair<ObjectId, fs::path>> entriesById(const fs::path& folder,
                                                       const std::string& prefix)
{
    std::vector<std::pair<ObjectId, fs::path>> entries;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        const std::string name = pathText(entry->path().filename());
        std::int64_t id = 0;
        std::from_chars(name.data() + std::min(prefix.size(), name.size()),
                        name.data() + name.size(), id);
        if (prefix + std::to_string(id) == name)
            entries.emplace_back(ObjectId{id}, entry->path());
    }
    return entries;
}

} // namespace freshet::load
