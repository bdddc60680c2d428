// The system views and table functions that show history and the state of refreshes.
#pragma once

#include "engine/session/context.h"

namespace freshet::session::views {

// Nothing when the name is none of them.
[[nodiscard]] std::optional<ResultSet> systemView(Context& context, const sql::Name& name,
                                                  const plan::Restrictions& where);
[[nodiscard]] plan::Provider::TableFunction tableFunction(Context& context, const sql::Name& name);

// For the settings that act when a workspace opens.
void applySettings(Workspace& workspace);
// CALL SYSTEM$FRESHET_SET(name, value).
[[nodiscard]] plan::Constant changeSetting(Context& context, const sql::Name& procedure,
                                           const std::vector<plan::Constant>& given);

} // namespace freshet::session::views
