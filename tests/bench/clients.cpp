// Sixteen drivers read and write over HTTP while dynamic tables refresh, and check every answer.
#include "tests/bench/bench.h"
#include "tests/support/served.h"

#include <algorithm>
#include <deque>
#include <future>
#include <numeric>
#include <random>

namespace freshet::bench {
namespace {

using namespace std::chrono_literals;
using test::Driver;

constexpr int clientCount = 16;
constexpr int accountCount = 100;

void expectAnswer(const std::string& what, const std::string& found, const std::string& wanted)
{
    if (found != wanted)
        throw std::runtime_error(fmt::format("{} gave {} instead of {}", what, found, wanted));
}

void reportTimes(std::string_view what, std::vector<double> times)
{
    std::ranges::sort(times);
    fmt::print("{} {}: median {:.0f} ms, 99th percentile {:.0f} ms\n", times.size(), what,
               times.at(times.size() / 2), times.at(times.size() * 99 / 100));
}

// Each client alone writes the events that bear its number, so it knows what they must be.
// Transfers between shared accounts keep their sum at zero in every snapshot.
class Customer {
public:
    Customer(const test::Served& served, int number)
        : m_driver(served.logIn()), m_number(number), m_random(number)
    {
    }

    void act()
    {
        switch (m_random() % 8) {
        case 0:
        case 1:
            return insert();
        case 2:
            return remove();
        case 3:
            return transfer();
        case 4:
            return check("SELECT SUM(balance), COUNT(*) FROM accounts",
                         fmt::format("0|{}", accountCount));
        case 5:
            return check("SELECT SUM(balance) FROM branches", "0");
        case 6:
            return checkTotals();
        default:
            return check(fmt::format("SELECT COUNT(*), ZEROIFNULL(SUM(n)) FROM events WHERE "
                                     "client = {}",
                                     m_number),
                         state());
        }
    }

    [[nodiscard]] std::string state() const
    {
        return fmt::format("{}|{}", m_held.size(),
                           std::accumulate(m_held.begin(), m_held.end(), 0LL));
    }

    std::vector<double> times;
    std::vector<double> lockingTimes;  // Apart: each transfer's first update, which waits its turn.
    std::map<int, std::int64_t> moved; // By account, in acknowledged transfers.

private:
    std::string run(const std::string& sql, const test::Json& request = {})
    {
        std::string answer;
        times.push_back(milliseconds([&] { answer = m_driver->run(sql, request); }));
        if (answer.starts_with("error"))
            throw std::runtime_error(sql + ": " + answer);
        return answer;
    }

    void check(const std::string& sql, const std::string& wanted, const test::Json& request = {})
    {
        expectAnswer(sql, run(sql, request), wanted);
    }

    void insert()
    {
        test::Json values;
        for (int i = 0; i < 5; ++i)
            values.push_back(std::to_string(m_held.emplace_back(++m_last)));
        check(fmt::format("INSERT INTO events VALUES ({}, ?)", m_number), "5",
              {{"bindings", {{"1", {{"type", "FIXED"}, {"value", values}}}}}});
        m_states.push_back(state());
    }

    void remove()
    {
        if (m_held.empty())
            return;
        check(fmt::format("DELETE FROM events WHERE client = {} AND n = {}", m_number,
                          m_held.front()),
              "1");
        m_held.pop_front();
        m_states.push_back(state());
    }

    void transfer()
    {
        const bool kept = m_random() % 4 != 0;
        run("BEGIN");
        for (const int amount : {7, -7}) {
            const auto account = static_cast<int>(m_random() % accountCount);
            check(fmt::format("UPDATE accounts SET balance = balance + {} WHERE id = {}", amount,
                              account),
                  "1|0");
            moved[account] += kept ? amount : 0;
            if (amount > 0) {
                lockingTimes.push_back(times.back());
                times.pop_back();
            }
        }
        run(kept ? "COMMIT" : "ROLLBACK");
    }

