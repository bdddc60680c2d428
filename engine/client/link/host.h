// Lets the user's other programs into a workspace that this one owns. Each connection is a SQL
// session, which ends with it, however the guest ends.
#pragma once

#include "engine/client/local_engine.h"

namespace freshet::client::link {

class Host {
public:
    // Raises SqlError if it cannot listen.
    Host(LocalEngine engine, const std::filesystem::path& workspace);
    ~Host(); // Cancels the guests' statements, and rolls their transactions back.

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace freshet::client::link
