#include "engine/client/link/host.h"

#include "engine/base/statement_thread.h"
#include "engine/client/link/wire.h"
#include "engine/load/store/folder_store.h"
#include "engine/load/store/private_file.h"

#include <QLocalServer>
#include <QLocalSocket>
#include <QThread>
#include <fmt/core.h>

#include <future>
#include <list>

namespace freshet::client::link {
namespace {

namespace fs = std::filesystem;

constexpr std::chrono::milliseconds idleGlance(250);
constexpr std::chrono::seconds greetingPatience(2);
constexpr std::uint64_t longestGreeting = 65'536;
constexpr std::size_t longestSocketPath = 80; // Systems allow about 100 bytes, and Qt adds some.

// Hands each connection on as a descriptor, since a socket belongs to the thread that made it.
class Door : public QLocalServer {
public:
    std::function<void(quintptr)> enter;

private:
    void incomingConnection(quintptr descriptor) override { enter(descriptor); }
};

// In the workspace if it can be, so that a kill leaves nothing elsewhere.
bool openDoor(Door& door, const fs::path& workspace)
{
    door.setSocketOptions(QLocalServer::UserAccessOption);
    const std::string inside = load::pathText(load::privateFolder(workspace) / "socket");
    if (inside.starts_with('/') && inside.size() <= longestSocketPath) {
        QLocalServer::removeServer(QString::fromStdString(inside));
        if (door.listen(QString::fromStdString(inside)))
            return true;
    }
    return door.listen(QString::fromStdString("freshet-" + load::newSecret().substr(0, 24)));
}

} // namespace

struct Host::Parts {
    struct Visit {
        std::atomic<bool> over = false;
        std::optional<StatementThread> thread;
    };

    Parts(LocalEngine owned, const fs::path& folder)
        : engine(std::move(owned)), workspace(fs::canonical(folder))
    {
    }
    ~Parts()
    {
        std::error_code ignored;
        fs::remove(load::privateFolder(workspace) / addressFile, ignored);
        closing = true;
        if (doorkeeper)
            doorkeeper->wait();
    }

    void keepDoor(std::promise<std::string>& socketName);
    void entertain(quintptr descriptor) const;
    [[nodiscard]] std::optional<SqlError> objection(const Greeting& greeting) const;
    [[nodiscard]] Reply run(Connection& connection, const Request& request, Wire& wire) const;

    const LocalEngine engine;
    const fs::path workspace;
    const std::string key = load::newSecret();
    std::atomic<bool> closing = false;
    std::unique_ptr<QThread> doorkeeper; // Qt's server needs a thread of Qt's.
};

void Host::Parts::keepDoor(std::promise<std::string>& socketName)
{
    std::list<Visit> visits;
    Door door;
    door.enter = [&](quintptr descriptor) {
        Visit& visit = visits.emplace_back();
        visit.thread.emplace([this, &visit, descriptor] {
            entertain(descriptor);
            visit.over = true;
        });
    };
    const bool open = openDoor(door, workspace);
    socketName.set_value(open ? door.fullServerName().toStdString() : "");
    while (door.isListening() && !closing) {
        door.waitForNewConnection(static_cast<int>(idleGlance.count()));
        visits.remove_if([](const Visit& visit) { return visit.over.load(); });
    }
}

std::optional<SqlError> Host::Parts::objection(const Greeting& greeting) const
{
    // A copy of the folder has the address too, and must not be taken for the original.
    std::error_code ignored;
    if (!load::isSameSecret(greeting.key, key) ||
        !fs::equivalent(load::pathFromText(greeting.workspace), workspace, ignored)) {
        return SqlError(ErrorCode::AccessDenied,
                        "the workspace's lock is that of another workspace", {},
                        "If this folder is a copy made while it was open, delete its file lock.");
    }
    if (greeting.version != FRESHET_VERSION) {
        return SqlError(ErrorCode::Unsupported,
                        fmt::format("Freshet {} has the workspace open, and this is {}",
                                    FRESHET_VERSION, greeting.version),
                        {}, "Restart that one.");
    }
    return {};
}

void Host::Parts::entertain(quintptr descriptor) const
{
    QLocalSocket socket;
    socket.setSocketDescriptor(static_cast<qintptr>(descriptor));
    Wire wire(socket);
    const std::optional<Message> first = wire.receive(greetingPatience, longestGreeting);
    const Greeting* greeting = first ? std::get_if<Greeting>(&*first) : nullptr;
    if (!greeting)
        return;
    try {
        if (const std::optional<SqlError> error = objection(*greeting))
            throw SqlError(*error);
        const std::unique_ptr<Connection> connection = engine.connect(greeting->workingFolder);
        wire.send(Reply());
        while (wire.isOpen() && !closing) {
            const std::optional<Message> message = wire.receive(idleGlance);
            if (const Request* request = message ? std::get_if<Request>(&*message) : nullptr)
                wire.send(run(*connection, *request, wire));
        }
    } catch (const SqlError& error) {
        wire.send(failedReply(error));
    } catch (const std::exception& error) {
        wire.send(failedReply({ErrorCode::Internal, error.what()}));
    }
}

Reply Host::Parts::run(Connection& connection, const Request& request, Wire& wire) const
{
    std::packaged_task<Reply()> task([&] { return connection.execute(request); });
    std::future<Reply> reply = task.get_future();
    const StatementThread thread(std::ref(task));
    std::optional<double> told;
    bool cancelled = false;
    while (reply.wait_for(glance) != std::future_status::ready) {
        // A guest that waits for its reply has nothing else to say.
        cancelled = cancelled || wire.receive({}).has_value() || !wire.isOpen() || closing;
        if (cancelled)
            connection.cancel();
        else if (const auto share = connection.progress(); std::exchange(told, share) != share)
            wire.send(Progress{share.value_or(-1)});
    }
    return reply.get();
}

Host::Host(LocalEngine engine, const fs::path& workspace)
    : m_parts(std::make_unique<Parts>(std::move(engine), workspace))
{
    load::writePrivateFile(workspace, addressFile, {}); // Which makes the socket's folder.
    const auto socketName = std::make_shared<std::promise<std::string>>();
    std::future<std::string> name = socketName->get_future();
    m_parts->doorkeeper.reset(
        QThread::create([parts = m_parts.get(), socketName] { parts->keepDoor(*socketName); }));
    m_parts->doorkeeper->start();
    const std::string socket = name.get();
    if (socket.empty())
        throw SqlError(ErrorCode::Storage, "cannot open a socket for other programs");
    load::writePrivateFile(workspace, addressFile, m_parts->key + "\n" + socket);
}

Host::~Host() = default;

} // namespace freshet::client::link
