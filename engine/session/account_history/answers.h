// The FRESHET_* functions that the window reads, answered from an account's history.
#pragma once

#include "engine/base/result_set.h"
#include "engine/session/account_history/account.h"

namespace freshet::session::account_history {

// For SELECT * FROM TABLE(INFORMATION_SCHEMA.FUNCTION(NAME => constant, ...)). Raises for any other
// statement. What the files do not say is NULL.
[[nodiscard]] ResultSet answer(const Account& account, const std::string& statement);

} // namespace freshet::session::account_history
