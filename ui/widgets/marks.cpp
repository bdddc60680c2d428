#include "ui/widgets/marks.h"

#include "ui/theme/icons.h"
#include "ui/theme/style.h"

#include <QPainter>

#include <algorithm>

namespace freshet::ui {

Glyph::Glyph(const char* name, Tone tone) : m_name(name), m_tone(tone)
{
    setFixedSize(iconExtent(), iconExtent());
}

void Glyph::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    paintIcon(painter, rect(), m_name, color(m_tone));
}

void paintShare(QPainter& painter, const QRectF& track, double share, Tone tone)
{
    QRectF filled = track;
    filled.setWidth(track.width() * std::clamp(share, 0.0, 1.0));
    paintBox(painter, track, tint(Tone::Outline, 0.25F));
    paintBox(painter, filled, color(tone));
}

Label* rigid(Label* label)
{
    label->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    return label;
}

} // namespace freshet::ui
