#include "ui/graph/inspector.h"

#include "ui/charts/lag_chart.h"
#include "ui/routines/routine_wording.h"

#include <QScrollArea>

namespace freshet::ui {

using namespace std::chrono_literals;

Inspector::Inspector(Workbench& bench)
    : Panel(bench), m_container(new Label({}, TextSize::Caption, Tone::Muted)),
      m_name(sectionTitle({})), m_pill(new Pill),
      m_rows(new Label({}, TextSize::Body, Tone::Muted)), m_banner(new Banner),
      m_lag(new Figure(tr("Current lag"), TextSize::Body)),
      m_target(new Figure(tr("Target"), TextSize::Body)),
      m_mode(new Figure(tr("Mode"), TextSize::Body)), m_chart(new LagChart),
      m_freshness(holder(column({row({m_lag, m_target, m_mode}), m_chart}, space::s))),
      m_schedule(new Figure(tr("Schedule"), TextSize::Body)), m_sources(paragraph()),
      m_readers(paragraph()), m_buttons(tableButtons(bench))
{
    m_name->setObjectName("name");
    m_chart->setFixedHeight(scaled(140));
    connect(m_chart, &LagChart::clicked, this,
            [&bench](qint64 run) { bench.reveal(bench.current()->id, Place::History, run); });

    const auto captioned = [](const QString& caption, QLabel* text) {
        return column({new Label(caption, TextSize::Caption, Tone::Muted), text}, 0);
    };
    QScrollArea* scroll = scrolling(holder(column({m_banner,
                                                   m_freshness,
                                                   m_schedule,
                                                   captioned(tr("Upstream"), m_sources),
                                                   captioned(tr("Downstream"), m_readers),
                                                   {}})));

    auto* open = new Button(bench.actions().openInData, Button::Kind::Quiet);
    auto* change = new Button(bench.actions().changeTable, Button::Kind::IconOnly);
    if (bench.session().source().readOnly)
        change->hide();
    m_placeholder = new Placeholder(holder(column({column({m_container, m_name}, 0),
                                                   row({m_pill, {}, m_rows}),
                                                   {scroll, 1},
                                                   row({open, {}, change}),
                                                   row({m_buttons, {}})},
                                                  space::s)));
    setLayout(column({new Card(column({m_placeholder}))}));
}

void Inspector::present()
{
    const monitor::Object* object = bench().current();
    if (object && object->kind == monitor::Kind::Schema) {
        return m_placeholder->showMessage("folder", qs(object->path()), {},
                                          tr("Double-click a schema to see what is in it."));
    }
    if (!object || !bench().snapshot().isInPipeline(*object))
        return m_placeholder->showMessage("graph", tr("Select a table to see its lineage"));
    m_placeholder->showContent();
    m_container->setText(qs(object->container()));
    m_name->setText(qs(object->name));
    m_pill->setLook(Wording::look(*object, bench().now()));
    m_rows->setText(object->rowCount ? Wording::rows(*object->rowCount) : QString());
    m_sources->setText(neighbours(*object, monitor::Direction::Upstream));
    m_readers->setText(neighbours(*object, monitor::Direction::Downstream));
    showTrouble(*m_banner, bench());
    m_freshness->setVisible(object->freshness.has_value());
    const bool task = object->kind == monitor::Kind::Task;
    m_schedule->setVisible(task);
    if (task)
        m_schedule->setValue(RoutineWording::schedule(*object));
    m_buttons->setVisible(takesCommands(*object));
    if (object->freshness)
        showFreshness(*object->freshness);
}

void Inspector::showFreshness(const monitor::Freshness& table)
{
    const Instant now = bench().now();
    m_lag->setValue(Wording::lag(table.lag(now)));
    m_target->setValue(Wording::targetLag(table));
    m_mode->setValue(Wording::mode(table), Tone::Text, qs(table.modeReason));
    // The recent runs are the latest ones, so they tell the whole story from the oldest of them on.
    const Instant oldest = table.recentRuns.empty() ? now : table.recentRuns.back().time();
    const bool complete = std::ssize(table.recentRuns) < monitor::recentRunCount;
    m_chart->plot(table, table.recentRuns, {complete ? std::min(oldest, now - 10min) : oldest, now},
                  now);
}

QString Inspector::neighbours(const monitor::Object& object, monitor::Direction direction) const
{
    QStringList names;
    for (const monitor::ObjectId id : bench().snapshot().neighbours(object.id, direction))
        names << qs(bench().snapshot().find(id)->name);
    return names.isEmpty() ? Wording::none() : names.join(", ");
}

} // namespace freshet::ui
