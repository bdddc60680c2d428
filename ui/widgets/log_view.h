// A list of things that have happened, newest first. An error stands under its row, and in full
// below the list once that row is selected.
#pragma once

#include "ui/widgets/grid_model.h"
#include "ui/widgets/states.h"

namespace freshet::ui {

class Grid;

class LogView : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(LogView)

public:
    struct Entry {
        GridModel::Key key = 0; // It stays as newer entries arrive, and so does the selection.
        Look look;              // The first column.
        std::function<Cell(int column)> cell;
        QString title;
        QString error;
        QString detail; // Shown for a selected row, before its error.
    };

    // `name` is the grid's. No more than `most` entries are ever given.
    LogView(const char* name, const QString& accessibleName, std::vector<Column> columns,
            std::size_t most);

    void setEntries(std::vector<Entry> entries);
    // Now, or once an entry with that key has arrived.
    void select(GridModel::Key key);
    // Until there are entries again.
    [[nodiscard]] Placeholder& placeholder() const { return *m_placeholder; }

private:
    class Model;

    void showSelected();

    Model* m_model;
    Grid* m_grid;
    Placeholder* m_placeholder;
    Banner* m_detail;
    Label* m_limit;
    std::size_t m_most;
    std::optional<GridModel::Key> m_sought;
};

// A time, with the exact one as its tip.
[[nodiscard]] Cell momentCell(std::optional<Instant> time, Instant now);

} // namespace freshet::ui
