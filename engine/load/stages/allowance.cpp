#include "engine/load/stages/allowance.h"

#include "engine/base/text.h"
#include "engine/load/store/folder_store.h"

#include <fmt/core.h>

#include <algorithm>

namespace freshet::load {
namespace {

SqlError notAllowed(const std::string& url, const std::string& integration, Span span,
                    std::string hint)
{
    return {ErrorCode::StageAccess,
            fmt::format("Location '{}' is not allowed by integration {}", url, integration), span,
            std::move(hint)};
}

constexpr const char* isBlockedHint = "It lies in one of its STORAGE_BLOCKED_LOCATIONS.";

class GuardedStore final : public FileStore {
public:
    GuardedStore(std::shared_ptr<FileStore> inner, std::vector<std::string> blocked,
                 std::string root, std::string integration)
        : m_inner(std::move(inner)), m_blocked(std::move(blocked)), m_root(std::move(root)),
          m_integration(std::move(integration))
    {
    }

    std::vector<StoredFile> list(std::string_view prefix, const Cancellation& stop) const override
    {
        std::vector<StoredFile> files =
            m_inner->list(prefix.ends_with('/') ? allowed(prefix) : prefix, stop);
        std::erase_if(files, [&](const StoredFile& file) { return isBlocked(file.key); });
        return files;
    }
    std::optional<StoredFile> find(std::string_view key, const Cancellation& stop) const override
    {
        return m_inner->find(allowed(key), stop);
    }
    std::unique_ptr<ByteReader> open(std::string_view key, const Cancellation& stop) const override
    {
        return m_inner->open(allowed(key), stop);
    }
    std::unique_ptr<FileWriter> create(std::string_view key,
                                       const Cancellation& stop) const override
    {
        return m_inner->create(allowed(key), stop);
    }
    void remove(std::string_view key, const Cancellation& stop) const override
    {
        m_inner->remove(allowed(key), stop);
    }
    std::string checksum(const StoredFile& file, const Cancellation& stop) const override
    {
        return m_inner->checksum(file, stop);
    }
    std::optional<std::filesystem::path> localPath(std::string_view key) const override
    {
        return m_inner->localPath(allowed(key));
    }
    std::string url(std::string_view key) const override { return m_inner->url(key); }

private:
    // A folder reads "./a//b" as "a/b".
    [[nodiscard]] bool isBlocked(std::string_view key) const
    {
        const std::string plain = pathText(pathFromText(key).lexically_normal()) + "/";
        return std::ranges::any_of(
            m_blocked, [&](const std::string& path) { return plain.starts_with(path); });
    }

    [[nodiscard]] std::string_view allowed(std::string_view key) const
    {
        if (isBlocked(key))
            throw notAllowed(m_root + std::string(key), m_integration, {}, isBlockedHint);
        return key;
    }

    std::shared_ptr<FileStore> m_inner;
    std::vector<std::string> m_blocked; // From the root, each ending in a slash.
    std::string m_root;
    std::string m_integration;
};

} // namespace

void requireAllowed(const catalog::Object& integration, const Url& url, Span span)
{
    const auto& detail = std::get<catalog::Integration>(integration.detail);
    const std::string name = displayName(integration.name);
    if (detail.category != "STORAGE")
        throw SqlError(ErrorCode::InvalidValue, name + " is not a storage integration", span);
    if (!detail.enabled) {
        throw SqlError(ErrorCode::StageAccess, "Integration " + name + " is not enabled", span,
                       "Run ALTER STORAGE INTEGRATION " + name + " SET ENABLED = TRUE.");
    }
    const auto holdsIt = [&](const std::string& location) {
        return location == "*" || parseUrl(location).holds(url);
    };
    if (std::ranges::none_of(detail.allowedLocations, holdsIt)) {
        throw notAllowed(url.text(), name, span,
                         "Its STORAGE_ALLOWED_LOCATIONS are " +
                             join(detail.allowedLocations, ", ") + ".");
    }
    if (std::ranges::any_of(detail.blockedLocations, holdsIt))
        throw notAllowed(url.text(), name, span, isBlockedHint);
}

std::shared_ptr<FileStore> withoutBlocked(std::shared_ptr<FileStore> store, const Url& root,
                                          const catalog::Object& integration)
{
    std::vector<std::string> inside;
    for (const std::string& location : integration.as<catalog::Integration>()->blockedLocations) {
        if (const Url blocked = parseUrl(location).asFolder(); root.holds(blocked))
            inside.push_back(blocked.path.substr(root.path.size()));
    }
    if (inside.empty())
        return store;
    return std::make_shared<GuardedStore>(std::move(store), std::move(inside), root.text(),
                                          displayName(integration.name));
}

} // namespace freshet::load
