#include "ui/widgets/sql_highlighter.h"

#include "ui/theme/theme.h"
#include "ui/widgets/sql_words.h"

#include <QGuiApplication>
#include <QRegularExpression>
#include <QTextDocument>

#include <algorithm>
#include <array>

namespace freshet::ui {
namespace {

// Text that runs from one mark to another, over several lines if need be.
struct Enclosure {
    QString open;
    QRegularExpression rest; // Up to and including the closing mark.
    Tone tone;
};

const std::array<Enclosure, 4>& enclosures()
{
    static const std::array<Enclosure, 4> all{{
        {"'", QRegularExpression(R"(\G(?:[^'\\]|\\.)*+')"), Tone::Ok},
        {"$$", QRegularExpression(R"(\G.*?\$\$)"), Tone::Ok},
        {"\"", QRegularExpression(R"(\G[^"]*")"), Tone::Text},
        {"/*", QRegularExpression(R"(\G.*?\*/)"), Tone::Muted},
    }};
    return all;
}

} // namespace

SqlHighlighter::SqlHighlighter(QTextDocument* document)
    : QSyntaxHighlighter(document), m_ink(color(Tone::Text))
{
}

void SqlHighlighter::followTheme()
{
    if (std::exchange(m_ink, color(Tone::Text)) != m_ink)
        rehighlight();
}

void SqlHighlighter::highlightBlock(const QString& text)
{
    static const QRegularExpression token(
        R"((?<comment>(?:--|//).*)|(?<path>(?:@|\w+://)[^\s;'"()]*))"
        R"(|(?<number>\d+\.?\d*(?:[eE][-+]?\d+)?)|\w[\w$]*|'|"|\$\$|/\*)");
    const auto paint = [this](qsizetype start, qsizetype end, Tone tone) {
        setFormat(static_cast<int>(start), static_cast<int>(end - start), color(tone));
    };
    const auto enclose = [&](qsizetype start, qsizetype inside, int which) {
        const Enclosure& enclosure = enclosures().at(which);
        const auto closing = enclosure.rest.match(text, inside);
        const qsizetype end = closing.hasMatch() ? closing.capturedEnd() : text.size();
        setCurrentBlockState(closing.hasMatch() ? -1 : which);
        paint(start, end, enclosure.tone);
        return end;
    };

    // Text this long holds data rather than code, and colouring it would hold up the window.
    constexpr qsizetype longestLine = 10'000;
    constexpr int longestDocument = 200'000;
    setCurrentBlockState(-1);
    if (text.size() > longestLine || document()->characterCount() > longestDocument)
        return;
    qsizetype at = previousBlockState() < 0 ? 0 : enclose(0, 0, previousBlockState());
    for (auto match = token.match(text, at); match.hasMatch(); match = token.match(text, at)) {
        const qsizetype start = match.capturedStart();
        at = match.capturedEnd();
        const auto opened = std::ranges::find(enclosures(), match.captured(), &Enclosure::open);
        if (opened != enclosures().end())
            at = enclose(start, at, static_cast<int>(opened - enclosures().begin()));
        else if (match.capturedLength("comment") > 0)
            paint(start, at, Tone::Muted);
        else if (match.capturedLength("path") > 0)
            paint(start, at, Tone::Ok);
        else if (match.capturedLength("number") > 0)
            paint(start, at, Tone::Warn);
        else if (isSqlKeyword(match.captured()) && (start == 0 || text[start - 1] != '.'))
            paint(start, at, Tone::Accent);
    }
}

} // namespace freshet::ui
