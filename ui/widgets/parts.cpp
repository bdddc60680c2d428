#include "ui/widgets/parts.h"

#include "ui/theme/icons.h"
#include "ui/theme/style.h"

#include <QAction>
#include <QButtonGroup>
#include <QLineEdit>
#include <QPainter>
#include <QSplitter>

namespace freshet::ui {
namespace {

constexpr int iconGap = 6;

QBoxLayout* box(QBoxLayout::Direction direction, std::initializer_list<Slot> content, int spacing,
                QMargins margins)
{
    auto* layout = new QBoxLayout(direction);
    layout->setContentsMargins(margins);
    layout->setSpacing(spacing);
    for (const Slot& slot : content) {
        if (slot.widget)
            layout->addWidget(slot.widget, slot.stretch);
        else if (slot.layout)
            layout->addLayout(slot.layout, slot.stretch);
        else
            layout->addStretch(slot.stretch);
    }
    return layout;
}

} // namespace

Label::Label(const QString& text, TextSize size, Tone tone, Weight weight)
    : QLabel(text), m_tone(tone)
{
    setTextFormat(Qt::PlainText);
    setFont(textFont(size, weight));
}

void Label::setTone(Tone tone)
{
    if (std::exchange(m_tone, tone) != tone)
        update();
}

QSize Label::minimumSizeHint() const
{
    return {std::min(sizeHint().width(), space::xl), fontMetrics().height()};
}

void Label::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setPen(color(m_tone));
    // A pixel of slack, because a size hint is rounded and eliding is not.
    painter.drawText(rect(), static_cast<int>(alignment()) | Qt::TextSingleLine,
                     fontMetrics().elidedText(text(), Qt::ElideMiddle, width() + 1));
}

QLabel* paragraph(QPalette::ColorRole role)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setWordWrap(true);
    label->setForegroundRole(role);
    label->setMinimumWidth(1); // Otherwise one long word would widen the window.
    return label;
}

Label* sectionTitle(const QString& text)
{
    return new Label(text, TextSize::Section, Tone::Text, Weight::Semibold);
}

QLineEdit* searchField(const QString& placeholder)
{
    auto* field = new QLineEdit;
    field->setObjectName("search"); // What the Find command looks for in a pane.
    field->setPlaceholderText(placeholder);
    field->setAccessibleName(placeholder);
    field->setClearButtonEnabled(true);
    field->addAction(icon("search", Tone::Muted), QLineEdit::LeadingPosition);
    for (auto* button : field->findChildren<QToolButton*>())
        button->setAccessibleName(placeholder);
    return field;
}

Button::Button(const QString& text, Kind kind, const char* iconName) : m_kind(kind)
{
    setText(text);
    if (iconName)
        setIcon(ui::icon(iconName, Tone::Text));
    if (kind == Kind::IconOnly)
        setToolTip(text);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

Button::Button(QAction* action, Kind kind) : Button(QString(), kind)
{
    setDefaultAction(action);
}

QSize Button::sizeHint() const
{
    if (m_kind == Kind::IconOnly)
        return {scaled(28), scaled(28)};
    const int iconWidth = icon().isNull() ? 0 : iconExtent() + iconGap;
    const int arrowWidth = menu() ? scaled(12) + space::xs : 0;
    return {iconWidth + arrowWidth + fontMetrics().horizontalAdvance(text()) + 2 * space::m,
            m_kind == Kind::Quiet ? scaled(24) : rowExtent()};
}

void Button::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    const bool primary = m_kind == Kind::Primary && isEnabled();
    const bool framed = m_kind == Kind::Plain || m_kind == Kind::Primary;
    const float pressure = !isEnabled() ? 0.0F : isDown() ? 0.16F : underMouse() ? 0.08F : 0.0F;
    if (primary)
        paintBox(painter, rect(), tint(Tone::Accent, 1 - pressure));
    else if (framed)
        paintBox(painter, rect(), tint(Tone::Accent, pressure),
                 color(isEnabled() ? Tone::Outline : Tone::Divider));
    else if (isChecked())
        paintBox(painter, rect(), color(Tone::Selected));
    else if (pressure > 0)
        paintBox(painter, rect(), tint(Tone::Muted, pressure * 1.5F));

    const QColor ink = color(!isEnabled()            ? Tone::Outline
                             : primary               ? Tone::Surface
                             : isChecked()           ? Tone::Accent
                             : isCheckable()         ? Tone::Muted
                             : m_kind == Kind::Quiet ? Tone::Accent
                                                     : Tone::Text);
    QRect area = rect().adjusted(space::m, 0, 0, 0);
    if (!icon().isNull()) {
        const int left = m_kind == Kind::IconOnly ? (width() - iconExtent()) / 2 : area.left();
        QPixmap glyph = icon().pixmap({iconExtent(), iconExtent()}, devicePixelRatioF());
        QPainter inker(&glyph);
        inker.setCompositionMode(QPainter::CompositionMode_SourceIn);
        inker.fillRect(glyph.rect(), ink);
        inker.end();
        painter.drawPixmap(left, (height() - iconExtent()) / 2, glyph);
        area.setLeft(left + iconExtent() + iconGap);
    }
    painter.setPen(ink);
    if (m_kind != Kind::IconOnly)
        painter.drawText(area, Qt::AlignVCenter, text());
    if (menu() && m_kind != Kind::IconOnly) {
        const int extent = scaled(12);
        paintIcon(painter,
                  QRect(width() - space::m - extent, (height() - extent) / 2 + 1, extent, extent),
                  "down", ink);
    }
    if (needsFocusRing(*this)) {
        if (primary)
            paintBox(painter, rect().adjusted(2, 2, -2, -2), Qt::transparent, ink);
        paintFocusRing(painter, rect());
    }
}

