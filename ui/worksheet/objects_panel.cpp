#include "ui/worksheet/objects_panel.h"

#include "ui/data/object_tree.h"
#include "ui/widgets/grid.h"
#include "ui/widgets/sql_words.h"
#include "ui/worksheet/column_cache.h"

#include <QSplitter>

namespace freshet::ui {

ObjectsPanel::ObjectsPanel(Workbench& bench, const std::function<void(const QString&)>& insert)
    : Panel(bench), m_cache(new ColumnCache(bench.session(), this)),
      m_columns(new CellsModel(
          {{.stretch = 1, .width = scaled(90)}, {.numeric = true, .width = scaled(88)}}, this)),
      m_title(new Label({}, TextSize::Caption, Tone::Muted, Weight::Semibold))
{
    auto* tree = new ObjectTree(bench);
    auto* grid = new Grid(m_columns, tr("Columns"), scaled(24));
    grid->setObjectName("sheetColumns");
    grid->setHeaderHidden(true);
    grid->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_card =
        new Card(column({row({m_title}, 0, {space::s, space::xs, space::s, 0}), grid}, space::xs),
                 space::xs);
    setLayout(column({splitter("objectsSplitter", Qt::Vertical, {{tree, 0}, {m_card, 190}})}));

    connect(m_cache, &ColumnCache::arrived, this, &ObjectsPanel::present);
    connect(grid, &QAbstractItemView::activated, this, [insert](const QModelIndex& index) {
        insert(writtenName(index.siblingAtColumn(0).data().toString()));
    });
    connect(tree->findChild<QTreeView*>(), &QAbstractItemView::activated, this,
            [&bench, insert](const QModelIndex& index) {
                if (bench.current() && !index.model()->hasChildren(index))
                    insert(writtenPath(*bench.current()));
            });
}

void ObjectsPanel::present()
{
    const monitor::Object* table = bench().current();
    m_card->setVisible(table && table->hasRows());
    if (m_card->isHidden())
        return;
    std::vector<std::vector<Cell>> rows;
    for (const monitor::ColumnInfo& column : m_cache->of(*table)) {
        const QString tip = qs(column.name + ' ' + column.type + '\n' + column.comment).trimmed();
        rows.push_back({{.text = qs(column.name), .tip = tip},
                        {.text = qs(column.type).section('(', 0, 0).toLower(),
                         .tone = Tone::Muted,
                         .tip = tip}});
    }
    m_title->setText(qs(table->name));
    m_columns->setRows(std::move(rows));
}

} // namespace freshet::ui
