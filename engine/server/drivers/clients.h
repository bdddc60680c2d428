// The drivers that are logged in. Each has a SQL session, and a thread that runs its queries in
// the order of their arrival.
#pragma once

#include "engine/base/statement_thread.h"
#include "engine/server/drivers/query.h"
#include "engine/server/drivers/tickets.h"
#include "engine/session/session.h"

#include <condition_variable>
#include <thread>

namespace freshet::server::drivers {

// Safe on several threads.
class Client {
public:
    using Work = std::function<void(session::Session&)>;

    explicit Client(std::unique_ptr<session::Session> session);
    ~Client();

    const std::int64_t id;
    const std::string token; // It starts with the id.
    Tickets tickets;

    // `work` finishes the query and raises nothing. This raises SqlError if the client has ended,
    // or has `most` waiting.
    void post(const QueryPtr& query, Work work, std::size_t most);
    // Takes no more queries, and cancels those that it has. The session closes after the last.
    enum class Spare { Nothing, Asynchronous };
    void end(Spare spare);
    // Until the session has closed, unless an asynchronous query keeps it open.
    void awaitClosing();

    void touch();
    [[nodiscard]] Duration idleTime() const;
    [[nodiscard]] bool hasEnded() const;
    [[nodiscard]] bool hasClosed() const;

private:
    void serve();

    std::unique_ptr<session::Session> m_session;
    mutable std::mutex m_mutex;
    std::condition_variable m_changed;
    std::deque<std::pair<QueryPtr, Work>> m_queue; // The first is running.
    Stopwatch m_sinceUse;
    bool m_ended = false;
    bool m_closed = false;
    StatementThread m_thread{[this] { serve(); }};
};

// Safe on several threads.
class Clients {
public:
    explicit Clients(const Limits& limits);

    // Raises SqlError if there are too many.
    [[nodiscard]] std::shared_ptr<Client> add(std::unique_ptr<session::Session> session);
    // These give null unless it is logged in. The first counts as a sign of life.
    [[nodiscard]] std::shared_ptr<Client> withToken(const std::string& token) const;
    [[nodiscard]] std::shared_ptr<Client> withId(const std::string& id) const;
    // Ends all, and takes no more.
    void shutDown();

private:
    void sweep(); // Under the mutex.

    const Limits m_limits;
    mutable std::mutex m_mutex;
    std::vector<std::shared_ptr<Client>> m_clients;
    bool m_shutDown = false;
    std::jthread m_sweeper;
};

} // namespace freshet::server::drivers
