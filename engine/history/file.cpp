#include "engine/history/file.h"

#include "engine/base/error.h"
#include "engine/history/schema.h"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <fstream>
#include <thread>

namespace freshet::history {
namespace {

constexpr const char* inMemory = ":memory:";
// Checking every page on each open would take seconds, so damage met later leaves this mark.
constexpr const char* damageMark = "-unsound";

} // namespace

File::File(std::filesystem::path path) : m_path(std::move(path))
{
    for (int attempt = 0; attempt < 2; ++attempt) {
        try {
            if (std::filesystem::exists(sibling(damageMark)))
                setAside();
            open(m_path);
            m_reader = std::make_unique<Sqlite>(m_path);
            return;
        } catch (const std::runtime_error& error) {
            spdlog::warn("Cannot open {}: {}", m_path.string(), error.what());
            m_writer.reset();
            noteDamage(error);
        }
    }
    m_warning = fmt::format("{} cannot be opened, so history and settings are kept only until the "
                            "workspace closes. No table is affected.",
                            m_path.string());
    spdlog::error("{}", m_warning);
    open(inMemory);
}

void File::open(const std::filesystem::path& path)
{
    m_writer = std::make_unique<Sqlite>(path);
    const int version = m_writer->value<int>("PRAGMA user_version").value_or(0);
    if (version > formatVersion()) {
        m_writer->leaveUntouched();
        throw SqlError(ErrorCode::Storage,
                       fmt::format("{} has format {}, which is newer than this Freshet's {}",
                                   path.string(), version, formatVersion()),
                       {}, "Upgrade Freshet to open this workspace.");
    }
    if (version == 0)
        m_writer->script("PRAGMA synchronous = OFF; PRAGMA auto_vacuum = INCREMENTAL");
    m_writer->script("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;"
                     "PRAGMA journal_size_limit = 8388608; PRAGMA foreign_keys = ON");
    migrate(*m_writer, std::max(version, 0));
}

std::filesystem::path File::sibling(const std::string& suffix) const
{
    return std::filesystem::path(m_path) += suffix;
}

void File::setAside()
{
    std::string suffix = ".damaged";
    for (int count = 2; std::filesystem::exists(sibling(suffix)); ++count)
        suffix = fmt::format(".damaged-{}", count);
    for (const std::string part : {"-wal", "-shm", ""}) {
        if (std::filesystem::exists(sibling(part)))
            std::filesystem::rename(sibling(part), sibling(suffix + part));
    }
    std::filesystem::remove(sibling(damageMark));
    m_warning =
        fmt::format("The history was damaged, and is set aside as {}. It starts afresh, and "
                    "prices and other settings are back at their defaults. No table is affected.",
                    sibling(suffix).string());
    spdlog::warn("{}", m_warning);
}

void File::noteDamage(const std::exception& error) const
{
    if (const auto* fault = dynamic_cast<const SqliteError*>(&error); fault && fault->damaged)
        std::ofstream(sibling(damageMark)) << error.what() << '\n';
}

void File::noteFailure(const std::exception& error)
{
    m_writer->rollBack();
    m_open.reset();
    if (m_lastFailure != error.what()) {
        m_lastFailure = error.what();
        spdlog::error("History is not being recorded: {}", m_lastFailure);
        noteDamage(error);
    }
}

void File::commit()
{
    m_writer->run("COMMIT");
    m_open.reset();
    m_lastFailure.clear();
}

bool File::write(const Work& work) noexcept
{
    constexpr std::chrono::milliseconds longestHold(250);
    const std::lock_guard lock(m_writeMutex);
    try {
        if (!m_open) {
            m_writer->run("BEGIN IMMEDIATE");
            m_open.emplace();
        }
        work(*m_writer);
        if (m_holders == 0 || !m_reader || m_open->elapsed() > longestHold)
            commit();
        return true;
    } catch (const std::exception& error) {
        noteFailure(error);
        return false;
    }
}

void File::commitHeld() noexcept
{
    const std::lock_guard lock(m_writeMutex);
    try {
        if (m_open)
            commit();
    } catch (const std::exception& error) {
        noteFailure(error);
    }
}

void File::holdWrites()
{
    ++m_holders;
}

void File::releaseWrites() noexcept
{
    --m_holders;
    commitHeld();
}

void File::read(const Work& work)
{
    if (m_holders > 0)
        commitHeld();
    const std::lock_guard lock(m_reader ? m_readMutex : m_writeMutex);
    Sqlite& sqlite = m_reader ? *m_reader : *m_writer;
    const std::unique_ptr<Sqlite, void (*)(Sqlite*)> end(&sqlite, [](Sqlite* s) { s->rollBack(); });
    try {
        sqlite.run("BEGIN");
        work(sqlite);
    } catch (const SqliteError& error) {
        noteDamage(error);
        throw SqlError(ErrorCode::Storage, fmt::format("cannot read history: {}", error.what()), {},
                       error.damaged ? "Reopen the workspace to start a new history file. "
                                       "Tables are not affected."
                                     : "");
    }
}

void File::deleteAll(const std::string& sql, Bound bound, const Cancellation& cancellation)
{
    std::int64_t deleted = 0;
    const Work some = [&](Sqlite& sqlite) {
        deleted = std::visit([&](auto parameter) { return sqlite.run(sql, parameter); }, bound);
    };
    while (!cancellation.requested() && write(some) && deleted > 0) {
        write([](Sqlite& sqlite) { sqlite.script("PRAGMA incremental_vacuum"); });
        // A mutex is not fair: without a pause, those who wait for it would wait to the end.
        std::this_thread::sleep_for(std::chrono::microseconds(200));
    }
}

} // namespace freshet::history
