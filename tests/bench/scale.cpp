// How processor time and memory grow from a usual size to ten times it. Each size runs in a process
// of its own, so that neither starts with memory that the other has left.
#include "engine/monitor/reader.h"
#include "tests/bench/bench.h"
#include "tests/bench/large_workspace.h"
#include "tests/bench/process.h"

#include <QProcess>

#include <algorithm>
#include <fstream>

namespace freshet::bench {
namespace {

// Makes this program the process for one size: "tables 1000".
constexpr const char* sizeVariable = "FRESHET_BENCH_ONE_SIZE";
constexpr int quickRounds = 5;

// Prints the step's name, its mean processor time and its peak memory, for the parent to read.
void measure(std::string_view step, const std::function<void()>& work, int rounds = 1)
{
    resetPeakMemory();
    const double before = processorTime();
    for (int round = 0; round < rounds; ++round)
        work();
    fmt::print("{}\t{}\t{}\n", step, (processorTime() - before) / rounds, peakMemory());
}

void measure(std::string_view step, test::Engine& engine, const std::string& sql, int rounds = 1)
{
    measure(
        step, [&] { (void)engine.run(sql); }, rounds);
}

void measureOpening(test::Engine& engine)
{
    engine.close();
    measure("opening", [&] { engine.restart(); });
}

void expectCount(test::Engine& engine, const std::string& count, int wanted)
{
    if (const std::string found = engine.run(count).at(0).at(0); found != std::to_string(wanted))
        throw std::runtime_error(fmt::format("{} gave {} instead of {}", count, found, wanted));
}

void createDynamicTable(test::Engine& engine, const std::string& name, const std::string& query)
{
    engine.run(
        fmt::format("CREATE DYNAMIC TABLE {} TARGET_LAG = '2 minutes' WAREHOUSE = compute_wh AS {}",
                    name, query));
}

// Chains of ten, each over a source of one row.
void createChains(test::Engine& engine, int tables)
{
    for (int table = 0; table < tables; ++table) {
        const bool first = table % 10 == 0;
        if (first)
            engine.run(fmt::format("CREATE TABLE s{} AS SELECT 1::INT n", table));
        createDynamicTable(engine, fmt::format("d{}", table),
                           first ? fmt::format("SELECT n FROM s{}", table)
                                 : fmt::format("SELECT n FROM d{}", table - 1));
    }
}

void measureRows(int rows)
{
    const QTemporaryDir folder;
    const std::string path = folder.filePath("orders.csv").toStdString();
    {
        std::ofstream file(path);
        for (int id = 0; id < rows; ++id)
            file << id << ',' << id % (rows / 10) << ',' << id % 997 << ".25,order " << id << '\n';
    }
    test::Engine engine;
    engine.run("CREATE TABLE orders (id INT, customer INT, amount NUMBER(10, 2), note STRING)");
    engine.run(fmt::format("CREATE TABLE customers AS SELECT SEQ4() customer, 'customer ' || "
                           "customer name FROM TABLE(GENERATOR(ROWCOUNT => {}))",
                           rows / 10));
    // Each restart pays the checkpoint that is owed, which only the large size would pay unasked.
    measure("COPY", [&] {
        engine.run("COPY INTO orders FROM 'file://" + path + "'");
        engine.restart();
    });
    measure("first build", [&] {
        createDynamicTable(engine, "named", "SELECT * FROM orders JOIN customers USING (customer)");
        createDynamicTable(engine, "totals",
                           "SELECT name, SUM(amount) a, COUNT(*) n FROM named GROUP BY 1");
        engine.restart();
    });
    for (const auto& [step, changed] : {std::pair{"refresh of 1% of the rows", "id % 100 = 7"},
                                        {"refresh of 1,000 rows", "id < 1000"}}) {
        engine.run(fmt::format("UPDATE orders SET amount = amount + 1 WHERE {}", changed));
        measure(step, engine, "ALTER DYNAMIC TABLE totals REFRESH");
    }
    expectCount(engine, "SELECT SUM(n) FROM totals", rows);
}

void measureTables(int tables)
{
    const std::string round = "CALL SYSTEM$WAIT(96, 'SECONDS')";
    test::Engine engine;
    measure("creating all", [&] { createChains(engine, tables); });
    engine.run(round); // The first after a change to the catalog binds every query again.
    measure("a round with no changes", engine, round, quickRounds);
    for (int table = 0; table < tables; table += 10)
        engine.run(fmt::format("UPDATE s{} SET n = 2", table));
    measure("a round that changes all", engine, round);
    expectCount(engine, "SELECT n FROM d9", 2);
    measure("SHOW DYNAMIC TABLES", engine, "SHOW DYNAMIC TABLES", quickRounds);
    measure(
        "the monitor's snapshot", [&] { (void)monitor::readSnapshot(*engine.connect()); },
        quickRounds);
    measure("closing", [&] { engine.close(); });
    measureOpening(engine);
}

void measureFiles(int files)
{
    constexpr int rowsInFile = 10;
    const QTemporaryDir folder;
    int written = 0;
    const auto write = [&] {
        std::ofstream file(folder.filePath(QString("%1.csv").arg(++written)).toStdString());
        for (int n = 0; n < rowsInFile; ++n)
            file << written << ',' << n << ",a few words of text\n";
    };
    test::Engine engine;
    engine.run("CREATE TABLE copied (file INT, n INT, note STRING)");
    engine.run("CREATE TABLE piped LIKE copied");
    engine.run("CREATE STAGE s URL = 'file://" + folder.path().toStdString() + "/'");
    engine.run("CREATE PIPE p AUTO_INGEST = TRUE AS COPY INTO piped FROM @s");
    while (written < files)
        write();

    const std::string copy = "COPY INTO copied FROM @s";
    const std::string pipe = "CALL SYSTEM$WAIT(1, 'SECONDS')";
    measure("LIST", engine, "LIST @s");
    measure("COPY of all", engine, copy);
    measure("a pipe's load of all", engine, pipe);
    const auto oneMore = [&](std::string_view step, const std::function<std::string()>& sql) {
        measure(
            step,
            [&] {
                write();
                engine.run(sql());
            },
            quickRounds);
    };
    oneMore("COPY of one more, by name",
            [&] { return fmt::format("{} FILES = ('{}.csv')", copy, written); });
    oneMore("COPY of one more, found", [&] { return std::string(copy); });
    oneMore("a pipe's load of one more", [&] { return std::string(pipe); });
    engine.run(copy);
    for (const std::string table : {"copied", "piped"})
        expectCount(engine, "SELECT COUNT(*) FROM " + table, written * rowsInFile);
}

void measureHistory(int refreshes)
{
    constexpr int tables = 100;
    test::Engine engine;
    createChains(engine, tables);
    const monitor::Snapshot snapshot = monitor::readSnapshot(*engine.connect());
    engine.close();
    writePast(engine.folder(), snapshot, test::Engine::start, refreshes / tables);

    measureOpening(engine);
    const auto function = [&](std::string_view step, const std::string& call) {
        measure(step, engine, "SELECT * FROM TABLE(INFORMATION_SCHEMA." + call + ")", quickRounds);
    };
    function("the latest refreshes", "DYNAMIC_TABLE_REFRESH_HISTORY()");
    function("one table's refreshes", "DYNAMIC_TABLE_REFRESH_HISTORY(NAME => 'd7')");
    function("DYNAMIC_TABLES", "DYNAMIC_TABLES()");
    measure(
        "the monitor's snapshot", [&] { (void)monitor::readSnapshot(*engine.connect()); },
        quickRounds);
    measure("all refreshes, by ACCOUNT_USAGE", [&] {
        expectCount(engine,
                    "SELECT COUNT(*) FROM snowflake.account_usage.dynamic_table_refresh_history "
                    "WHERE refresh_trigger = 'SCHEDULED'",
                    refreshes / tables * tables);
    });
}

struct Dimension {
    const char* name;
    int usual;
    void (*run)(int size);
};

constexpr Dimension dimensions[] = {{"rows", 500'000, measureRows},
                                    {"tables", 100, measureTables},
                                    {"files", 2000, measureFiles},
                                    {"refreshes", 100'000, measureHistory}};

// The fields of each line that measure() printed.
QList<QStringList> stepsAt(const Dimension& dimension, int size)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert(sizeVariable, QString("%1 %2").arg(dimension.name).arg(size));
    QProcess child;
    child.setProcessEnvironment(environment);
    child.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    child.start(QString::fromStdString(std::filesystem::read_symlink("/proc/self/exe").string()),
                {"scale"});
    if (!child.waitForFinished(-1) || child.exitStatus() != QProcess::NormalExit ||
        child.exitCode() != 0)
        throw std::runtime_error(fmt::format("the run with {} {} failed", size, dimension.name));
    QList<QStringList> steps;
    for (const QString& line : QString::fromUtf8(child.readAllStandardOutput()).split('\n')) {
        if (line.contains('\t'))
            steps << line.split('\t');
    }
    return steps;
}

void compareSizes(const Dimension& dimension, int usual)
{
    const QList<QStringList> small = stepsAt(dimension, usual);
    const QList<QStringList> large = stepsAt(dimension, 10 * usual);
    fmt::print("{} {} over {}: processor time, and peak memory\n", 10 * usual, dimension.name,
               usual);
    for (qsizetype i = 0; i < small.size(); ++i) {
        const double more = large[i][2].toDouble() / 1e6;
        const double less = small[i][2].toDouble() / 1e6;
        report("  " + small[i][0].toStdString(), large[i][1].toDouble() * 1000,
               small[i][1].toDouble() * 1000,
               fmt::format("{:5.0f} MB / {:4.0f} MB = {:4.1f}", more, less, more / less));
    }
}

} // namespace

void tenTimesTheSize()
{
    const QStringList oneSize = qEnvironmentVariable(sizeVariable).split(' ');
    const int percent = qEnvironmentVariableIntValue("FRESHET_BENCH_PERCENT");
    for (const Dimension& dimension : dimensions) {
        if (oneSize.size() < 2)
            compareSizes(dimension,
                         dimension.usual / 100 * (percent > 0 ? std::max(percent, 10) : 100));
        else if (oneSize[0] == dimension.name)
            dimension.run(oneSize[1].toInt());
    }
}

} // namespace freshet::bench
