// The objects of one kind in Monitoring: tiles that count and filter, more filters, and the list.
#pragma once

#include "ui/monitoring/objects_model.h"
#include "ui/widgets/panel.h"

class QComboBox;

namespace freshet::ui {

class Grid;

class Section : public Panel {
    Q_DECLARE_TR_FUNCTIONS(Section)

public:
    struct TileKind {
        Group group;
        monitor::Status status; // Whose icon and word it bears.
    };

    // Takes the model. `name` is the grid's, under which its sort order is remembered.
    Section(Workbench& bench, const char* name, ObjectsModel* model,
            const std::vector<TileKind>& tiles, QAction* create = nullptr);

    [[nodiscard]] monitor::Kind kind() const { return m_model->kind(); }
    [[nodiscard]] Grid& grid() const { return *m_grid; }

protected:
    void present() override;
    void showEvent(QShowEvent*) override { applyFilter(); }

private:
    class Tile;

    [[nodiscard]] QLayout* makeTiles(const std::vector<TileKind>& kinds);
    void setUpGrid(const char* name);
    void listContainers();
    void applyFilter();

    QButtonGroup* m_group;
    std::vector<Tile*> m_tiles;
    QLineEdit* m_search;
    QComboBox* m_database;
    QComboBox* m_schema;
    Label* m_selected;
    ObjectsModel* m_model;
    Grid* m_grid;
    Placeholder* m_placeholder;
};

// The sections, in order. A new one needs only its line here.
[[nodiscard]] std::vector<Section*> makeSections(Workbench& bench);

} // namespace freshet::ui
