// The stages of one refresh as a plan, from its sources at the top to the table at the bottom.
// The boxes are widgets, which wrap their text and which screen readers can read.
#pragma once

#include "engine/monitor/run.h"

#include <QCoreApplication>
#include <QWidget>

namespace freshet::ui {

class PlanView : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(PlanView)

public:
    PlanView(const QString& table, const monitor::Run& run,
             const std::vector<monitor::Stage>& stages);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Arrow {
        QWidget* from;
        QWidget* to;
        int lane = 0; // From 1 for one that goes round other stages, in the left margin.
    };

    [[nodiscard]] static QWidget* stageBox(const monitor::Stage& stage, Duration total,
                                           bool slowest);

    std::vector<Arrow> m_arrows;
};

} // namespace freshet::ui
