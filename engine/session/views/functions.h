// What each system table function and view returns. views.cpp gives their names and parameters.
#pragma once

#include "engine/session/views/arguments.h"

namespace freshet::session::views {

// Snowflake's, in INFORMATION_SCHEMA.
[[nodiscard]] ResultSet refreshHistory(Context& context, const Arguments& arguments);
[[nodiscard]] ResultSet dynamicTables(Context& context, const Arguments& arguments);
[[nodiscard]] ResultSet graphHistory(Context& context, const Arguments& arguments);
[[nodiscard]] ResultSet queryHistory(Context& context, const Arguments& arguments);
[[nodiscard]] ResultSet queryHistoryBySession(Context& context, const Arguments& arguments);
[[nodiscard]] ResultSet queryHistoryByUser(Context& context, const Arguments& arguments);
[[nodiscard]] ResultSet queryHistoryByWarehouse(Context& context, const Arguments& arguments);
[[nodiscard]] ResultSet warehouseMetering(Context& context, const Arguments& arguments);

// Snowflake's, in SNOWFLAKE.ACCOUNT_USAGE.
[[nodiscard]] ResultSet allRefreshHistory(Context& context, const plan::Restrictions& where);
[[nodiscard]] ResultSet allQueryHistory(Context& context, const plan::Restrictions& where);
[[nodiscard]] ResultSet allDynamicTables(Context& context);
[[nodiscard]] ResultSet allGraphHistory(Context& context);
[[nodiscard]] ResultSet allWarehouseMetering(Context& context);
[[nodiscard]] ResultSet dailyMetering(Context& context);
[[nodiscard]] ResultSet storageUsage(Context& context);

// Freshet's own.
[[nodiscard]] ResultSet engineState(Context& context, const Arguments& arguments);
[[nodiscard]] ResultSet objects(Context& context, const Arguments& arguments);
[[nodiscard]] ResultSet droppedObjects(Context& context, const Arguments& arguments);
[[nodiscard]] ResultSet tableStates(Context& context, const Arguments& arguments);
[[nodiscard]] ResultSet edges(Context& context, const Arguments& arguments);
[[nodiscard]] ResultSet runs(Context& context, const Arguments& arguments);
[[nodiscard]] ResultSet lags(Context& context, const Arguments& arguments);
[[nodiscard]] ResultSet refreshProfile(Context& context, const Arguments& arguments);
[[nodiscard]] ResultSet refreshInputs(Context& context, const Arguments& arguments);
[[nodiscard]] ResultSet cascade(Context& context, const Arguments& arguments);
[[nodiscard]] ResultSet costHistory(Context& context, const Arguments& arguments);
[[nodiscard]] ResultSet diagnoses(Context& context, const Arguments& arguments);
[[nodiscard]] ResultSet verdicts(Context& context, const Arguments& arguments);
[[nodiscard]] ResultSet advice(Context& context, const Arguments& arguments);
[[nodiscard]] ResultSet costs(Context& context, const Arguments& arguments);
[[nodiscard]] ResultSet whatIf(Context& context, const Arguments& arguments);
[[nodiscard]] ResultSet workspaceSettings(Context& context, const Arguments& arguments);

} // namespace freshet::session::views
