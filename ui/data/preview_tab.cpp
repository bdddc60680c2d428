#include "ui/data/preview_tab.h"

#include "ui/data/moment_bar.h"
#include "ui/widgets/grid.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QRegularExpressionValidator>

#include <limits>

namespace freshet::ui {

using monitor::Object;
using monitor::Page;

PreviewTab::PreviewTab(Workbench& bench)
    : ObjectTab(bench, &Object::hasRows), m_moment(new MomentBar),
      m_model(new CellsModel({}, this)), m_grid(new Grid(m_model, tr("Rows"), scaled(24))),
      m_placeholder(new Placeholder(m_grid)), m_range(new Label({}, TextSize::Body, Tone::Muted)),
      m_pageField(new QLineEdit), m_pageCount(new Label({}, TextSize::Body, Tone::Muted))
{
    m_grid->setObjectName("preview");
    m_range->setObjectName("pageRange");
    m_grid->setSelectionMode(QAbstractItemView::ExtendedSelection);
    // The engine sorts, since the model holds one page only.
    m_grid->header()->setSectionsClickable(true);
    m_grid->header()->setSortIndicatorShown(true);
    connect(m_grid->header(), &QHeaderView::sectionClicked, this, [this](int column) {
        m_request.descending = column == m_request.sortColumn && !m_request.descending;
        m_request.sortColumn = column;
        turnTo(0);
    });

    connect(m_moment, &MomentBar::chosen, this, [this] {
        m_request.asOf = m_moment->moment();
        load();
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
    setLayout(column(
        {loader(), {new Card(column({m_moment, {m_placeholder, 1}, pager}, 0), Card::flush), 1}}));
}

void PreviewTab::present()
{
    ObjectTab::present();
    if (const Object* table = bench().current())
        m_moment->follow(*table, bench().now());
}

void PreviewTab::startOver()
{
    m_moment->reset();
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
            Cell cell = value ? Cell{qs(*value)} : Cell::null();
            if (cell.text.size() > longValue)
                cell.tip = cell.text.left(longestTip);
            cells.push_back(std::move(cell));
        }
    }
    m_model->setRows(std::move(rows));

    m_request.number = page.number;
    const std::int64_t before = page.number * monitor::PageRequest::size;
    QStringList range;
    if (!page.rows.empty()) {
        range << tr("Rows %1–%2 of %3")
                     .arg(Wording::count(before + 1),
                          Wording::count(before + std::ssize(page.rows)),
                          Wording::count(page.totalRows));
    }
    // It names the moment of the rows on show, which stay if another cannot be read.
    if (page.asOf)
        range << tr("As of %1").arg(Wording::exactTime(*page.asOf));
    m_range->setText(range.join(" · "));
    m_range->setTone(page.asOf ? Tone::Warn : Tone::Muted);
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
