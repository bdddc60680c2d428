#include "ui/theme/control_style.h"

#include "ui/theme/icons.h"
#include "ui/theme/style.h"

#include <QAbstractButton>
#include <QDialogButtonBox>
#include <QPainter>
#include <QStyleOption>

#include <algorithm>

namespace freshet::ui {
namespace {

bool isEnabled(const QStyleOption& option)
{
    return option.state.testFlag(QStyle::State_Enabled);
}

bool hasKeyboardFocus(const QStyleOption& option)
{
    return option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
}

float pressureOn(const QStyleOption& option)
{
    return !isEnabled(option)                       ? 0.0F
           : option.state & QStyle::State_Sunken    ? 0.16F
           : option.state & QStyle::State_MouseOver ? 0.08F
                                                    : 0.0F;
}

QColor edgeOf(const QStyleOption& option)
{
    return color(isEnabled(option) ? Tone::Outline : Tone::Divider);
}

void paintGlyph(QPainter& painter, const QRect& area, const char* name, const QColor& ink)
{
    const QSize size(scaled(12), scaled(12));
    paintIcon(painter, QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, size, area), name,
              ink);
}

bool declines(const QWidget* button)
{
    const auto* box = button ? qobject_cast<QDialogButtonBox*>(button->parentWidget()) : nullptr;
    return box && std::ranges::any_of(box->buttons(), [&](QAbstractButton* each) {
               return each == button && box->buttonRole(each) == QDialogButtonBox::RejectRole;
           });
}

void paintButton(QPainter& painter, const QStyleOptionButton& button, const QWidget* widget)
{
    const bool destructive = widget && widget->property(destructiveProperty).toBool();
    const bool proposed =
        (button.features & QStyleOptionButton::DefaultButton) && !declines(widget);
    const bool filled = isEnabled(button) && (destructive || proposed);
    const Tone tone = destructive ? Tone::Fail : Tone::Accent;
    if (filled)
        paintBox(painter, button.rect, tint(tone, 1 - pressureOn(button)));
    else
        paintBox(painter, button.rect, tint(tone, pressureOn(button)), edgeOf(button));
    const QColor ink =
        color(filled ? Tone::Surface : (isEnabled(button) ? Tone::Text : Tone::Outline));
    painter.setPen(ink);
    painter.drawText(button.rect, Qt::AlignCenter | Qt::TextHideMnemonic, button.text);
    if (!hasKeyboardFocus(button))
        return;
    if (filled)
        paintBox(painter, button.rect.adjusted(2, 2, -2, -2), Qt::transparent, ink);
    paintFocusRing(painter, button.rect);
}

void paintCheckBox(QPainter& painter, const QStyleOption& box)
{
    const bool on = box.state & QStyle::State_On;
    const Tone tone = isEnabled(box) ? Tone::Accent : Tone::Outline;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(on ? color(tone) : edgeOf(box));
    painter.setBrush(color(on ? tone : Tone::Surface));
    painter.drawRoundedRect(QRectF(box.rect).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
    painter.restore();
    if (on)
        paintGlyph(painter, box.rect, "tick", color(Tone::Surface));
}

void paintProgress(QPainter& painter, const QStyleOptionProgressBar& bar)
{
    QRectF groove(bar.rect.left(), bar.rect.center().y() - 1, bar.rect.width(), space::xs);
    paintBox(painter, groove, color(Tone::Divider));
    groove.setWidth(groove.width() * std::max(0, bar.progress - bar.minimum) /
                    (bar.maximum - bar.minimum));
    paintBox(painter, groove, color(Tone::Accent));
}

void paintSlider(QPainter& painter, const QStyleOptionSlider& slider, const QRect& handle)
{
    const QColor ink = color(isEnabled(slider) ? Tone::Accent : Tone::Outline);
    const QPointF centre = QRectF(handle).center();
    const double radius = std::min(handle.width(), handle.height()) / 2.0 - 1;
    QRectF groove(slider.rect.left() + 1, centre.y() - 2, slider.rect.width() - 2, space::xs);
    paintBox(painter, groove, color(Tone::Divider));
    groove.setRight(centre.x());
    paintBox(painter, groove, ink);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(ink, 2));
    painter.setBrush(hasKeyboardFocus(slider) ? ink : color(Tone::Surface));
    painter.drawEllipse(centre, radius, radius);
    painter.restore();
}

} // namespace

