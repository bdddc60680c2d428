// DuckDB's C API with ownership, exceptions and cancelling.
#pragma once

#include "engine/base/cancellation.h"
#include "engine/base/error.h"
#include "engine/base/result_set.h"

#include <duckdb.h>

#include <atomic>
#include <condition_variable>
#include <filesystem>
#include <functional>
#include <mutex>
#include <set>
#include <thread>

namespace freshet::storage {

// Owns any DuckDB handle: Handle<duckdb_logical_type, duckdb_destroy_logical_type>.
template <typename T, auto destroy>
class Handle {
public:
    Handle() = default;
    explicit Handle(T raw) : m_raw(raw) {}
    Handle(Handle&& other) noexcept { std::swap(m_raw, other.m_raw); }
    Handle& operator=(Handle&& other) noexcept
    {
        std::swap(m_raw, other.m_raw);
        return *this;
    }
    ~Handle() { destroy(&m_raw); }

    [[nodiscard]] T get() const { return m_raw; }
    [[nodiscard]] T* out() { return &m_raw; }

private:
    T m_raw{};
};

using LogicalType = Handle<duckdb_logical_type, duckdb_destroy_logical_type>;

// Text for duckdb_*_set_error that comes out of Link::run as the same error.
[[nodiscard]] std::string encodeError(const SqlError& error);

class Link;

class Database {
public:
    // Only a database that never runs a user's query may reach files other than its own.
    enum class OtherFiles : std::uint8_t { Closed, Open };

    // An empty path gives a database in memory.
    explicit Database(const std::filesystem::path& file, OtherFiles files = OtherFiles::Closed);
    ~Database();

private:
    friend class Link;
    void watchQueries();

    Handle<duckdb_database, duckdb_close> m_handle;
    std::atomic<double> m_memoryGigabytes = 4;
    std::mutex m_mutex;
    std::condition_variable m_wake;
    std::set<Link*> m_running;
    bool m_idle = false;
    bool m_closing = false;
    std::thread m_watcher;
};

// One DuckDB connection, for one thread at a time. Failures raise SqlError; a number that does not
// fit its physical type gives ErrorCode::OutOfRange.
class Link {
public:
    explicit Link(Database& database);

    // Runs a statement and returns the number of rows that it wrote.
    std::int64_t run(const std::string& sql);
    // Values come as base/value.h describes, going by each column's physical type.
    [[nodiscard]] std::vector<Row> query(const std::string& sql);

    // Statements stop when `cancellation` asks, until this is called again. May be null.
    void obey(const Cancellation* cancellation) { m_cancellation = cancellation; }
    [[nodiscard]] const Cancellation* cancellation() const { return m_cancellation; }

    // Whether they tell it how far they are, which makes each take a quarter of a millisecond more.
    void reportProgress(bool wanted) { m_wantsProgress = wanted; }

    // DuckDB waits for its workers by spinning, which takes a core from those that feed them. The
    // next statement, which must be only one, is waited for asleep.
    void sleepThroughNext() { m_sleeps = true; }

    // For queries of unknown size, outside any transaction. Their rows come a few at a time, and a
    // result that would take over half of the memory limit fails.
    void boundResults(bool bounded) { m_bounded = bounded; }
    // Of the whole database. Raises if what is in memory now cannot be spilled.
    void limitMemory(double gigabytes);

    [[nodiscard]] duckdb_connection handle() const { return m_handle.get(); }

private:
    friend class Database;
    using Result = Handle<duckdb_result, duckdb_destroy_result>;
    Result execute(const std::string& sql);
    // Runs `work`, which is `sql`, where a cancel reaches it, and raises its error.
    void watch(const std::string& sql, const std::function<std::optional<SqlError>()>& work);

    Database& m_database;
    Handle<duckdb_connection, duckdb_disconnect> m_handle;
    const Cancellation* m_cancellation = nullptr;
    bool m_wantsProgress = true;
    bool m_hasProgress = false;
    bool m_sleeps = false;
    bool m_bounded = false;
};

} // namespace freshet::storage