Switch::Switch(const QString& accessibleName, const QStringList& choices, int chosen)
    : m_group(new QButtonGroup(this))
{
    setAccessibleName(accessibleName);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    QBoxLayout* layout = row({}, 0, {3, 3, 3, 3});
    for (const QString& choice : choices) {
        auto* button = new Button(choice, Button::Kind::Quiet);
        button->setCheckable(true);
        m_group->addButton(button, layout->count());
        layout->addWidget(button);
    }
    setLayout(layout);
    setChoice(chosen);
    connect(m_group, &QButtonGroup::idClicked, this, &Switch::chosen);
}

int Switch::choice() const
{
    return m_group->checkedId();
}

void Switch::setChoice(int index)
{
    m_group->button(index)->setChecked(true);
}

void Switch::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    paintBox(painter, rect(), color(Tone::Surface), color(Tone::Divider));
}

void paintLook(QPainter& painter, const QRect& rect, const Look& look)
{
    const int extent = iconExtent();
    paintIcon(painter,
              QRect(rect.left(), rect.top() + (rect.height() - extent) / 2, extent, extent),
              look.icon, color(look.tone));
    const QRect area = rect.adjusted(extent + iconGap, 0, 1, 0);
    painter.setPen(color(look.tone));
    painter.drawText(area, Qt::AlignVCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(look.word, Qt::ElideMiddle, area.width()));
}

int lookWidth(const QFontMetrics& metrics, const Look& look)
{
    return iconExtent() + iconGap + metrics.horizontalAdvance(look.word);
}

Pill::Pill() : m_look(Wording::look(monitor::Kind::Table))
{
    setFont(textFont(TextSize::Body, Weight::Semibold));
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

void Pill::setLook(const Look& look)
{
    if (look.word == accessibleName() && look.tone == m_look.tone)
        return;
    m_look = look;
    setAccessibleName(look.word);
    updateGeometry();
    update();
}

QSize Pill::sizeHint() const
{
    return {lookWidth(fontMetrics(), m_look) + 6 + 10, scaled(24)};
}

void Pill::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(tint(m_look.tone));
    painter.drawRoundedRect(rect(), height() / 2.0, height() / 2.0);
    paintLook(painter, rect().adjusted(6, 0, 0, 0), m_look);
}

Figure::Figure(const QString& caption, TextSize size)
    : m_caption(caption),
      m_value(new Label(Wording::none(), size, Tone::Text,
                        size == TextSize::Body ? Weight::Regular : Weight::Semibold))
{
    setLayout(column({new Label(caption, TextSize::Caption, Tone::Muted), m_value}, 0));
}

void Figure::setValue(const QString& value, Tone tone, const QString& tip)
{
    m_value->setText(value);
    m_value->setTone(tone);
    setAccessibleName(m_caption + " " + value);
    setToolTip(plainTip(tip));
}

Card::Card(QLayout* content, int padding)
{
    content->setContentsMargins(padding, padding, padding, padding);
    setLayout(content);
}

void Card::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    paintBox(painter, rect(), color(Tone::Surface), color(Tone::Divider));
}

QBoxLayout* row(std::initializer_list<Slot> content, int spacing, QMargins margins)
{
    return box(QBoxLayout::LeftToRight, content, spacing, margins);
}

QBoxLayout* column(std::initializer_list<Slot> content, int spacing, QMargins margins)
{
    return box(QBoxLayout::TopToBottom, content, spacing, margins);
}

QWidget* holder(QLayout* layout)
{
    auto* widget = new QWidget;
    widget->setLayout(layout);
    return widget;
}

QSplitter* splitter(const char* name, Qt::Orientation orientation,
                    std::initializer_list<std::pair<QWidget*, int>> parts)
{
    auto* result = new QSplitter(orientation);
    result->setObjectName(name);
    result->setChildrenCollapsible(false);
    QList<int> sizes;
    for (const auto& [widget, size] : parts) {
        result->addWidget(widget);
        result->setStretchFactor(result->count() - 1, size == 0 ? 1 : 0);
        sizes << std::max(1, scaled(size));
    }
    result->setSizes(sizes);
    return result;
}

} // namespace freshet::ui
