// The SQLSTATE that goes with an error's number.
#pragma once

#include "engine/base/error.h"

namespace freshet {

constexpr ErrorCode statementCount{8};
constexpr ErrorCode emptyStatement{900};
constexpr ErrorCode noSuchScope{2043}; // SHOW ... IN, which dbt tells from other failures.

[[nodiscard]] std::string_view sqlStateOf(ErrorCode code);

} // namespace freshet
