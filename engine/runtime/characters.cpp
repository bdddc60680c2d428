#include "engine/runtime/characters.h"

#include "engine/base/text.h"

namespace freshet::runtime {

std::int64_t Characters::count() const
{
    return static_cast<std::int64_t>(m_binary ? m_text.size() : characterCount(m_text));
}

std::size_t Characters::offset(Int128 index) const
{
    std::size_t at = 0;
    for (; index > 0 && at < m_text.size(); --index) {
        for (++at; !m_binary && at < m_text.size() && isContinuationByte(m_text[at]);)
            ++at;
    }
    return at;
}

std::vector<std::string_view> Characters::each() const
{
    std::vector<std::string_view> result;
    for (std::string_view rest = m_text; !rest.empty(); rest.remove_prefix(result.back().size()))
        result.push_back(Characters(rest, m_binary).first(1));
    return result;
}

void checkGrowth(std::string_view soFar)
{
    if (std::ssize(soFar) / 4 > Type::maxTextLength)
        checkLength(characterCount(soFar));
}

void checkLength(Int128 characters)
{
    if (characters > Type::maxTextLength) {
        throw SqlError(ErrorCode::TooLong, "String of " + decimalText(characters, 0) +
                                               " characters is too long and would be truncated");
    }
}

} // namespace freshet::runtime
