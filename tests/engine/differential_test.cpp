// Builds random DAGs of dynamic tables over randomly changing rows, and compares each table with
// its query after every refresh. FRESHET_SEED and FRESHET_REFRESHES choose where to start and how
// long to go on.
#include "engine/base/text.h"
#include "engine/refresh/interval.h"
#include "tests/support/checks.h"
#include "tests/support/engine.h"

#include <QTest>
#include <fmt/args.h>
#include <fmt/format.h>

#include <random>

using namespace freshet;
using test::setting;

namespace {

// Every shape reads and gives the columns k (key), g (text), n (number) and f (float), so that any
// can stand on any other. Floats are multiples of 1/4, whose sums do not depend on their order.
constexpr const char* shapes[] = {
    "SELECT k, g, n, f FROM {0} x WHERE n > {2} OR g IS NULL",
    "SELECT k % 3 AS k, g || 'x' AS g, n + {2} AS n, -f AS f FROM {0} x",
    "SELECT k, 'c' AS g, IFF(n > {2}, 1, 0) AS n, 1::FLOAT AS f FROM {0} x",
    "SELECT x.k, y.g, x.n + y.n AS n, x.f FROM {0} x JOIN {1} y ON x.k = y.k",
    "SELECT x.k, y.g, x.n, y.f FROM {0} x, {1} y WHERE x.k = y.k AND x.n < y.n",
    "SELECT x.k, y.g, z.n, x.f FROM {0} x, {1} y, b z WHERE x.k = z.k AND y.n = z.n",
    "SELECT x.k, x.g, (12 / (x.n - y.n))::INT AS n, y.f FROM {0} x JOIN {0} y ON x.k = y.k AND x.n "
    "<> y.n",
    "SELECT x.k, y.g, y.n, x.f FROM {0} x LEFT JOIN {1} y ON x.k = y.k",
    "SELECT x.k, z.g, y.n, x.f FROM {0} x LEFT JOIN {1} y ON x.k = y.k AND y.n > {2} LEFT JOIN c z "
    "ON z.k = y.n",
    "SELECT y.k, x.g, x.n, y.f FROM {0} x RIGHT JOIN {1} y ON x.k = y.k AND x.n <= y.n",
    "SELECT x.k, x.g, x.n, x.f FROM {0} x LEFT JOIN {1} y ON x.g = y.g WHERE y.g IS NULL",
    "SELECT k, x.g, y.n, x.f FROM {0} x FULL JOIN {1} y USING (k)",
    "SELECT x.k, y.g, z.n, x.f FROM {0} x FULL JOIN {1} y ON x.n = y.n AND x.k > 1 FULL JOIN a z "
    "ON z.k = y.k",
    "SELECT x.k, y.g, y.n, x.f FROM {0} x LEFT JOIN {1} y ON x.k = y.k AND y.n IN (SELECT k FROM "
    "c)",
    "SELECT * FROM {0} x WHERE n <> {2}",
    "SELECT x.k, x.g, y.n, x.f FROM (SELECT k, g, f FROM {0} x) x JOIN (SELECT n FROM {1} y) y ON "
    "y.n = x.k",
    "SELECT * FROM {0} x UNION ALL SELECT * FROM {1} y",
    "SELECT * FROM {0} x UNION ALL SELECT 1, 'one', {2}, NULL UNION ALL SELECT * FROM {0} y",
    "SELECT * FROM {0} x UNION SELECT * FROM {1} y",
    "SELECT k, g, 0 AS n, 0::FLOAT AS f FROM (SELECT k, g FROM {0} x EXCEPT SELECT k, g FROM {1} "
    "y)",
    "SELECT k, 'i' AS g, k AS n, 0::FLOAT AS f FROM (SELECT k FROM {0} x INTERSECT SELECT n FROM "
    "{1} y)",
    "SELECT DISTINCT k, g, k AS n, 2::FLOAT AS f FROM {0} x",
    "SELECT k, 's' AS g, SUM(n) AS n, COUNT(f)::FLOAT AS f FROM {0} x GROUP BY k",
    "SELECT k, MAX(g) AS g, MIN(n) AS n, MAX(f) AS f FROM {0} x GROUP BY k",
    "SELECT COUNT(*) AS k, g, ROUND(AVG(n)) AS n, SUM(f) AS f FROM {0} x GROUP BY g",
    "SELECT k, g, SUM(n) AS n, MIN(f) AS f FROM {0} x GROUP BY k, g HAVING COUNT(*) > 1 OR SUM(n) "
    "> {2}",
    "SELECT COUNT(*) AS k, MIN(g) AS g, SUM(n) AS n, MAX(f) AS f FROM {0} x",
    "SELECT COUNT(DISTINCT k) AS k, MAX(g) AS g, COUNT(n) AS n, MIN(f) AS f FROM {0} x",
    "SELECT k, MIN(g) AS g, COUNT(DISTINCT n) + COUNT(*) AS n, MAX(f) AS f FROM {0} x GROUP BY k",
    "SELECT k, LISTAGG(g) WITHIN GROUP (ORDER BY g) AS g, COUNT(DISTINCT g) + COUNT(DISTINCT n) AS "
    "n, SUM(f) AS f FROM {0} x GROUP BY k",
    "SELECT k % 2 AS k, (ARRAY_AGG(n) WITHIN GROUP (ORDER BY n))::VARCHAR AS g, COUNT_IF(n > {2}) "
    "AS n, MEDIAN(f) AS f FROM {0} x GROUP BY 1",
    "SELECT k, g, SUM(n) + GROUPING(k, g) AS n, MAX(f) AS f FROM {0} x GROUP BY ROLLUP (k, g)",
    "SELECT k, 'p' AS g, pa AS n, pb::FLOAT AS f FROM (SELECT k, g, n % 100 AS n FROM {0} x) PIVOT "
    "(SUM(n) FOR g IN ('a' AS pa, 'b' AS pb))",
    "SELECT v AS k, name AS g, v AS n, f FROM (SELECT k::INT AS k, n::INT AS n, f FROM {0} x) "
    "UNPIVOT (v FOR name IN (k, n))",
    "SELECT * FROM {0} x QUALIFY ROW_NUMBER() OVER (PARTITION BY k ORDER BY n DESC, g, f) = 1",
    "SELECT k, g, r AS n, f FROM (SELECT *, ROW_NUMBER() OVER (PARTITION BY g ORDER BY n, k, f) AS "
    "r FROM {0} x) WHERE r <= 2",
    "SELECT * FROM {0} x QUALIFY RANK() OVER (PARTITION BY k, g ORDER BY n) = 1 AND n > 0",
    "SELECT k, g, SUM(n) OVER (PARTITION BY k ORDER BY n) AS n, MAX(f) OVER (PARTITION BY g) AS f "
    "FROM {0} x",
    "SELECT k, g, LAG(n) OVER (PARTITION BY k ORDER BY n, g, f) AS n, f FROM {0} x",
    "SELECT k, g, DENSE_RANK() OVER (ORDER BY n) AS n, f FROM {0} x",
    "SELECT * FROM {0} x ORDER BY n DESC, k, g, f LIMIT 3",
    "SELECT * FROM {0} x ORDER BY k, n, g, f LIMIT 2 OFFSET 1",
    "SELECT * FROM {0} x WHERE EXISTS (SELECT 1 FROM {1} y WHERE y.k = x.k AND y.n > {2})",
    "SELECT * FROM {0} x WHERE NOT EXISTS (SELECT 1 FROM {1} y WHERE y.k = x.k AND y.n <> x.n)",
    "SELECT * FROM {0} x WHERE k IN (SELECT n FROM {1} y)",
    "SELECT * FROM {0} x WHERE k NOT IN (SELECT n FROM {1} y WHERE g = 'a')",
    "SELECT * FROM {0} x WHERE (k, g) NOT IN (SELECT k, g FROM {1} y WHERE n > 3)",
    "SELECT * FROM {0} x WHERE n >= ALL (SELECT n FROM {1} y WHERE y.g = x.g) OR k = {2}",
    "SELECT * FROM {0} x WHERE n > (SELECT MIN(n) FROM {1} y)",
    "SELECT * FROM {0} x WHERE EXISTS (SELECT 1 FROM {1} y WHERE y.k = x.k AND y.n IN (SELECT n "
    "FROM c z WHERE z.g = x.g))",
    "SELECT k, (n IN (SELECT k FROM {1} y))::VARCHAR AS g, (SELECT SUM(n) FROM {1} y WHERE y.k = "
    "x.k) AS n, f FROM {0} x",
    "SELECT k, MAX(g) AS g, (SELECT COUNT(*) FROM {1} y WHERE y.n = x.k) AS n, MIN(f) AS f FROM "
    "{0} x GROUP BY k",
    "SELECT x.k, x.g, y.m AS n, x.f FROM {0} x, LATERAL (SELECT z.n + x.k AS m FROM {1} z WHERE "
    "z.k = x.k) y",
    "SELECT x.k, x.g, y.m AS n, x.f FROM {0} x, LATERAL (SELECT MAX(n) AS m FROM {1} z WHERE z.k = "
    "x.k) y",
    "SELECT e.index AS k, x.g, e.value::INT AS n, x.f FROM {0} x, LATERAL "
    "FLATTEN(ARRAY_CONSTRUCT_COMPACT(x.k, x.n), OUTER => TRUE) e",
    "WITH w AS (SELECT x.k, y.g, x.n, y.f FROM {0} x JOIN {1} y ON x.k = y.k) SELECT * FROM w "
    "WHERE n = (SELECT MAX(n) FROM w)",
    "WITH w AS (SELECT k, SUM(n) AS n FROM {0} x GROUP BY k) SELECT u.k, 'w' AS g, v.n, 0::FLOAT "
    "AS f FROM w u LEFT JOIN w v ON v.k = u.k + 1",
    "WITH r (k, g, n, f) AS (SELECT k, g, 0, f FROM {0} x WHERE k < 2 UNION ALL SELECT k, g, n + "
    "1, f FROM r WHERE n < 1) SELECT * FROM r",
    "SELECT x.k, MAX(x.g) AS g, COUNT(*) + COUNT(y.g) + COALESCE(SUM(y.n), 0) AS n, MIN(y.f) AS f "
    "FROM {0} x LEFT JOIN {1} y ON x.n = y.k AND y.n <> {2} GROUP BY 1",
    "SELECT COUNT(*) AS k, MAX(y.g) AS g, ROUND(AVG(y.n)) AS n, MAX(x.f) AS f FROM {0} x LEFT JOIN "
    "{1} y ON x.k = y.k AND x.g = y.g",
    "SELECT z.k, y.g, SUM(x.n) AS n, MAX(w.f) AS f FROM {0} x JOIN a z ON z.k = x.k JOIN {1} y ON "
    "y.k = x.n JOIN b w ON w.n = y.n AND w.k <= z.n GROUP BY 1, 2",
    "SELECT x.k, 'q' AS g, SUM((12 / (x.n - y.n))::INT) AS n, COUNT(*)::FLOAT AS f FROM {0} x JOIN "
    "{1} y ON x.k = y.k AND x.n <> y.n GROUP BY 1",
    "SELECT * FROM {0} x WHERE n <= (SELECT AVG(n) + x.k FROM {1} y WHERE y.k = x.k AND y.g = x.g "
    "AND y.f > 0) OR (SELECT COUNT(*) FROM c z WHERE z.n = x.k + 1) = {2}",
    "SELECT * FROM {0} x WHERE n > HOUR(CURRENT_TIMESTAMP()) % 5",
    "SELECT x.k, y.g, HOUR(CURRENT_TIMESTAMP()) % 2 AS n, x.f FROM {0} x LEFT JOIN {1} y ON x.k = "
    "y.k AND x.n < y.n + HOUR(CURRENT_TIMESTAMP()) % 3",
};

constexpr int tablesPerDag = 5;
constexpr std::size_t largestTable = 400;

struct Tally {
    int refreshes = 0;
    int idle = 0; // Those among them that found no source changed.
};

class Trial {
public:
    explicit Trial(unsigned seed) : m_random(seed)
    {
        constexpr std::int64_t thresholds[] = {0, 6, 1000};
        refresh::largeTableRows = thresholds[seed % std::size(thresholds)];
    }

