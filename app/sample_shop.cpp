#include "app/sample_shop.h"

#include "engine/monitor/records.h"
#include "engine/sql/splitter.h"

#include <QDir>
#include <QTemporaryDir>
#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include <condition_variable>
#include <fstream>

namespace freshet::app {
namespace {

using namespace std::chrono_literals;
namespace fs = std::filesystem;

constexpr auto historyLength = 60min;
constexpr auto historyStep = 2min;
// Short enough that the table recovers before five failures suspend it.
constexpr auto brokenAt = 38min;
constexpr auto mendedAt = 40min;
constexpr auto orderInterval = 10s;
// Written once the shop is whole. Nothing is ever built in a folder that holds anything else.
constexpr const char* markerName = "sample";

std::vector<std::string> script(std::initializer_list<const char*> names)
{
    std::vector<std::string> statements;
    for (const char* name : names) {
        QFile file(QString(":/sample/%1.sql").arg(name));
        if (!file.open(QIODevice::ReadOnly))
            throw SqlError(ErrorCode::Internal, fmt::format("the sample has no script {}", name));
        for (auto& statement : sql::Splitter().feed(file.readAll().toStdString()))
            statements.push_back(std::move(statement.text));
    }
    return statements;
}

void playHistory(const fs::path& workspace, const Clock& present,
                 const std::function<bool()>& cancelled)
{
    Instant time = present.now() - historyLength;
    const auto connection = client::LocalEngine({workspace, time}).connect();
    const auto run = [&](const std::vector<std::string>& statements) {
        for (const std::string& statement : statements) {
            if (cancelled())
                throw SqlError(ErrorCode::Cancelled, "the sample was cancelled");
            monitor::perform(*connection, statement);
        }
    };
    const auto wait = [&](Duration duration) {
        run({fmt::format("CALL SYSTEM$WAIT({}, 'SECONDS')", duration / 1s)});
        time += std::chrono::floor<std::chrono::seconds>(duration);
    };

    run(script({"shop", "bulk"}));
    for (auto elapsed = 0min; elapsed < historyLength; elapsed += historyStep) {
        run(script({"trade"}));
        if (elapsed == brokenAt)
            run(script({"break"}));
        if (elapsed == mendedAt)
            run(script({"mend"}));
        wait(historyStep);
    }
    wait(std::max(present.now() - time, Duration())); // The real clock has moved on meanwhile.
}

void build(const fs::path& workspace, const Clock& present, const std::function<bool()>& cancelled)
{
    if (fs::exists(workspace) && !(fs::is_directory(workspace) && fs::is_empty(workspace))) {
        throw SqlError(
            ErrorCode::InvalidValue,
            fmt::format("{} is not empty, and does not hold the sample", workspace.string()), {},
            "Name a new or empty folder for the sample.");
    }
    // Built aside and moved in whole, so that neither a failure nor a kill leaves half a shop.
    const fs::path target = fs::weakly_canonical(fs::absolute(workspace / "")).parent_path();
    fs::create_directories(target.parent_path());
    const QTemporaryDir aside(QString::fromStdString(target.string()) + ".building");
    if (!aside.isValid())
        throw SqlError(ErrorCode::Storage, aside.errorString().toStdString());
    const fs::path staging = aside.path().toStdString();
    playHistory(staging, present, cancelled);
    std::ofstream(staging / markerName) << "This workspace holds Freshet's sample shop.\n";
    fs::rename(staging, target);
}

void feed(const std::stop_token& stop, const std::unique_ptr<client::Connection>& connection)
{
    const std::vector<std::string> trade = script({"trade"});
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any sleeper;
    while (!sleeper.wait_for(lock, stop, orderInterval, [&] { return stop.stop_requested(); })) {
        for (const std::string& statement : trade) {
            if (const client::Reply reply = connection->execute({statement}); reply.failure)
                spdlog::warn("The sample could not trade: {}", reply.failure->error.message);
        }
    }
}

} // namespace

SampleShop::SampleShop(const SampleOptions& options, const std::function<bool()>& cancelled)
{
    if (!options.workspace) {
        m_temporary = std::make_unique<QTemporaryDir>(QDir::temp().filePath("freshet-sample"));
        if (!m_temporary->isValid())
            throw SqlError(ErrorCode::Storage, m_temporary->errorString().toStdString());
    }
    const fs::path workspace =
        m_temporary ? fs::path(m_temporary->filePath("shop").toStdString()) : *options.workspace;
    if (!fs::exists(workspace / markerName))
        build(workspace, Clock(options.simulatedNow), cancelled);
    m_engine.emplace(client::EngineOptions{.workspace = workspace,
                                           .simulatedStart = options.simulatedNow,
                                           .leaveSimulation = !options.simulatedNow});
    m_engine->host();
    if (!options.simulatedNow && m_engine->isOwner())
        m_feeder = std::jthread(feed, connect());
}

SampleShop::~SampleShop() = default;

std::vector<std::string> SampleShop::breakScript()
{
    return script({"break", "refresh"});
}

std::vector<std::string> SampleShop::mendScript()
{
    return script({"mend", "refresh"});
}

} // namespace freshet::app
