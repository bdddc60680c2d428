// A statement's rows. Only the cells on show are ever formatted, so any number costs the same.
#pragma once

#include "ui/session/session.h"
#include "ui/worksheet/extract.h"

#include <QTableView>

namespace freshet::ui {

class ResultModel;

class ResultGrid : public QTableView {
    Q_OBJECT

public:
    explicit ResultGrid(Session& session);

    // Columns like the last result's keep their widths.
    void setResult(std::shared_ptr<const ResultSet> result);
    [[nodiscard]] Extract everything() const;

signals:
    void tooMuchToCopy();

private:
    [[nodiscard]] Extract extract(const QItemSelectionRange& range) const;
    void fitColumns();
    void sortBy(int column);
    void showValue();
    void copy(bool headings);

    Session& m_session;
    ResultModel* m_model;
    Job m_sorting;
    Job m_copying;
};

} // namespace freshet::ui
