#include "engine/load/store/reach.h"

#include "engine/base/json.h"
#include "engine/load/store/folder_store.h"
#include "engine/load/store/private_file.h"

#include <algorithm>

namespace freshet::load {
namespace {

namespace fs = std::filesystem;

constexpr const char* allowedFoldersFile = "allowed-folders.json";

thread_local const Reach* innermostReach = nullptr;

bool liesIn(const fs::path& path, const fs::path& folder)
{
    return std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first ==
           folder.end();
}

} // namespace

AllowedFolders::AllowedFolders(const fs::path& workspace) : m_workspace(fs::canonical(workspace))
{
    try {
        const std::string kept = readPrivateFile(m_workspace, allowedFoldersFile).value_or("");
        const std::string list = json::parse(kept).value_or("[]");
        for (const std::string_view folder : json::elements(list))
            m_folders.push_back(pathFromText(json::toText(folder)));
    } catch (const SqlError&) {
        m_folders.clear(); // A damaged list allows nothing.
    }
}

void AllowedFolders::set(const std::vector<fs::path>& folders)
{
    std::vector<fs::path> checked;
    std::vector<std::string> texts;
    for (const fs::path& folder : folders) {
        std::error_code error;
        const fs::path& real = checked.emplace_back(fs::canonical(folder, error));
        if (error || !fs::is_directory(real, error))
            throw SqlError(ErrorCode::InvalidValue, "there is no folder " + pathText(folder));
        if (liesIn(m_workspace, real) || liesIn(real, m_workspace)) {
            throw SqlError(ErrorCode::InvalidValue,
                           "the folder " + pathText(real) +
                               " would open the workspace's own files to remote SQL",
                           {}, "Allow a folder that neither holds the workspace nor lies in it.");
        }
        texts.push_back(json::fromText(pathText(real)));
    }
    const std::lock_guard lock(m_mutex);
    writePrivateFile(m_workspace, allowedFoldersFile,
                     json::fromElements({texts.begin(), texts.end()}));
    m_folders = std::move(checked);
}

std::vector<fs::path> AllowedFolders::list() const
{
    const std::lock_guard lock(m_mutex);
    return m_folders;
}

bool AllowedFolders::hold(const fs::path& path) const
{
    // What is left of a path after its first missing part is not followed, so ".." there could
    // lead back to a link.
    const fs::path whole = fs::absolute(path);
    std::error_code error;
    if (std::count(whole.begin(), whole.end(), fs::path("..")) > 0 && !fs::exists(whole, error))
        return false;
    const fs::path real = fs::weakly_canonical(whole, error);
    return !error && !liesIn(real, m_workspace) &&
           std::ranges::any_of(list(), [&](const fs::path& each) { return liesIn(real, each); });
}

Reach::Reach(const AllowedFolders* limit, std::string workingFolder)
    : m_limit(limit), m_workingFolder(std::move(workingFolder)), m_outer(innermostReach)
{
    innermostReach = this;
}

Reach::~Reach()
{
    innermostReach = m_outer;
}

std::optional<SqlError> Reach::refusal(const fs::path& path, Span span)
{
    if (!innermostReach || !innermostReach->m_limit || innermostReach->m_limit->hold(path))
        return {};
    return SqlError(ErrorCode::AccessDenied, "remote SQL may not reach " + pathText(path), span,
                    "The workspace's owner can allow a folder: freshet serve --allow-folder.");
}

void Reach::require(const fs::path& path, Span span)
{
    if (const std::optional<SqlError> error = refusal(path, span))
        throw SqlError(*error);
}

fs::path Reach::fromClient(const fs::path& path)
{
    return innermostReach ? pathFromText(innermostReach->m_workingFolder) / path : path;
}

} // namespace freshet::load
