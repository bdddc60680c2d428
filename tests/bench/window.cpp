// How the real window behaves on a large workspace, and at rest on the sample. Each part needs a
// process of its own. usage: freshet_window_bench large [FOLDER] | worksheet | idle
#include "app/sample_shop.h"
#include "engine/monitor/records.h"
#include "tests/bench/large_workspace.h"
#include "ui/graph/canvas.h"
#include "ui/session/priority.h"
#include "ui/window/main_window.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QFile>
#include <QHeaderView>
#include <QPlainTextEdit>
#include <QSettings>
#include <QTableView>
#include <QTemporaryDir>
#include <QTest>
#include <QTimer>
#include <fmt/core.h>

#include <ctime>
#include <thread>

namespace freshet::bench {
namespace {

using namespace std::chrono_literals;

double milliseconds(const Stopwatch& stopwatch)
{
    return std::chrono::duration<double, std::milli>(stopwatch.elapsed()).count();
}

void report(std::string_view what, double figure, std::string_view unit, double target)
{
    fmt::print("{:<44} {:>8.1f} {:<2} of {:>4}  {}\n", what, figure, unit, target,
               figure <= target ? "" : "MISSED");
    (void)std::fflush(stdout);
}

// Runs the event loop until `done` or `limit`, and gives the longest that it failed to turn.
double longestStall(Duration limit, const std::function<bool()>& done = {})
{
    const Stopwatch total;
    Stopwatch turn;
    double longest = 0;
    QEventLoop loop;
    QTimer timer;
    timer.setTimerType(Qt::PreciseTimer);
    QObject::connect(&timer, &QTimer::timeout, [&] {
        longest = std::max(longest, milliseconds(std::exchange(turn, {})));
        if (total.elapsed() >= limit || (done && done()))
            loop.quit();
    });
    timer.start(2ms);
    loop.exec();
    if (done && !done())
        throw std::runtime_error("the window did not get there in time");
    return longest;
}

// From the keys to the finished picture.
double press(QWidget& window, const char* keys)
{
    const Stopwatch stopwatch;
    QTest::keySequence(&window, QKeySequence(keys));
    QCoreApplication::sendPostedEvents();
    QCoreApplication::sendPostedEvents(); // The paint that the new layout has asked for.
    return milliseconds(stopwatch);
}

void open(ui::MainWindow& window, std::function<ui::Connector(const std::stop_token&)> source)
{
    window.session().open({.open = std::move(source)});
    window.resize(1920, 1080);
    window.show();
    window.activateWindow();
    (void)longestStall(2min, [&] { return window.session().state() == ui::Session::State::Open; });
    const auto* runs = window.findChild<QAbstractItemView*>("runs");
    (void)longestStall(2min, [&] { return runs->model()->rowCount() > 0; });
    QCoreApplication::sendPostedEvents();
}

std::int64_t lastRun(client::Connection& connection)
{
    return monitor::readRuns(connection, "AFTER_RUN_ID => 0, RESULT_LIMIT => 1").at(0).id;
}

void large(int& argc, char** argv, const std::filesystem::path& folder)
{
    if (!std::filesystem::exists(folder))
        buildLargeWorkspace(folder);

    const Stopwatch start;
    const QApplication application(argc, argv);
    std::optional<client::LocalEngine> engine;
    ui::MainWindow window({});
    open(window, [&](const std::stop_token&) -> ui::Connector {
        engine.emplace(client::EngineOptions{folder});
        return [&] { return engine->connect(); };
    });
    report("First paint, with data", milliseconds(start), "ms", 1500);

    // Besides the scheduler's ticks, a source changes and its tables refresh all the time.
    const auto connection = engine.value().connect();
    const std::int64_t before = lastRun(*connection);
    const std::jthread writer([writing = engine->connect()](const std::stop_token& stop) {
        ui::yieldToWindow(); // As a worksheet's statements do.
        for (int round = 0; !stop.stop_requested(); ++round) {
            for (const std::string& statement : largeWorkspaceChange(round))
                (void)writing->execute({statement});
        }
    });

    const Stopwatch layout;
    report("First switch to Graph", press(window, "Ctrl+3"), "ms", 100);
    const auto* canvas = window.findChild<QWidget*>("graph")->findChild<ui::Canvas*>();
    const double drawing = longestStall(1min, [&] { return !canvas->drawing().cards.empty(); });
    report(fmt::format("Layout of {} nodes and {} edges", canvas->drawing().cards.size(),
                       canvas->drawing().dag.links.size()),
           milliseconds(layout), "ms", 3000);
    report("Longest stall meanwhile", std::max(drawing, longestStall(200ms)), "ms", 50);

    for (const auto& [name, keys] : {std::pair("Monitoring", "Ctrl+2"),
                                     {"Costs", "Ctrl+4"},
                                     {"Data", "Ctrl+1"},
                                     {"Graph", "Ctrl+3"}}) {
        report(fmt::format("Switch to {}", name), press(window, keys), "ms", 100);
        report(fmt::format("Longest stall in {}", name), longestStall(8s), "ms", 50);
    }
    fmt::print("{} refreshes ran meanwhile\n", lastRun(*connection) - before);
}

void worksheet(int& argc, char** argv)
{
    const QApplication application(argc, argv);
    const QTemporaryDir folder;
    const client::LocalEngine engine({folder.path().toStdString()});
    (void)engine.connect()->execute(
        {"CREATE DYNAMIC TABLE t TARGET_LAG = '1 hour' WAREHOUSE = compute_wh AS SELECT 1 n"});
    ui::MainWindow window({});
    open(window,
         [&](const std::stop_token&) -> ui::Connector { return [&] { return engine.connect(); }; });
    report("First switch to Worksheet", press(window, "Ctrl+5"), "ms", 100);
    (void)longestStall(200ms);
    auto* grid = window.findChild<QTableView*>("results");
    const auto measure = [](const char* what, const std::function<void()>& act,
                            const std::function<bool()>& done) {
        QTimer::singleShot(0, act);
        const double meanwhile = longestStall(2min, done);
        report(what, std::max(meanwhile, longestStall(500ms)), "ms", 50);
    };
    const auto always = [] { return true; };
    const auto run = [&](const QString& sql) {
        window.findChild<QPlainTextEdit*>("editor")->setPlainText(sql);
        (void)press(window, "Ctrl+Return");
    };

    const auto million = [&] {
        run("SELECT SEQ4() n, n * 1.5, 'row ' || n, DATEADD(second, n, '2026-01-01'::TIMESTAMP) "
            "FROM TABLE(GENERATOR(ROWCOUNT => 1000000)) ORDER BY n");
    };
    measure("Stall while 1,000,000 rows arrive", million,
            [&] { return grid->model()->rowCount() > 0; });
    measure(
        "Stall on going to their end", [&] { grid->scrollToBottom(); }, always);
    measure(
        "Stall on selecting them all", [&] { grid->selectAll(); }, always);
    measure(
        "Stall while they are sorted",
        [&] { grid->horizontalHeader()->setSortIndicator(0, Qt::DescendingOrder); },
        [&] { return grid->model()->index(0, 0).data() != "0"; });
    measure(
        "Stall while they are replaced", [&] { run("SELECT 1"); },
        [&] { return grid->model()->rowCount() == 1; });
}

// Linux tells it; elsewhere this is 0.
double residentMegabytes()
{
    QFile status("/proc/self/status");
    const QByteArray text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    return QString(text).section("VmRSS:", 1).section("kB", 0, 0).toDouble() / 1024;
}

void idle(int& argc, char** argv)
{
    constexpr auto span = 48s; // One tick of the scheduler.
    const QApplication application(argc, argv);
    ui::MainWindow window({});
    open(window, [](const std::stop_token&) -> ui::Connector {
        return
            [shop = std::make_shared<app::SampleShop>(app::SampleOptions(), [] { return false; })] {
                return shop->connect();
            };
    });
    window.resize(1280, 800);
    (void)longestStall(2s);

    const std::clock_t before = std::clock();
    QTimer::singleShot(span, Qt::PreciseTimer, [] { QCoreApplication::exit(); });
    QCoreApplication::exec();
    const double used = static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC;
    report("Idle on the sample, share of a core", 100 * used / (span / 1s), "%", 2);
    report("Idle on the sample, memory", residentMegabytes(), "MB", 300);
}

} // namespace
} // namespace freshet::bench

int main(int argc, char** argv)
{
    const QTemporaryDir scratch;
    QCoreApplication::setOrganizationName("freshet-bench");
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, scratch.path());
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    try {
        const std::string part = argc > 1 ? argv[1] : "";
        if (part == "idle")
            freshet::bench::idle(argc, argv);
        else if (part == "worksheet")
            freshet::bench::worksheet(argc, argv);
        else if (part == "large")
            freshet::bench::large(argc, argv,
                                  argc > 2 ? argv[2] : scratch.filePath("large").toStdString());
        else
            throw std::runtime_error(
                "usage: freshet_window_bench large [FOLDER] | worksheet | idle");
    } catch (const std::exception& error) {
        (void)std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
