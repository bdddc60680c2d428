// PUT and GET from a driver. It is told that the stage is a bucket with presigned URLs, and each
// URL is a ticket from its session for one file, in one direction.
#pragma once

#include "engine/server/document.h"
#include "engine/session/loading/transfer.h"

#include <deque>
#include <mutex>

namespace freshet::server::drivers {

// Safe on several threads.
class Tickets {
public:
    // What the driver needs to carry the statement out. `origin` is the server's URL.
    [[nodiscard]] Json instruct(const session::loading::Transfer& transfer,
                                const std::string& origin, std::int64_t session);
    // Raises Refusal unless the ticket is one of these.
    [[nodiscard]] Response redeem(const std::string& secret, const Request& request,
                                  const Limits& limits);

private:
    struct Ticket {
        std::shared_ptr<load::FileStore> store;
        std::string key;
        bool upload = false;
        bool overwrite = false;
        bool uploaded = false;
    };

    [[nodiscard]] std::string issue(Ticket ticket);
    static void receive(const Ticket& ticket, const Request& request, std::int64_t limit);

    std::mutex m_mutex;
    std::map<std::string, Ticket> m_tickets;
    std::deque<std::string> m_order;
};

} // namespace freshet::server::drivers
