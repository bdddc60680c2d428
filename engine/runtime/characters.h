// A string seen as characters: code points of UTF-8 text, or bytes of a binary value.
#pragma once

#include "engine/runtime/native.h"

namespace freshet::runtime {

class Characters {
public:
    explicit Characters(std::string_view text, bool binary = false) : m_text(text), m_binary(binary)
    {
    }
    // Argument `i`, counted in the unit of the first argument.
    Characters(const Args& args, std::size_t i) : Characters(args.text(i), args.isBinary(0)) {}

    [[nodiscard]] std::int64_t count() const;
    // The byte at which a character starts, from 0. Before the start is 0; past the end, the size.
    [[nodiscard]] std::size_t offset(Int128 index) const;
    [[nodiscard]] std::string_view first(Int128 count) const
    {
        return m_text.substr(0, offset(count));
    }
    [[nodiscard]] std::string_view from(Int128 index) const { return m_text.substr(offset(index)); }
    [[nodiscard]] std::vector<std::string_view> each() const;

private:
    std::string_view m_text;
    bool m_binary;
};

// Raises TooLong when a result of that many characters would not fit in a VARCHAR.
void checkLength(Int128 characters);
// The same for a result that is still being put together, once its bytes leave no doubt.
void checkGrowth(std::string_view soFar);

} // namespace freshet::runtime
