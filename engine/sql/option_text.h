// Options as the SQL that the catalog keeps of them, and back.
#pragma once

#include "engine/sql/clauses.h"

namespace freshet::sql {

// TYPE = CSV NULL_IF = ('', 'n/a'). It holds the values of any session variables.
[[nodiscard]] std::string optionsText(const Options& options);
[[nodiscard]] std::string valueText(const Option& option);
// The spans are all `span`, since the text is no part of the statement being run.
[[nodiscard]] Options parseOptions(std::string_view text, Span span = {});

[[nodiscard]] const Option* findOption(const Options& options, std::string_view name);
// `options` with `changes` in the place of those of the same name. One without a value removes it.
[[nodiscard]] Options overlaid(Options options, const Options& changes);

} // namespace freshet::sql
