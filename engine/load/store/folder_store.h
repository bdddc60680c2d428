// The files under a local folder.
#pragma once

#include "engine/load/store/file_store.h"

namespace freshet::load {

// A folder that does not exist is empty, and the first write makes it. No key leads out of `root`:
// one with ".." is refused, and a link to somewhere outside is listed but cannot be read. If the
// calling thread's Reach does not cover `root`, the store refuses to touch any file.
[[nodiscard]] std::shared_ptr<FileStore> folderStore(const std::filesystem::path& root);
// The same for a folder inside the workspace, which no statement named.
[[nodiscard]] std::shared_ptr<FileStore> ownFolderStore(const std::filesystem::path& root);

// Removes what writers that were killed have left under `root`. None may be at work there.
void removeUnfinishedFiles(const std::filesystem::path& root);

// Any file within Reach, as PUT and import name one.
[[nodiscard]] std::unique_ptr<ByteReader> openLocalFile(const std::filesystem::path& path,
                                                        const Cancellation& cancellation);

// Between paths and UTF-8 with "/", whatever the system's own encoding and separator.
[[nodiscard]] std::filesystem::path pathFromText(std::string_view text);
[[nodiscard]] std::string pathText(const std::filesystem::path& path);

} // namespace freshet::load
