#include "ui/data/overview_tab.h"

#include "ui/data/grants_line.h"
#include "ui/data/members_card.h"
#include "ui/data/mode_card.h"
#include "ui/widgets/sql_view.h"

#include <QGridLayout>
#include <QScrollArea>

namespace freshet::ui {
namespace {

constexpr int factsPerRow = 4;

} // namespace

OverviewTab::OverviewTab(Workbench& bench)
    : Panel(bench), m_grid(new QGridLayout), m_remarks(paragraph(QPalette::PlaceholderText)),
      m_grants(new GrantsLine(bench)), m_mode(new ModeCard(bench)),
      m_members(new MembersCard(bench)), m_sql(new SqlView),
      m_change(new Button(bench.actions().changeTable, Button::Kind::Quiet)),
      m_definition(
          new Card(column({row({sectionTitle(tr("Definition")),
                                {},
                                new Button(bench.actions().queryTable, Button::Kind::Quiet),
                                m_change},
                               0),
                           m_sql},
                          space::s)))
{
    m_sql->setAccessibleName(tr("Definition"));
    m_sql->setMinimumHeight(scaled(90));
    m_sql->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_grid->setSpacing(space::m);
    for (int i = 0; i < factsPerRow; ++i)
        m_grid->setColumnStretch(i, 1);
    QBoxLayout* layout = column({new Card(column({column({m_grid, m_remarks}), m_grants}, 0)),
                                 m_mode,
                                 {m_members, 1},
                                 {m_definition, 1}});
    layout->addStretch(0);
    setLayout(column({scrolling(holder(layout), QPalette::Window)}));
}

std::vector<OverviewTab::Fact> OverviewTab::factsOf(const monitor::Object& object) const
{
    const Instant now = bench().now();
    const auto moment = [now](const QString& caption, std::optional<Instant> time) {
        return time ? Fact{caption, Wording::time(*time, now), Wording::exactTime(*time)}
                    : Fact{caption, Wording::none()};
    };
    std::vector<Fact> facts;
    if (const auto& table = object.freshness) {
        facts = {{tr("Current lag"), Wording::lag(table->lag(now))},
                 {tr("Target lag"), Wording::targetLag(*table), qs(table->targetLagText)},
                 moment(tr("Data as of"), table->dataTimestamp),
                 {tr("Last refresh"),
                  table->lastState ? Wording::look(*table->lastState).word : Wording::none()},
                 {Wording::look(monitor::Kind::Warehouse).word, qs(table->warehouse)}};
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
    m_grants->setVisible(object->hasRows());
    m_members->setVisible(MembersCard::hasMembers(*object));
    m_mode->setVisible(object->freshness.has_value());
    m_change->setVisible(object->freshness.has_value());
    remarks.removeAll(QString());
    m_remarks->setText(remarks.join('\n'));
    m_remarks->setHidden(remarks.isEmpty());
    m_sql->setSql(qs(object->definition));
    m_definition->setHidden(object->definition.empty());
}

} // namespace freshet::ui
