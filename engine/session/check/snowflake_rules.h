// Snowflake's documented limits on a dynamic table's query. docs/check.md lists them.
#pragma once

#include "engine/plan/constructs.h"
#include "engine/session/check/verdict.h"

namespace freshet::session::check {

// `query` is the table's own text.
[[nodiscard]] std::vector<Obstacle> obstaclesIn(const catalog::Catalog& catalog,
                                                const std::string& query,
                                                const std::vector<plan::Construct>& constructs);
// `source` is a stored table. `upstream` is its verdict, if it is a dynamic one.
[[nodiscard]] std::optional<Obstacle> obstacleOfSource(const catalog::Catalog& catalog,
                                                       const std::string& query,
                                                       const plan::Construct& source,
                                                       const Verdict* upstream);
[[nodiscard]] std::vector<Obstacle> unnamedColumns(const catalog::DynamicTable& table,
                                                   const sql::Query& query,
                                                   const plan::BoundQuery& bound);

} // namespace freshet::session::check
