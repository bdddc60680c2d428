// An open workspace: the folder, and the parts of the engine that all its sessions share.
#pragma once

#include "engine/base/clock.h"

#include <filesystem>
#include <memory>

namespace freshet::catalog {
class Store;
}
namespace freshet::history {
class History;
}
namespace freshet::load {
class AllowedFolders;
class IcebergFiles;
class Pipes;
class Stages;
} // namespace freshet::load
namespace freshet::refresh {
class Refresher;
}
namespace freshet::schedule {
class Notifier;
class Scheduler;
class Tasks;
} // namespace freshet::schedule

namespace freshet::session {

namespace alerts {
class Alerts;
}

class Workspace {
public:
    Workspace(const std::filesystem::path& folder, std::optional<Instant> simulatedStart,
              bool schedule);
    ~Workspace();

    [[nodiscard]] Clock& clock() const;
    [[nodiscard]] catalog::Store& store() const;
    [[nodiscard]] history::History& history() const;
    [[nodiscard]] load::Stages& stages() const;
    [[nodiscard]] load::AllowedFolders& allowedFolders() const; // For remote SQL.
    [[nodiscard]] load::Pipes& pipes() const;
    [[nodiscard]] load::IcebergFiles& icebergFiles() const;
    [[nodiscard]] refresh::Refresher& refresher() const;
    [[nodiscard]] schedule::Scheduler& scheduler() const;
    [[nodiscard]] schedule::Tasks& tasks() const;
    [[nodiscard]] schedule::Notifier& notifier() const;
    [[nodiscard]] alerts::Alerts& alerts() const;

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace freshet::session
