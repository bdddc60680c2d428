#include "ui/data/overview_tab.h"

#include "ui/data/details_list.h"
#include "ui/data/members_card.h"
#include "ui/data/mode_card.h"
#include "ui/data/storage_card.h"
#include "ui/routines/routine_wording.h"
#include "ui/widgets/sql_view.h"

#include <QGridLayout>
#include <QScrollArea>

namespace freshet::ui {
namespace {

constexpr int factsPerRow = 4;

} // namespace

OverviewTab::OverviewTab(Workbench& bench)
    : Panel(bench), m_grid(new QGridLayout), m_remarks(paragraph(QPalette::PlaceholderText)),
      m_details(new DetailsList(bench)), m_mode(new ModeCard(bench)),
      m_storage(new StorageCard(bench)), m_members(new MembersCard(bench)), m_sql(new SqlView),
      m_query(new Button(bench.actions().queryTable, Button::Kind::Quiet)),
      m_change(new Button(bench.actions().changeTable, Button::Kind::Quiet)),
      m_definition(new Card(column(
          {row({sectionTitle(tr("Definition")), {}, m_query, m_change}, 0), {m_sql, 1}}, space::s)))
{
    m_sql->setAccessibleName(tr("Definition"));
    m_sql->setMinimumHeight(scaled(90));
    m_sql->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_grid->setSpacing(space::m);
    for (int i = 0; i < factsPerRow; ++i)
        m_grid->setColumnStretch(i, 1);
    QBoxLayout* layout = column({new Card(column({column({m_grid, m_remarks}), m_details}, 0)),
                                 m_mode,
                                 {m_members, 1},
                                 {m_definition, 1},
                                 m_storage});
    layout->addStretch(0);
    setLayout(column({scrolling(holder(layout), QPalette::Window)}));
}

OverviewTab::Fact OverviewTab::moment(const QString& caption, std::optional<Instant> time) const
{
    return time ? Fact{caption, Wording::time(*time, bench().now()), Wording::exactTime(*time)}
                : Fact{caption, Wording::none()};
}

std::vector<OverviewTab::Fact> OverviewTab::activityFacts(const monitor::Object& object) const
{
    const monitor::Activity& activity = *object.activity;
    std::vector<Fact> facts{{tr("Type"), Wording::look(object.kind).word}};
    if (const auto* stream = activity.stream.get()) {
        const monitor::Object* source = bench().snapshot().find(stream->source.value_or(0));
        facts.insert(facts.end(), {{tr("Source"), source ? qs(source->name) : Wording::none(),
                                    source ? qs(source->path()) : QString()},
                                   {tr("Mode"), RoutineWording::word(stream->mode)},
                                   moment(tr("Changes since"), activity.lastActive),
                                   moment(tr("Stale after"), stream->staleAfter)});
    } else if (const auto* routine = activity.routine.get()) {
        const QString schedule = RoutineWording::schedule(object);
        facts.insert(facts.end(), {{tr("Schedule"), schedule, schedule},
                                   moment(tr("Last run"), activity.lastActive),
                                   moment(tr("Next run"), routine->next),
                                   {Wording::look(monitor::Kind::Warehouse).word,
                                    RoutineWording::warehouse(*routine)}});
    }
    return facts;
}

std::vector<OverviewTab::Fact> OverviewTab::factsOf(const monitor::Object& object) const
{
    const Instant now = bench().now();
    std::vector<Fact> facts = object.activity ? activityFacts(object) : std::vector<Fact>();
    if (const auto& table = object.freshness) {
        facts = {{tr("Current lag"), Wording::lag(table->lag(now))},
                 {tr("Target lag"), Wording::targetLag(*table), qs(table->targetLagText)},
                 moment(tr("Data as of"), table->dataTimestamp),
                 {tr("Last refresh"),
                  table->lastState ? Wording::look(*table->lastState).word : Wording::none()},
                 {Wording::look(monitor::Kind::Warehouse).word,
                  table->warehouse.empty() ? Wording::none() : qs(table->warehouse)}};
    }
    if (object.rowCount)
        facts.push_back({tr("Rows"), Wording::count(*object.rowCount)});
    facts.push_back(moment(tr("Created"), object.createdOn));
    if (!object.owner.empty())
        facts.push_back({tr("Owner"), qs(object.owner)});
    return facts;
}

void OverviewTab::showFacts(const std::vector<Fact>& facts)
{
    QStringList captions;
    for (const Fact& fact : facts)
        captions << fact.caption;
    if (std::exchange(m_captions, captions) != captions) {
        qDeleteAll(std::exchange(m_figures, {}));
        for (int i = 0; i < captions.size(); ++i) {
            m_figures.push_back(new Figure(captions[i], TextSize::Body));
            m_grid->addWidget(m_figures.back(), i / factsPerRow, i % factsPerRow);
        }
    }
    for (std::size_t i = 0; i < facts.size(); ++i)
        m_figures[i]->setValue(facts[i].value, Tone::Text, facts[i].tip);
}

void OverviewTab::present()
{
    const monitor::Object* object = bench().current();
    if (!object)
        return;
    showFacts(factsOf(*object));

    QStringList remarks{qs(object->comment)};
    if (const auto& table = object->freshness; table && !table->suspendedReason.empty())
        remarks << tr("Why it is suspended: %1").arg(qs(table->suspendedReason));
    if (object->variety == monitor::Variety::Transient)
        remarks << tr("It is transient, so it has no Fail-safe.");
    if (object->variety == monitor::Variety::Temporary)
        remarks << tr("Only the session that made it can use it, and it ends with that session.");
    const bool live = !bench().session().source().readOnly;
    m_details->setVisible(live);
    m_storage->setVisible(live && StorageCard::hasStorage(*object));
    m_query->setVisible(live && object->hasRows());
    m_members->setVisible(live && MembersCard::hasMembers(*object));
    m_mode->setVisible(live && object->freshness.has_value());
    m_change->setVisible(live && object->freshness.has_value());
    remarks.removeAll(QString());
    m_remarks->setText(remarks.join('\n'));
    m_remarks->setHidden(remarks.isEmpty());
    m_sql->setSql(qs(object->definition));
    m_definition->setHidden(object->definition.empty());
}

} // namespace freshet::ui
