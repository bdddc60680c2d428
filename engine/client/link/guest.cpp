#include "engine/client/link/guest.h"

#include "engine/client/engine.h"
#include "engine/client/link/wire.h"
#include "engine/load/store/folder_store.h"
#include "engine/load/store/private_file.h"

#include <QLocalSocket>

#include <condition_variable>
#include <future>
#include <thread>

namespace freshet::client::link {
namespace {

constexpr std::chrono::seconds welcomePatience(30);

Reply ownerIsGone(const std::string& consequence)
{
    return failedReply({ErrorCode::SessionEnded,
                        "the program that had the workspace open has closed it",
                        {},
                        consequence});
}

// Callers come from any thread, and a socket belongs to one, so it has a thread of its own.
class Guest final : public Connection {
public:
    explicit Guest(const std::filesystem::path& workspace)
        : m_workspace(std::filesystem::absolute(workspace))
    {
    }

    Reply execute(const Request& request) override
    {
        m_cancelled = false;
        std::future<Reply> reply;
        {
            const std::lock_guard lock(m_mutex);
            m_task = Task([this, &request](QLocalSocket& socket) { return ask(socket, request); });
            reply = m_task.get_future();
        }
        m_asked.notify_one();
        return reply.get();
    }

    void cancel() override { m_cancelled = true; }

    [[nodiscard]] std::optional<double> progress() const override
    {
        const double share = m_progress;
        return share < 0 ? std::nullopt : std::optional(share);
    }

private:
    using Task = std::packaged_task<Reply(QLocalSocket&)>;

    void serve(const std::stop_token& stop)
    {
        QLocalSocket socket;
        std::unique_lock lock(m_mutex);
        while (m_asked.wait(lock, stop, [&] { return m_task.valid(); }))
            std::exchange(m_task, {})(socket);
    }

    Reply greet(QLocalSocket& socket) const
    {
        const std::string address = load::readPrivateFile(m_workspace, addressFile).value_or("");
        const std::size_t end = address.find('\n');
        if (end != std::string::npos) {
            socket.connectToServer(QString::fromStdString(address.substr(end + 1)));
            Wire wire(socket);
            if (socket.waitForConnected()) {
                std::error_code ignored;
                wire.send(Greeting{FRESHET_VERSION, address.substr(0, end),
                                   load::pathText(m_workspace),
                                   load::pathText(std::filesystem::current_path(ignored))});
            }
            const std::optional<Message> welcome = wire.receive(welcomePatience);
            if (const Reply* reply = welcome ? std::get_if<Reply>(&*welcome) : nullptr)
                return *reply;
        }
        return ownerIsGone("Open the workspace again.");
    }

    Reply ask(QLocalSocket& socket, const Request& request)
    {
        Wire wire(socket);
        (void)wire.receive({}); // To learn whether the owner has gone meanwhile.
        if (!wire.isOpen()) {
            // No statement of the user's may run in a new session while taking it for the old.
            if (m_hasHistory) {
                m_hasHistory = !request.logged;
                return ownerIsGone("This session has ended, and any open transaction was rolled "
                                   "back. The statement did not run.");
            }
            socket.abort();
            if (Reply refusal = greet(socket); refusal.failure) {
                socket.abort();
                return refusal;
            }
        }
        m_hasHistory = m_hasHistory || request.logged;
        wire.send(request);
        for (bool told = false; wire.isOpen();) {
            std::optional<Message> message = wire.receive(glance);
            if (Reply* reply = message ? std::get_if<Reply>(&*message) : nullptr) {
                m_progress = -1;
                return std::move(*reply);
            }
            if (const Progress* progress = message ? std::get_if<Progress>(&*message) : nullptr)
                m_progress = progress->share;
            if (m_cancelled && !std::exchange(told, true))
                wire.send(Cancel());
        }
        m_progress = -1;
        m_hasHistory = m_hasHistory && !request.logged;
        return ownerIsGone("This session has ended, and any open transaction was rolled back. The "
                           "statement may or may not have taken effect.");
    }

    const std::filesystem::path m_workspace;
    std::atomic<bool> m_cancelled = false;
    std::atomic<double> m_progress = -1;
    bool m_hasHistory = false; // The user has run something in this session.
    std::mutex m_mutex;
    std::condition_variable_any m_asked;
    Task m_task;
    std::jthread m_thread{[this](const std::stop_token& stop) { serve(stop); }};
};

} // namespace

std::unique_ptr<Connection> guestConnection(const std::filesystem::path& workspace)
{
    return std::make_unique<Guest>(workspace);
}

} // namespace freshet::client::link
