#include "engine/schedule/notify/notifier.h"

#include "engine/catalog/alert.h"
#include "engine/catalog/store.h"
#include "engine/schedule/notify/webhook.h"
#include "engine/schedule/timeline.h"

#include <algorithm>

namespace freshet::schedule {
namespace {

using history::Delivery;

constexpr std::int64_t mostDeliveryAttempts = 10;
constexpr std::chrono::seconds firstDeliveryPause(10); // It doubles each time.
// An older message gets one attempt, so that a dead address cannot grow its queue for ever.
constexpr std::chrono::hours deliveryPatience(24);

} // namespace

Notifier::Notifier(const std::filesystem::path& workspace, catalog::Store& store,
                   history::NotificationLog& log, Timeline& timeline)
    : m_store(store), m_log(log), m_timeline(timeline), m_vault(workspace, "secret-")
{
    sweep();
    m_log.onQueued([this] { lookAgain(); });
    m_timeline.add([this] { return poll(); });
}

Notifier::~Notifier()
{
    m_log.onQueued({});
}

ObjectId Notifier::keepSecret(const std::string& value)
{
    const ObjectId key = m_store.newId();
    m_vault.keep(key, value);
    return key;
}

void Notifier::sweep()
{
    const catalog::SnapshotPtr snapshot = m_store.snapshot();
    std::set<ObjectId> used;
    for (const auto& [id, object] : snapshot->catalog->objects()) {
        if (const auto* secret = object->as<catalog::Secret>(); secret && !object->droppedOn)
            used.insert(secret->key);
    }
    m_vault.sweep(std::move(used));
}

void Notifier::lookAgain()
{
    {
        const std::lock_guard lock(m_mutex);
        m_next = Instant::min();
    }
    m_timeline.wake();
}

Instant Notifier::poll()
{
    const std::lock_guard lock(m_mutex);
    const Instant now = m_store.clock().now();
    if (now < m_next)
        return m_next;
    const std::vector<history::Notification> waiting = m_log.waiting();
    m_next = Instant::max();
    for (const history::Notification& next : waiting) {
        if (const Instant due = next.due.value_or(now); due > now) {
            m_next = std::min(m_next, due);
        } else if (m_sending.insert(next.integration).second) {
            m_timeline.postApart(
                [this, next](const Cancellation& cancellation) { deliver(next, cancellation); });
        }
    }
    return m_next;
}

// If the outcome cannot be recorded, the integration rests until the next opening: it would
// otherwise get the same message without end.
void Notifier::deliver(history::Notification notification, const Cancellation& cancellation)
{
    attempt(notification, cancellation);
    if (cancellation.requested() && notification.status != Delivery::Success)
        return;
    if (!m_log.settle(notification))
        return;
    {
        const std::lock_guard lock(m_mutex);
        m_sending.erase(notification.integration);
    }
    lookAgain();
}

void Notifier::attempt(history::Notification& notification, const Cancellation& cancellation) const
{
    const auto end = [&](Delivery status, std::string error) {
        notification.status = status;
        notification.error = std::move(error);
        notification.processed = m_store.clock().now();
        notification.due.reset();
    };
    ++notification.attempt;
    const auto catalog = m_store.snapshot()->catalog;
    // By name, so that replacing an integration mends what waits for it.
    const catalog::ObjectPtr integration =
        catalog->isLive(notification.integration)
            ? catalog->get(notification.integration)
            : catalog->find(catalog::account, catalog::Kind::Integration,
                            notification.integrationName);
    if (!integration)
        return end(Delivery::NotSent, "the integration was dropped");
    if (std::string obstacle = m_log.obstacle(*integration); !obstacle.empty())
        return end(Delivery::NotSent, std::move(obstacle));

    const catalog::Webhook& webhook = integration->as<catalog::Integration>()->webhook;
    std::optional<std::string> secret = "";
    if (webhook.secret != ObjectId{}) {
        secret = catalog->isLive(webhook.secret)
                     ? m_vault.find(catalog->get(webhook.secret)->as<catalog::Secret>()->key)
                     : std::nullopt;
    }
    if (!secret)
        return end(Delivery::Failure, "its WEBHOOK_SECRET no longer exists");

    const WebhookAnswer answer =
        callWebhook(webhook, *secret, notification.message.text, cancellation);
    const Instant now = m_store.clock().now();
    if (!answer.mayPass || notification.attempt >= mostDeliveryAttempts ||
        now > notification.created + deliveryPatience)
        return end(answer.error.empty() ? Delivery::Success : Delivery::Failure, answer.error);
    end(Delivery::RetriableFailure, answer.error);
    const Duration pause = firstDeliveryPause * (1 << (notification.attempt - 1));
    notification.due = now + std::max(pause, answer.retryAfter);
}

} // namespace freshet::schedule