    // Throws at the first difference.
    void run(int rounds, Tally& tally)
    {
        for (const std::string& table : m_sources) {
            execute("CREATE TABLE " + table + " (k INT, g VARCHAR, n INT, f FLOAT)");
            insertInto(table, pick(7));
        }
        for (int i = 0; i < tablesPerDag; ++i)
            addDynamicTable("d" + std::to_string(i));
        for (int round = 0; round < rounds && !m_tooLarge; ++round) {
            changeSources();
            if (pick(25) == 0) {
                m_script += "-- restart\n";
                m_engine.restart();
            }
            execute("ALTER DYNAMIC TABLE d0, d1, d2, d3, d4 REFRESH");
            for (const auto& [name, query] : m_tables)
                compare(name, query);
        }
        for (const auto& verdict : execute("CALL SYSTEM$VERIFY_DYNAMIC_TABLES()")) {
            if (verdict[1] != "OK")
                throw std::runtime_error(join(verdict, " "));
        }
        const auto counts =
            execute("SELECT COUNT(*), COUNT_IF(refresh_action = 'NO_DATA') "
                    "FROM TABLE(INFORMATION_SCHEMA.FRESHET_RUNS(RESULT_LIMIT => 10000)) "
                    "WHERE refresh_trigger = 'MANUAL'")[0];
        tally.refreshes += std::stoi(counts[0]);
        tally.idle += std::stoi(counts[1]);
    }

