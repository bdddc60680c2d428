// The refreshes of one table, keyed by run id, each with its error under it.
#pragma once

#include "ui/charts/time_span.h"
#include "ui/widgets/grid_model.h"

#include <unordered_map>

namespace freshet::ui {

class RunsModel : public GridModel {
    Q_DECLARE_TR_FUNCTIONS(RunsModel)

public:
    enum Field { State, DataTimestamp, Took, Rows, Action, Trigger };

    struct Filter {
        std::optional<monitor::RunState> state;
        std::optional<monitor::Trigger> trigger;
        std::optional<TimeSpan> span;
    };

    explicit RunsModel(QObject* parent = nullptr);

    void setRuns(std::vector<monitor::Run> runs, Instant now);
    // Adds or updates `recent`, and lets go of the runs from before `range`.
    void merge(const std::vector<monitor::Run>& recent, TimeSpan range);
    void setFilter(const Filter& filter);
    [[nodiscard]] bool passes(const monitor::Run& run) const;

    // These two go by all the runs, whatever the filter.
    [[nodiscard]] const std::vector<monitor::Run>& runs() const { return m_runs; }
    [[nodiscard]] const monitor::Run* find(Key key) const;

    [[nodiscard]] Cell cell(Key key, int column) const override;
    [[nodiscard]] Note note(Key key) const override;

protected:
    [[nodiscard]] Rank rank(Key key, int column) const override;

private:
    std::vector<monitor::Run> m_runs;
    std::unordered_map<Key, std::size_t> m_places;
    Filter m_filter;
    Instant m_now;
};

} // namespace freshet::ui
