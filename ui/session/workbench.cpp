#include "ui/session/workbench.h"

#include "ui/theme/icons.h"

#include <QAction>

#include <algorithm>

namespace freshet::ui {

using monitor::Object;
using monitor::ObjectId;

namespace {

bool failedByItself(const Object& object)
{
    return object.freshness ? object.freshness->lastState == monitor::RunState::Failed
                            : object.failing();
}

// Its tip names its keys.
void retitle(QAction& action, const QString& text)
{
    action.setText(text);
    if (action.shortcut().isEmpty())
        return;
    const QString keys = action.shortcut().toString(QKeySequence::NativeText);
    action.setToolTip(QString("%1 (%2)").arg(QString(text).remove('&'), keys));
}

} // namespace

QAction* makeAction(QObject* parent, const QString& text, const QString& shortcut,
                    const char* iconName)
{
    auto* action = new QAction(text, parent);
    action->setShortcuts(QKeySequence::listFromString(shortcut));
    if (iconName)
        action->setIcon(icon(iconName, Tone::Text));
    retitle(*action, text);
    return action;
}

Workbench::Workbench(Session& session, QObject* parent)
    : QObject(parent), m_session(session), m_followed(session.snapshot())
{
    m_actions = {
        .suspend = makeAction(this, tr("Suspend"), "Ctrl+Shift+S", "pause"),
        .resume = makeAction(this, tr("Resume"), "Ctrl+Shift+R", "play"),
        .refresh = makeAction(this, tr("Refresh"), "Ctrl+R", "arrows"),
        .cancelRefresh = makeAction(this, tr("Cancel refresh"), "Ctrl+.", "stop"),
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
        .showDropped = makeAction(this, tr("Dropped objects…"), "Ctrl+Shift+U", "undo"),
        .setUpNotifications = makeAction(this, tr("Tell Slack or Teams…"), {}, "bell"),
        .backUp = makeAction(this, tr("Back up…"), {}, "save"),
    };
    for (QAction* action : {m_actions.zoomIn, m_actions.zoomOut, m_actions.fit})
        action->setEnabled(false); // Until something that zooms is on show.

    m_actions.cancelRefresh->setIconText(tr("Cancel"));
    bindCommand(m_actions.suspend, Verb::Suspend);
    bindCommand(m_actions.resume, Verb::Resume);
    bindCommand(m_actions.refresh, Verb::Refresh);
    bindCommand(m_actions.cancelRefresh, Verb::Cancel);
    connect(m_actions.goToCause, &QAction::triggered, this, [this] { revealCause(current()->id); });
    connect(m_actions.openInData, &QAction::triggered, this,
            [this] { reveal(current()->id, Place::Data); });
    connect(m_actions.showInGraph, &QAction::triggered, this,
            [this] { reveal(current()->id, Place::Graph); });

    connect(this, &Workbench::changed, this, [this] {
        const Object* object = current();
        const bool dynamic = object && object->freshness;
        const bool pipe = object && object->kind == monitor::Kind::Pipe;
        retitle(*m_actions.suspend, pipe ? tr("Pause") : tr("Suspend"));
        const bool runs = object && object->activity && object->activity->routine;
        if (const QString text = runs ? tr("Run") : tr("Refresh");
            text != m_actions.refresh->text()) {
            retitle(*m_actions.refresh, text);
            m_actions.refresh->setIcon(icon(runs ? "play-all" : "arrows", Tone::Text));
            retitle(*m_actions.cancelRefresh, runs ? tr("Cancel the run") : tr("Cancel refresh"));
        }
        const bool writable = m_session.isWritable();
        m_actions.goToCause->setEnabled(
            object && (snapshot().rootCauseOf(*object) || failedByItself(*object)));
        for (QAction* action : {m_actions.createTable, m_actions.showDropped,
                                m_actions.setUpNotifications, m_actions.backUp})
            action->setEnabled(writable);
        m_actions.changeTable->setEnabled(writable && dynamic);
        m_actions.drop->setEnabled(writable && object && object->hasRows());
        m_actions.queryTable->setEnabled(writable && object && object->hasRows());
        m_actions.openInData->setEnabled(object != nullptr);
        m_actions.showInGraph->setEnabled(object && snapshot().isInPipeline(*object));
    });
    connect(&session, &Session::polled, this, &Workbench::followSnapshot);
    emit changed();
}

QList<QAction*> Workbench::tableActions() const
{
    return {m_actions.refresh,       m_actions.suspend,    m_actions.resume,
            m_actions.cancelRefresh, m_actions.goToCause,  m_actions.openInData,
            m_actions.showInGraph,   m_actions.queryTable, m_actions.changeTable,
            m_actions.drop};
}

void Workbench::bindCommand(QAction* action, Verb verb)
{
    connect(action, &QAction::triggered, this, [this, verb] { perform(verb); });
    connect(this, &Workbench::changed, action, [this, action, verb] {
        action->setEnabled(!m_session.source().readOnly &&
                           std::ranges::any_of(m_selection, [&](ObjectId id) {
                               return snapshot().find(id) && applies(verb, *snapshot().find(id));
                           }));
    });
}

std::vector<const Object*> Workbench::targets(Verb verb, const std::vector<ObjectId>& ids) const
{
    std::vector<const Object*> objects;
    for (const ObjectId id : ids) {
        if (const Object* object = snapshot().find(id); object && applies(verb, *object))
            objects.push_back(object);
    }
    return objects;
}

// Only the engine knows how far a command reaches, so it is asked first.
void Workbench::perform(Verb verb)
{
    std::vector<ObjectId> tables;
    for (const Object* object : targets(verb, m_selection)) {
        if (object->freshness)
            tables.push_back(object->id);
    }
    if (verb == Verb::Cancel || tables.empty())
        return perform(verb, m_selection, {});
    m_cascade = m_session.read(
        [this, verb, tables, chosen = m_selection](client::Connection& connection) -> Finish {
            return [=, this, reached = monitor::readCascade(connection, keyword(verb), tables)] {
                perform(verb, chosen, reached);
            };
        },
        [this, verb, tables](const Problem& problem) {
            if (const Script script = scriptFor(verb, targets(verb, tables)); !script.empty())
                emit m_session.scriptFailed(script, problem);
        });
}

void Workbench::perform(Verb verb, const std::vector<ObjectId>& chosen,
                        const std::vector<ObjectId>& reached)
{
    // Upstream first, or resuming a reader would only say that it must wait.
    std::set<ObjectId> left(chosen.begin(), chosen.end());
    std::vector<ObjectId> ordered;
    Cascade cascade{verb};
    for (const ObjectId id : reached)
        (left.erase(id) > 0 ? ordered : cascade.others).push_back(id);
    ordered.insert(ordered.end(), left.begin(), left.end());
    cascade.script = scriptFor(verb, targets(verb, ordered));
    if (cascade.others.empty() || cascade.script.empty())
        m_session.run(cascade.script);
    else
        emit cascadeFound(cascade);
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
    if (!table)
        return;
    if (const Object* cause = snapshot().rootCauseOf(*table))
        table = cause;
    const auto& runs = table->recentRuns();
    const auto run = std::ranges::find(runs, monitor::RunState::Failed, &monitor::Run::state);
    reveal(table->id, Place::History,
           failedByItself(*table) && run != runs.end() ? std::optional(run->id) : std::nullopt);
}

} // namespace freshet::ui
