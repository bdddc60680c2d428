#include "ui/worksheet/result_grid.h"

#include "ui/dialogs/form_dialog.h"
#include "ui/session/workbench.h"
#include "ui/theme/style.h"
#include "ui/widgets/wording.h"
#include "ui/worksheet/result_model.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QMimeData>
#include <QPainter>
#include <QPlainTextEdit>
#include <QStyledItemDelegate>

#include <algorithm>
#include <numeric>

namespace freshet::ui {
namespace {

constexpr int measuredValues = 1000;
constexpr std::int64_t mostCopied = 500'000;

class ValueDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override
    {
        const QRect& rect = option.rect;
        const bool selected = option.state & QStyle::State_Selected;
        const bool null = index.data(ResultModel::nullRole).toBool();
        const QRect area = rect.adjusted(space::s, 0, -space::s, 0);
        QFont font = option.font;
        font.setItalic(null);
        painter->save();
        painter->fillRect(rect, color(selected ? Tone::Selected : Tone::Surface));
        painter->fillRect(rect.adjusted(0, rect.height() - 1, 0, 0), tint(Tone::Divider, 0.5F));
        painter->setFont(font);
        painter->setPen(color(null ? Tone::Muted : Tone::Text));
        painter->drawText(area, index.data(Qt::TextAlignmentRole).toInt() | Qt::TextSingleLine,
                          painter->fontMetrics().elidedText(index.data().toString(), Qt::ElideRight,
                                                            area.width() + 1));
        if (option.state & QStyle::State_HasFocus)
            paintFocusRing(*painter, rect);
        painter->restore();
    }
};

} // namespace

