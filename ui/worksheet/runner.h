// One worksheet's SQL session: runs its statements in order, and keeps what came of them.
#pragma once

#include "ui/session/session.h"
#include "ui/worksheet/outcome.h"
#include "ui/worksheet/sql_context.h"

#include <QTimer>

#include <deque>

namespace freshet::ui {

class Runner : public QObject {
    Q_OBJECT

public:
    // Results are held in memory, so a careless SELECT * stops here.
    static constexpr std::int64_t rowLimit = 1'000'000;

    struct Progress {
        int statement = 0; // From 1.
        int statements = 0;
        std::optional<double> share;
        Duration elapsed{};
    };

    // The session is taken to `context` before its first statement.
    Runner(Session& session, std::optional<SqlContext> context, QObject* parent);
    ~Runner() override;

    // These do nothing while it is running. A run ends at the first statement that fails.
    void run(std::vector<Statement> statements);
    void runCommands(const QStringList& commands);
    void runWithoutLimit(const Statement& statement);
    void explain(const Statement& statement);
    void stop();

    [[nodiscard]] bool isRunning() const { return m_ticker.isActive(); }
    [[nodiscard]] Progress progress() const;
    [[nodiscard]] const std::optional<SqlContext>& context() const { return m_context; }
    [[nodiscard]] bool inTransaction() const { return m_context && m_context->inTransaction; }

    // The latest outcomes, numbered since the session began.
    [[nodiscard]] std::int64_t logBegin() const { return m_logEnd - std::ssize(m_log); }
    [[nodiscard]] std::int64_t logEnd() const { return m_logEnd; }
    [[nodiscard]] const Outcome* outcome(std::int64_t number) const;
    [[nodiscard]] int leftUnrun() const { return m_leftUnrun; }            // By the last run.
    [[nodiscard]] const QStringList& notices() const { return m_notices; } // Of all of that run.
    [[nodiscard]] const std::optional<Outcome>& plan() const { return m_plan; }

signals:
    void changed(); // It has started or ended, or its context is known.
    void ticked();
    void ran();
    void explained();

private:
    enum class Purpose { SetUp, Run, Explain };
    struct Step {
        Statement statement;
        Purpose purpose;
    };
    class Handle;

    void learnContext();
    void start(std::deque<Step> steps);
    void next();
    void record(Purpose purpose, Outcome outcome);
    void finish();

    Session& m_session;
    Session::Seat m_seat;
    std::shared_ptr<Handle> m_handle;
    std::optional<SqlContext> m_context;
    bool m_inContext = false; // The session has been taken to m_context.
    bool m_limited = false;   // The session has rowLimit.
    std::deque<Step> m_steps;
    Progress m_progress;
    Stopwatch m_stopwatch;
    bool m_stopping = false;
    bool m_explained = false;
    int m_leftUnrun = 0;
    QStringList m_notices;
    std::deque<Outcome> m_log;
    std::int64_t m_logEnd = 0;
    std::optional<Outcome> m_plan;
    QTimer m_ticker;
    Job m_job;
};

} // namespace freshet::ui
