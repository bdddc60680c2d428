#include "ui/theme/style.h"

#include "ui/theme/control_style.h"
#include "ui/theme/icons.h"

#include <QPainter>
#include <QStyleOption>

namespace freshet::ui {
namespace {

QRect centredSquare(const QRect& rect, int extent)
{
    return QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, {extent, extent}, rect);
}

void paintBottomEdge(QPainter& painter, const QRect& rect, int thickness, Tone tone)
{
    painter.fillRect(rect.adjusted(0, rect.height() - thickness, 0, 0), color(tone));
}

class Style : public ControlStyle {
public:
    int pixelMetric(PixelMetric metric, const QStyleOption* option,
                    const QWidget* widget) const override
    {
        switch (metric) {
        case PM_ScrollBarExtent:
        case PM_SplitterWidth:
            return space::m;
        case PM_TabBarTabHSpace:
            return space::xl;
        case PM_TabBarTabVSpace:
            return space::l;
        case PM_TabBarTabOverlap:
        case PM_TabBarTabShiftVertical:
            return 0;
        case PM_HeaderMargin:
            return space::s;
        case PM_MenuVMargin:
            return space::xs;
        case PM_SmallIconSize:
            return iconExtent();
        default:
            return ControlStyle::pixelMetric(metric, option, widget);
        }
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override
    {
        if (hint == SH_EtchDisabledText || hint == SH_ItemView_ActivateItemOnSingleClick)
            return 0;
        return ControlStyle::styleHint(hint, option, widget, result);
    }

    QIcon standardIcon(StandardPixmap which, const QStyleOption* option,
                       const QWidget* widget) const override
    {
        return which == SP_LineEditClearButton ? icon("close", Tone::Muted)
                                               : ControlStyle::standardIcon(which, option, widget);
    }

    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                           const QWidget* widget) const override
    {
        QSize size = ControlStyle::sizeFromContents(type, option, contents, widget);
        if (type == CT_LineEdit || type == CT_HeaderSection)
            size.setHeight(rowExtent());
        else if (type == CT_ItemViewItem)
            size.setHeight(std::max(size.height(), scaled(28)));
        else if (type == CT_MenuItem && size.height() > space::l) // Not a separator.
            size += QSize(space::l, space::xs);
        return size;
    }

    QRect subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                         const QWidget* widget) const override
    {
        const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option);
        return control == CC_ScrollBar && bar
                   ? scrollBarRect(*bar, part)
                   : ControlStyle::subControlRect(control, option, part, widget);
    }

    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                            QPainter* painter, const QWidget* widget) const override
    {
        const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option);
        if (control != CC_ScrollBar || !bar)
            return ControlStyle::drawComplexControl(control, option, painter, widget);
        painter->fillRect(bar->rect, color(Tone::Surface));
        const bool active = bar->state & (State_MouseOver | State_Sunken);
        paintBox(*painter, scrollBarRect(*bar, SC_ScrollBarSlider).adjusted(3, 3, -3, -3),
                 tint(Tone::Outline, active ? 1.0F : 0.55F));
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        const QRect& rect = option->rect;
        switch (element) {
        case PE_FrameStatusBarItem:
        case PE_FrameTabWidget:
        case PE_PanelItemViewItem:
            return;
        case PE_Frame:
        case PE_PanelMenu:
            if (element == PE_PanelMenu)
                painter->fillRect(rect, color(Tone::Surface));
            painter->setPen(tint(Tone::Outline, 0.7F));
            return painter->drawRect(rect.adjusted(0, 0, -1, -1));
        case PE_PanelScrollAreaCorner:
            return painter->fillRect(rect, color(Tone::Surface));
        case PE_PanelStatusBar:
            return painter->fillRect(QRect(rect.topLeft(), QSize(rect.width(), 1)),
                                     color(Tone::Divider));
        case PE_FrameTabBarBase:
            return paintBottomEdge(*painter, rect, 1, Tone::Divider);
        case PE_FrameFocusRect:
            if (option->state & State_KeyboardFocusChange)
                paintFocusRing(*painter, rect);
            return;
        case PE_PanelLineEdit:
            if (const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
                !frame || frame->lineWidth == 0)
                break;
            paintBox(*painter, rect, color(Tone::Surface), color(Tone::Outline));
            if (option->state & State_HasFocus)
                paintFocusRing(*painter, rect);
            return;
        case PE_IndicatorBranch:
            if (option->state & State_Children) {
                paintIcon(*painter, centredSquare(rect, scaled(12)).translated(2, 0),
                          option->state & State_Open ? "down" : "right", color(Tone::Muted));
            }
            return;
        case PE_PanelItemViewRow:
            if (option->state & State_Selected) {
                painter->fillRect(rect, color(Tone::Selected));
                if (rect.left() == 0)
                    painter->fillRect(0, rect.top(), 3, rect.height(), color(Tone::Accent));
            }
            return;
        default:
            break;
        }
        ControlStyle::drawPrimitive(element, option, painter, widget);
    }

    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override
    {
        const QRect& rect = option->rect;
        switch (element) {
        case CE_Splitter:
            if (option->state & State_MouseOver) {
                const int across = space::m / 2 - 1;
                const QMargins margins = option->state & State_Horizontal
                                             ? QMargins(across, 0, across, 0)
                                             : QMargins(0, across, 0, across);
                painter->fillRect(rect - margins, color(Tone::Outline));
            }
            return;
        case CE_Header:
        case CE_HeaderEmptyArea:
            painter->fillRect(rect, color(Tone::Surface));
            if (element == CE_Header || (option->state & State_Horizontal))
                paintBottomEdge(*painter, rect, 1, Tone::Divider);
            if (const auto* header = qstyleoption_cast<const QStyleOptionHeader*>(option))
                paintHeaderLabel(*painter, *header);
            return;
        case CE_TabBarTab:
            if (const auto* tab = qstyleoption_cast<const QStyleOptionTab*>(option))
                paintTab(*painter, *tab);
            return;
        case CE_ItemViewItem:
            if (const auto* item = qstyleoption_cast<const QStyleOptionViewItem*>(option))
                return paintItem(*painter, *item, widget);
            return;
        case CE_MenuBarEmptyArea:
        case CE_MenuBarItem:
            ControlStyle::drawControl(element, option, painter, widget);
            return paintBottomEdge(*painter, rect, 1, Tone::Divider);
        default:
            ControlStyle::drawControl(element, option, painter, widget);
        }
    }

