// Keeps all of a workspace's pipes running.
//
// On the real clock a few threads take the pipes in turn. On a simulated one loading takes no time
// and waits for nothing, so all of it happens in catchUp().
#pragma once

#include "engine/base/cancellation.h"
#include "engine/catalog/object.h"

#include <functional>

namespace freshet::catalog {
class Store;
}
namespace freshet::history {
class History;
}

namespace freshet::load {

class Feed;
class Stages;

// Safe on several threads.
class Pipes {
public:
    // Unless `enabled`, files can be queued but none is noticed or loaded. `loaded` is called
    // after each commit of rows.
    Pipes(catalog::Store& store, const Stages& stages, history::History& history, bool enabled,
          std::function<void()> loaded);
    ~Pipes(); // Cancels the loads under way, whose files stay queued.

    // A pipe's queue and status.
    [[nodiscard]] std::shared_ptr<Feed> feed(const catalog::ObjectPtr& pipe);
    // After a statement that gives some pipe work, so that it need not wait to find out.
    void wake();
    // Before a simulated clock moves: loads all that there is to load.
    void catchUp(const Cancellation& cancellation);

    [[nodiscard]] bool isEnabled() const;
    // Grows whenever a pipe's status changes.
    [[nodiscard]] std::int64_t changes() const;

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace freshet::load
