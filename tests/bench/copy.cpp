// COPY of a large CSV file, beside DuckDB's own with all its defaults.
#include "engine/base/text.h"
#include "engine/sample_data/tpch.h"
#include "engine/storage/duck.h"
#include "engine/storage/physical.h"
#include "tests/bench/bench.h"
#include "tests/bench/process.h"

#include <QFile>

namespace freshet::bench {
namespace {

constexpr std::int64_t rows = 7'900'000; // A gigabyte of LINEITEM.
constexpr int rounds = 3;

const sample_data::SampleTable& lineItems()
{
    return *std::ranges::find_if(sample_data::sampleTables(), [](const auto& table) {
        return table.schema == "TPCH_SF10" && table.name == "LINEITEM";
    });
}

// Comments hold commas, so some fields are enclosed.
void writeFile(const std::string& path)
{
    storage::Database database({}, storage::Database::OtherFiles::Open);
    storage::Link link(database);
    sample_data::registerGenerators(link);
    link.run(fmt::format("SET threads = 1; COPY (FROM {} LIMIT {}) TO {} (HEADER false)",
                         lineItems().source, rows, storage::stringSql(path)));
}

double loadIntoFreshet(const std::string& path)
{
    test::Engine engine;
    engine.run("CREATE TABLE t LIKE snowflake_sample_data.tpch_sf10.lineitem");
    const double time = milliseconds([&] {
        engine.run(
            fmt::format("COPY INTO t FROM {} FILE_FORMAT = (FIELD_OPTIONALLY_ENCLOSED_BY = '\"')",
                        quoteText("file://" + path)));
    });
    if (engine.run("SELECT COUNT(*) FROM t")[0][0] != std::to_string(rows))
        throw std::runtime_error("COPY lost rows");
    // Closing pays for any checkpoint that is owed.
    return time + milliseconds([&] { engine.close(); });
}

double loadIntoDuckDb(const std::string& path)
{
    const QTemporaryDir folder;
    storage::Handle<duckdb_database, duckdb_close> database;
    storage::Handle<duckdb_connection, duckdb_disconnect> connection;
    std::vector<std::string> columns;
    for (const ResultColumn& column : lineItems().columns)
        columns.push_back(column.name + " " +
                          storage::physicalType(column.type, storage::Width::Narrow));
    const auto run = [&](const std::string& sql) {
        if (duckdb_query(connection.get(), sql.c_str(), nullptr) != DuckDBSuccess)
            throw std::runtime_error("DuckDB failed at " + sql);
    };
    duckdb_open(folder.filePath("bare.duckdb").toUtf8().constData(), database.out());
    duckdb_connect(database.get(), connection.out());
    run("CREATE TABLE t (" + join(columns, ", ") + ")");
    return milliseconds([&] {
        run(fmt::format("COPY t FROM {} (HEADER false, QUOTE '\"'); CHECKPOINT",
                        storage::stringSql(path)));
    });
}

} // namespace

void copyLargeFile()
{
    const QTemporaryDir folder;
    const QString file = folder.filePath("lineitem.csv");
    const std::string path = file.toStdString();
    writeFile(path);
    resetPeakMemory();
    const double ours = median(rounds, [&](int) { return loadIntoFreshet(path); });
    const std::string peak = fmt::format("peak memory {:.2f} GB", peakMemory() / 1e9);
    report(fmt::format("COPY of {:.2f} GB, over DuckDB's",
                       static_cast<double>(QFile(file).size()) / 1e9),
           ours, median(rounds, [&](int) { return loadIntoDuckDb(path); }), peak);
}

} // namespace freshet::bench
