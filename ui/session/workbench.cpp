#include "ui/session/workbench.h"

#include "ui/theme/icons.h"

#include <QAction>

#include <algorithm>

namespace freshet::ui {

using monitor::Freshness;
using monitor::Object;

QAction* makeAction(QObject* parent, const QString& text, const QString& shortcut,
                    const char* iconName)
{
    auto* action = new QAction(text, parent);
    action->setShortcuts(QKeySequence::listFromString(shortcut));
    if (iconName)
        action->setIcon(icon(iconName, Tone::Text));
    if (!shortcut.isEmpty()) {
        action->setToolTip(QString("%1 (%2)").arg(
            action->toolTip(), action->shortcut().toString(QKeySequence::NativeText)));
    }
    return action;
}

Workbench::Workbench(Session& session, QObject* parent)
    : QObject(parent), m_session(session), m_followed(session.snapshot())
{
    m_actions = {
        .suspend = makeAction(this, tr("Suspend"), "Ctrl+Shift+S", "pause"),
        .resume = makeAction(this, tr("Resume"), "Ctrl+Shift+R", "play"),
        .refresh = makeAction(this, tr("Refresh"), "Ctrl+R", "arrows"),
        .goToCause = makeAction(this, tr("Go to cause"), "Ctrl+U", "broken-link"),
        .openInData = makeAction(this, tr("Open in Data"), "Ctrl+D", "database"),
        .showInGraph = makeAction(this, tr("Show in Graph"), "Ctrl+G", "graph"),
        .zoomIn = makeAction(this, tr("Zoom in"), "Ctrl++; Ctrl+=", "plus"),
        .zoomOut = makeAction(this, tr("Zoom out"), "Ctrl+-", "minus"),
        .fit = makeAction(this, tr("Fit"), "Ctrl+0", "fit"),
        .openSample = makeAction(this, tr("Open sample"), "Ctrl+Shift+O"),
        .createTable = makeAction(this, tr("New dynamic table…"), "Ctrl+N", "plus"),
        .changeTable = makeAction(this, tr("Change…"), "Ctrl+E", "sliders"),
        .drop = makeAction(this, tr("Drop…"), {}, "bin"),
        .queryTable = makeAction(this, tr("Query in a worksheet"), "Ctrl+Shift+T", "worksheet"),
    };
    for (QAction* action : {m_actions.zoomIn, m_actions.zoomOut, m_actions.fit})
        action->setEnabled(false); // Until a graph is on show.

    bindStatement(m_actions.suspend, "SUSPEND", [](const Freshness& f) { return !f.suspended; });
    bindStatement(m_actions.resume, "RESUME", [](const Freshness& f) { return f.suspended; });
    bindStatement(m_actions.refresh, "REFRESH", [](const Freshness& f) { return !f.refreshing; });
    connect(m_actions.goToCause, &QAction::triggered, this, [this] { revealCause(current()->id); });
    connect(m_actions.openInData, &QAction::triggered, this,
            [this] { reveal(current()->id, Place::Data); });
    connect(m_actions.showInGraph, &QAction::triggered, this,
            [this] { reveal(current()->id, Place::Graph); });

    connect(this, &Workbench::changed, this, [this] {
        const Object* object = current();
        const bool dynamic = object && object->freshness;
        m_actions.goToCause->setEnabled(
            dynamic && (snapshot().rootCauseOf(*object) ||
                        object->freshness->lastState == monitor::RunState::Failed));
        m_actions.createTable->setEnabled(m_session.state() == Session::State::Open);
        m_actions.changeTable->setEnabled(dynamic);
        m_actions.drop->setEnabled(object && object->hasRows());
        m_actions.queryTable->setEnabled(object && object->hasRows());
        m_actions.openInData->setEnabled(object != nullptr);
        m_actions.showInGraph->setEnabled(object && snapshot().isInPipeline(*object));
    });
    connect(&session, &Session::polled, this, &Workbench::followSnapshot);
    emit changed();
}

QList<QAction*> Workbench::tableActions() const
{
    return {m_actions.refresh,    m_actions.suspend,     m_actions.resume,
            m_actions.goToCause,  m_actions.openInData,  m_actions.showInGraph,
            m_actions.queryTable, m_actions.changeTable, m_actions.drop};
}

void Workbench::bindStatement(QAction* action, const char* verb, Applies applies)
{
    connect(action, &QAction::triggered, this, [this, verb, applies] {
        for (const Object* table : selectedTables(applies))
            m_session.run({"ALTER DYNAMIC TABLE " + table->sqlName() + " " + verb});
    });
    connect(this, &Workbench::changed, action,
            [this, action, applies] { action->setEnabled(!selectedTables(applies).empty()); });
}

std::vector<const Object*> Workbench::selectedTables(Applies applies) const
{
    std::vector<const Object*> tables;
    for (const monitor::ObjectId id : m_selection) {
        const Object* object = snapshot().find(id);
        if (object && object->freshness && applies(*object->freshness))
            tables.push_back(object);
    }
    return tables;
}

// CREATE OR REPLACE gives a table a new id, but to the user it is the same table.
void Workbench::followSnapshot()
{
    std::vector<monitor::ObjectId> kept;
    for (const monitor::ObjectId id : m_selection) {
        if (snapshot().find(id)) {
            kept.push_back(id);
        } else if (const Object* gone = m_followed->find(id)) {
            const auto heir = std::ranges::find(snapshot().objects(), gone->path(), &Object::path);
            if (heir != snapshot().objects().end())
                kept.push_back(heir->id);
        }
    }
    m_selection = std::move(kept);
    m_followed = m_session.snapshot();
    emit changed();
}

const Object* Workbench::current() const
{
    return m_selection.empty() ? nullptr : snapshot().find(m_selection.front());
}

void Workbench::select(std::vector<monitor::ObjectId> ids)
{
    if (ids == m_selection)
        return;
    m_selection = std::move(ids);
    emit changed();
}

void Workbench::reveal(monitor::ObjectId id, Place place, std::optional<monitor::RunId> run)
{
    select({id});
    emit revealed(place, run);
}

void Workbench::revealCause(monitor::ObjectId id)
{
    const Object* table = snapshot().find(id);
    if (!table || !table->freshness)
        return;
    if (const Object* cause = snapshot().rootCauseOf(*table))
        table = cause;
    const auto& runs = table->freshness->recentRuns;
    const auto run = std::ranges::find(runs, monitor::RunState::Failed, &monitor::Run::state);
    const bool failed = table->freshness->lastState == monitor::RunState::Failed;
    reveal(table->id, Place::History,
           failed && run != runs.end() ? std::optional(run->id) : std::nullopt);
}

} // namespace freshet::ui
