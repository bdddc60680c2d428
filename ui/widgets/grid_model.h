// Rows known by key. New data moves rows instead of resetting the model, so the selection and the
// scroll position survive every poll.
#pragma once

#include "ui/widgets/wording.h"

#include <QAbstractTableModel>

#include <unordered_map>
#include <variant>

namespace freshet::ui {

struct Column {
    QString title;
    bool numeric = false;  // Aligned right, and sorted from the largest at first.
    int stretch = 0;       // Its share of the spare width.
    int width = 0;         // For a painted column; the others are measured.
    bool optional = false; // Dropped when the grid is too narrow, the last one first.
};

struct Cell {
    enum class Face { Regular, Strong, Italic };

    QString text;
    Tone tone = Tone::Text;
    const char* icon = nullptr;
    Face face = Face::Regular;
    QString tip;

    [[nodiscard]] static Cell of(const Look& look) { return {look.word, look.tone, look.icon}; }
    [[nodiscard]] static Cell null() { return {"NULL", Tone::Muted, nullptr, Face::Italic}; }
};

// A line under a row, as wide as the grid.
struct Note {
    QString text;
    Tone tone = Tone::Fail;
    QString link;
};

class GridModel : public QAbstractTableModel {
public:
    using Key = std::int64_t;
    using Rank = std::variant<double, QString>;

    GridModel(std::vector<Column> columns, QObject* parent);

    [[nodiscard]] virtual Cell cell(Key key, int column) const = 0;
    [[nodiscard]] virtual Note note(Key) const { return {}; }

    [[nodiscard]] const std::vector<Column>& columns() const { return m_columns; }
    [[nodiscard]] Key keyAt(int row) const { return m_keys.at(row); }
    [[nodiscard]] QModelIndex indexOf(Key key, int column = 0) const;
    // A row and its note for the clipboard, where no text may spill over or pass for a formula.
    [[nodiscard]] QString tabSeparated(Key key) const;

    // While held, rows keep their places whatever their values do. Sorting by hand still works.
    void holdOrder(bool hold);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

protected:
    // What a column sorts by; its text unless overridden.
    [[nodiscard]] virtual Rank rank(Key key, int column) const { return cell(key, column).text; }

    // Rows that tie stay in this order. Views may still ask for a key that has just gone.
    void setKeys(std::vector<Key> keys);
    void setColumns(std::vector<Column> columns);

private:
    void arrange();

    std::vector<Column> m_columns;
    std::vector<Key> m_given;
    std::vector<Key> m_keys;
    mutable std::unordered_map<Key, int> m_rowOf; // Filled on demand.
    int m_sortColumn = -1;
    Qt::SortOrder m_order = Qt::AscendingOrder;
    bool m_held = false;
};

// Whether a spreadsheet would run the text rather than show it.
[[nodiscard]] bool passesForFormula(std::string_view text);

// For content that is ready to show as it is.
class CellsModel : public GridModel {
public:
    using GridModel::GridModel;
    using GridModel::setColumns;

    void setRows(std::vector<std::vector<Cell>> rows);
    [[nodiscard]] Cell cell(Key key, int column) const override;

private:
    std::vector<std::vector<Cell>> m_rows;
};

} // namespace freshet::ui
