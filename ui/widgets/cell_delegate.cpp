#include "ui/widgets/cell_delegate.h"

#include "ui/widgets/grid.h"
#include "ui/widgets/parts.h"

#include <QPainter>

namespace freshet::ui {
namespace {

QFont fontOf(const Cell& cell)
{
    QFont font = textFont(TextSize::Body,
                          cell.face == Cell::Face::Strong ? Weight::Semibold : Weight::Regular);
    font.setItalic(cell.face == Cell::Face::Italic);
    return font;
}

} // namespace

QString excerpt(const QString& text)
{
    constexpr int longest = 500;
    return text.left(longest).replace('\n', ' ');
}

int widthOf(const Cell& cell)
{
    const QFontMetrics metrics(fontOf(cell));
    return cell.icon ? lookWidth(metrics, {cell.icon, cell.text, cell.tone})
                     : metrics.horizontalAdvance(excerpt(cell.text));
}

CellDelegate::CellDelegate(Grid* grid) : QStyledItemDelegate(grid), m_grid(grid) {}

void CellDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                         const QModelIndex& index) const
{
    painter->save();
    paintCell(*painter, m_grid->contentRect(option.rect), m_grid->rows().keyAt(index.row()),
              index.column());
    painter->restore();
}

QSize CellDelegate::sizeHint(const QStyleOptionViewItem&, const QModelIndex& index) const
{
    return {0, index.column() == 0 ? m_grid->heightOfRow(index.row()) : 0};
}

void CellDelegate::paintCell(QPainter& painter, const QRect& rect, GridModel::Key key,
                             int column) const
{
    const Cell cell = m_grid->rows().cell(key, column);
    painter.setFont(fontOf(cell));
    if (cell.icon)
        return paintLook(painter, rect, {cell.icon, cell.text, cell.tone});
    const auto side = m_grid->rows().columns().at(column).numeric ? Qt::AlignRight : Qt::AlignLeft;
    const auto elide = cell.face == Cell::Face::Strong ? Qt::ElideMiddle : Qt::ElideRight;
    painter.setPen(color(cell.tone));
    painter.drawText(rect, static_cast<int>(side | Qt::AlignVCenter),
                     painter.fontMetrics().elidedText(excerpt(cell.text), elide, rect.width() + 1));
}

} // namespace freshet::ui
