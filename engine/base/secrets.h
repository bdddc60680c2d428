// Keeps the secrets that a statement gives out of history, logs and error reports.
#pragma once

#include <string>
#include <string_view>

namespace freshet {

// `text` with a star for each byte of its keys, tokens and passwords, so spans still fit. It does
// not tokenize, since a statement with a stray quote holds secrets too.
[[nodiscard]] std::string redacted(std::string_view text);

} // namespace freshet
