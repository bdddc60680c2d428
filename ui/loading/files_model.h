// The files of a stage or of a pipe's backlog. A file keeps its key from one listing to the next.
#pragma once

#include "engine/monitor/loading.h"
#include "ui/widgets/grid_model.h"

#include <map>

namespace freshet::ui {

class FilesModel : public GridModel {
    Q_DECLARE_TR_FUNCTIONS(FilesModel)

public:
    enum class Use { Stage, Backlog };
    enum Field { Path, Size, Time, State };

    FilesModel(Use use, QObject* parent);

    void show(std::vector<monitor::ListedFile> files, Instant now);
    [[nodiscard]] Cell cell(Key key, int column) const override;

protected:
    [[nodiscard]] Rank rank(Key key, int column) const override;

private:
    [[nodiscard]] static std::vector<Column> columnsFor(Use use);

    std::map<Key, monitor::ListedFile> m_files;
    Instant m_now;
};

} // namespace freshet::ui
