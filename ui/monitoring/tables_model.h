// The columns of Monitoring for dynamic tables.
#pragma once

#include "ui/monitoring/objects_model.h"

namespace freshet::ui {

class TablesModel : public ObjectsModel {
    Q_DECLARE_TR_FUNCTIONS(TablesModel)

public:
    enum Field { Name, Status, Lag, LagBar, RecentRuns, Mode, Schema, Rows, Warehouse };

    explicit TablesModel(QObject* parent = nullptr);

    [[nodiscard]] const monitor::Freshness* find(Key key) const;
    // Above 1 when the table is behind.
    [[nodiscard]] std::optional<double> shareOfTarget(Key key) const;

    [[nodiscard]] Cell cell(Key key, int column) const override;

protected:
    [[nodiscard]] Rank rank(Key key, int column) const override;
};

} // namespace freshet::ui
