// Small pictures that stand beside text.
#pragma once

#include "ui/widgets/parts.h"

namespace freshet::ui {

// An icon as a widget. It says nothing that the text beside it does not.
class Glyph : public QWidget {
public:
    Glyph(const char* name, Tone tone);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const char* m_name;
    Tone m_tone;
};

// A track, filled from the left by `share`, which is from 0 to 1.
void paintShare(QPainter& painter, const QRectF& track, double share, Tone tone);

// For a label that must stay whole while its neighbours elide.
[[nodiscard]] Label* rigid(Label* label);

} // namespace freshet::ui
