#include "ui/data/profile_view.h"

#include "ui/data/plan_view.h"
#include "ui/widgets/marks.h"
#include "ui/widgets/panel.h"

#include <QScrollArea>

namespace freshet::ui {

ProfileView::ProfileView(Session& session, QAction* enlarge)
    : m_time(new Label({}, TextSize::Body, Tone::Muted)), m_loader(new Loader(session)),
      m_area(scrolling(new QWidget))
{
    m_area->setObjectName("profile");
    m_area->setAccessibleName(tr("Profile"));
    m_area->setFocusPolicy(Qt::TabFocus);
    m_area->setMinimumSize(scaled(200), scaled(40));
    QLayout* heading =
        row({sectionTitle(tr("Profile")), m_time, {}, new Button(enlarge, Button::Kind::IconOnly)},
            space::s, {space::s, space::xs, space::xs, 0});
    setLayout(column({new Card(column({heading, m_loader, {m_area, 1}}, 0), Card::flush)}));
    render({});
}

void ProfileView::showRun(const QString& table, const monitor::Run* run)
{
    if (run ? m_run == *run : !m_run)
        return;
    m_table = table;
    m_run = run ? std::optional(*run) : std::nullopt;
    render({});
    if (!run)
        return;
    m_loader->load([this, id = run->id](client::Connection& connection) -> Finish {
        return [this, id, stages = monitor::readProfile(connection, id)] {
            if (m_run && m_run->id == id)
                render(stages);
        };
    });
}

void ProfileView::render(const std::vector<monitor::Stage>& stages)
{
    QBoxLayout* layout = column({}, 6, {space::s, 0, space::s, space::s});
    const auto say = [layout](const QString& text, QPalette::ColorRole role) {
        if (text.isEmpty())
            return;
        QLabel* label = paragraph(role);
        label->setText(capitalized(text));
        layout->addWidget(label);
    };
    m_time->setText(m_run ? Wording::time(m_run->dataTimestamp, m_run->dataTimestamp) : QString());
    m_time->setToolTip(m_run ? Wording::exactTime(m_run->dataTimestamp) : QString());
    if (m_run) {
        const Look look = Wording::look(m_run->state);
        const QString how =
            m_run->action ? Wording::word(m_run->action) : Wording::word(m_run->trigger);
        QLabel* outcome = paragraph();
        outcome->setText(look.word + " · " + how);
        auto* took =
            new Label(Wording::took(m_run->took), TextSize::Body, Tone::Text, Weight::Semibold);
        layout->addLayout(row({new Glyph(look.icon, look.tone), {outcome, 1}, rigid(took)}, 6));
        say(qs(m_run->error), QPalette::WindowText);
        say(qs(m_run->reason), QPalette::PlaceholderText);
        if (m_run->succeeded() && !m_run->worked())
            say(tr("No source had changed, so no query ran."), QPalette::PlaceholderText);
        layout->addWidget(new PlanView(m_table, *m_run, stages));
    } else {
        say(tr("Select a refresh to see what it did."), QPalette::PlaceholderText);
    }
    layout->addStretch(1);
    m_area->setWidget(holder(layout));
}

} // namespace freshet::ui
