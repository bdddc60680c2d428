// Holds a workspace's folder for this process alone, and sends the engine's log into it.
#pragma once

#include "engine/base/error.h"

#include <filesystem>
#include <memory>

class QLockFile;

namespace spdlog::sinks {
class sink;
}

namespace freshet::session {

class Folder {
public:
    // Creates it if it is absent. Raises SqlError if that fails or another program holds it.
    explicit Folder(const std::filesystem::path& path);
    ~Folder();

private:
    std::unique_ptr<QLockFile> m_lock;
    std::shared_ptr<spdlog::sinks::sink> m_log;
};

} // namespace freshet::session
