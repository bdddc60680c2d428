// The regular expression of a PATTERN option.
#pragma once

#include "engine/sql/clauses.h"

namespace re2 {
class RE2;
}

namespace freshet::load {

class Pattern {
public:
    // Raises at the option if it is no regular expression. Null, or '', matches everything.
    explicit Pattern(const sql::Option* option);

    // All of the text must match.
    [[nodiscard]] bool matches(std::string_view text) const;

private:
    std::shared_ptr<const re2::RE2> m_expression;
};

} // namespace freshet::load
