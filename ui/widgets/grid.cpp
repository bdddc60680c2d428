#include "ui/widgets/grid.h"

#include <QAccessible>
#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QMouseEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QToolTip>

#include <algorithm>

namespace freshet::ui {
namespace {

// Scrolling by the pixel needs the height of every row, which is slow to find for more than this.
constexpr int mostSmoothRows = 250;

int noteHeight()
{
    return scaled(22);
}

} // namespace

Grid::Grid(GridModel* model, const QString& accessibleName, int rowHeight)
    : m_model(model), m_rowHeight(rowHeight)
{
    // Connected before the view's own slots: a row that leaves takes its selection along.
    connect(model, &QAbstractItemModel::rowsAboutToBeRemoved, this, [this] { m_adjusting = true; });
    setModel(model);
    connect(model, &QAbstractItemModel::rowsRemoved, this, [this] { m_adjusting = false; });
    connect(model, &QAbstractItemModel::rowsAboutToBeInserted, this,
            [this](const QModelIndex&, int, int last) {
                setVerticalScrollMode(last < mostSmoothRows ? ScrollPerPixel : ScrollPerItem);
            });
    connect(model, &QAbstractItemModel::modelReset, this, [this] {
        m_widths = {};
        m_sizedByUser = false;
        measureColumns();
    });

    setAccessibleName(accessibleName);
    setItemDelegate(new CellDelegate(this));
    setFrameShape(QFrame::NoFrame);
    setRootIsDecorated(false);
    setAllColumnsShowFocus(true);
    setVerticalScrollMode(ScrollPerPixel);
    setMouseTracking(true);
    header()->setStretchLastSection(false);
    header()->setSectionsMovable(false);
    connect(header(), &QHeaderView::sectionResized, this, [this] {
        if (!m_adjusting && header()->underMouse() && QApplication::mouseButtons() != Qt::NoButton)
            m_sizedByUser = true;
    });
    measureColumns();
}

std::vector<Grid::Key> Grid::selectedKeys() const
{
    std::vector<Key> keys;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int row = range.top(); range.left() == 0 && row <= range.bottom(); ++row)
            keys.insert(row == currentIndex().row() ? keys.begin() : keys.end(),
                        m_model->keyAt(row));
    }
    return keys;
}

