// Changes an input a word at a time, which reaches further into a grammar than changing bytes.
#pragma once

#include "tests/fuzz/target.h"

#include <random>

namespace freshet::fuzz {

// With words and stretches of `donor`, and with values at the edges of their types.
[[nodiscard]] std::string mutated(std::string input, std::string_view donor, std::mt19937& random);

} // namespace freshet::fuzz
