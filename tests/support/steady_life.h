// A workspace in steady use on the simulated clock. Its live rows stay as many as they were, so
// whatever grows is Freshet's own.
#pragma once

#include "engine/monitor/records.h"

#include <QTemporaryDir>
#include <fmt/core.h>

#include <filesystem>
#include <fstream>

namespace freshet::test {

// It has dynamic tables, one of them Iceberg, a pipe, a stream with a task, an alert and events.
class SteadyLife {
public:
    static constexpr int roundsInDay = 4;
    static constexpr int items = 2000;

    // In the connection's current schema. It raises SqlError, as liveOneDay() does.
    explicit SteadyLife(client::Connection& connection) : m_connection(connection)
    {
        const std::string refreshed = "TARGET_LAG = '15 minutes' WAREHOUSE = compute_wh";
        run("CREATE EVENT TABLE events");
        run("ALTER ACCOUNT SET EVENT_TABLE = events");
        run("ALTER ACCOUNT SET LOG_LEVEL = INFO");
        run("CREATE TABLE readings (round INT, kind INT)");
        run("CREATE STAGE arrivals URL = 'file://" + m_files.path().toStdString() + "/'");
        run("CREATE PIPE feed AUTO_INGEST = TRUE AS COPY INTO readings FROM @arrivals");
        run(fmt::format("CREATE TABLE stock AS SELECT SEQ4() id, id % {} kind, 0::INT n, "
                        "UUID_STRING() note FROM TABLE(GENERATOR(ROWCOUNT => {}))",
                        kinds, items));
        run("CREATE DYNAMIC TABLE joined " + refreshed +
            " AS SELECT * FROM stock JOIN (SELECT kind, MAX(round) round FROM readings GROUP BY 1) "
            "USING (kind)");
        run("CREATE DYNAMIC ICEBERG TABLE totals " + refreshed +
            " EXTERNAL_VOLUME = 'SNOWFLAKE_MANAGED' CATALOG = 'SNOWFLAKE' "
            "AS SELECT kind, SUM(n) n FROM joined GROUP BY 1");
        run("CREATE STREAM changes ON TABLE stock");
        run("CREATE TABLE moves (n INT)");
        run("CREATE TASK count_moves WAREHOUSE = compute_wh SCHEDULE = '60 MINUTES' "
            "WHEN SYSTEM$STREAM_HAS_DATA('changes') "
            "AS INSERT OVERWRITE INTO moves SELECT COUNT(*) FROM changes");
        run("ALTER TASK count_moves RESUME");
        run("CREATE NOTIFICATION INTEGRATION mail TYPE = EMAIL ENABLED = TRUE");
        run("CREATE ALERT moved WAREHOUSE = compute_wh SCHEDULE = '240 MINUTES' "
            "IF (EXISTS (SELECT 1 FROM moves)) "
            "THEN CALL SYSTEM$SEND_EMAIL('mail', 'ops@example.com', 'Stock', 'It has moved.')");
        run("ALTER ALERT moved RESUME");
    }

    // Each round brings a file, changes every item and replaces a table. The files, readings and
    // events of the day before are deleted, as their owner would.
    void liveOneDay()
    {
        for (const int last = m_round + roundsInDay; m_round < last; ++m_round) {
            {
                std::ofstream file(fileOf(m_round));
                for (int kind = 0; kind < kinds; ++kind)
                    file << m_round << ',' << kind << '\n';
            }
            std::filesystem::remove(fileOf(m_round - roundsInDay));
            run(fmt::format("DELETE FROM readings WHERE round < {}", m_round - roundsInDay));
            run("DELETE FROM events WHERE timestamp < DATEADD(day, -1, SYSDATE())");
            run("UPDATE stock SET n = n + 1, note = UUID_STRING()");
            run("CREATE OR REPLACE TABLE report AS SELECT * FROM totals");
            run(fmt::format("CALL SYSTEM$WAIT({}, 'HOURS')", 24 / roundsInDay));
        }
    }

    // Whether every part has followed the last round, as a part that stalls would grow no more.
    [[nodiscard]] bool hasKeptUp()
    {
        const client::Reply reply = monitor::perform(
            m_connection,
            fmt::format("SELECT (SELECT SUM(n) FROM totals) = {0} * {1} "
                        "AND (SELECT MIN(round) FROM joined) = {1} - 1 "
                        "AND (SELECT n FROM moves) = 2 * {0} AND EXISTS (SELECT 1 FROM events) "
                        "AND (SELECT MAX(created) FROM TABLE(INFORMATION_SCHEMA."
                        "NOTIFICATION_HISTORY())) > DATEADD(hour, -5, CURRENT_TIMESTAMP())",
                        items, m_round));
        return reply.result.rows.at(0).at(0) == Value(true);
    }

private:
    static constexpr int kinds = 20;

    void run(const std::string& sql) { monitor::perform(m_connection, sql); }
    [[nodiscard]] std::filesystem::path fileOf(int round) const
    {
        return m_files.filePath(QString("%1.csv").arg(round)).toStdU16String();
    }

    client::Connection& m_connection;
    QTemporaryDir m_files;
    int m_round = 0;
};

} // namespace freshet::test
