// Reads the value of an option of a format or of COPY. One of the wrong form raises.
#pragma once

#include "engine/sql/clauses.h"

namespace freshet::load {

[[nodiscard]] SqlError badValue(const sql::Option& option, std::string hint);

[[nodiscard]] bool booleanOf(const sql::Option& option);
[[nodiscard]] std::int64_t countOf(const sql::Option& option);
// A string, a word or a number, as it was written.
[[nodiscard]] std::string textOf(const sql::Option& option);
// A list of those, or one alone.
[[nodiscard]] std::vector<std::string> listOf(const sql::Option& option);
// The value's position among `choices`, in any case.
[[nodiscard]] std::size_t choiceOf(const sql::Option& option,
                                   const std::vector<std::string>& choices);

// Raises for an option that is given twice, or that is none of `known`.
void checkNames(const sql::Options& options, const std::vector<std::string>& known,
                std::string_view what);

} // namespace freshet::load
