// What the rest of a session needs of alerts, secrets and notifications.
#pragma once

#include "engine/session/definitions/kind_rules.h"
#include "engine/session/views/arguments.h"

namespace freshet::session::alerts {

// alert_rules.cpp
extern const definitions::KindRules alertRules;
[[nodiscard]] ResultSet executeAlert(Context& context, const sql::Name& name);

// secret_rules.cpp
extern const definitions::KindRules secretRules;

// webhook_options.cpp: the part of an integration's rules that is about webhooks.
[[nodiscard]] definitions::Change takeWebhookOptions(Context& context,
                                                     definitions::OptionReader& reader);
// As DESCRIBE and GET_DDL show them. None for another type of integration.
[[nodiscard]] sql::Options webhookOptions(const catalog::Catalog& catalog,
                                          const catalog::Integration& integration);
// Checks the ERROR_INTEGRATION of a pipe or a task, and gives its name.
[[nodiscard]] std::string outboundIntegration(Context& context, const sql::Option& option);

// functions.cpp: SYSTEM$SEND_SNOWFLAKE_NOTIFICATION, SNOWFLAKE.ALERT.SCHEDULED_TIME and the like.
// Nothing when the name is none of them.
[[nodiscard]] plan::Provider::ScalarFunction scalarFunction(Context& context,
                                                            const sql::Name& name);

// alert_views.cpp
[[nodiscard]] ResultSet alertHistory(Context& context, const views::Arguments& arguments);
[[nodiscard]] ResultSet allAlertHistory(Context& context, const plan::Restrictions& where);
[[nodiscard]] ResultSet alertStates(Context& context, const views::Arguments& arguments);
[[nodiscard]] ResultSet alertRuns(Context& context, const views::Arguments& arguments);

// notification_views.cpp
[[nodiscard]] ResultSet notificationHistory(Context& context, const views::Arguments& arguments);
[[nodiscard]] ResultSet notifications(Context& context, const views::Arguments& arguments);
[[nodiscard]] ResultSet webhooks(Context& context, const views::Arguments& arguments);

} // namespace freshet::session::alerts
