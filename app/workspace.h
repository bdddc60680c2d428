// Opens a workspace for a command in the terminal.
#pragma once

#include "engine/client/engine.h"

#include <QTemporaryDir>

namespace freshet::app {

// A folder that is removed with all that it holds.
class ScratchFolder {
public:
    ScratchFolder(); // Raises if it cannot be made.

    [[nodiscard]] std::filesystem::path path() const { return m_folder.path().toStdU16String(); }

private:
    QTemporaryDir m_folder;
};

// Raises if there is none.
void requireWorkspace(const std::filesystem::path& folder);

// Gives a notice of whatever the user may not expect: a workspace made among their own files, a
// clock that is still simulated, a history that was lost.
[[nodiscard]] client::Engine openWorkspace(const client::EngineOptions& options);

} // namespace freshet::app
