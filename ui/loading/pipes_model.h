// The columns of Monitoring for pipes.
#pragma once

#include "ui/monitoring/objects_model.h"

namespace freshet::ui {

class PipesModel : public ObjectsModel {
    Q_DECLARE_TR_FUNCTIONS(PipesModel)

public:
    enum Field { Name, Status, Backlog, LastLoad, Loaded, Failed, Rows, Source, Table };

    explicit PipesModel(QObject* parent = nullptr);

    [[nodiscard]] Cell cell(Key key, int column) const override;
    [[nodiscard]] Note note(Key key) const override;

protected:
    [[nodiscard]] Rank rank(Key key, int column) const override;
};

} // namespace freshet::ui
