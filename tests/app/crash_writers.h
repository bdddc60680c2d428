// The writers of crash_test: each makes random steps, and knows what every step should leave.
#pragma once

#include <QDir>
#include <QStringList>

#include <functional>
#include <map>
#include <random>

namespace freshet::tests {

// Numbers that a writer expects in the workspace, each under a name. None is 0.
using Facts = std::map<QString, qint64>;
// Rows as "a|b".
using Query = std::function<QStringList(const QString&)>;

// Statements that take effect together, with the last of them.
struct Step {
    QStringList statements;
    Facts after;
};

class Writer {
public:
    explicit Writer(unsigned seed) : m_random(seed) {}
    virtual ~Writer() = default;

    [[nodiscard]] virtual QStringList schema() const { return {}; }
    [[nodiscard]] virtual Step next(const Facts& before) = 0;
    // Rows as "name|number".
    [[nodiscard]] virtual QStringList factsIn(const Query& query) const = 0;

    int below(int limit) { return static_cast<int>(m_random() % limit); }

private:
    std::mt19937 m_random;
};

// DML, transactions, DDL and refreshes. All bankers share two tables, and each has its own
// accounts.
class Banker : public Writer {
public:
    static constexpr int accountCount = 3;

    Banker(unsigned seed, int number) : Writer(seed), m_first(number * accountCount) {}

    [[nodiscard]] QStringList schema() const override
    {
        return {
            QString(
                "INSERT INTO accounts SELECT %1 + SEQ8(), 0 FROM TABLE(GENERATOR(ROWCOUNT => %2))")
                .arg(m_first)
                .arg(accountCount),
            totalsDefinition()};
    }

    [[nodiscard]] Step next(const Facts& before) override
    {
        Step step{{}, before};
        const int kind = below(11);
        if (kind < 3) {
            change(step);
        } else if (kind < 6) {
            transaction(step, before);
        } else if (kind < 8) {
            copyRenameOrDrop(step);
        } else {
            step.statements << (kind < 10
                                    ? QString("ALTER DYNAMIC TABLE totals%1 REFRESH").arg(m_first)
                                    : totalsDefinition());
            for (int id = m_first; id < m_first + accountCount; ++id)
                step.after[fact("total", id)] =
                    step.after[fact("balance", id)] * step.after[fact("events", id)];
        }
        return step;
    }

    [[nodiscard]] QStringList factsIn(const Query& query) const override
    {
        QStringList rows =
            query(QString("SELECT 'total ' || id, total FROM totals%1 UNION ALL "
                          "SELECT 'balance ' || id, balance FROM accounts WHERE %2 UNION ALL "
                          "SELECT 'events ' || id, COUNT(*) FROM events WHERE %2 GROUP BY id")
                      .arg(m_first)
                      .arg(owned()));
        for (const QString& row : query(QString("SHOW TERSE TABLES LIKE 'COPY%1%'").arg(m_first)))
            rows << query(QString("SELECT '%1', COUNT(*) + 1 FROM %1").arg(row.section('|', 1, 1)));
        return rows;
    }

private:
    static QString fact(const char* kind, int id) { return QString("%1 %2").arg(kind).arg(id); }

    [[nodiscard]] QString owned() const
    {
        return QString("id BETWEEN %1 AND %2").arg(m_first).arg(m_first + accountCount - 1);
    }

    [[nodiscard]] QString totalsDefinition() const
    {
        return QString("CREATE OR REPLACE DYNAMIC TABLE totals%1 TARGET_LAG = DOWNSTREAM WAREHOUSE "
                       "= compute_wh AS "
                       "SELECT id, SUM(balance) AS total FROM joined WHERE %2 GROUP BY id")
            .arg(m_first)
            .arg(owned());
    }

    void change(Step& step)
    {
        const int id = m_first + below(accountCount);
        if (below(3) == 0) {
            const int amount = 1 + below(100);
            step.statements
                << QString("UPDATE accounts SET balance = balance + %1 WHERE id >= %2 AND %3")
                       .arg(amount)
                       .arg(id)
                       .arg(owned());
            for (int other = id; other < m_first + accountCount; ++other)
                step.after[fact("balance", other)] += amount;
        } else if (step.after[fact("events", id)] > 3'000) {
            step.statements << QString("DELETE FROM events WHERE id = %1").arg(id);
            step.after[fact("events", id)] = 0;
        } else {
            // The largest span several of DuckDB's row groups, which it commits another way.
            const int rows = 1 + below(below(40) == 0 ? 300'000 : 4'000);
            step.statements
                << QString(
                       "INSERT INTO events SELECT %1, SEQ8() FROM TABLE(GENERATOR(ROWCOUNT => %2))")
                       .arg(id)
                       .arg(rows);
            step.after[fact("events", id)] += rows;
        }
    }

