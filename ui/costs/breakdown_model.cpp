#include "ui/costs/breakdown_model.h"

#include "ui/costs/money.h"
#include "ui/widgets/marks.h"

#include <QPainter>

namespace freshet::ui {
namespace {

using monitor::CostLine;

// What follows the last dot that is outside quotes.
QString lastPart(const QString& qualified)
{
    bool quoted = false;
    qsizetype start = qualified.size();
    for (; start > 0 && (quoted || qualified[start - 1] != '.'); --start)
        quoted = quoted != (qualified[start - 1] == '"');
    const QString part = qualified.mid(start);
    return part.startsWith('"') ? part.mid(1, part.size() - 2).replace("\"\"", "\"") : part;
}

} // namespace

BreakdownModel::BreakdownModel(QObject* parent)
    : GridModel({{.title = tr("Name"), .stretch = 2},
                 {.title = tr("Share"), .stretch = 1, .width = scaled(96)},
                 {.title = tr("Total"), .numeric = true},
                 {.title = tr("Compute"), .numeric = true},
                 {.title = tr("Services"), .numeric = true, .optional = true},
                 {.title = tr("Storage"), .numeric = true, .optional = true},
                 {.title = tr("Refreshes"), .numeric = true, .optional = true},
                 {.title = tr("Per refresh"), .numeric = true, .optional = true},
                 {.title = tr("Rows read"), .numeric = true, .optional = true}},
                parent)
{
}

void BreakdownModel::setLines(const std::vector<CostLine>& lines)
{
    m_lines.clear();
    m_total = 0;
    std::vector<Key> keys;
    for (const CostLine& line : lines) {
        m_lines.emplace(line.group, line);
        m_total += line.total();
        keys.push_back(line.group);
    }
    setKeys(std::move(keys));
}

double BreakdownModel::shareOf(Key key) const
{
    return m_total > 0 && m_lines.contains(key) ? m_lines.at(key).total() / m_total : 0;
}

Cell BreakdownModel::nameOf(const CostLine& line)
{
    const auto other = [](const QString& text, const QString& tip) {
        return Cell{.text = text, .tone = Tone::Muted, .tip = tip};
    };
    switch (line.payer) {
    case monitor::Payer::Statements:
        return other(tr("Statements"), tr("Queries and changes that users ran."));
    case monitor::Payer::Unused:
        return other(tr("Unused time"), tr("A warehouse was resumed and given nothing to do."));
    case monitor::Payer::Storage:
        return other(tr("Other storage"), tr("Storage that is not put down to another row."));
    case monitor::Payer::CloudServices:
        return other(tr("No warehouse"), tr("Work that needs cloud services only."));
    case monitor::Payer::Named:
        break;
    }
    return {.text = lastPart(qs(line.name)), .face = Cell::Face::Strong, .tip = qs(line.name)};
}

double BreakdownModel::value(Key key, int column) const
{
    const CostLine& line = m_lines.at(key);
    const auto refreshes = static_cast<double>(line.refreshes);
    switch (column) {
    case Compute:
        return line.compute;
    case Services:
        return line.services;
    case Storage:
        return line.storage;
    case Refreshes:
        return refreshes;
    case PerRefresh:
        return refreshes > 0 ? line.compute / refreshes : 0;
    case RowsRead:
        return static_cast<double>(line.rowsRead);
    default:
        return line.total();
    }
}

Cell BreakdownModel::cell(Key key, int column) const
{
    if (!m_lines.contains(key))
        return {};
    if (column == Name)
        return nameOf(m_lines.at(key));
    if (column == Share)
        return {Wording::percent(shareOf(key))};
    const double amount = value(key, column);
    if (amount == 0)
        return {Wording::none(), Tone::Muted};
    if (column == Refreshes || column == RowsRead)
        return {Wording::count(qRound64(amount))};
    if (column == PerRefresh)
        return {Money::precise(amount)};
    return {.text = Money::rounded(amount),
            .face = column == Total ? Cell::Face::Strong : Cell::Face::Regular,
            .tip =
                column == Storage ? Wording::bytes(m_lines.at(key).bytes) : Money::precise(amount)};
}

GridModel::Rank BreakdownModel::rank(Key key, int column) const
{
    return column == Name ? GridModel::rank(key, column) : value(key, column);
}

void ShareDelegate::paintCell(QPainter& painter, const QRect& rect, GridModel::Key key,
                              int column) const
{
    const int textWidth = scaled(46);
    paintShare(painter, QRectF(rect.left(), rect.center().y() - 2, rect.width() - textWidth, 6),
               m_lines.shareOf(key), Tone::Accent);
    painter.setFont(textFont(TextSize::Caption));
    painter.setPen(color(Tone::Muted));
    painter.drawText(rect, Qt::AlignVCenter | Qt::AlignRight, m_lines.cell(key, column).text);
}

} // namespace freshet::ui
