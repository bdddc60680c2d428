#include "engine/sql/cursor.h"

#include "engine/base/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <unordered_set>
#include <utility>

namespace freshet::sql {
namespace {

constexpr int maxNesting = 400;
constexpr int maxHeight = 1000;
constexpr std::size_t maxNameLength = 255;

bool isReserved(std::string_view word)
{
    static const std::unordered_set<std::string_view> reserved = {
        "ALL",       "ALTER",   "AND",    "ANY",     "AS",       "BETWEEN", "BY",    "CHECK",
        "COLUMN",    "CONNECT", "CREATE", "DELETE",  "DISTINCT", "DROP",    "ELSE",  "EXISTS",
        "FOR",       "FROM",    "GRANT",  "GROUP",   "HAVING",   "ILIKE",   "IN",    "INSERT",
        "INTERSECT", "INTO",    "IS",     "LIKE",    "MINUS",    "NOT",     "NULL",  "OF",
        "ON",        "OR",      "ORDER",  "QUALIFY", "REGEXP",   "REVOKE",  "RLIKE", "ROW",
        "ROWS",      "SAMPLE",  "SELECT", "SET",     "SOME",     "START",   "TABLE", "TABLESAMPLE",
        "THEN",      "TO",      "UNION",  "UNIQUE",  "UPDATE",   "VALUES",  "WHERE", "WITH"};
    return reserved.contains(word);
}

} // namespace

std::string Name::text() const
{
    std::vector<std::string> shown;
    std::ranges::transform(parts, std::back_inserter(shown), displayName);
    return join(shown, ".");
}

SqlError missingVariable(const VariableRef& variable, Span span)
{
    if (variable.bound && variable.name.starts_with('$')) {
        return {ErrorCode::UndefinedObject, "there is no earlier statement " + variable.name, span,
                "After ->>, $1 is the result of the statement before, and $2 of that before it."};
    }
    if (variable.bound) {
        return {ErrorCode::UndefinedObject, fmt::format("Bind variable :{} not set", variable.name),
                span,
                isDigit(variable.name[0]) ? "Give a value for each ? or :n."
                                          : "Declare it in the block, and give it a value."};
    }
    return {ErrorCode::UndefinedObject,
            fmt::format("Session variable '${}' does not exist", variable.name), span,
            fmt::format("Define it with SET {} = ....", variable.name)};
}

Cursor::Nesting::Nesting(Cursor& cursor) : m_cursor(cursor)
{
    if (++cursor.m_depth > maxNesting) {
        throw SqlError(ErrorCode::Syntax, "the statement is nested more than 400 deep",
                       cursor.peek().span, "Name some of its parts with WITH.");
    }
}

Cursor::Chain::Chain(Cursor& cursor)
    : m_cursor(cursor), m_heightBeside(std::exchange(cursor.m_height, 0))
{
}

Cursor::Chain::~Chain()
{
    m_cursor.m_height = std::max(m_cursor.m_height, m_heightBeside);
}

void Cursor::Chain::link()
{
    ++m_links;
    if (++m_cursor.m_height > maxHeight) {
        throw SqlError(ErrorCode::Syntax, "more than 1,000 operators stand on top of each other",
                       m_cursor.behind(1).span, "Compute it in several steps.");
    }
}

Cursor::Cursor(std::string_view text, VariableLookup variables)
    : m_text(text), m_tokens(tokenize(text)), m_variables(std::move(variables))
{
    for (std::size_t i = 0; i < m_tokens.size(); ++i) {
        const std::string& word = m_tokens[i].text;
        std::size_t position = 0;
        if (m_tokens[i].kind == TokenKind::Variable)
            std::from_chars(word.data(), word.data() + word.size(), position);
        else if (sees("?", i))
            m_questionMarks.push_back(i);
        m_highestPosition = std::max(m_highestPosition, position);
    }
}

Cursor Cursor::inner(std::string_view text, VariableLookup variables) const
{
    Cursor cursor(text, std::move(variables));
    cursor.m_depth = m_depth;
    return cursor;
}

const Token& Cursor::peek(std::size_t ahead) const
{
    return m_tokens[std::min(m_at + ahead, m_tokens.size() - 1)];
}

const Token& Cursor::take()
{
    const Token& token = peek();
    if (token.kind == TokenKind::Variable && !isDigit(token.text[0]))
        m_lastVariable = token.span;
    m_at = std::min(m_at + 1, m_tokens.size() - 1);
    return token;
}

const Token& Cursor::behind(std::size_t count) const
{
    return m_tokens[m_at - std::min(count, m_at)];
}

std::size_t Cursor::match(std::string_view phrase, std::size_t ahead) const
{
    for (std::size_t count = 1;; ++count) {
        const Token& token = peek(ahead + count - 1);
        const bool plain = token.kind == TokenKind::Word || token.kind == TokenKind::Symbol;
        if (!plain || !phrase.starts_with(token.text[0]) || !phrase.starts_with(token.text))
            return 0;
        if (phrase.size() == token.text.size())
            return count;
        if (phrase[token.text.size()] != ' ')
            return 0;
        phrase.remove_prefix(token.text.size() + 1);
    }
}

bool Cursor::sees(std::string_view phrase, std::size_t ahead) const
{
    return match(phrase, ahead) > 0;
}

bool Cursor::seesAny(std::initializer_list<std::string_view> phrases) const
{
    return std::ranges::any_of(phrases, [&](std::string_view phrase) { return sees(phrase); });
}

bool Cursor::accept(std::string_view phrase)
{
    const std::size_t count = match(phrase, 0);
    m_at += count;
    return count > 0;
}

bool Cursor::acceptAny(std::initializer_list<std::string_view> phrases)
{
    return std::ranges::any_of(phrases, [&](std::string_view phrase) { return accept(phrase); });
}

void Cursor::expect(std::string_view phrase)
{
    if (!accept(phrase))
        fail(isLetter(phrase[0]) ? std::string(phrase) : fmt::format("'{}'", phrase));
}

bool Cursor::atEnd() const
{
    return peek().kind == TokenKind::End || sees(";");
}

bool Cursor::seesIdentifier(std::size_t ahead) const
{
    const Token& token = peek(ahead);
    return token.kind == TokenKind::QuotedName ||
           (token.kind == TokenKind::Word && !isReserved(token.text));
}

Identifier Cursor::identifier()
{
    if (!seesIdentifier()) {
        fail(
            peek().kind == TokenKind::Word
                ? fmt::format("a name; {0} is reserved, and is a name only as \"{0}\"", peek().text)
                : "a name");
    }
    const Token& token = take();
    if (characterCount(token.text) > maxNameLength) {
        throw SqlError(ErrorCode::Syntax, "syntax error: this name is longer than 255 characters",
                       token.span, "Shorten it.");
    }
    return {token.text, token.span};
}

std::vector<Identifier> Cursor::identifierList()
{
    expect("(");
    auto names = commaList([&] { return identifier(); });
    expect(")");
    return names;
}

Name Cursor::name()
{
    const std::size_t start = offset();
    if (accept("IDENTIFIER (")) {
        const std::string spelled = text();
        expect(")");
        return parseName(spelled, spanFrom(start));
    }
    Name result{{identifier().text}};
    while (sees(".") && !sees("*", 1) && peek(1).kind != TokenKind::Variable) {
        take();
        if (sees("."))
            result.parts.emplace_back("PUBLIC");
        else
            result.parts.push_back(peek().kind == TokenKind::Word && !seesIdentifier()
                                       ? take().text
                                       : identifier().text);
    }
    result.span = spanFrom(start);
    return result;
}

bool Cursor::seesVariable(std::size_t ahead) const
{
    if (const Token& token = peek(ahead); token.kind == TokenKind::Variable)
        return !isDigit(token.text[0]);
    const TokenKind name = peek(ahead + 1).kind;
    return sees("?", ahead) ||
           (sees(":", ahead) && (name == TokenKind::Word || name == TokenKind::QuotedName ||
                                 name == TokenKind::Number));
}

VariableRef Cursor::variable()
{
    const std::size_t start = offset();
    VariableRef result{.bound = peek().kind != TokenKind::Variable};
    if (accept("?")) {
        result.name = std::to_string(std::ranges::lower_bound(m_questionMarks, m_at) -
                                     m_questionMarks.begin());
    } else {
        accept(":");
        result.name = take().text;
    }
    m_lastVariable = spanFrom(start);
    if (result.bound)
        m_freeBind = m_lastVariable;
    return result;
}

std::string Cursor::variableText()
{
    const std::size_t start = offset();
    const VariableRef named = variable();
    std::optional<std::string> value = m_variables ? m_variables(named) : std::nullopt;
    if (!value)
        throw missingVariable(named, spanFrom(start));
    return *value;
}

std::size_t Cursor::positionalBinds() const
{
    std::size_t highest = m_questionMarks.size();
    for (std::size_t i = 1; i < m_tokens.size(); ++i) {
        const Token& before = m_tokens[i - 1];
        const std::string& digits = m_tokens[i].text;
        // In {'a':1} the colon follows a key.
        const bool bind = before.kind == TokenKind::Symbol && before.text == ":" &&
                          (i < 2 || m_tokens[i - 2].kind != TokenKind::Text);
        std::size_t position = 0;
        if (bind && m_tokens[i].kind == TokenKind::Number)
            std::from_chars(digits.data(), digits.data() + digits.size(), position);
        highest = std::max(highest, position);
    }
    return highest;
}

std::optional<Span> Cursor::variableUsedSince(std::size_t offset) const
{
    return m_lastVariable && m_lastVariable->begin >= offset ? m_lastVariable : std::nullopt;
}

std::string Cursor::text()
{
    if (seesVariable())
        return variableText();
    if (peek().kind != TokenKind::Text)
        fail("a string in single quotes");
    return take().text;
}

std::int64_t Cursor::integer()
{
    const bool negative = accept("-");
    const std::string& digits = peek().text;
    const char* end = digits.data() + digits.size();
    std::int64_t value = 0;
    const auto parsed = std::from_chars(digits.data(), end, value);
    if (peek().kind != TokenKind::Number || parsed.ec != std::errc() || parsed.ptr != end)
        fail("a whole number");
    take();
    return negative ? -value : value;
}

Span Cursor::spanFrom(std::size_t offset) const
{
    return {offset, m_at == 0 ? offset : std::max(offset, m_tokens[m_at - 1].span.end)};
}

std::string Cursor::source(Span span) const
{
    return std::string(m_text.substr(span.begin, span.end - span.begin));
}

void Cursor::fail(std::string_view expected) const
{
    const std::string hint = fmt::format("Expected {}.", expected);
    if (atEnd()) {
        const Span last = m_at == 0 ? peek().span : m_tokens[m_at - 1].span;
        throw SqlError(ErrorCode::Syntax, "syntax error: the statement ends too early", last, hint);
    }
    const std::string found =
        peek().kind == TokenKind::Text ? "string" : "'" + source(peek().span) + "'";
    throw SqlError(ErrorCode::Syntax, "syntax error: unexpected " + found, peek().span, hint);
}

void Cursor::refuse(std::string_view what, std::string hint) const
{
    throw SqlError(ErrorCode::Unsupported, fmt::format("Freshet does not support {}", what),
                   peek().span, std::move(hint));
}

} // namespace freshet::sql