private:
    // No arrow buttons: the groove is the whole bar.
    static QRect scrollBarRect(const QStyleOptionSlider& bar, SubControl part)
    {
        const bool horizontal = bar.orientation == Qt::Horizontal;
        const int length = horizontal ? bar.rect.width() : bar.rect.height();
        const double total = std::max(1.0, double{1} * bar.maximum - bar.minimum + bar.pageStep);
        const int handle = std::min(length, std::max(32, qRound(bar.pageStep / total * length)));
        const int start = sliderPositionFromValue(bar.minimum, bar.maximum, bar.sliderPosition,
                                                  length - handle, bar.upsideDown);
        const auto span = [&](int from, int size) {
            return horizontal ? QRect(from, 0, size, bar.rect.height())
                              : QRect(0, from, bar.rect.width(), size);
        };
        switch (part) {
        case SC_ScrollBarGroove:
            return span(0, length);
        case SC_ScrollBarSlider:
            return span(start, handle);
        case SC_ScrollBarSubPage:
            return span(0, start);
        case SC_ScrollBarAddPage:
            return span(start + handle, length - start - handle);
        default:
            return {};
        }
    }

    // The sort arrow goes on the inner side, so that a title stays in line with its values.
    static void paintHeaderLabel(QPainter& painter, const QStyleOptionHeader& header)
    {
        const bool sorted = header.sortIndicator != QStyleOptionHeader::None;
        const QColor ink = color(sorted ? Tone::Text : Tone::Muted);
        const QRect area = header.rect.adjusted(space::s, 0, -space::s, 0);
        QRect arrow = centredSquare(area, scaled(12));
        painter.setFont(textFont(TextSize::Caption, header.orientation == Qt::Horizontal
                                                        ? Weight::Semibold
                                                        : Weight::Regular));
        painter.setPen(ink);
        const int room = area.width() - (sorted ? arrow.width() : 0);
        QRect used;
        painter.drawText(area, static_cast<int>(header.textAlignment | Qt::AlignVCenter),
                         painter.fontMetrics().elidedText(header.text, Qt::ElideRight, room),
                         &used);
        if (!sorted)
            return;
        if (header.textAlignment & Qt::AlignRight)
            arrow.moveRight(used.left() - 3);
        else
            arrow.moveLeft(used.right() + 3);
        // Qt's "SortDown" is ascending order.
        paintIcon(painter, arrow,
                  header.sortIndicator == QStyleOptionHeader::SortDown ? "up" : "down", ink);
    }

    static void paintTab(QPainter& painter, const QStyleOptionTab& tab)
    {
        const bool selected = tab.state & State_Selected;
        paintBottomEdge(painter, tab.rect, selected ? 2 : 1,
                        selected ? Tone::Accent : Tone::Divider);
        painter.setPen(color(selected                        ? Tone::Accent
                             : (tab.state & State_MouseOver) ? Tone::Text
                                                             : Tone::Muted));
        if (tab.icon.isNull()) {
            painter.drawText(tab.rect, Qt::AlignCenter | Qt::TextHideMnemonic, tab.text);
        } else {
            const QRect mark(tab.rect.left() + space::s, tab.rect.top(), iconExtent(),
                             tab.rect.height());
            tab.icon.paint(&painter, centredSquare(mark, iconExtent()));
            painter.drawText(tab.rect.adjusted(space::s + iconExtent() + 6, 0, 0, 0),
                             Qt::AlignVCenter | Qt::TextHideMnemonic, tab.text);
        }
        if ((tab.state & State_HasFocus) && (tab.state & State_KeyboardFocusChange))
            paintFocusRing(painter, tab.rect.adjusted(0, 2, 0, -4));
    }

    // A selected item keeps its colours, on a pale ground.
    void paintItem(QPainter& painter, QStyleOptionViewItem item, const QWidget* widget) const
    {
        if (item.state & State_Selected)
            painter.fillRect(item.rect, color(Tone::Selected));
        item.state &= ~State_Selected;
        ControlStyle::drawControl(CE_ItemViewItem, &item, &painter, widget);
    }
};

} // namespace

QStyle* makeStyle()
{
    return new Style;
}

void paintBox(QPainter& painter, const QRectF& rect, const QColor& fill, const QColor& edge,
              double edgeWidth)
{
    const double inset = edge.alpha() == 0 ? 0 : edgeWidth / 2;
    const double radius =
        std::min<double>(space::radius, std::min(rect.width(), rect.height()) / 2);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(edge, edgeWidth));
    painter.setBrush(fill);
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius);
    painter.restore();
}

bool needsFocusRing(const QWidget& widget)
{
    return widget.hasFocus() && widget.window()->testAttribute(Qt::WA_KeyboardFocusChange);
}

void paintFocusRing(QPainter& painter, const QRectF& rect)
{
    paintBox(painter, rect, Qt::transparent, color(Tone::Accent), 2);
}

} // namespace freshet::ui
