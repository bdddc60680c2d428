#include "ui/widgets/thin_bar.h"

#include "ui/theme/style.h"
#include "ui/theme/theme.h"

#include <QPainter>

namespace freshet::ui {
namespace {

constexpr double runner = 0.35; // Of the width.

} // namespace

ThinBar::ThinBar()
{
    setFixedHeight(space::xs);
    setMinimumWidth(scaled(160));
    m_sweep.setStartValue(-runner);
    m_sweep.setEndValue(1.0);
    m_sweep.setDuration(1200);
    m_sweep.setLoopCount(-1);
    connect(&m_sweep, &QVariantAnimation::valueChanged, this, [this] { update(); });
}

void ThinBar::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    const double start = m_share ? 0 : m_sweep.currentValue().toDouble();
    paintBox(painter, rect(), color(Tone::Divider));
    paintBox(painter, {start * width(), 0, m_share.value_or(runner) * width(), space::xs},
             color(Tone::Accent));
}

} // namespace freshet::ui
