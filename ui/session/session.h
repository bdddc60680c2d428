// The window's only way to the engine. It opens a workspace, polls it and runs statements, each on
// threads of its own, so that neither the GUI nor the polling waits for a long statement.
#pragma once

#include "engine/base/result_set.h"
#include "engine/monitor/reader.h"
#include "ui/session/job.h"
#include "ui/session/source.h"

#include <QObject>

namespace freshet::ui {

class Session : public QObject {
    Q_OBJECT

public:
    enum class State { Closed, Opening, Open };

    Session();
    ~Session() override;

    void open(Source source);
    void close();

    [[nodiscard]] State state() const { return m_state; }
    [[nodiscard]] const Source& source() const { return m_source; }
    [[nodiscard]] bool isWritable() const { return m_state == State::Open && !m_source.readOnly; }
    // Why the workspace did not open, or why the last poll failed.
    [[nodiscard]] const std::optional<Problem>& problem() const { return m_problem; }

    // Never null. The pointer changes only when the workspace does.
    [[nodiscard]] const std::shared_ptr<const monitor::Snapshot>& snapshot() const
    {
        return m_snapshot;
    }
    [[nodiscard]] const monitor::Pulse& pulse() const { return m_pulse; }
    [[nodiscard]] Instant now() const { return m_pulse.now; }
    void poll(); // Now, besides once a second. The next polled() shows all that came before.

    [[nodiscard]] Job read(Work work, Fail fail);
    // For work that needs no connection. It all runs on one thread.
    [[nodiscard]] Job compute(std::function<Finish()> work, Fail fail);

    // A SQL session of one's own, whose context, variables and transaction last until it is vacated
    // or the workspace closes. It takes one piece of work at a time.
    enum class Seat {};
    [[nodiscard]] Seat takeSeat() { return Seat{++m_seatCount}; }
    [[nodiscard]] Job runIn(Seat seat, Work work, Fail fail);
    void vacate(Seat seat);

    // Runs the statements in order, up to the first that fails. `answered` gets each result in
    // turn.
    using Answered = std::function<void(const ResultSet&)>;
    void run(const Script& script, const Answered& answered = {});
    void cancelScripts();
    [[nodiscard]] bool isRunningScripts() const;

signals:
    void stateChanged();
    void polled();
    void runningChanged();
    void scriptStarted();
    void statementRan(const QString& statement, const QStringList& notices);
    void scriptFailed(const freshet::ui::Script& remainder, const freshet::ui::Problem& problem);

private:
    class Link;
    struct Threads;

    void runRest(const Script& script, const Answered& answered);
    void pollUnlessBusy();
    void setState(State state);
    void release();

    std::unique_ptr<Threads> m_threads;
    Link* m_link = nullptr; // Null unless the workspace is open. The opening thread owns it.
    State m_state = State::Closed;
    Source m_source;
    std::optional<Problem> m_problem;
    std::shared_ptr<const monitor::Snapshot> m_snapshot;
    monitor::Pulse m_pulse;
    Job m_opening;
    Job m_poll;
    int m_seatCount = 0;

    std::vector<Job> m_scripts;
};

} // namespace freshet::ui
