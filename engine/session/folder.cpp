#include "engine/session/folder.h"

#include "engine/base/error.h"

#include <QLockFile>
#include <QString>

#include <spdlog/cfg/env.h>
#include <spdlog/sinks/dist_sink.h>
#include <spdlog/sinks/rotating_file_sink.h>
#include <spdlog/spdlog.h>

namespace freshet::session {
namespace {

constexpr std::size_t logFileBytes = 5'000'000;
constexpr std::size_t olderLogFiles = 2;

// The default logger writes to the open workspaces' files, never among a command's output.
spdlog::sinks::dist_sink_mt& logFiles()
{
    static const auto files = [] {
        auto sink = std::make_shared<spdlog::sinks::dist_sink_mt>();
        spdlog::set_default_logger(std::make_shared<spdlog::logger>("freshet", sink));
        spdlog::flush_on(spdlog::level::debug); // So that a crash takes no line with it.
        spdlog::cfg::load_env_levels();
        return sink;
    }();
    return *files;
}

} // namespace

Folder::Folder(const std::filesystem::path& path)
{
    const QString name = QString::fromStdU16String(path.u16string());
    const auto unusable = [&](const std::string& cause) {
        return SqlError(ErrorCode::Storage,
                        "cannot use the workspace " + name.toStdString() + ": " + cause, {},
                        "A workspace is a folder that you can write to.");
    };
    std::error_code failure;
    std::filesystem::create_directories(path / "logs", failure);
    if (failure)
        throw unusable(failure.message());

    m_lock = std::make_unique<QLockFile>(name + "/lock");
    m_lock->setStaleLockTime(0); // Only the death of its process frees the lock.
    if (!m_lock->tryLock()) {
        if (m_lock->error() != QLockFile::LockFailedError)
            throw unusable("the folder is not writable");
        qint64 process = 0;
        m_lock->getLockInfo(&process, nullptr, nullptr);
        throw SqlError(
            ErrorCode::WorkspaceInUse,
            fmt::format("the workspace {} is in use by process {}", name.toStdString(), process),
            {}, "Close that window or command first.");
    }
    try {
        m_log = std::make_shared<spdlog::sinks::rotating_file_sink_mt>(
            (path / "logs" / "freshet.log").string(), logFileBytes, olderLogFiles);
    } catch (const spdlog::spdlog_ex& error) {
        throw unusable(error.what());
    }
    logFiles().add_sink(m_log);
    spdlog::info("Freshet {} opens {}", FRESHET_VERSION, name.toStdString());
}

Folder::~Folder()
{
    logFiles().remove_sink(m_log);
}

} // namespace freshet::session
