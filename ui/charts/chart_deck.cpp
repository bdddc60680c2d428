#include "ui/charts/chart_deck.h"

#include "ui/widgets/parts.h"

namespace freshet::ui {

ChartDeck::ChartDeck(Qt::Orientation orientation, int room, std::vector<Entry> entries)
    : m_orientation(orientation), m_room(room), m_entries(std::move(entries))
{
    QBoxLayout* layout = orientation == Qt::Vertical ? column({}, space::xs) : row({}, space::xl);
    setLayout(layout);
    QStringList names;
    for (const Entry& entry : m_entries) {
        layout->addWidget(entry.chart, entry.stretch);
        entry.chart->setHidden(!names.isEmpty());
        names << entry.name;
    }
    m_chooser = new Switch(tr("Chart"), names, 0);
    m_chooser->setObjectName("charts");
    connect(m_chooser, &Switch::chosen, this, &ChartDeck::arrange);
}

void ChartDeck::choose(int index)
{
    m_chooser->setChoice(index);
    arrange();
}

void ChartDeck::arrange()
{
    const bool all = (m_orientation == Qt::Vertical ? height() : width()) >= scaled(m_room);
    m_chooser->setHidden(all);
    bool changed = false;
    for (int i = 0; i < std::ssize(m_entries); ++i) {
        const bool hidden = !all && i != m_chooser->choice();
        changed = changed || hidden != m_entries[i].chart->isHidden();
        m_entries[i].chart->setHidden(hidden);
    }
    if (changed)
        emit rearranged();
}

} // namespace freshet::ui
