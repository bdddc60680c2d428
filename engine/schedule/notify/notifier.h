// Delivers the messages that wait in history, and keeps the secrets that they need.
//
// Each integration has a thread of its own while it sends, and gets its messages in order. One is
// sent again if the workspace closes before its answer is on record.
#pragma once

#include "engine/history/notification_log.h"
#include "engine/load/stages/vault.h"

namespace freshet {
class Cancellation;
}
namespace freshet::catalog {
class Store;
}

namespace freshet::schedule {

class Timeline;

// Safe on several threads. The timeline must stop before it ends.
class Notifier {
public:
    Notifier(const std::filesystem::path& workspace, catalog::Store& store,
             history::NotificationLog& log, Timeline& timeline);
    ~Notifier();

    // Gives the key for catalog::Secret.
    [[nodiscard]] ObjectId keepSecret(const std::string& value);
    // Deletes the values of secrets that are gone.
    void sweep();

private:
    [[nodiscard]] Instant poll();
    void deliver(history::Notification notification, const Cancellation& cancellation);
    void attempt(history::Notification& notification, const Cancellation& cancellation) const;
    void lookAgain();

    catalog::Store& m_store;
    history::NotificationLog& m_log;
    Timeline& m_timeline;
    load::Vault m_vault;

    std::mutex m_mutex; // Guards what follows.
    std::set<ObjectId> m_sending;
    Instant m_next = Instant::min();
};

} // namespace freshet::schedule
