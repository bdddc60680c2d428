// A workspace in a temporary folder, on the simulated clock, for tests and the benchmark.
#pragma once

#include "engine/base/value_text.h"
#include "engine/client/local_engine.h"
#include "engine/sql/splitter.h"

#include <QTemporaryDir>

#include <algorithm>
#include <map>
#include <stdexcept>

namespace freshet::test {

using TextRows = std::vector<std::vector<std::string>>;

inline TextRows asText(const ResultSet& result)
{
    TextRows rows;
    for (const Row& row : result.rows) {
        rows.emplace_back();
        for (std::size_t i = 0; i < row.size(); ++i)
            rows.back().push_back(
                isNull(row[i]) ? "NULL"
                               : displayText(row[i], result.columns[i].type, result.settings));
    }
    return rows;
}

inline TextRows sorted(TextRows rows)
{
    std::ranges::sort(rows);
    return rows;
}

// Throws the statement and its error if it fails.
inline TextRows rowsOf(client::Connection& connection, const std::string& sql)
{
    const client::Reply reply = connection.execute({sql});
    if (reply.failure)
        throw std::runtime_error(sql + "\n" + reply.failure->description);
    return asText(reply.result);
}

// A bucket with no endpoint of its own then fails before any request, and never reaches AWS.
inline void keepOffline()
{
    qputenv("AWS_ENDPOINT_URL_S3", "offline://tests");
}

class Engine {
public:
    static constexpr Instant start{std::chrono::sys_days(std::chrono::year(2026) / 1 / 1)};

    // Without a time, on the real clock.
    explicit Engine(std::optional<Instant> simulatedStart = start) : m_start(simulatedStart)
    {
        keepOffline();
        restart();
    }

    [[nodiscard]] std::filesystem::path folder() const { return m_folder.path().toStdU16String(); }

    void close()
    {
        m_connections.clear();
        m_engine.reset();
    }
    void restart()
    {
        close();
        m_engine.emplace(client::EngineOptions{folder(), m_start});
    }

    [[nodiscard]] auto connect() const { return m_engine.value().connect(); }
    // Later statements run in the session of that name, which opens at its first use.
    void use(std::string session) { m_current = std::move(session); }

    client::Reply execute(const std::string& sql) { return session().execute({sql}); }
    TextRows run(const std::string& sql) { return rowsOf(session(), sql); }

    // Each statement ends with a semicolon.
    void runScript(const std::string& script)
    {
        for (const sql::ScriptStatement& statement : sql::Splitter().feed(script + "\n"))
            run(statement.text);
    }

private:
    client::Connection& session()
    {
        auto& connection = m_connections[m_current];
        if (!connection)
            connection = connect();
        return *connection;
    }

    std::optional<Instant> m_start;
    QTemporaryDir m_folder;
    std::optional<client::LocalEngine> m_engine;
    std::map<std::string, std::unique_ptr<client::Connection>> m_connections;
    std::string m_current;
};

} // namespace freshet::test
