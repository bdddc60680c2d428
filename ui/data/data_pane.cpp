#include "ui/data/data_pane.h"

#include "ui/data/object_tree.h"

#include <QAction>
#include <QScopedValueRollback>
#include <QSplitter>
#include <QTabBar>
#include <QTabWidget>

namespace freshet::ui {
namespace {

using monitor::Object;

// What to open on when nothing is selected: the table that most needs a look, then the liveliest.
const Object* mostPressing(const monitor::Snapshot& snapshot, Instant now)
{
    const auto urgency = [now](const Object& object) {
        const auto& table = object.freshness;
        return std::tuple(!table, !(table && table->failing()),
                          table ? table->health(now) : monitor::Status::Fresh,
                          table ? table->targetLag.value_or(Duration::max()) : Duration::max());
    };
    const auto found = std::ranges::min_element(snapshot.objects(), {}, urgency);
    return found != snapshot.objects().end() && found->freshness ? &*found : nullptr;
}

} // namespace

DataPane::DataPane(Workbench& bench)
    : Panel(bench), m_container(new Label({}, TextSize::Caption, Tone::Muted)),
      m_name(new Label({}, TextSize::Title, Tone::Text, Weight::Semibold)), m_pill(new Pill),
      m_buttons(tableButtons(bench)), m_banner(new Banner), m_tabs(new QTabWidget),
      m_pages(makeTabs(bench))
{
    m_name->setObjectName("name");
    m_pill->setObjectName("status");
    m_banner->setObjectName("trouble");
    m_tabs->setObjectName("dataTabs");
    m_tabs->setDocumentMode(true);
    setFocusProxy(m_tabs->tabBar());
    m_tabs->tabBar()->setAccessibleName(tr("Details"));

    for (const Tab& tab : m_pages)
        addTab(tab);
    for (const Tab& tab : m_pages)
        addActions(tab.page->actions());
    connect(m_tabs, &QTabWidget::currentChanged, this, [this](int index) {
        if (!m_adjusting)
            m_wantedTab = index;
    });
    showHistoryTab();
    connect(&bench, &Workbench::revealed, this, [this](Place place) {
        if (place == Place::History)
            showHistoryTab();
    });

    QLayout* heading = column({m_container, row({m_name, m_pill, {}}, space::m)}, 0);
    m_placeholder = new Placeholder(
        holder(column({row({{heading, 1}, m_buttons}), m_banner, {m_tabs, 1}}, space::s)));
    auto* dropped = new Button(bench.actions().showDropped, Button::Kind::Quiet);
    dropped->setObjectName("showDropped");
    QWidget* side = holder(column({{new ObjectTree(bench), 1}, dropped}, space::xs));
    if (bench.session().source().readOnly)
        dropped->hide();
    setLayout(
        column({splitter("dataSplitter", Qt::Horizontal, {{side, 240}, {m_placeholder, 0}})}));
}

void DataPane::addTab(const Tab& tab)
{
    const int index = m_tabs->addTab(holder(column({tab.page}, 0, {0, space::m, 0, 0})), tab.title);
    for (QAction* own : tab.page->actions())
        connect(own, &QAction::triggered, this, [this, index] { showTab(index); });
    if (tab.shortcut.isEmpty())
        return;
    // The first history has the keys, which lead to whichever the object has.
    QAction* action = makeAction(this, tab.showsHistory ? tr("History") : tab.title, tab.shortcut);
    connect(action, &QAction::triggered, this, [this, index] {
        if (m_pages[index].showsHistory)
            showHistoryTab();
        else
            showTab(index);
    });
    addAction(action);
}

void DataPane::showTab(int index)
{
    present();
    if (m_tabs->isTabVisible(index))
        m_tabs->setCurrentIndex(index);
}

void DataPane::showHistoryTab()
{
    m_wantedTab =
        static_cast<int>(std::ranges::find_if(m_pages, &Tab::showsHistory) - m_pages.begin());
    if (const Object* object = bench().current())
        showTabsFor(*object);
    else
        m_tabs->setCurrentIndex(m_wantedTab);
}

void DataPane::present()
{
    const Object* object = bench().current();
    if (!object) {
        if (const Object* table = mostPressing(bench().snapshot(), bench().now()))
            return bench().select({table->id});
        return offerSample(*m_placeholder, bench());
    }
    m_container->setText(qs(object->container()));
    m_name->setText(qs(object->name + object->signature));
    m_name->setToolTip(plainTip(qs(object->path())));
    m_pill->setLook(Wording::look(*object, bench().now()));
    m_buttons->setVisible(takesCommands(*object));
    showTrouble(*m_banner, bench());
    showTabsFor(*object);
    m_placeholder->showContent();
}

void DataPane::showTabsFor(const Object& object)
{
    const QScopedValueRollback adjusting(m_adjusting, true);
    for (int i = 0; i < m_tabs->count(); ++i) {
        if (const bool applies = m_pages[i].applies(object); applies != m_tabs->isTabVisible(i))
            m_tabs->setTabVisible(i, applies);
    }
    // From one object's history, on to the next one's.
    const auto history = std::ranges::find_if(
        m_pages, [&](const Tab& tab) { return tab.showsHistory && tab.applies(object); });
    if (m_pages[m_wantedTab].showsHistory && history != m_pages.end())
        m_wantedTab = static_cast<int>(history - m_pages.begin());
    m_tabs->setCurrentIndex(m_tabs->isTabVisible(m_wantedTab) ? m_wantedTab : 0);
}

} // namespace freshet::ui
