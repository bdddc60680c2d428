#include "engine/client/account_history.h"

#include "engine/session/account_history/answers.h"

namespace freshet::client {
namespace {

using session::account_history::Account;

class HistoryConnection : public Connection {
public:
    explicit HistoryConnection(std::shared_ptr<const Account> account)
        : m_account(std::move(account))
    {
    }

    Reply execute(const Request& request) override
    try {
        return {.result = answer(*m_account, request.sql)};
    } catch (const SqlError& error) {
        return {Failure{error, describe(error, request.sql, request.origin)}};
    }

    // Every answer comes from memory, at once.
    void cancel() override {}
    [[nodiscard]] std::optional<double> progress() const override { return {}; }

private:
    std::shared_ptr<const Account> m_account;
};

} // namespace

AccountHistory::AccountHistory(const std::vector<std::filesystem::path>& files,
                               const std::stop_token& stop)
{
    Cancellation cancellation;
    const std::stop_callback onStop(stop, [&cancellation] { cancellation.cancel(); });
    m_account =
        std::make_shared<const Account>(session::account_history::readAccount(files, cancellation));
}

std::unique_ptr<Connection> AccountHistory::connect() const
{
    return std::make_unique<HistoryConnection>(m_account);
}

} // namespace freshet::client