    [[nodiscard]] const std::string& script() const { return m_script; }

private:
    std::size_t pick(std::size_t count) { return m_random() % count; }

    test::TextRows execute(const std::string& sql)
    {
        m_script += sql + ";\n";
        return m_engine.run(sql);
    }

    std::string value(char column)
    {
        if (pick(7) == 0)
            return "NULL";
        if (column == 'g')
            return std::string("'") + "abc"[pick(3)] + "'";
        if (column == 'f')
            return fmt::format("{}", static_cast<double>(pick(9)) / 4);
        // Now and then a number at the edge of 64 bits, or past it.
        if (column == 'n' && pick(300) == 0)
            return pick(2) ? "9223372036854775807" : "100000000000000000000";
        return std::to_string(pick(6));
    }

    void insertInto(const std::string& table, std::size_t count)
    {
        std::vector<std::string> rows;
        while (rows.size() < count) {
            const std::vector<std::string> row{value('k'), value('g'), value('n'), value('f')};
            rows.insert(rows.end(), pick(5) == 0 ? 2 : 1, "(" + join(row, ", ") + ")");
        }
        if (!rows.empty())
            execute("INSERT INTO " + table + " VALUES " + join(rows, ", "));
    }

    void changeTable(const std::string& table)
    {
        const char tested = "kgn"[pick(3)];
        const char column = "kgnf"[pick(4)];
        const std::string where =
            fmt::format(" WHERE {} IS NOT DISTINCT FROM {}", tested, value(tested));
        const std::size_t kind = pick(40);
        if (kind == 0)
            execute("TRUNCATE TABLE " + table);
        else if (kind < 15)
            insertInto(table, 1 + pick(3));
        else if (kind < 27)
            execute("DELETE FROM " + table + where);
        else
            execute(fmt::format("UPDATE {} SET {} = {}{}", table, column, value(column), where));
    }

