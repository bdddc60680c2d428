#include "ui/worksheet/runner.h"

#include "engine/sql/lexer.h"

#include <QScopeGuard>

#include <mutex>

namespace freshet::ui {
namespace {

constexpr std::chrono::milliseconds tickInterval(100);
constexpr std::size_t keptOutcomes = 1000;
constexpr std::size_t keptValues = 1'000'000; // In the results before the latest.

} // namespace

// Lets the GUI thread reach the statement under way. Stopping it through its Job would discard the
// answer, and with it whether the statement took effect.
class Runner::Handle {
public:
    client::Reply execute(client::Connection& connection, const client::Request& request)
    {
        set(&connection);
        const auto release = qScopeGuard([this] { set(nullptr); });
        return connection.execute(request);
    }

    void cancel()
    {
        const std::scoped_lock lock(m_mutex);
        if (m_connection)
            m_connection->cancel();
    }

    std::optional<double> progress()
    {
        const std::scoped_lock lock(m_mutex);
        return m_connection ? m_connection->progress() : std::nullopt;
    }

private:
    void set(client::Connection* connection)
    {
        const std::scoped_lock lock(m_mutex);
        m_connection = connection;
    }

    std::mutex m_mutex;
    client::Connection* m_connection = nullptr;
};

Runner::Runner(Session& session, std::optional<SqlContext> context, QObject* parent)
    : QObject(parent), m_session(session), m_seat(session.takeSeat()),
      m_handle(std::make_shared<Handle>()), m_context(std::move(context))
{
    if (m_context)
        m_context->inTransaction = false;
    connect(&m_ticker, &QTimer::timeout, this, [this] {
        if (m_stopping)
            m_handle->cancel(); // Again, since one that comes before the statement starts is lost.
        emit ticked();
    });
    connect(&session, &Session::stateChanged, this, &Runner::learnContext);
    learnContext();
}

Runner::~Runner()
{
    m_job.cancel();
    m_session.vacate(m_seat);
}

// Every new session starts in the same place, so any connection can tell where.
void Runner::learnContext()
{
    if (m_context || isRunning())
        return;
    const Work work = [this](client::Connection& connection) -> Finish {
        return [this, context = SqlContext::read(connection)] {
            m_context = context;
            emit changed();
        };
    };
    m_job = m_session.read(work, [](const Problem&) {});
}

void Runner::run(std::vector<Statement> statements)
{
    std::deque<Step> steps;
    for (Statement& statement : statements)
        steps.push_back({std::move(statement), Purpose::Run});
    start(std::move(steps));
}

void Runner::runCommands(const QStringList& commands)
{
    std::vector<Statement> statements;
    for (const QString& command : commands)
        statements.push_back({command});
    run(std::move(statements));
}

void Runner::runWithoutLimit(const Statement& statement)
{
    if (isRunning())
        return;
    start(
        {{{"ALTER SESSION UNSET ROWS_PER_RESULTSET"}, Purpose::SetUp}, {statement, Purpose::Run}});
    m_limited = false;
}

void Runner::explain(const Statement& statement)
{
    start({{statement, Purpose::Explain}});
}

void Runner::start(std::deque<Step> steps)
{
    if (isRunning() || steps.empty() || m_session.state() != Session::State::Open)
        return;
    m_progress = {.statements =
                      static_cast<int>(std::ssize(steps) -
                                       std::ranges::count(steps, Purpose::SetUp, &Step::purpose))};
    m_steps.clear();
    QStringList setUp;
    if (!std::exchange(m_limited, true))
        setUp << QString("ALTER SESSION SET ROWS_PER_RESULTSET = %1").arg(rowLimit);
    if (!std::exchange(m_inContext, true))
        setUp << m_context.value_or(SqlContext()).statements();
    for (const QString& sql : std::as_const(setUp))
        m_steps.push_back({{sql}, Purpose::SetUp});
    std::ranges::move(steps, std::back_inserter(m_steps));
    m_stopwatch = {};
    m_stopping = false;
    m_ticker.start(tickInterval);
    emit changed();
    next();
}

void Runner::stop()
{
    m_stopping = true;
    m_handle->cancel();
}

Runner::Progress Runner::progress() const
{
    Progress progress = m_progress;
    progress.elapsed = m_stopwatch.elapsed();
    progress.share = m_handle->progress();
    if (progress.statements > 1) {
        const double done = std::max(0, progress.statement - 1) + progress.share.value_or(0);
        progress.share = done / progress.statements;
    }
    return progress;
}

void Runner::next()
{
    if (m_steps.empty())
        return finish();
    const Step step = std::move(m_steps.front());
    m_steps.pop_front();
    m_progress.statement += step.purpose == Purpose::SetUp ? 0 : 1;
    if (m_stopping && step.purpose != Purpose::SetUp)
        return record(step.purpose,
                      {.statement = step.statement, .state = Outcome::State::Cancelled});

    const Work work = [this, step, handle = m_handle](client::Connection& connection) -> Finish {
        const std::string sql = step.statement.text.toStdString();
        const bool prefixed =
            step.purpose == Purpose::Explain && sql::summarize(sql).type != "EXPLAIN";
        const std::string prefix = prefixed ? "EXPLAIN " : "";
        client::Reply reply = handle->execute(
            connection, {prefix + sql, step.statement.origin, step.purpose != Purpose::Explain});
        return [this, purpose = step.purpose,
                outcome = Outcome::of(step.statement, std::move(reply), prefix.size())] {
            record(purpose, outcome);
        };
    };
    m_job = m_session.runIn(m_seat, work, [this, step](const Problem& problem) {
        record(step.purpose, {step.statement, Outcome::State::Failed, problem});
    });
}

void Runner::record(Purpose purpose, Outcome outcome)
{
    const bool succeeded = outcome.state == Outcome::State::Succeeded;
    if (outcome.problem.code == ErrorCode::SessionEnded) {
        // The workspace's owner has gone. The next session must not run its SQL in another schema.
        m_inContext = m_limited = false;
        if (m_context)
            m_context->inTransaction = false;
    }
    m_explained = purpose == Purpose::Explain;
    if (m_explained) {
        m_plan = std::move(outcome);
    } else if (purpose == Purpose::Run || !succeeded) {
        if (m_progress.statement <= 1)
            m_notices.clear();
        m_notices << outcome.notices;
        m_log.push_back(std::move(outcome));
        ++m_logEnd;
        m_leftUnrun = m_progress.statements - m_progress.statement;
        if (m_log.size() > keptOutcomes)
            m_log.pop_front();
        std::size_t values = 0;
        for (auto past = std::next(m_log.rbegin()); past != m_log.rend(); ++past) {
            values += past->result ? past->result->rows.size() * past->result->columns.size() : 0;
            if (values > keptValues)
                past->result.reset();
        }
    }
    if (!succeeded)
        m_steps.clear();
    next();
}

void Runner::finish()
{
    const auto end = [this] {
        m_ticker.stop();
        m_session.poll();
        emit changed();
        if (m_explained)
            emit explained();
        else
            emit ran();
    };
    if (!m_inContext)
        return end();
    const Work work = [this, end](client::Connection& connection) -> Finish {
        return [this, end, context = SqlContext::read(connection)] {
            m_context = context;
            end();
        };
    };
    m_job = m_session.runIn(m_seat, work, [end](const Problem&) { end(); });
}

const Outcome* Runner::outcome(std::int64_t number) const
{
    return number >= logBegin() && number < logEnd() ? &m_log[number - logBegin()] : nullptr;
}

} // namespace freshet::ui
