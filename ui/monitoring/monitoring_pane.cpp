#include "ui/monitoring/monitoring_pane.h"

#include "ui/monitoring/section.h"
#include "ui/widgets/grid.h"

#include <QTabBar>

#include <algorithm>

namespace freshet::ui {

MonitoringPane::MonitoringPane(Workbench& bench)
    : Panel(bench), m_sections(makeSections(bench)),
      m_title(new Label({}, TextSize::Title, Tone::Text, Weight::Semibold)), m_kinds(new QTabBar),
      m_wideButtons(tableButtons(bench, Buttons::All)),
      m_narrowButtons(tableButtons(bench, Buttons::AllNarrow)), m_stack(new QStackedWidget)
{
    m_kinds->setObjectName("kinds");
    m_kinds->setAccessibleName(tr("Kind of object"));
    m_kinds->setFont(textFont(TextSize::Section, Weight::Semibold));
    m_kinds->setDrawBase(false);
    m_kinds->setExpanding(false);
    for (Section* section : m_sections) {
        m_stack->addWidget(section);
        m_kinds->addTab(Wording::plural(section->kind()));
    }
    connect(m_kinds, &QTabBar::currentChanged, m_stack, &QStackedWidget::setCurrentIndex);
    // A list drops a selection that it does not hold, so the pane must open on the one that does.
    connect(&bench, &Workbench::changed, this, [this] {
        const monitor::Object* current = this->bench().current();
        for (int i = 0; current && !isVisible() && i < m_kinds->count(); ++i) {
            if (m_sections[i]->kind() == current->kind && i != m_kinds->currentIndex()) {
                m_kinds->setTabVisible(i, true);
                m_kinds->setCurrentIndex(i);
            }
        }
    });

    m_wideButtons->hide();
    QLayout* heading = row({m_title, m_kinds, {}, m_wideButtons, m_narrowButtons});
    m_placeholder = new Placeholder(holder(column({heading, {m_stack, 1}})));
    setLayout(column({m_placeholder}));
}

void MonitoringPane::present()
{
    std::vector<int> filled;
    for (int i = 0; i < m_kinds->count(); ++i) {
        const auto& objects = bench().snapshot().objects();
        if (std::ranges::find(objects, m_sections[i]->kind(), &monitor::Object::kind) !=
            objects.end())
            filled.push_back(i);
    }
    if (filled.empty())
        return offerSample(*m_placeholder, bench());
    if (std::ranges::count(filled, m_kinds->currentIndex()) == 0) {
        m_kinds->setTabVisible(filled.front(), true);
        m_kinds->setCurrentIndex(filled.front());
    }
    for (int i = 0; i < m_kinds->count(); ++i) {
        if (const bool wanted = std::ranges::count(filled, i) > 0;
            wanted != m_kinds->isTabVisible(i))
            m_kinds->setTabVisible(i, wanted);
    }
    setFocusProxy(&m_sections.at(m_kinds->currentIndex())->grid());
    m_kinds->setVisible(filled.size() > 1);
    m_title->setVisible(filled.size() == 1);
    m_title->setText(m_kinds->tabText(filled.front()));
    m_placeholder->showContent();
    fitButtons();
}

// In a small window the tabs need the room.
void MonitoringPane::fitButtons()
{
    const bool wide =
        m_kinds->sizeHint().width() + m_wideButtons->sizeHint().width() + space::l <= width();
    m_wideButtons->setVisible(wide);
    m_narrowButtons->setVisible(!wide);
}

} // namespace freshet::ui
