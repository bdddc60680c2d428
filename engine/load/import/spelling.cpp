#include "engine/load/import/spelling.h"

#include "engine/base/text.h"

#include <QString>

#include <algorithm>
#include <limits>
#include <set>

namespace freshet::load::importing {
namespace {

using Words = std::set<std::string_view>;

constexpr std::size_t longestWord = 16;

bool isAmong(const Cell& cell, const Words& words)
{
    return cell.text.size() <= longestWord && !isDigit(cell.text[0]) &&
           words.contains(folded(cell.text));
}

} // namespace

std::optional<bool> readBoolean(const Cell& cell)
{
    // As Excel writes them in its languages.
    static const Words truths{"true",      "vrai",       "wahr", "prawda",
                              "verdadero", "verdadeiro", "vero", "waar"};
    static const Words falsehoods{"false", "faux", "falsch", "fałsz", "falso", "onwaar"};
    if (isAmong(cell, truths))
        return true;
    return isAmong(cell, falsehoods) ? std::optional(false) : std::nullopt;
}

std::optional<double> readInfinity(const Cell& cell)
{
    static const Words words{"inf", "+inf", "-inf", "infinity", "+infinity", "-infinity"};
    if (!isAmong(cell, words))
        return std::nullopt;
    return (cell.text[0] == '-' ? -1 : 1) * std::numeric_limits<double>::infinity();
}

bool meansNothing(const Cell& cell)
{
    static const Words words{
        "na",       "n/a",   "n.a.",    "n/d",     "nan",   "nat",    "null",  "(null)",
        "none",     "<na>",  "\\n",     "-",       "--",    "–",      "—",     ".",
        "..",       "#n/a",  "#div/0!", "#value!", "#ref!", "#name?", "#num!", "#null!",
        "#valeur!", "#nom?", "#nv",     "#wert!",  "#n/d",  "#n/d!",  "#arg!", "#dziel/0!"};
    return isAmong(cell, words) || cell.text.starts_with("0000-00-00");
}

bool meansNull(const Cell& cell)
{
    return !cell.quoted && (cell.text == "NULL" || cell.text == "\\N");
}

Shape shapeOf(const Cell& cell)
{
    if (cell.text.empty() || meansNothing(cell))
        return Shape::Empty;
    if (readNumber(cell, '.') || readNumber(cell, ','))
        return Shape::Number;
    if (readTime(cell, Options().centuryStart))
        return Shape::Time;
    return readBoolean(cell) ? Shape::Boolean : Shape::Text;
}

std::string folded(const std::string& text)
{
    if (std::ranges::all_of(text, [](unsigned char c) { return c < 0x80; }))
        return lower(text);
    QString wide = QString::fromStdString(text).toLower();
    for (QChar& c : wide) {
        if (c >= u'！' && c <= u'～')
            c = QChar(c.unicode() - (u'！' - u'!'));
        else if (c.isSpace())
            c = u' ';
    }
    return wide.replace(u'−', u'-').toStdString();
}

} // namespace freshet::load::importing
