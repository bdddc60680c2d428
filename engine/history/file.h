// The history file, opened so that no fault in it can stop the workspace.
#pragma once

#include "engine/base/cancellation.h"
#include "engine/history/sqlite.h"

#include <functional>
#include <mutex>
#include <variant>

namespace freshet::history {

class File {
public:
    using Work = std::function<void(Sqlite&)>;
    using Bound = std::variant<Instant, std::int64_t>;

    // Refuses a newer format, sets a damaged file aside, and keeps history in memory when the file
    // cannot be opened at all.
    explicit File(std::filesystem::path path);

    // What opening it cost the user. Empty if nothing.
    [[nodiscard]] const std::string& warning() const { return m_warning; }

    // One transaction, which is not synced to disk. A failure is logged and returns false.
    bool write(const Work& work) noexcept;
    // While any caller holds them, writes share their transactions. A reading still sees them all.
    void holdWrites();
    void releaseWrites() noexcept;
    // One consistent reading, beside any writer. Raises SqlError.
    void read(const Work& work);
    // Repeats a statement that deletes a few rows until it finds none, letting writers in between.
    void deleteAll(const std::string& sql, Bound bound, const Cancellation& cancellation);

private:
    void open(const std::filesystem::path& path);
    void setAside();
    void commit();
    void commitHeld() noexcept;
    void noteFailure(const std::exception& error);
    void noteDamage(const std::exception& error) const;
    [[nodiscard]] std::filesystem::path sibling(const std::string& suffix) const;

    std::filesystem::path m_path;
    std::string m_warning;
    std::mutex m_writeMutex;
    std::unique_ptr<Sqlite> m_writer;
    std::string m_lastFailure;
    std::atomic<int> m_holders = 0;
    std::optional<Stopwatch> m_open; // Since the transaction began.
    std::mutex m_readMutex;
    std::unique_ptr<Sqlite> m_reader; // Null in memory, where the writer reads too.
};

} // namespace freshet::history
