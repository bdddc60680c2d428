// An alert is all options. Its clauses take these names, which no NAME = value can have.
#pragma once

namespace freshet::sql::alert_options {

inline constexpr const char* condition = "IF EXISTS";
inline constexpr const char* action = "THEN ACTION";
inline constexpr const char* resumed = "IS RESUMED"; // TRUE for RESUME, and FALSE for SUSPEND.

} // namespace freshet::sql::alert_options
