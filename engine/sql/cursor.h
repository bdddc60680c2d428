// A position in a statement's tokens, with the moves that every part of the grammar makes.
#pragma once

#include "engine/sql/lexer.h"
#include "engine/sql/parser.h"

namespace freshet::sql {

class Cursor {
public:
    // Counts how deep the grammar has recursed, and refuses what would exhaust the stack.
    class Nesting {
    public:
        explicit Nesting(Cursor& cursor);
        Nesting(const Nesting&) = delete;
        ~Nesting() { --m_cursor.m_depth; }

    private:
        Cursor& m_cursor;
    };

    // For a loop that makes all that it has read an operand of what comes next. The tree grows
    // deeper with no recursion here, but every later pass recurses over it.
    class Chain {
    public:
        explicit Chain(Cursor& cursor);
        Chain(const Chain&) = delete;
        ~Chain();
        void link();
        [[nodiscard]] int links() const { return m_links; }

    private:
        Cursor& m_cursor;
        int m_heightBeside;
        int m_links = 0;
    };

    Cursor(std::string_view text, VariableLookup variables);
    // For a statement within this one. Their nesting counts together.
    [[nodiscard]] Cursor inner(std::string_view text, VariableLookup variables) const;

    [[nodiscard]] const Token& peek(std::size_t ahead = 0) const;
    const Token& take();
    // The token taken `count` moves ago, or the first.
    [[nodiscard]] const Token& behind(std::size_t count) const;

    enum class Mark : std::size_t {};
    [[nodiscard]] Mark mark() const { return Mark{m_at}; }
    void rewind(Mark mark) { m_at = static_cast<std::size_t>(mark); }

    // `phrase` is keywords and symbols separated by spaces: "IF NOT EXISTS", "( *".
    [[nodiscard]] bool sees(std::string_view phrase, std::size_t ahead = 0) const;
    [[nodiscard]] bool seesAny(std::initializer_list<std::string_view> phrases) const;
    bool accept(std::string_view phrase);
    bool acceptAny(std::initializer_list<std::string_view> phrases);
    void expect(std::string_view phrase);
    [[nodiscard]] bool atEnd() const; // Of the statement, its semicolon included.

    // A quoted name, or a word that Snowflake does not reserve.
    [[nodiscard]] bool seesIdentifier(std::size_t ahead = 0) const;
    Identifier identifier();
    std::vector<Identifier> identifierList(); // ( a, b )
    // a.b.c, a..c (the schema PUBLIC) or IDENTIFIER(...)
    Name name();
    std::string text(); // A string literal, or a variable that holds text.
    std::int64_t integer();

    template <typename Parse>
    auto commaList(Parse parse)
    {
        std::vector<decltype(parse())> items;
        do {
            items.push_back(parse());
        } while (accept(","));
        return items;
    }

    [[nodiscard]] std::size_t offset() const { return peek().span.begin; }
    [[nodiscard]] Span spanFrom(std::size_t offset) const; // To the end of the last token taken.
    [[nodiscard]] std::string source(Span span) const;

    // The greatest $n in the whole text, or 0.
    [[nodiscard]] std::size_t highestPosition() const { return m_highestPosition; }

    // $name, :name, :1 or ?.
    [[nodiscard]] bool seesVariable(std::size_t ahead = 0) const;
    VariableRef variable();
    std::string variableText(); // Its value.
    // How many values a statement asks for by position: its count of ?, or its greatest :n.
    [[nodiscard]] std::size_t positionalBinds() const;
    // The first variable that was read while parsing, since definitions may not hold one.
    [[nodiscard]] std::optional<Span> variableUsedSince(std::size_t offset) const;
    // The last bind variable that was read since the end of a block, which declares its own.
    [[nodiscard]] std::optional<Span> freeBind() const { return m_freeBind; }
    void endBlock() { m_freeBind.reset(); }

    // A syntax error at the next token. `expected` reads after "Expected ".
    [[noreturn]] void fail(std::string_view expected) const;
    // For valid Snowflake SQL that Freshet does not run.
    [[noreturn]] void refuse(std::string_view what, std::string hint = {}) const;

private:
    [[nodiscard]] std::size_t match(std::string_view phrase, std::size_t ahead) const;

    std::string_view m_text;
    std::vector<Token> m_tokens;
    std::vector<std::size_t> m_questionMarks; // Among the tokens.
    VariableLookup m_variables;
    std::optional<Span> m_lastVariable;
    std::optional<Span> m_freeBind;
    std::size_t m_at = 0;
    std::size_t m_highestPosition = 0;
    int m_depth = 0;
    int m_height = 0; // The most links on top of each other, within the innermost open Chain.
};

} // namespace freshet::sql