void Grid::setSelectedKeys(const std::vector<Key>& keys)
{
    const auto rowsOf = [this](const std::vector<Key>& some) {
        std::vector<int> rows;
        for (const Key key : some) {
            if (const QModelIndex index = m_model->indexOf(key); index.isValid())
                rows.push_back(index.row());
        }
        return rows;
    };
    std::vector<int> wanted = rowsOf(keys);
    std::vector<int> selected = rowsOf(selectedKeys());
    const int first = wanted.empty() ? -1 : wanted.front();
    std::ranges::sort(wanted);
    std::ranges::sort(selected);
    if (wanted == selected)
        return;

    QItemSelection selection; // Neighbours share a range, since Qt searches ranges one by one.
    for (std::size_t begin = 0, end = 1; begin < wanted.size(); begin = end++) {
        while (end < wanted.size() && wanted[end] == wanted[end - 1] + 1)
            ++end;
        selection.select(m_model->index(wanted[begin], 0), m_model->index(wanted[end - 1], 0));
    }
    const QScopedValueRollback adjusting(m_adjusting, true);
    if (first >= 0)
        selectionModel()->setCurrentIndex(m_model->index(first, 0), QItemSelectionModel::NoUpdate);
    selectionModel()->select(selection,
                             QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

// QTreeView would measure every row again. Only a note that comes or goes changes a height.
void Grid::dataChanged(const QModelIndex& first, const QModelIndex& last, const QList<int>& roles)
{
    std::vector<Key> noted;
    for (int row = 0; row < m_model->rowCount(); ++row) {
        if (heightOfRow(row) != m_rowHeight)
            noted.push_back(m_model->keyAt(row));
    }
    if (std::exchange(m_noted, noted) != noted)
        scheduleDelayedItemsLayout();
    measureColumns();
    viewport()->update();
    if (QAccessible::isActive())
        QTreeView::dataChanged(first, last, roles);
}

void Grid::selectionChanged(const QItemSelection& added, const QItemSelection& removed)
{
    QTreeView::selectionChanged(added, removed);
    if (!m_adjusting)
        emit picked();
}

void Grid::setHighlight(std::optional<Key> key)
{
    if (std::exchange(m_highlight, key) != key)
        viewport()->update();
}

int Grid::heightOfRow(int row) const
{
    return m_rowHeight + (m_model->note(m_model->keyAt(row)).text.isEmpty() ? 0 : noteHeight());
}

QRect Grid::contentRect(const QRect& cellRect) const
{
    return {cellRect.left() + space::s, cellRect.top(), cellRect.width() - 2 * space::s,
            m_rowHeight};
}

QRect Grid::noteRect(int row) const
{
    const int top = visualRect(m_model->index(row, 0)).top() + m_rowHeight - space::xs;
    return {space::s, top, viewport()->width() - 2 * space::s, noteHeight()};
}

// Right after the note's text, or at the edge when that is too long.
QRect Grid::linkRect(int row) const
{
    const Note note = m_model->note(m_model->keyAt(row));
    if (note.link.isEmpty())
        return {};
    const QRect line = noteRect(row);
    const int width = fontMetrics().horizontalAdvance(note.link) + 1;
    const int after = line.left() + fontMetrics().horizontalAdvance(excerpt(note.text)) + space::m;
    return {std::min(after, line.right() - width), line.top(), width, line.height()};
}

void Grid::drawRow(QPainter* painter, const QStyleOptionViewItem& option,
                   const QModelIndex& index) const
{
    const Key key = m_model->keyAt(index.row());
    const QRect line(0, option.rect.top(), viewport()->width(), option.rect.height());
    const bool selected = selectionModel()->isSelected(index);
    if (selected || key == m_highlight)
        painter->fillRect(line, selected ? color(Tone::Selected) : tint(Tone::Muted, 0.07F));
    QTreeView::drawRow(painter, option, index);
    painter->fillRect(line.adjusted(0, line.height() - 1, 0, 0), tint(Tone::Divider, 0.5F));
    if (selected)
        painter->fillRect(0, line.top(), 3, line.height(), color(Tone::Accent));

    const Note note = m_model->note(key);
    if (note.text.isEmpty())
        return;
    const QRect link = linkRect(index.row());
    QRect area = noteRect(index.row());
    if (link.isValid())
        area.setRight(link.left() - space::s);
    painter->save();
    painter->setFont(font());
    painter->setPen(color(note.tone));
    painter->drawText(area, Qt::AlignVCenter,
                      fontMetrics().elidedText(excerpt(note.text), Qt::ElideRight, area.width()));
    QFont underlined = font();
    underlined.setUnderline(true);
    painter->setFont(underlined);
    painter->setPen(color(Tone::Accent));
    painter->drawText(link, Qt::AlignVCenter, note.link);
    painter->restore();
}

bool Grid::viewportEvent(QEvent* event)
{
    switch (event->type()) {
    case QEvent::Resize:
        fitColumns();
        break;
    case QEvent::Enter:
    case QEvent::Leave:
        m_model->holdOrder(event->type() == QEvent::Enter);
        setHighlight({});
        break;
    case QEvent::MouseMove:
    case QEvent::MouseButtonRelease: {
        const auto* mouse = static_cast<QMouseEvent*>(event);
        const int row = indexAt(mouse->pos()).row();
        const auto key = row < 0 ? std::nullopt : std::optional(m_model->keyAt(row));
        const bool onLink = key && linkRect(row).contains(mouse->pos());
        setHighlight(key);
        viewport()->setCursor(onLink ? Qt::PointingHandCursor : Qt::ArrowCursor);
        const bool handled = QTreeView::viewportEvent(event);
        if (onLink && mouse->button() == Qt::LeftButton)
            emit linkClicked(*key);
        return handled;
    }
    case QEvent::ToolTip: {
        const auto* help = static_cast<QHelpEvent*>(event);
        const int row = indexAt(help->pos()).row();
        if (row < 0 || heightOfRow(row) == m_rowHeight || !noteRect(row).contains(help->pos()))
            break;
        QToolTip::showText(help->globalPos(), plainTip(m_model->note(m_model->keyAt(row)).text));
        return true;
    }
    default:
        break;
    }
    return QTreeView::viewportEvent(event);
}

void Grid::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Copy))
        copySelection();
    else
        QTreeView::keyPressEvent(event);
}

void Grid::copySelection() const
{
    QStringList lines;
    for (int row = 0; row < m_model->rowCount(); ++row) {
        if (selectionModel()->isRowSelected(row))
            lines << m_model->tabSeparated(m_model->keyAt(row));
    }
    QApplication::clipboard()->setText(lines.join('\n'));
}

void Grid::measureColumns()
{
    if (m_widths.measure(*m_model, header()->minimumSectionSize()))
        fitColumns();
}

void Grid::fitColumns()
{
    if (m_sizedByUser)
        return;
    const QScopedValueRollback adjusting(m_adjusting, true);
    const std::vector<int> widths = m_widths.fittedTo(viewport()->width());
    for (int i = 0; i < std::min<int>(std::ssize(widths), header()->count()); ++i) {
        setColumnHidden(i, widths[i] == 0);
        if (widths[i] > 0)
            setColumnWidth(i, widths[i]);
    }
}

} // namespace freshet::ui
