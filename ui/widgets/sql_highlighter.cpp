#include "ui/widgets/sql_highlighter.h"

#include "ui/theme/theme.h"
#include "ui/widgets/sql_words.h"

#include <QGuiApplication>
#include <QRegularExpression>
#include <QTextDocument>

#include <algorithm>
#include <array>
#include <optional>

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

struct SqlHighlighter::State {
    std::optional<int> enclosure;
    bool inBody = false;
    bool expectsBody = false;

    static State of(int block)
    {
        const int bits = block + 1;
        return {bits >= 4 ? std::optional(bits / 4 - 1) : std::nullopt, (bits & 2) != 0,
                (bits & 1) != 0};
    }

    [[nodiscard]] int number() const
    {
        return (enclosure.value_or(-1) + 1) * 4 + (inBody ? 2 : 0) + (expectsBody ? 1 : 0) - 1;
    }
};

void SqlHighlighter::highlightBlock(const QString& text)
{
    // Text this long holds data rather than code, and colouring it would hold up the window.
    constexpr qsizetype longestLine = 10'000;
    constexpr int longestDocument = 200'000;
    setCurrentBlockState(-1);
    if (text.size() > longestLine || document()->characterCount() > longestDocument)
        return;
    State state = State::of(previousBlockState());
    for (qsizetype at = 0; at < text.size();) {
        // Nothing inside a body can hide the mark that ends it.
        const qsizetype closing = state.inBody ? text.indexOf("$$", at) : -1;
        at = colour(closing < 0 ? text : text.left(closing), at, state);
        if (closing >= 0) {
            setFormat(static_cast<int>(closing), 2, color(Tone::Ok));
            state = {};
            at = closing + 2;
        }
    }
    setCurrentBlockState(state.number());
}

qsizetype SqlHighlighter::colour(const QString& text, qsizetype at, State& state)
{
    static const QRegularExpression token(
        R"((?<comment>(?:--|//).*)|(?<path>(?:@|\w+://)[^\s;'"()]*))"
        R"(|(?<number>\d+\.?\d*(?:[eE][-+]?\d+)?)|\w[\w$]*|\$\$|/\*|\S)");
    const auto paint = [this](qsizetype start, qsizetype end, Tone tone) {
        setFormat(static_cast<int>(start), static_cast<int>(end - start), color(tone));
    };
    const auto enclose = [&](qsizetype start, qsizetype inside, int which) {
        const Enclosure& enclosure = enclosures().at(which);
        const auto closing = enclosure.rest.match(text, inside);
        const qsizetype end = closing.hasMatch() ? closing.capturedEnd() : text.size();
        state.enclosure = closing.hasMatch() ? std::nullopt : std::optional(which);
        paint(start, end, enclosure.tone);
        return end;
    };

    if (state.enclosure)
        at = enclose(at, at, *state.enclosure);
    for (auto match = token.match(text, at); match.hasMatch(); match = token.match(text, at)) {
        const qsizetype start = match.capturedStart();
        const QString word = match.captured();
        at = match.capturedEnd();
        if (std::exchange(state.expectsBody, leadsToBody(word)) && word == "$$") {
            paint(start, at, Tone::Ok);
            state.inBody = true;
            return at;
        }
        const auto opened = std::ranges::find(enclosures(), word, &Enclosure::open);
        if (opened != enclosures().end())
            at = enclose(start, at, static_cast<int>(opened - enclosures().begin()));
        else if (match.capturedLength("comment") > 0)
            paint(start, at, Tone::Muted);
        else if (match.capturedLength("path") > 0)
            paint(start, at, Tone::Ok);
        else if (match.capturedLength("number") > 0)
            paint(start, at, Tone::Warn);
        else if (word.size() > 1 && isSqlKeyword(word) && (start == 0 || text[start - 1] != '.'))
            paint(start, at, Tone::Accent);
    }
    return text.size();
}

} // namespace freshet::ui
