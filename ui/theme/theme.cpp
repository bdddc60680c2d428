#include "ui/theme/theme.h"

#include "ui/theme/style.h"

#include <QApplication>
#include <QFontDatabase>
#include <QPalette>
#include <QToolTip>

#include <array>

namespace freshet::ui {
namespace {

struct Token {
    QRgb light;
    QRgb dark;
};

// In the order of Tone. Text tones reach a contrast of 4.5 on the first three, and Outline 3.
constexpr std::array<Token, 12> tokens{{
    {0xF4F6F8, 0x14181D}, // Window
    {0xFFFFFF, 0x1C2229}, // Surface
    {0xE1EEFA, 0x20354B}, // Selected
    {0xDDE2E8, 0x303944}, // Divider
    {0x768291, 0x7A8796}, // Outline
    {0x1A222C, 0xE7ECF2}, // Text
    {0x556170, 0xA0ACBA}, // Muted
    {0x0A62B0, 0x6DB6FA}, // Accent
    {0x0F7056, 0x4FCBA4}, // Ok
    {0x8A5700, 0xEDB84E}, // Warn
    {0xBC2433, 0xFF8F8F}, // Fail
    {0x7446B8, 0xC3A4F7}, // Blocked
}};

bool darkInUse = false;

QPalette makePalette()
{
    QPalette palette;
    const auto set = [&](Tone tone, std::initializer_list<QPalette::ColorRole> roles) {
        for (const auto role : roles)
            palette.setColor(role, color(tone));
    };
    set(Tone::Window, {QPalette::Window, QPalette::AlternateBase});
    set(Tone::Surface, {QPalette::Base, QPalette::Button, QPalette::ToolTipBase, QPalette::Light,
                        QPalette::HighlightedText});
    set(Tone::Divider, {QPalette::Midlight, QPalette::Mid});
    set(Tone::Outline, {QPalette::Dark, QPalette::Shadow});
    set(Tone::Muted, {QPalette::PlaceholderText});
    set(Tone::Accent, {QPalette::Highlight, QPalette::Link, QPalette::LinkVisited});
    set(Tone::Fail, {QPalette::BrightText});
    set(Tone::Text, {QPalette::ToolTipText});
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, color(Tone::Text));
        palette.setColor(QPalette::Disabled, role, color(Tone::Outline));
    }
    return palette;
}

} // namespace

void applyTheme(Theme theme)
{
    // Qt 6.4 does not name the system's scheme, but its palette tells, until ours replaces it.
    static const bool systemIsDark = [] {
        const QPalette system = QApplication::palette();
        QApplication::setStyle(makeStyle());
        return system.window().color().lightness() < system.windowText().color().lightness();
    }();
    darkInUse = theme == Theme::System ? systemIsDark : theme == Theme::Dark;
    QApplication::setPalette(makePalette());
    QToolTip::setPalette(QApplication::palette());
}

QColor color(Tone tone)
{
    const Token& token = tokens.at(static_cast<std::size_t>(tone));
    return QColor::fromRgb(darkInUse ? token.dark : token.light);
}

QColor tint(Tone tone, float strength)
{
    const QColor over = color(tone);
    const QColor under = color(Tone::Surface);
    const auto mix = [&](float a, float b) { return a * strength + b * (1 - strength); };
    return QColor::fromRgbF(mix(over.redF(), under.redF()), mix(over.greenF(), under.greenF()),
                            mix(over.blueF(), under.blueF()));
}

QFont textFont(TextSize size, Weight weight)
{
    constexpr std::array factors{0.9, 1.0, 1.15, 1.5, 2.0};
    QFont font = QApplication::font();
    font.setPointSizeF(font.pointSizeF() * factors.at(static_cast<std::size_t>(size)));
    font.setWeight(weight == Weight::Semibold ? QFont::DemiBold : QFont::Normal);
    return font;
}

QFont monospaceFont()
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    // The system's own is Courier New on Windows, and elsewhere often sets its lines tight.
    font.setFamilies({"Cascadia Mono", "Consolas", "Menlo", "Noto Sans Mono", font.family()});
    font.setPointSizeF(QApplication::font().pointSizeF());
    return font;
}

int scaled(int pixels)
{
    constexpr double designedFor = 14; // The font's size in pixels.
    static const double factor =
        std::max(1.0, QFontInfo(QApplication::font()).pixelSize() / designedFor);
    return qRound(pixels * factor);
}

} // namespace freshet::ui
