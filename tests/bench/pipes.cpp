// How soon a pipe loads what is dropped in its folder, on the real clock and with its defaults.
#include "tests/bench/bench.h"

#include <algorithm>
#include <fstream>
#include <thread>

namespace freshet::bench {
namespace {

using namespace std::chrono_literals;

constexpr int manyFiles = 10'000;
constexpr int rowsInAFile = 10;

class DropFolder {
public:
    DropFolder()
    {
        run("CREATE TABLE t (file INT, n INT, note STRING)");
        run("CREATE STAGE s URL = 'file://" + m_files.path().toStdString() + "/'");
        run("CREATE PIPE p AUTO_INGEST = TRUE AS COPY INTO t FROM @s");
    }

    // From the first byte written until a query sees the last row.
    double millisecondsFor(int files)
    {
        return milliseconds([&] {
            for (const int last = m_dropped + files; m_dropped < last; ++m_dropped) {
                std::ofstream file(
                    m_files.filePath(QString("%1.csv").arg(m_dropped)).toStdString());
                for (int n = 0; n < rowsInAFile; ++n)
                    file << m_dropped << ',' << n << ",a few words of text\n";
            }
            const std::string expected = std::to_string(m_dropped * rowsInAFile);
            for (const Stopwatch waited; run("SELECT COUNT(*) FROM t")[0][0] != expected;) {
                if (waited.elapsed() > 5min)
                    throw std::runtime_error("the pipe did not load exactly the rows dropped");
                std::this_thread::sleep_for(20ms);
            }
        });
    }

    void reportLatency(std::string_view what)
    {
        double slowest = 0;
        const double typical = median(7, [&](int round) {
            std::this_thread::sleep_for(round * 70ms); // To land anywhere between two looks.
            const double time = millisecondsFor(1);
            slowest = std::max(slowest, time);
            return time;
        });
        fmt::print("{}: median {:.0f} ms, slowest {:.0f} ms\n", what, typical, slowest);
    }

private:
    test::TextRows run(const std::string& sql)
    {
        const client::Reply reply = m_connection->execute({sql});
        if (reply.failure)
            throw std::runtime_error(reply.failure->description);
        return test::asText(reply.result);
    }

    QTemporaryDir m_files;
    QTemporaryDir m_workspace;
    std::unique_ptr<client::Connection> m_connection =
        client::LocalEngine({m_workspace.path().toStdU16String()}).connect();
    int m_dropped = 0;
};

} // namespace

void pipes()
{
    DropFolder folder;
    folder.reportLatency("one file");
    fmt::print("{} files: {:.0f} ms\n", manyFiles, folder.millisecondsFor(manyFiles));
    folder.reportLatency("one more file beside them");
}

} // namespace freshet::bench
