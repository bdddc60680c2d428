// The columns of Monitoring for streams, and for tasks and alerts.
#pragma once

#include "ui/monitoring/objects_model.h"

namespace freshet::ui {

class StreamsModel : public ObjectsModel {
    Q_DECLARE_TR_FUNCTIONS(StreamsModel)

public:
    enum Field { Name, Status, Source, Offset, StaleAfter, Mode, Schema };

    explicit StreamsModel(QObject* parent = nullptr);

    [[nodiscard]] Cell cell(Key key, int column) const override;
    [[nodiscard]] Note note(Key key) const override;

protected:
    [[nodiscard]] Rank rank(Key key, int column) const override;
};

class RoutinesModel : public ObjectsModel {
    Q_DECLARE_TR_FUNCTIONS(RoutinesModel)

public:
    enum Field { Name, Status, Schedule, RecentRuns, LastRun, NextRun, Schema, Warehouse };

    explicit RoutinesModel(monitor::Kind kind, QObject* parent = nullptr);

    [[nodiscard]] Cell cell(Key key, int column) const override;

protected:
    [[nodiscard]] Rank rank(Key key, int column) const override;
};

} // namespace freshet::ui