ResultGrid::ResultGrid(Session& session) : m_session(session), m_model(new ResultModel(this))
{
    setObjectName("results");
    setAccessibleName(tr("Results"));
    setModel(m_model);
    setItemDelegate(new ValueDelegate(this));
    setFrameShape(QFrame::NoFrame);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setCornerButtonEnabled(false);
    setSelectionMode(ContiguousSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    // A header asks its selection model about every row of each column that it paints.
    for (QHeaderView* header : {horizontalHeader(), verticalHeader()})
        header->setSelectionModel(new QItemSelectionModel(m_model, this));
    verticalHeader()->setMinimumSectionSize(scaled(24));
    verticalHeader()->setDefaultSectionSize(scaled(24));
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    horizontalHeader()->setSortIndicatorShown(true);
    horizontalHeader()->setSortIndicatorClearable(true);
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    // A click on a heading sorts, and selects nothing.
    disconnect(horizontalHeader(), &QHeaderView::sectionPressed, this, nullptr);
    disconnect(horizontalHeader(), &QHeaderView::sectionEntered, this, nullptr);
    connect(horizontalHeader(), &QHeaderView::sortIndicatorChanged, this, &ResultGrid::sortBy);

    const auto addCommand = [this](const QString& text, const QString& keys, auto perform) {
        QAction* action = makeAction(this, text, keys);
        action->setShortcutContext(Qt::WidgetShortcut);
        connect(action, &QAction::triggered, this, perform);
        addAction(action);
    };
    addCommand(tr("Copy"), "Ctrl+C", [this] { copy(false); });
    addCommand(tr("Copy with headings"), "Ctrl+Shift+C", [this] { copy(true); });
    addCommand(tr("Show the whole value"), "Return", [this] { showValue(); });
    connect(this, &QAbstractItemView::doubleClicked, this, &ResultGrid::showValue);
    addCommand(tr("Select all"), "Ctrl+A", [this] { selectAll(); });
    addCommand(tr("Sort by this column"), "Ctrl+Shift+Y", [this] {
        QHeaderView& header = *horizontalHeader();
        const bool again = header.sortIndicatorSection() == currentIndex().column() &&
                           header.sortIndicatorOrder() == Qt::AscendingOrder;
        header.setSortIndicator(currentIndex().column(),
                                again ? Qt::DescendingOrder : Qt::AscendingOrder);
    });
    setContextMenuPolicy(Qt::ActionsContextMenu);
}

void ResultGrid::setResult(std::shared_ptr<const ResultSet> result)
{
    if (result == m_model->result())
        return;
    const auto name = &ResultColumn::name;
    const bool alike =
        result && std::ranges::equal(result->columns, m_model->result()->columns, {}, name, name);
    std::vector<int> widths;
    for (int column = 0; alike && column < m_model->columnCount(); ++column)
        widths.push_back(columnWidth(column));
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    m_model->setResult(std::move(result));
    fitColumns();
    for (int column = 0; column < std::ssize(widths); ++column)
        setColumnWidth(column, std::max(widths[column], columnWidth(column)));
}

void ResultGrid::fitColumns()
{
    const QFontMetrics titles(textFont(TextSize::Caption, Weight::Semibold));
    const int columns = m_model->columnCount();
    const int rows = std::min({m_model->rowCount(), 50, 1 + measuredValues / std::max(1, columns)});
    for (int column = 0; column < columns; ++column) {
        const QString title =
            m_model->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
        int width = titles.horizontalAdvance(title) + scaled(14);
        // The last rows too, where a running number is longest.
        for (int i = 0; i < rows; ++i) {
            const int row = i % 4 == 3 ? m_model->rowCount() - 1 - i / 4 : i;
            width = std::max(width, fontMetrics().horizontalAdvance(
                                        m_model->index(row, column).data().toString(), 120));
        }
        const int widest = scaled(columns <= 2 ? 560 : 320);
        setColumnWidth(column, std::min(width, widest) + 2 * space::m);
    }
    verticalHeader()->setFixedWidth(
        titles.horizontalAdvance(Wording::count(std::max(m_model->rowCount(), 99))) + 2 * space::s +
        2);
}

void ResultGrid::sortBy(int column)
{
    const auto show = [this](const std::vector<int>& order) {
        m_model->setOrder(order);
        viewport()->update();
    };
    m_sorting.cancel();
    if (column < 0 || column >= m_model->columnCount())
        return show({});
    const Work work =
        [show, column, result = m_model->result(),
         order = horizontalHeader()->sortIndicatorOrder()](client::Connection&) -> Finish {
        return [show, rows = sortedRows(*result, column, order)] { show(rows); };
    };
    m_sorting = m_session.read(work, [](const Problem&) {});
}

Extract ResultGrid::extract(const QItemSelectionRange& range) const
{
    Extract part{m_model->result()};
    for (int row = range.top(); range.isValid() && row <= range.bottom(); ++row)
        part.rows.push_back(m_model->sourceRow(row));
    for (int column = range.left(); range.isValid() && column <= range.right(); ++column)
        part.columns.push_back(column);
    return part;
}

Extract ResultGrid::everything() const
{
    Extract all = extract({m_model->index(0, 0), m_model->index(m_model->rowCount() - 1, 0)});
    all.columns.resize(m_model->columnCount());
    std::iota(all.columns.begin(), all.columns.end(), 0);
    return all;
}

void ResultGrid::showValue()
{
    const QModelIndex index = currentIndex();
    if (!index.isValid())
        return;
    const Extract cell = extract(QItemSelectionRange(index));
    const ResultColumn& column = cell.column(index.column());
    auto* dialog = new FormDialog(this, qs(column.name).simplified().left(80), tr("Copy"), 640);
    auto* text = new QPlainTextEdit;
    constexpr std::size_t longest = 100'000; // Copy gives all of it.
    const std::string value = cell.text(cell.rows.front(), index.column());
    text->setPlainText(qs(value.substr(0, longest)) + (value.size() > longest ? "…" : ""));
    text->setObjectName("value");
    text->setReadOnly(true);
    text->setFrameShape(QFrame::NoFrame);
    text->setFont(monospaceFont());
    text->setPlaceholderText(index.data().toString());
    dialog->addFields({{qs(typeName(column.type)), framed(text, space::xs)}}, 1);
    connect(dialog, &QDialog::accepted, this,
            [value] { QApplication::clipboard()->setText(qs(value)); });
    dialog->open();
}

void ResultGrid::copy(bool headings)
{
    const QItemSelection selection = selectionModel()->selection();
    if (selection.isEmpty())
        return;
    // Extending a selection by keyboard can leave its rectangle in pieces.
    QRect whole;
    for (const QItemSelectionRange& range : selection)
        whole |= QRect(range.left(), range.top(), range.width(), range.height());
    if (std::int64_t{whole.width()} * whole.height() > mostCopied)
        return emit tooMuchToCopy();
    const Extract part = extract(
        {m_model->index(whole.top(), whole.left()), m_model->index(whole.bottom(), whole.right())});
    const Work work = [part, headings](client::Connection&) -> Finish {
        return [clip = clipOf(part, headings)] {
            auto* data = new QMimeData;
            data->setText(clip.text);
            data->setHtml(clip.html);
            QApplication::clipboard()->setMimeData(data);
        };
    };
    m_copying = m_session.read(work, [](const Problem&) {});
}

} // namespace freshet::ui
