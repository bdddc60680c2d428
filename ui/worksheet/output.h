// What lies under the editor: Results, Messages and Plan, and the progress of a run.
#pragma once

#include "ui/worksheet/runner.h"

#include <QTabWidget>

namespace freshet::ui {

class Grid;
class Label;
class PlanPage;
class ResultsPage;
class ThinBar;

class Output : public QTabWidget {
    Q_OBJECT

public:
    enum Page { Results, Messages, Plan };

    Output(Session& session, Runner& runner, QAction* exportAction);

    [[nodiscard]] ResultsPage& results() const { return *m_results; }

signals:
    void placeWanted(const freshet::ui::Outcome& outcome);
    void exportChanged();

private:
    class Log;

    void showOutcome(std::int64_t number);
    void showProgress();

    Runner& m_runner;
    ResultsPage* m_results;
    Log* m_log;
    Grid* m_messages;
    PlanPage* m_plan;
    ThinBar* m_bar;
    Label* m_summary;
    QString m_shownSummary;
};

} // namespace freshet::ui
