// A result as a table model, which formats a value only when a view asks for it.
#pragma once

#include "engine/base/result_set.h"

#include <QAbstractTableModel>

#include <memory>

namespace freshet::ui {

class ResultModel : public QAbstractTableModel {
public:
    static constexpr int nullRole = Qt::UserRole;

    using QAbstractTableModel::QAbstractTableModel;

    [[nodiscard]] const std::shared_ptr<const ResultSet>& result() const { return m_result; }
    void setResult(std::shared_ptr<const ResultSet> result);

    [[nodiscard]] int sourceRow(int row) const { return m_order.empty() ? row : m_order[row]; }
    // The caller repaints the view, since dataChanged would visit every row.
    void setOrder(std::vector<int> order) { m_order = std::move(order); }

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation, int role) const override;

private:
    std::shared_ptr<const ResultSet> m_result = std::make_shared<ResultSet>();
    std::vector<int> m_order; // Empty for the statement's own.
};

// An order for setOrder(). It takes long, so it is for another thread.
[[nodiscard]] std::vector<int> sortedRows(const ResultSet& result, int column, Qt::SortOrder order);

} // namespace freshet::ui
