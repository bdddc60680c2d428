#include "engine/load/stages/vault.h"

#include "engine/base/error.h"
#include "engine/load/store/folder_store.h"

#include <QFile>
#include <QSaveFile>

#include <charconv>

namespace freshet::load {

namespace fs = std::filesystem;

fs::path Vault::fileOf(ObjectId key) const
{
    return m_folder / std::to_string(static_cast<std::int64_t>(key));
}

void Vault::keep(ObjectId key, const std::string& secret)
{
    const std::lock_guard lock(m_mutex);
    std::error_code ignored; // Opening the file tells what is wrong.
    fs::create_directories(m_folder, ignored);
    fs::permissions(m_folder, fs::perms::owner_all, ignored);
    QSaveFile file(QString::fromStdString(pathText(fileOf(key))));
    if (!file.open(QIODevice::WriteOnly) ||
        !file.setPermissions(QFile::ReadOwner | QFile::WriteOwner) ||
        file.write(secret.data(), std::ssize(secret)) != std::ssize(secret) || !file.commit()) {
        throw SqlError(ErrorCode::Storage, "cannot keep the credentials in " + pathText(m_folder) +
                                               ": " + file.errorString().toStdString());
    }
    m_recent.insert(key);
}

std::optional<std::string> Vault::find(ObjectId key) const
{
    QFile file(QString::fromStdString(pathText(fileOf(key))));
    if (!file.open(QIODevice::ReadOnly))
        return {};
    return file.readAll().toStdString();
}

void Vault::sweep(std::set<ObjectId> used)
{
    const std::lock_guard lock(m_mutex);
    used.merge(m_recent);
    m_recent.clear();
    for (const auto& [key, path] : entriesById(m_folder)) {
        std::error_code ignored; // The next sweep tries again.
        if (!used.contains(key))
            fs::remove(path, ignored);
    }
}

std::vector<std::pair<ObjectId, fs::path>> entriesById(const fs::path& folder)
{
    std::vector<std::pair<ObjectId, fs::path>> entries;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        const std::string name = pathText(entry->path().filename());
        std::int64_t id = 0;
        std::from_chars(name.data(), name.data() + name.size(), id);
        if (std::to_string(id) == name)
            entries.emplace_back(ObjectId{id}, entry->path());
    }
    return entries;
}

} // namespace freshet::load