    void transaction(Step& step, const Facts& before)
    {
        for (int count = 2 + below(3); count > 0; --count)
            change(step);
        // Locks are taken in one order, so that no statement is the victim of a deadlock.
        std::stable_partition(
            step.statements.begin(), step.statements.end(),
            [](const QString& statement) { return statement.startsWith("UPDATE"); });
        const bool commits = below(4) > 0;
        step.statements.prepend("BEGIN");
        step.statements << (commits ? "COMMIT" : "ROLLBACK");
        if (!commits)
            step.after = before;
    }

    // A copy's fact is one more than its rows, so that an empty one has a fact too.
    void copyRenameOrDrop(Step& step)
    {
        const QString name = QString("COPY%1_%2").arg(m_first).arg(below(3));
        const QString other = QString("COPY%1_%2").arg(m_first).arg(below(3));
        if (!step.after.contains(name) || below(2) == 0) {
            const int id = m_first + below(accountCount);
            step.statements
                << QString("CREATE OR REPLACE TABLE %1 AS SELECT * FROM events WHERE id = %2")
                       .arg(name)
                       .arg(id);
            step.after[name] = step.after[fact("events", id)] + 1;
            return;
        }
        if (step.after.emplace(other, step.after[name]).second)
            step.statements << QString("ALTER TABLE %1 RENAME TO %2").arg(name, other);
        else
            step.statements << "DROP TABLE " + name;
        step.after.erase(name);
    }

    int m_first;
};

// COPY, which must load each file once, and a stream of what it loads.
class Loader : public Writer {
public:
    static constexpr int fileCount = 8;

    Loader(unsigned seed, const QString& folder) : Writer(seed), m_folder(folder)
    {
        QDir().mkpath(folder);
        for (int number = 0; number < fileCount; ++number) {
            QFile file(QString("%1/%2.csv").arg(folder).arg(number));
            if (file.open(QIODevice::WriteOnly))
                file.write((QByteArray::number(number) + ",text\n").repeated(linesOf(number)));
        }
    }

    [[nodiscard]] QStringList schema() const override
    {
        return {"CREATE STAGE files URL = 'file://" + m_folder + "'",
                "CREATE TABLE loaded (file INT, note VARCHAR)",
                "CREATE STREAM changes ON TABLE loaded", "CREATE TABLE consumed (lines INT)"};
    }

    [[nodiscard]] Step next(const Facts& before) override
    {
        Step step{{}, before};
        if (const int kind = below(8); kind == 0) {
            step.statements << "TRUNCATE TABLE loaded";
            std::erase_if(step.after,
                          [](const auto& fact) { return fact.first.startsWith("file"); });
        } else if (kind < 3) {
            step.statements << "INSERT INTO consumed SELECT SUM(IFF(METADATA$ACTION = 'INSERT', 1, "
                               "-1)) FROM changes";
            step.after["consumed"] = 0;
            for (const auto& [name, lines] : before)
                step.after["consumed"] += name.startsWith("file") ? lines : 0;
        } else {
            const int first = below(fileCount - 1);
            step.statements << QString("COPY INTO loaded FROM @files FILES = ('%1.csv', '%2.csv')")
                                   .arg(first)
                                   .arg(first + 1);
            for (const int number : {first, first + 1})
                step.after[QString("file %1").arg(number)] = linesOf(number);
        }
        return step;
    }

    [[nodiscard]] QStringList factsIn(const Query& query) const override
    {
        return query("SELECT 'file ' || file, COUNT(*) FROM loaded GROUP BY file UNION ALL "
                     "SELECT 'consumed', COALESCE(SUM(lines), 0) FROM consumed");
    }

private:
    static int linesOf(int file) { return 200 << file; }

    QString m_folder;
};

// Moves the clock, and so runs the scheduled refreshes, the purges and their checkpoints.
class Timekeeper : public Writer {
public:
    using Writer::Writer;

    [[nodiscard]] Step next(const Facts& before) override
    {
        return {{"CALL SYSTEM$WAIT(10, 'MINUTES')"}, before};
    }
    [[nodiscard]] QStringList factsIn(const Query&) const override { return {}; }
};

} // namespace freshet::tests