    void changeSources()
    {
        const bool together = pick(6) == 0;
        if (together)
            execute("BEGIN");
        for (std::size_t changes = 2 + pick(5); changes > 0; --changes)
            changeTable(m_sources[pick(3)]);
        if (together)
            execute(pick(4) == 0 ? "ROLLBACK" : "COMMIT");
        if (pick(5) == 0)
            execute("CALL SYSTEM$WAIT(1, 'HOURS')");
    }

    std::string query(std::size_t depth)
    {
        fmt::dynamic_format_arg_store<fmt::format_context> parts;
        for (int i = 0; i < 2; ++i)
            parts.push_back(depth > 0 && pick(3) == 0 ? "(" + query(depth - 1) + ")"
                                                      : m_sources[pick(m_sources.size())]);
        parts.push_back(pick(5));
        return fmt::vformat(shapes[pick(std::size(shapes))], parts);
    }

    void addDynamicTable(const std::string& name)
    {
        std::string text = query(pick(5) == 0 ? 2 : pick(2));
        if (pick(8) == 0) {
            execute("CREATE VIEW v" + name + " AS " + text);
            text = "SELECT * FROM v" + name;
        }
        execute(fmt::format("CREATE DYNAMIC TABLE {} TARGET_LAG = DOWNSTREAM WAREHOUSE = "
                            "compute_wh REFRESH_MODE = {} AS {}",
                            name, pick(12) == 0 ? "FULL" : "INCREMENTAL", text));
        m_tables.emplace_back(name, text);
        m_sources.push_back(name);
    }

