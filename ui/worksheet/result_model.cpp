#include "ui/worksheet/result_model.h"

#include "engine/base/value_text.h"
#include "ui/widgets/wording.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace freshet::ui {
namespace {

// As ORDER BY has it: NaN after all numbers, and NULL last.
bool precedes(const Value& a, const Value& b)
{
    const auto rank = [](const Value& value) {
        const auto* real = std::get_if<double>(&value);
        return isNull(value) ? 2 : int{real && std::isnan(*real)};
    };
    return rank(a) + rank(b) > 0 ? rank(a) < rank(b) : a < b;
}

} // namespace

std::vector<int> sortedRows(const ResultSet& result, int column, Qt::SortOrder order)
{
    std::vector<int> rows(result.rows.size());
    std::iota(rows.begin(), rows.end(), 0);
    std::stable_sort(rows.begin(), rows.end(), [&](int a, int b) {
        if (order == Qt::DescendingOrder)
            std::swap(a, b);
        return precedes(result.rows[a][column], result.rows[b][column]);
    });
    return rows;
}

void ResultModel::setResult(std::shared_ptr<const ResultSet> result)
{
    beginResetModel();
    m_result = result ? std::move(result) : std::make_shared<ResultSet>();
    m_order.clear();
    endResetModel();
}

int ResultModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_result->rows.size());
}

int ResultModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_result->columns.size());
}

QVariant ResultModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Value& value = m_result->rows[sourceRow(index.row())][index.column()];
    const auto text = [&](std::size_t longest) -> QString {
        const Type& type = m_result->columns[index.column()].type;
        const std::string all =
            isNull(value) ? "NULL" : displayText(value, type, m_result->settings);
        return qs(all.substr(0, longest)) + (all.size() > longest ? "…" : "");
    };
    switch (role) {
    case Qt::DisplayRole:
    case Qt::AccessibleTextRole:
        return text(400).replace('\n', ' ');
    case Qt::ToolTipRole:
        return text(4000).size() > 30 ? plainTip(text(4000)) : QString();
    case Qt::TextAlignmentRole:
        return headerData(index.column(), Qt::Horizontal, role);
    case nullRole:
        return isNull(value);
    default:
        return {};
    }
}

QVariant ResultModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    const bool across = orientation == Qt::Horizontal && section < columnCount();
    const ResultColumn* column = across && section >= 0 ? &m_result->columns[section] : nullptr;
    if (role == Qt::DisplayRole)
        return column ? qs(column->name).simplified() : Wording::count(section + 1);
    if (role == Qt::ToolTipRole && column)
        return plainTip(qs(column->name + '\n' + typeName(column->type)));
    if (role != Qt::TextAlignmentRole)
        return {};
    const bool right = !column || column->type.isNumeric();
    return static_cast<int>((right ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
}

} // namespace freshet::ui
