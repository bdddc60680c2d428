#include "engine/load/stages/pattern.h"

#include "engine/base/text.h"

#include <re2/re2.h>

namespace freshet::load {

Pattern::Pattern(const sql::Option* option)
{
    if (option && option->form != sql::Option::Form::Text) {
        throw SqlError(ErrorCode::InvalidValue, "PATTERN takes a string", option->valueSpan,
                       "Write one such as '.*[.]csv'.");
    }
    if (!option || option->value.empty())
        return;
    m_expression = std::make_shared<const RE2>(option->value, RE2::Quiet);
    if (!m_expression->ok()) {
        throw SqlError(ErrorCode::BadPattern,
                       "Invalid regular expression " + quoteText(option->value) + ": " +
                           m_expression->error(),
                       option->valueSpan,
                       option->value.starts_with('*')
                           ? "PATTERN is a regular expression, not a wildcard: write '.*[.]csv'."
                           : "Look-around and back-references are not supported.");
    }
}

bool Pattern::matches(std::string_view text) const
{
    return !m_expression || RE2::FullMatch({text.data(), text.size()}, *m_expression);
}

} // namespace freshet::load
