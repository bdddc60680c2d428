// Cuts a statement into tokens.
#pragma once

#include "engine/base/error.h"

#include <string>
#include <vector>

namespace freshet::sql {

enum class TokenKind {
    Word,       // `text` is in upper case.
    QuotedName, // `text` is without quotes.
    Text,       // `text` is without quotes, its escapes resolved.
    Binary,     // X'..'; `text` is the bytes.
    Number,
    Variable, // $name or $1; `text` is without the dollar.
    Location, // @stage/path or file:///path; `text` is as written.
    Symbol,
    End,
};

struct Token {
    TokenKind kind = TokenKind::End;
    std::string text;
    Span span;
};

// The last token is End.
[[nodiscard]] std::vector<Token> tokenize(std::string_view text);

// What a statement's first words tell, whether or not it parses.
struct Summary {
    std::size_t start = 0;        // Past blanks and comments.
    std::string type = "UNKNOWN"; // SELECT, INSERT, CREATE_DYNAMIC_TABLE...
};
[[nodiscard]] Summary summarize(std::string_view text);

} // namespace freshet::sql
