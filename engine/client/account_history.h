// The history of a Snowflake account, read from exported files, in the place of an engine.
#pragma once

#include "engine/client/connection.h"

#include <filesystem>
#include <memory>
#include <stop_token>

namespace freshet::session::account_history {
struct Account;
}

namespace freshet::client {

class AccountHistory {
public:
    // Reads them whole, and writes nothing. Raises SqlError for a file that it cannot take.
    explicit AccountHistory(const std::vector<std::filesystem::path>& files,
                            const std::stop_token& stop = {});

    // It answers what the monitor asks about dynamic tables, and refuses all else.
    [[nodiscard]] std::unique_ptr<Connection> connect() const;

private:
    std::shared_ptr<const session::account_history::Account> m_account;
};

} // namespace freshet::client
