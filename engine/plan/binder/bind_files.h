// Staged files and external tables in FROM.
#pragma once

#include "engine/plan/binder/binder_impl.h"

namespace freshet::plan {

[[nodiscard]] Relation stagedFiles(Binder& binder, const sql::StagedFiles& files, Span span);
[[nodiscard]] Relation externalTable(Binder& binder, const catalog::Object& table, Span span);
// VALIDATE takes a table's bare name, and INFER_SCHEMA a list in parentheses. These become text and
// an array. Any other call stays as it is.
[[nodiscard]] sql::Expr withPlainArguments(sql::Expr call);

} // namespace freshet::plan
