#include "engine/server/drivers/clients.h"

#include "engine/load/store/private_file.h"
#include "engine/session/session_state.h"

#include <fmt/core.h>

#include <algorithm>

namespace freshet::server::drivers {

Client::Client(std::unique_ptr<session::Session> session)
    : id(static_cast<std::int64_t>(session->state().id)),
      token(fmt::format("{}-{}", id, load::newSecret())), m_session(std::move(session))
{
}

Client::~Client()
{
    end(Spare::Nothing);
}

void Client::serve()
{
    std::unique_lock lock(m_mutex);
    while (true) {
        m_changed.wait(lock, [&] { return m_ended || !m_queue.empty(); });
        if (m_queue.empty())
            break;
        const Work work = std::move(m_queue.front().second);
        lock.unlock();
        work(*m_session);
        lock.lock();
        m_queue.pop_front();
        m_sinceUse = {};
    }
    lock.unlock();
    m_session->cancellation().reset();
    m_session.reset();
    lock.lock();
    m_closed = true;
    m_changed.notify_all();
}

void Client::post(const QueryPtr& query, Work work, std::size_t most)
{
    const std::lock_guard lock(m_mutex);
    if (m_ended)
        throw SqlError(ErrorCode::SessionEnded, "the session has ended");
    if (m_queue.size() >= most)
        throw SqlError(ErrorCode::ServerIsFull,
                       fmt::format("the session has {} queries waiting", most));
    m_queue.emplace_back(query, std::move(work));
    m_changed.notify_all();
}

void Client::end(Spare spare)
{
    const std::lock_guard lock(m_mutex);
    m_ended = true;
    for (const auto& [query, work] : m_queue) {
        if (spare == Spare::Nothing || !query->asynchronous)
            query->cancel();
    }
    m_changed.notify_all();
}

void Client::awaitClosing()
{
    std::unique_lock lock(m_mutex);
    if (std::ranges::none_of(m_queue, [](const auto& each) { return each.first->asynchronous; }))
        m_changed.wait(lock, [&] { return m_closed; });
}

void Client::touch()
{
    const std::lock_guard lock(m_mutex);
    m_sinceUse = {};
}

Duration Client::idleTime() const
{
    const std::lock_guard lock(m_mutex);
    return m_queue.empty() ? m_sinceUse.elapsed() : Duration();
}

bool Client::hasEnded() const
{
    const std::lock_guard lock(m_mutex);
    return m_ended;
}

bool Client::hasClosed() const
{
    const std::lock_guard lock(m_mutex);
    return m_closed;
}

Clients::Clients(const Limits& limits) : m_limits(limits)
{
    m_sweeper = std::jthread([this](const std::stop_token& stop) {
        const auto period = std::min<Duration>(m_limits.idleTime / 4, std::chrono::minutes(1));
        std::condition_variable_any sleeper;
        std::unique_lock lock(m_mutex);
        while (!sleeper.wait_for(lock, stop, period, [&] { return stop.stop_requested(); }))
            sweep();
    });
}

void Clients::sweep()
{
    for (const std::shared_ptr<Client>& client : m_clients) {
        if (client->idleTime() > m_limits.idleTime)
            client->end(Client::Spare::Asynchronous);
    }
    std::erase_if(m_clients, [](const auto& client) { return client->hasClosed(); });
}

std::shared_ptr<Client> Clients::add(std::unique_ptr<session::Session> session)
{
    const std::lock_guard lock(m_mutex);
    sweep();
    if (m_shutDown)
        throw SqlError(ErrorCode::SessionEnded, "the server is stopping");
    if (m_clients.size() >= m_limits.sessions) {
        throw SqlError(ErrorCode::ServerIsFull,
                       fmt::format("{} sessions are open already", m_limits.sessions), {},
                       "Close the connections that are no longer used.");
    }
    return m_clients.emplace_back(std::make_shared<Client>(std::move(session)));
}

std::shared_ptr<Client> Clients::withId(const std::string& id) const
{
    const std::lock_guard lock(m_mutex);
    const auto found = std::ranges::find(m_clients, std::strtoll(id.c_str(), nullptr, 10),
                                         [](const auto& client) { return client->id; });
    return found == m_clients.end() || (*found)->hasEnded() ? nullptr : *found;
}

std::shared_ptr<Client> Clients::withToken(const std::string& token) const
{
    std::shared_ptr<Client> client = withId(token);
    if (!client || !load::isSameSecret(token, client->token))
        return nullptr;
    client->touch();
    return client;
}

void Clients::shutDown()
{
    const std::lock_guard lock(m_mutex);
    m_shutDown = true;
    for (const std::shared_ptr<Client>& client : m_clients)
        client->end(Client::Spare::Nothing);
}

} // namespace freshet::server::drivers
