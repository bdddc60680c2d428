#include "ui/data/contents_tabs.h"

#include "ui/widgets/grid.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QRegularExpressionValidator>

#include <limits>

namespace freshet::ui {

using monitor::Object;
using monitor::Page;

ColumnsTab::ColumnsTab(Workbench& bench)
    : ObjectTab(bench, &Object::hasRows),
      m_model(new CellsModel({{.title = tr("Name"), .stretch = 1},
                              {.title = tr("Type"), .stretch = 1},
                              {.title = tr("Nullable")},
                              {.title = tr("Comment"), .stretch = 2}},
                             this))
{
    auto* grid = new Grid(m_model, tr("Columns"));
    grid->setObjectName("columns");
    grid->setSelectionMode(QAbstractItemView::ExtendedSelection);
    setLayout(column({loader(), {new Card(column({grid}), Card::flush), 1}}));
}

void ColumnsTab::startOver()
{
    m_model->setRows({});
}

Work ColumnsTab::work(const Object& relation)
{
    return [this, relation](client::Connection& connection) -> Finish {
        return [this, columns = monitor::readColumns(connection, relation)] {
            std::vector<std::vector<Cell>> rows;
            for (const monitor::ColumnInfo& column : columns) {
                rows.push_back(
                    {{.text = qs(column.name), .face = Cell::Face::Strong},
                     {.text = qs(column.type)},
                     {.text = column.nullable ? tr("Yes") : tr("No")},
                     {.text = qs(column.comment), .tone = Tone::Muted, .tip = qs(column.comment)}});
            }
            m_model->setRows(std::move(rows));
        };
    };
}

PreviewTab::PreviewTab(Workbench& bench)
    : ObjectTab(bench, &Object::hasRows), m_model(new CellsModel({}, this)),
      m_grid(new Grid(m_model, tr("Rows"), scaled(24))), m_placeholder(new Placeholder(m_grid)),
      m_range(new Label({}, TextSize::Body, Tone::Muted)), m_pageField(new QLineEdit),
      m_pageCount(new Label({}, TextSize::Body, Tone::Muted))
{
    m_grid->setObjectName("preview");
    m_grid->setSelectionMode(QAbstractItemView::ExtendedSelection);
    // The engine sorts, since the model holds one page only.
    m_grid->header()->setSectionsClickable(true);
    m_grid->header()->setSortIndicatorShown(true);
    connect(m_grid->header(), &QHeaderView::sectionClicked, this, [this](int column) {
        m_request.descending = column == m_request.sortColumn && !m_request.descending;
        m_request.sortColumn = column;
        turnTo(0);
    });

    m_pageField->setAccessibleName(tr("Page"));
    m_pageField->setAlignment(Qt::AlignCenter);
    m_pageField->setFixedSize(scaled(64), scaled(28));
    m_pageField->setValidator(
        new QRegularExpressionValidator(QRegularExpression("[0-9]{1,15}"), this));
    connect(m_pageField, &QLineEdit::returnPressed, this, [this] {
        m_pageField->setModified(false);
        turnTo(m_pageField->text().toLongLong() - 1);
    });

    const auto turner = [this](const QString& name, const char* icon, auto target) {
        auto* button = new Button(name, Button::Kind::IconOnly, icon);
        button->setObjectName(icon);
        connect(button, &QAbstractButton::clicked, this, [this, target] { turnTo(target()); });
        return button;
    };
    m_backwards = {turner(tr("First page"), "first", [] { return 0; }),
                   turner(tr("Previous page"), "left", [this] { return m_request.number - 1; })};
    m_forwards = {turner(tr("Next page"), "right", [this] { return m_request.number + 1; }),
                  turner(tr("Last page"), "last", [] { return std::numeric_limits<int>::max(); })};
    QLayout* pager = row({m_range,
                          {},
                          m_backwards[0],
                          m_backwards[1],
                          m_pageField,
                          m_pageCount,
                          m_forwards[0],
                          m_forwards[1]},
                         space::xs, {space::s, space::xs, space::xs, 2});
    setLayout(
        column({loader(), {new Card(column({{m_placeholder, 1}, pager}, 0), Card::flush), 1}}));
}

void PreviewTab::startOver()
{
    m_request = {};
    showPage({});
    m_range->clear();
    m_placeholder->showContent();
}

void PreviewTab::turnTo(std::int64_t number)
{
    m_request.number = number;
    m_grid->clearSelection();
    m_grid->scrollToTop();
    load();
}

Work PreviewTab::work(const Object& relation)
{
    return [this, relation, request = m_request](client::Connection& connection) -> Finish {
        return [this, page = monitor::readPage(connection, relation, request)] { showPage(page); };
    };
}

void PreviewTab::showPage(const Page& page)
{
    if (std::exchange(m_headings, page.headings) != page.headings) {
        std::vector<Column> columns;
        for (const Page::Heading& heading : page.headings)
            columns.push_back({.title = qs(heading.name), .numeric = heading.numeric});
        m_model->setColumns(std::move(columns));
    }
    m_request.sortColumn = page.sortColumn;
    m_grid->header()->setSortIndicator(page.sortColumn.value_or(-1), m_request.descending
                                                                         ? Qt::DescendingOrder
                                                                         : Qt::AscendingOrder);
    constexpr int longValue = 30;
    constexpr int longestTip = 2000;
    std::vector<std::vector<Cell>> rows;
    for (const auto& values : page.rows) {
        auto& cells = rows.emplace_back();
        for (const auto& value : values) {
            Cell cell = value
                            ? Cell{qs(*value)}
                            : Cell{.text = "NULL", .tone = Tone::Muted, .face = Cell::Face::Italic};
            if (cell.text.size() > longValue)
                cell.tip = cell.text.left(longestTip);
            cells.push_back(std::move(cell));
        }
    }
    m_model->setRows(std::move(rows));

    m_request.number = page.number;
    const std::int64_t before = page.number * monitor::PageRequest::size;
    m_range->setText(page.rows.empty() ? QString()
                                       : tr("Rows %1–%2 of %3")
                                             .arg(Wording::count(before + 1),
                                                  Wording::count(before + std::ssize(page.rows)),
                                                  Wording::count(page.totalRows)));
    if (const QString number = QString::number(page.number + 1);
        m_pageField->text() != number && !(m_pageField->hasFocus() && m_pageField->isModified()))
        m_pageField->setText(number);
    m_pageCount->setText(" / " + Wording::count(page.lastNumber() + 1) + " ");
    for (Button* button : m_backwards)
        button->setEnabled(page.number > 0);
    for (Button* button : m_forwards)
        button->setEnabled(page.number < page.lastNumber());
    if (page.rows.empty())
        m_placeholder->showMessage("table", tr("No rows"));
    else
        m_placeholder->showContent();
}

} // namespace freshet::ui
