#include "ui/monitoring/section.h"

#include "ui/theme/style.h"
#include "ui/widgets/grid.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QPainter>

#include <array>

namespace freshet::ui {
namespace {

// The first item stands for all. A choice whose objects are gone falls back on it.
void setChoices(QComboBox& box, const std::set<std::string>& names)
{
    QStringList wanted;
    for (const std::string& name : names)
        wanted << qs(name);
    QStringList listed;
    for (int i = 1; i < box.count(); ++i)
        listed << box.itemText(i);
    if (listed == wanted)
        return;
    const QSignalBlocker blocker(box);
    const auto kept = box.currentIndex() > 0 ? wanted.indexOf(box.currentText()) + 1 : 0;
    box.model()->removeRows(1, box.count() - 1);
    box.addItems(wanted);
    box.setCurrentIndex(static_cast<int>(kept));
}

std::string choiceOf(const QComboBox& box)
{
    return box.currentIndex() > 0 ? box.currentText().toStdString() : std::string();
}

} // namespace

class Section::Tile : public QToolButton {
public:
    Tile(const char* name, Look look) : m_look(std::move(look))
    {
        setObjectName(name);
        setCheckable(true);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    }

    void setCount(std::int64_t count)
    {
        m_count = count;
        setText(m_look.word + " " + Wording::count(count));
    }

    [[nodiscard]] QSize sizeHint() const override { return {scaled(120), scaled(76)}; }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        const Tone edge = isChecked() ? Tone::Accent : underMouse() ? Tone::Outline : Tone::Divider;
        paintBox(painter, rect(), color(isChecked() ? Tone::Selected : Tone::Surface), color(edge));
        if (needsFocusRing(*this))
            paintFocusRing(painter, rect());

        // Colour is kept for the tiles that have something to say.
        Look look = m_look;
        if (m_count == 0)
            look.tone = Tone::Muted;
        const QRect inside = rect().adjusted(space::l, space::m - 2, -space::s, -space::s);
        const QRect heading(inside.topLeft(), QSize(inside.width(), scaled(20)));
        painter.setFont(textFont(TextSize::Body));
        paintLook(painter, heading, look);
        painter.setFont(textFont(TextSize::Tile, Weight::Semibold));
        painter.setPen(color(m_count == 0 ? Tone::Muted : Tone::Text));
        painter.drawText(inside.adjusted(0, heading.height(), 0, 0), Qt::AlignVCenter,
                         Wording::count(m_count));
    }

private:
    Look m_look;
    std::int64_t m_count = 0;
};

Section::Section(Workbench& bench, const char* name, ObjectsModel* model,
                 const std::vector<TileKind>& tiles, QAction* create)
    : Panel(bench), m_group(new QButtonGroup(this)), m_search(searchField(tr("Filter by name"))),
      m_database(filterBox("database", Wording::look(monitor::Kind::Database).word,
                           {tr("All databases")})),
      m_schema(filterBox("schema", Wording::look(monitor::Kind::Schema).word, {tr("All schemas")})),
      m_selected(new Label({}, TextSize::Body, Tone::Muted)), m_model(model),
      m_grid(new Grid(model, Wording::plural(model->kind()))),
      m_placeholder(new Placeholder(m_grid))
{
    model->setParent(this);
    setUpGrid(name);
    m_search->setFixedWidth(scaled(200));
    connect(m_search, &QLineEdit::textChanged, this, &Section::applyFilter);
    connect(m_group, &QButtonGroup::idClicked, this, &Section::applyFilter);
    for (QComboBox* box : {m_database, m_schema})
        connect(box, &QComboBox::currentIndexChanged, this, &Section::applyFilter);

    QBoxLayout* filters = row({m_search, m_database, m_schema, m_selected, {}}, space::s,
                              {space::s, space::s, space::s, space::xs});
    if (create && !bench.session().source().readOnly)
        filters->addWidget(new Button(create, Button::Kind::Quiet));
    QLayout* counts = makeTiles(tiles);
    setLayout(
        column({counts, {new Card(column({filters, {m_placeholder, 1}}, 0), Card::flush), 1}}));
}

QLayout* Section::makeTiles(const std::vector<TileKind>& kinds)
{
    constexpr std::array names{"allTile", "freshTile", "behindTile", "failedTile", "suspendedTile"};
    QBoxLayout* layout = row({}, space::m);
    const auto add = [&](Group group, const Look& look) {
        m_tiles.push_back(new Tile(names.at(static_cast<std::size_t>(group)), look));
        m_group->addButton(m_tiles.back(), static_cast<int>(group));
        layout->addWidget(m_tiles.back(), 1);
    };
    add(Group::All, {Wording::look(kind()).icon, tr("All"), Tone::Text});
    for (const TileKind& tile : kinds)
        add(tile.group, Wording::look(tile.status));
    m_tiles.front()->setChecked(true);
    return layout;
}

void Section::setUpGrid(const char* name)
{
    m_grid->setObjectName(name);
    m_grid->header()->setObjectName(QString(name) + "Header");
    m_grid->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_grid->setSortingEnabled(true);
    m_grid->sortByColumn(ObjectsModel::statusColumn, Qt::AscendingOrder);
    m_grid->addActions(bench().tableActions());
    m_grid->setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(m_grid, &Grid::picked, this, [this] { bench().select(m_grid->selectedKeys()); });
    connect(m_grid, &Grid::linkClicked, &bench(), &Workbench::revealCause);
    connect(m_grid, &QAbstractItemView::activated, this, [this](const QModelIndex& index) {
        bench().reveal(m_model->keyAt(index.row()), Place::History);
    });
}

void Section::listContainers()
{
    std::set<std::string> databases;
    for (const monitor::Object& object : bench().snapshot().objects()) {
        if (object.kind == kind())
            databases.insert(object.database);
    }
    setChoices(*m_database, databases);

    const std::string database = choiceOf(*m_database);
    std::set<std::string> schemas;
    for (const monitor::Object& object : bench().snapshot().objects()) {
        if (object.kind == kind() && (database.empty() || object.database == database))
            schemas.insert(object.schema);
    }
    setChoices(*m_schema, schemas);
}

// The buttons must not act on objects that the filter keeps out of sight.
void Section::applyFilter()
{
    present();
    bench().select(m_grid->selectedKeys());
}

void Section::present()
{
    listContainers();
    m_model->show(bench().session().snapshot(), bench().now(),
                  {static_cast<Group>(m_group->checkedId()), m_search->text(),
                   choiceOf(*m_database), choiceOf(*m_schema)});
    for (Tile* tile : m_tiles) {
        const auto group = static_cast<Group>(m_group->id(tile));
        tile->setCount(m_model->count(group));
        // The history of an account may not say what is suspended, or what the targets are.
        if (bench().session().source().readOnly && group != Group::All && group != Group::Failed)
            tile->setVisible(m_model->count(group) > 0);
    }
    m_grid->setSelectedKeys(bench().selection());
    const auto selected = static_cast<int>(bench().selection().size());
    m_selected->setText(selected > 1 ? tr("%Ln selected", nullptr, selected) : QString());
    if (m_model->rowCount() > 0)
        return m_placeholder->showContent();
    offerClear(*m_placeholder, [this] {
        m_tiles.front()->click();
        m_search->clear();
        m_database->setCurrentIndex(0);
        m_schema->setCurrentIndex(0);
    });
}

} // namespace freshet::ui