    void compare(const std::string& name, const std::string& query)
    {
        const auto sorted = [&](const std::string& sql) {
            std::vector<std::string> rows;
            for (std::vector<std::string>& row : m_engine.run(sql)) {
                // Zero and minus zero are one value, and a group may show either.
                std::replace(row.begin(), row.end(), std::string("-0"), std::string("0"));
                rows.push_back(join(row, "|"));
            }
            std::ranges::sort(rows);
            return rows;
        };
        const auto stored = sorted("SELECT * FROM " + name);
        const auto expected = sorted(query);
        m_tooLarge = m_tooLarge || stored.size() > largestTable;
        if (stored != expected)
            throw std::runtime_error(fmt::format("{} has\n{}\nbut its query gives\n{}", name,
                                                 join(stored, "\n"), join(expected, "\n")));
    }

    std::mt19937 m_random;
    test::Engine m_engine;
    std::string m_script;
    std::vector<std::string> m_sources{"a", "b", "c"};
    std::vector<std::pair<std::string, std::string>> m_tables;
    bool m_tooLarge = false;
};

} // namespace

class DifferentialTest : public QObject {
    Q_OBJECT

private slots:
    void tablesEqualTheirQueries()
    {
        const int wanted = setting("FRESHET_REFRESHES", 1000);
        Tally tally;
        int failures = 0;
        for (int seed = setting("FRESHET_SEED", 1); tally.refreshes < wanted && failures < 10;
             ++seed) {
            Trial trial(seed);
            try {
                trial.run(20, tally);
            } catch (const std::exception& error) {
                fmt::print("-- Seed {} fails: {}\n-- Its statements:\n{}-- End\n", seed,
                           error.what(), trial.script());
                ++failures;
            }
            fmt::print("After seed {}: {} refreshes, {} of them NO_DATA\n", seed, tally.refreshes,
                       tally.idle);
            QVERIFY(std::fflush(stdout) == 0);
        }
        QCOMPARE(failures, 0);
    }
};

QTEST_GUILESS_MAIN(DifferentialTest)
#include "differential_test.moc"