int ControlStyle::pixelMetric(PixelMetric metric, const QStyleOption* option,
                              const QWidget* widget) const
{
    switch (metric) {
    case PM_IndicatorWidth:
    case PM_IndicatorHeight:
    case PM_SliderLength:
    case PM_SliderThickness:
        return iconExtent();
    case PM_CheckBoxLabelSpacing:
        return space::s;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int ControlStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                            QStyleHintReturn* result) const
{
    if (hint == SH_ComboBox_Popup || hint == SH_DialogButtonBox_ButtonsHaveIcons)
        return 0;
    return QProxyStyle::styleHint(hint, option, widget, result);
}

QSize ControlStyle::sizeFromContents(ContentsType type, const QStyleOption* option,
                                     const QSize& contents, const QWidget* widget) const
{
    switch (type) {
    case CT_PushButton:
        return {std::max(scaled(80), contents.width() + 2 * space::l), rowExtent()};
    case CT_ComboBox:
    case CT_SpinBox:
        return {contents.width() + space::s + scaled(28), rowExtent()};
    default:
        return QProxyStyle::sizeFromContents(type, option, contents, widget);
    }
}

QRect ControlStyle::subElementRect(SubElement element, const QStyleOption* option,
                                   const QWidget* widget) const
{
    const QRect rect = QProxyStyle::subElementRect(element, option, widget);
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    // A field with icons, or inside another control, has its margins already.
    const bool bare = frame && frame->lineWidth > 0 && widget && widget->actions().isEmpty();
    return element == SE_LineEditContents && bare ? rect.adjusted(6, 0, -6, 0) : rect;
}

QRect ControlStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option,
                                   SubControl part, const QWidget* widget) const
{
    const QRect& rect = option->rect;
    if ((control == CC_ComboBox && part == SC_ComboBoxEditField) ||
        (control == CC_SpinBox && part == SC_SpinBoxEditField))
        return rect.adjusted(space::s - 1, 2, -scaled(22), -2);
    return QProxyStyle::subControlRect(control, option, part, widget);
}

void ControlStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option,
                                 QPainter* painter, const QWidget* widget) const
{
    const QColor ink = color(isEnabled(*option) ? Tone::Muted : Tone::Divider);
    switch (element) {
    case PE_IndicatorCheckBox:
        return paintCheckBox(*painter, *option);
    case PE_PanelButtonTool:
        return paintBox(*painter, option->rect, tint(Tone::Accent, pressureOn(*option)),
                        color(Tone::Divider));
    case PE_IndicatorArrowLeft:
        return paintGlyph(*painter, option->rect, "left", ink);
    case PE_IndicatorArrowRight:
        return paintGlyph(*painter, option->rect, "right", ink);
    case PE_IndicatorTabTearLeft:
    case PE_IndicatorTabTearRight:
        return;
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void ControlStyle::drawControl(ControlElement element, const QStyleOption* option,
                               QPainter* painter, const QWidget* widget) const
{
    if (const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option)) {
        QStyleOptionMenuItem pale = *item; // Its icon keeps its colour, so its ground must be pale.
        pale.palette.setColor(QPalette::Highlight, color(Tone::Selected));
        pale.palette.setColor(QPalette::HighlightedText, color(Tone::Text));
        return QProxyStyle::drawControl(element, &pale, painter, widget);
    }
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    const auto* bar = qstyleoption_cast<const QStyleOptionProgressBar*>(option);
    if (element == CE_PushButton && button)
        paintButton(*painter, *button, widget);
    else if (element == CE_ProgressBar && bar && bar->maximum > bar->minimum)
        paintProgress(*painter, *bar);
    else
        QProxyStyle::drawControl(element, option, painter, widget);
}

void ControlStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                                      QPainter* painter, const QWidget* widget) const
{
    const auto part = [&](SubControl which) {
        return proxy()->subControlRect(control, option, which, widget);
    };
    if (const auto* slider = qstyleoption_cast<const QStyleOptionSlider*>(option);
        control == CC_Slider && slider && slider->orientation == Qt::Horizontal)
        return paintSlider(*painter, *slider, part(SC_SliderHandle));
    if (control != CC_ComboBox && control != CC_SpinBox)
        return QProxyStyle::drawComplexControl(control, option, painter, widget);

    const QColor ink = color(isEnabled(*option) ? Tone::Muted : Tone::Divider);
    paintBox(*painter, option->rect, color(Tone::Surface), edgeOf(*option));
    if (option->state & State_HasFocus)
        paintFocusRing(*painter, option->rect);
    if (control == CC_ComboBox) {
        paintGlyph(*painter, part(SC_ComboBoxArrow).translated(-4, 0), "down", ink);
    } else if (option->subControls & SC_SpinBoxUp) {
        paintGlyph(*painter, part(SC_SpinBoxUp).translated(-3, 2), "up", ink);
        paintGlyph(*painter, part(SC_SpinBoxDown).translated(-3, -2), "down", ink);
    }
}

} // namespace freshet::ui
