#include "engine/load/pipes/pipes.h"

#include "engine/base/statement_thread.h"
#include "engine/load/pipes/feed.h"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <deque>

namespace freshet::load {
namespace {

using namespace std::chrono_literals;
using Steady = std::chrono::steady_clock;

// Enough that a long load and an unreachable bucket hold up no other pipe.
constexpr int threadCount = 4;
// How soon a change to the catalog is noticed, if its statement did not call wake().
constexpr Duration longestNap = 1s;

} // namespace

struct Pipes::Parts {
    struct Turn {
        Steady::time_point due;
        bool taken = false;
    };

    void followCatalog();
    void serve();
    [[nodiscard]] std::shared_ptr<Feed> feed(const catalog::ObjectPtr& pipe);

    PipeServices services;
    const bool enabled;
    Cancellation closing;

    std::mutex feedsMutex; // Held while a feed reads its ledger.
    std::map<ObjectId, std::shared_ptr<Feed>> feeds;

    std::mutex mutex; // Guards the rest.
    std::condition_variable woken;
    std::shared_ptr<const catalog::Catalog> followed;
    std::map<ObjectId, Turn> turns;
    std::deque<StatementThread> threads;
};

std::shared_ptr<Feed> Pipes::Parts::feed(const catalog::ObjectPtr& pipe)
{
    const std::lock_guard lock(feedsMutex);
    if (const auto found = feeds.find(pipe->id); found != feeds.end())
        return found->second;
    // A pipe whose schema is dropped keeps its feed, which may be at work, in case of an UNDROP.
    const auto catalog = services.store.snapshot()->catalog;
    std::erase_if(feeds, [&](const auto& held) {
        const catalog::ObjectPtr object = catalog->get(held.first);
        return !object || object->droppedOn;
    });
    const auto made = std::make_shared<Feed>(services, pipe);
    return feeds[pipe->id] = made;
}

// Any change may have mended a stalled pipe, so all are due.
void Pipes::Parts::followCatalog()
{
    const auto latest = services.store.snapshot()->catalog;
    if (latest == followed)
        return;
    followed = latest;
    std::erase_if(turns, [&](const auto& turn) { return !latest->isLive(turn.first); });
    for (const catalog::ObjectPtr& pipe : latest->liveObjects(catalog::Kind::Pipe))
        turns[pipe->id].due = Steady::now();
}

void Pipes::Parts::serve()
{
    std::unique_lock lock(mutex);
    while (!closing.requested()) {
        followCatalog();
        const auto next = std::ranges::min_element(turns, {}, [](const auto& turn) {
            return std::pair(turn.second.taken, turn.second.due);
        });
        const bool any = next != turns.end() && !next->second.taken;
        if (!any || next->second.due > Steady::now()) {
            const Steady::time_point latest = Steady::now() + longestNap;
            woken.wait_until(lock, any ? std::min(next->second.due, latest) : latest);
            continue;
        }
        const catalog::ObjectPtr pipe = followed->get(next->first);
        next->second = {Steady::time_point::max(), true};
        lock.unlock();
        Duration pause = 10s;
        try {
            pause = feed(pipe)->step(false, closing).pause;
        } catch (const std::exception& error) {
            if (!closing.requested())
                spdlog::error("Pipe {} cannot run: {}", pipe->name, error.what());
        }
        lock.lock();
        if (const auto turn = turns.find(pipe->id); turn != turns.end())
            turn->second = {std::min(turn->second.due, Steady::now() + pause), false};
    }
}

Pipes::Pipes(catalog::Store& store, const Stages& stages, history::History& history, bool enabled,
             std::function<void()> loaded)
    : m_parts(new Parts{{store, stages, history, std::move(loaded)}, enabled})
{
    const auto isPipe = [](const auto& entry) {
        return entry.second->kind() == catalog::Kind::Pipe;
    };
    if (const auto snapshot = store.snapshot();
        std::ranges::any_of(snapshot->catalog->objects(), isPipe))
        wake();
}

Pipes::~Pipes()
{
    {
        const std::lock_guard lock(m_parts->mutex);
        m_parts->closing.cancel();
    }
    m_parts->woken.notify_all();
    m_parts->threads.clear();
}

std::shared_ptr<Feed> Pipes::feed(const catalog::ObjectPtr& pipe)
{
    return m_parts->feed(pipe);
}

void Pipes::wake()
{
    if (!m_parts->enabled || m_parts->services.store.clock().isSimulated())
        return;
    const std::lock_guard lock(m_parts->mutex);
    m_parts->followed.reset();
    while (!m_parts->closing.requested() && std::ssize(m_parts->threads) < threadCount)
        m_parts->threads.emplace_back([parts = m_parts.get()] { parts->serve(); });
    m_parts->woken.notify_all();
}

void Pipes::catchUp(const Cancellation& cancellation)
{
    const catalog::Store& store = m_parts->services.store;
    if (!m_parts->enabled || !store.clock().isSimulated())
        return;
    const auto pipes = store.snapshot()->catalog->liveObjects(catalog::Kind::Pipe);
    for (const catalog::ObjectPtr& pipe : pipes) {
        const std::shared_ptr<Feed> work = feed(pipe);
        for (bool first = true; work->step(first, cancellation).loaded;)
            first = false;
    }
}

bool Pipes::isEnabled() const
{
    return m_parts->enabled;
}

std::int64_t Pipes::changes() const
{
    return m_parts->services.changes;
}

} // namespace freshet::load
