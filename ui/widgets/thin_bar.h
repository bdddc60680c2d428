// The bar that says work is under way.
#pragma once

#include <QVariantAnimation>
#include <QWidget>

#include <optional>

namespace freshet::ui {

// Moves for as long as it is on show, unless it knows how much is done.
class ThinBar : public QWidget {
public:
    ThinBar();

    void setProgress(std::optional<double> share) { m_share = share; }

protected:
    void showEvent(QShowEvent*) override { m_sweep.start(); }
    void hideEvent(QHideEvent*) override { m_sweep.stop(); }
    void paintEvent(QPaintEvent* event) override;

private:
    QVariantAnimation m_sweep;
    std::optional<double> m_share;
};

} // namespace freshet::ui
