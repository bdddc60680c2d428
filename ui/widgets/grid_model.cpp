#include "ui/widgets/grid_model.h"

#include "engine/base/text.h"

#include <algorithm>
#include <numeric>
#include <unordered_set>

namespace freshet::ui {
namespace {

bool precedes(const GridModel::Rank& a, const GridModel::Rank& b)
{
    const auto* first = std::get_if<QString>(&a);
    const auto* second = std::get_if<QString>(&b);
    return first && second ? first->compare(*second, Qt::CaseInsensitive) < 0 : a < b;
}

QVariant alignmentOf(const Column& column)
{
    return static_cast<int>((column.numeric ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
}

} // namespace

GridModel::GridModel(std::vector<Column> columns, QObject* parent)
    : QAbstractTableModel(parent), m_columns(std::move(columns))
{
}

QModelIndex GridModel::indexOf(Key key, int column) const
{
    if (m_rowOf.empty()) {
        for (int row = 0; row < rowCount(); ++row)
            m_rowOf.emplace(m_keys[row], row);
    }
    const auto found = m_rowOf.find(key);
    return found == m_rowOf.end() ? QModelIndex() : index(found->second, column);
}

QString GridModel::tabSeparated(Key key) const
{
    QStringList fields;
    const auto add = [&fields](QString text, bool numeric) {
        if (!numeric && passesForFormula(text.toStdString()))
            text.prepend('\'');
        if (text.contains('\t') || text.contains('\n') || text.contains('\r') || text.contains('"'))
            text = '"' + text.replace('"', "\"\"") + '"';
        fields << text;
    };
    for (int column = 0; column < columnCount(); ++column)
        add(cell(key, column).text, m_columns[column].numeric);
    if (const QString text = note(key).text; !text.isEmpty())
        add(text, false);
    return fields.join('\t');
}

int GridModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_keys.size());
}

int GridModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
}

QVariant GridModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Key key = keyAt(index.row());
    switch (role) {
    case Qt::DisplayRole:
    case Qt::AccessibleTextRole:
        return cell(key, index.column()).text;
    case Qt::ToolTipRole:
        return plainTip(cell(key, index.column()).tip);
    case Qt::AccessibleDescriptionRole:
        return note(key).text;
    case Qt::TextAlignmentRole:
        return alignmentOf(m_columns.at(index.column()));
    default:
        return {};
    }
}

QVariant GridModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    if (role == Qt::DisplayRole)
        return m_columns[section].title;
    if (role == Qt::InitialSortOrderRole) {
        const bool measure = m_columns[section].numeric || m_columns[section].width > 0;
        return measure ? Qt::DescendingOrder : Qt::AscendingOrder;
    }
    return role == Qt::TextAlignmentRole ? alignmentOf(m_columns[section]) : QVariant();
}

void GridModel::sort(int column, Qt::SortOrder order)
{
    m_sortColumn = column;
    m_order = order;
    arrange();
}

void GridModel::holdOrder(bool hold)
{
    if (std::exchange(m_held, hold) && !hold)
        arrange();
}

void GridModel::setColumns(std::vector<Column> columns)
{
    beginResetModel();
    m_columns = std::move(columns);
    m_given.clear();
    m_keys.clear();
    m_rowOf.clear();
    endResetModel();
}

void GridModel::setKeys(std::vector<Key> keys)
{
    m_given = std::move(keys);
    std::unordered_set<Key> arriving(m_given.begin(), m_given.end());
    for (int end = rowCount(); end > 0;) {
        int begin = end;
        while (begin > 0 && !arriving.contains(m_keys[begin - 1]))
            --begin;
        if (begin < end) {
            beginRemoveRows({}, begin, end - 1);
            m_keys.erase(m_keys.begin() + begin, m_keys.begin() + end);
            m_rowOf.clear();
            endRemoveRows();
        }
        end = begin - 1;
    }

    for (const Key key : m_keys)
        arriving.erase(key);
    if (!arriving.empty()) {
        beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(arriving.size()) - 1);
        std::ranges::copy_if(m_given, std::back_inserter(m_keys),
                             [&](Key key) { return arriving.contains(key); });
        m_rowOf.clear();
        endInsertRows();
    }

    if (!m_held || !arriving.empty())
        arrange();
    if (rowCount() > 0 && columnCount() > 0)
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

void GridModel::arrange()
{
    std::vector<Key> sorted = m_given;
    if (m_sortColumn >= 0 && m_sortColumn < columnCount()) {
        std::vector<std::pair<Rank, Key>> ranked;
        ranked.reserve(sorted.size());
        for (const Key key : sorted)
            ranked.emplace_back(rank(key, m_sortColumn), key);
        std::stable_sort(ranked.begin(), ranked.end(), [&](const auto& a, const auto& b) {
            return m_order == Qt::AscendingOrder ? precedes(a.first, b.first)
                                                 : precedes(b.first, a.first);
        });
        std::ranges::transform(ranked, sorted.begin(), &std::pair<Rank, Key>::second);
    }
    if (sorted == m_keys)
        return;

    emit layoutAboutToBeChanged();
    const std::vector<Key> before = std::exchange(m_keys, std::move(sorted));
    m_rowOf.clear();
    const QModelIndexList from = persistentIndexList();
    QModelIndexList to;
    for (const QModelIndex& old : from)
        to << indexOf(before[old.row()], old.column());
    changePersistentIndexList(from, to);
    emit layoutChanged();
}

bool passesForFormula(std::string_view text)
{
    return trimmed(text).substr(0, 1).find_first_of("=+-@") != std::string_view::npos;
}

void CellsModel::setRows(std::vector<std::vector<Cell>> rows)
{
    m_rows = std::move(rows);
    std::vector<Key> keys(m_rows.size());
    std::iota(keys.begin(), keys.end(), 0);
    setKeys(std::move(keys));
}

Cell CellsModel::cell(Key key, int column) const
{
    return key < std::ssize(m_rows) && column < std::ssize(m_rows[key]) ? m_rows[key][column]
                                                                        : Cell();
}

} // namespace freshet::ui
