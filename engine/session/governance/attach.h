// Setting tags and policies on objects and columns, from the options of sql/governance_grammar.h.
#pragma once

#include "engine/session/definitions/options.h"

namespace freshet::session::governance {

// Takes TAG and, for a table or a view, its row access policy.
[[nodiscard]] definitions::Change takeGovernance(definitions::OptionReader& options,
                                                 catalog::Kind kind);
// Reads all the options of one column. End with checkGoverned(), once all columns are there.
[[nodiscard]] std::function<void(catalog::Column&)> readColumnOptions(Context& context,
                                                                      const sql::Options& options);
// Raises unless each policy on `object` has its columns, and the tags are within their limits.
void checkGoverned(const catalog::Catalog& catalog, const catalog::Object& object, Span span);

// The policy or tag that an option names, which the role must be allowed to apply.
[[nodiscard]] catalog::ObjectPtr applicable(const Context& context, const sql::Name& name,
                                            catalog::Kind kind);

} // namespace freshet::session::governance
