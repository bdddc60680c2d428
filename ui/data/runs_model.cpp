#include "ui/data/runs_model.h"

#include "engine/monitor/runs.h"

namespace freshet::ui {

using monitor::Run;

RunsModel::RunsModel(QObject* parent)
    : GridModel({{.title = tr("Status"), .stretch = 1},
                 {.title = tr("Data as of"), .stretch = 1},
                 {.title = tr("Took"), .numeric = true},
                 {.title = tr("Rows"), .numeric = true, .stretch = 1},
                 {.title = tr("Action"), .stretch = 1, .optional = true},
                 {.title = tr("Trigger"), .optional = true}},
                parent)
{
}

void RunsModel::setRuns(std::vector<Run> runs, Instant now)
{
    m_runs = std::move(runs);
    m_now = now;
    m_places.clear();
    for (std::size_t i = 0; i < m_runs.size(); ++i)
        m_places.emplace(m_runs[i].id, i);
    setFilter(m_filter);
}

void RunsModel::merge(const std::vector<Run>& recent, TimeSpan range)
{
    std::vector<Run> runs = m_runs;
    for (const Run& run : recent) {
        // A snapshot may be older than the list, and a run that has ended never changes.
        if (const Run* known = find(run.id); !known || known->pending())
            monitor::putRun(runs, run);
    }
    while (!runs.empty() &&
           (runs.back().dataTimestamp < range.from || runs.size() > monitor::History::runLimit))
        runs.pop_back();
    if (runs != m_runs || localTime(range.to).date() != localTime(m_now).date())
        setRuns(std::move(runs), range.to);
}

void RunsModel::setFilter(const Filter& filter)
{
    m_filter = filter;
    std::vector<Key> keys;
    for (const Run& run : m_runs) {
        if (passes(run))
            keys.push_back(run.id);
    }
    setKeys(std::move(keys));
}

bool RunsModel::passes(const Run& run) const
{
    return run.state == m_filter.state.value_or(run.state) &&
           run.trigger == m_filter.trigger.value_or(run.trigger) &&
           (!m_filter.span || m_filter.span->contains(run.time()));
}

const Run* RunsModel::find(Key key) const
{
    const auto place = m_places.find(key);
    return place == m_places.end() ? nullptr : &m_runs[place->second];
}

Cell RunsModel::cell(Key key, int column) const
{
    const Run* run = find(key);
    if (!run)
        return {};
    const bool worked = run->worked();
    const Tone tone = worked ? Tone::Text : Tone::Muted;
    switch (static_cast<Field>(column)) {
    case State:
        return Cell::of(Wording::look(run->state));
    case DataTimestamp:
        return {.text = Wording::time(run->dataTimestamp, m_now),
                .tip = Wording::exactTime(run->dataTimestamp)};
    case Took:
        return {Wording::took(run->took), tone};
    case Rows:
        return {worked && run->rowsKnown ? Wording::change(run->rowsInserted, run->rowsDeleted)
                                         : Wording::none(),
                tone};
    case Action:
        return {.text = Wording::word(run->action), .tone = tone, .tip = qs(run->reason)};
    case Trigger:
        break;
    }
    return {Wording::word(run->trigger), Tone::Muted};
}

Note RunsModel::note(Key key) const
{
    const Run* run = find(key);
    return run && !run->error.empty() ? Note{qs(run->error), Wording::look(run->state).tone}
                                      : Note();
}

GridModel::Rank RunsModel::rank(Key key, int column) const
{
    const Run& run = *find(key);
    switch (column) {
    case State:
        return static_cast<double>(run.state);
    case DataTimestamp:
        return static_cast<double>(run.dataTimestamp.time_since_epoch().count());
    case Took:
        return static_cast<double>(run.took.value_or(Duration(-1)).count());
    case Rows:
        return static_cast<double>(run.rowsInserted + run.rowsDeleted);
    default:
        return GridModel::rank(key, column);
    }
}

} // namespace freshet::ui