    // A dynamic table may lag, but shows a state that there has been, and never goes back.
    void checkTotals()
    {
        const std::string seen = run(fmt::format(
            "SELECT ZEROIFNULL(MAX(events)), ZEROIFNULL(MAX(total)) FROM totals WHERE client = {}",
            m_number));
        while (m_states.size() > 1 && m_states.front() != seen)
            m_states.pop_front();
        expectAnswer("the dynamic table", seen, m_states.front());
    }

    std::unique_ptr<Driver> m_driver;
    int m_number;
    std::mt19937 m_random;
    int m_last = 0;
    std::deque<int> m_held;
    std::deque<std::string> m_states{"0|0"};
};

} // namespace

void clients()
{
    const int asked = qEnvironmentVariableIntValue("FRESHET_BENCH_SECONDS");
    const std::chrono::seconds length(asked > 0 ? asked : 60);
    test::Served served({}, std::nullopt);
    served.run("CREATE TABLE events (client INT, n INT)");
    served.run(
        fmt::format("CREATE TABLE accounts AS SELECT ROW_NUMBER() OVER (ORDER BY SEQ4()) - 1 "
                    "id, 0::INT balance FROM TABLE(GENERATOR(ROWCOUNT => {}))",
                    accountCount));
    const char* options =
        "TARGET_LAG = '1 minute' WAREHOUSE = compute_wh REFRESH_MODE = INCREMENTAL";
    served.run(fmt::format("CREATE DYNAMIC TABLE totals {} AS SELECT client, COUNT(*) events, "
                           "SUM(n) total FROM events GROUP BY 1",
                           options));
    served.run(fmt::format("CREATE DYNAMIC TABLE branches {} AS SELECT id % 10 branch, "
                           "SUM(balance) balance FROM accounts GROUP BY 1",
                           options));

    std::deque<Customer> customers;
    const Stopwatch stopwatch;
    std::vector<std::future<void>> running;
    for (int number = 0; number < clientCount; ++number) {
        running.push_back(
            std::async(std::launch::async, [&, &customer = customers.emplace_back(served, number)] {
                while (stopwatch.elapsed() < length)
                    customer.act();
            }));
    }
    const char* refresh = "ALTER DYNAMIC TABLE totals, branches REFRESH";
    int rounds = 0;
    for (; stopwatch.elapsed() < length; ++rounds)
        served.run(refresh);
    for (std::future<void>& each : running)
        each.get();

    served.run(refresh);
    const auto reader = served.logIn();
    std::vector<double> times;
    std::vector<double> lockingTimes;
    std::map<int, std::int64_t> balances;
    std::string totals;
    for (const Customer& customer : customers) {
        times.insert(times.end(), customer.times.begin(), customer.times.end());
        lockingTimes.insert(lockingTimes.end(), customer.lockingTimes.begin(),
                            customer.lockingTimes.end());
        for (const auto& [account, amount] : customer.moved)
            balances[account] += amount;
        if (customer.state() != "0|0")
            totals += (totals.empty() ? "" : ";") + customer.state();
    }
    std::string accounts;
    for (int id = 0; id < accountCount; ++id)
        accounts += (id == 0 ? "" : ";") + std::to_string(balances[id]);
    for (const auto& [sql, wanted] : std::map<std::string, std::string>{
             {"SELECT COUNT(*), SUM(n) FROM events GROUP BY client ORDER BY client", totals},
             {"SELECT events, total FROM totals ORDER BY client", totals},
             {"SELECT balance FROM accounts ORDER BY id", accounts}})
        expectAnswer(sql, reader->run(sql), wanted);

    fmt::print("{} clients ran {} statements in {} s, during {} refreshes of two tables. No answer "
               "was wrong, and no write lost.\n",
               clientCount, times.size() + lockingTimes.size(), length.count(), rounds);
    reportTimes("that queue for the lock of the accounts", std::move(lockingTimes));
    reportTimes("others", std::move(times));
}

} // namespace freshet::bench
