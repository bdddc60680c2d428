#include "engine/plan/functions/notifications.h"

namespace freshet::plan {
namespace {

ExprPtr objectOfPairs(const Invocation& in, std::vector<ExprPtr> pairs)
{
    return bindFunction({"OBJECT_CONSTRUCT", std::move(pairs), in.site()});
}

// {"key": value} as text.
ExprPtr keyedJson(const Invocation& in, const ExprPtr& key, const ExprPtr& value)
{
    return bindFunction({"TO_JSON", {objectOfPairs(in, {key, value})}, in.site()});
}

Translation messageOfType(const char* type)
{
    return [type](const Invocation& in) { return keyedJson(in, textLiteral(type), in[0]); };
}

ExprPtr emailConfiguration(const Invocation& in)
{
    constexpr const char* names[] = {"", "subject", "toAddress", "ccAddress", "bccAddress"};
    std::vector<ExprPtr> pairs;
    for (std::size_t i = 1; i < in.size(); ++i)
        pairs.insert(pairs.end(), {textLiteral(names[i]), in[i]});
    return keyedJson(in, in[0], objectOfPairs(in, std::move(pairs)));
}

} // namespace

Functions notificationFunctions()
{
    const Signature text = takes({Param::Text});
    return {
        {"SNOWFLAKE.NOTIFICATION.TEXT_PLAIN", text, messageOfType("text/plain")},
        {"SNOWFLAKE.NOTIFICATION.TEXT_HTML", text, messageOfType("text/html")},
        {"SNOWFLAKE.NOTIFICATION.APPLICATION_JSON", text, messageOfType("application/json")},
        {"SNOWFLAKE.NOTIFICATION.INTEGRATION", text,
         [](const Invocation& in) { return keyedJson(in, in[0], objectOfPairs(in, {})); }},
        {"SNOWFLAKE.NOTIFICATION.EMAIL_INTEGRATION_CONFIG",
         takes({Param::Text, Param::Text, Param::Array}).maybe({Param::Array, Param::Array}),
         emailConfiguration},
        {"SNOWFLAKE.NOTIFICATION.SANITIZE_WEBHOOK_CONTENT", text,
         [](const Invocation& in) {
             return bindFunction(
                 {"REPLACE",
                  {in[0], textLiteral("SNOWFLAKE_WEBHOOK_SECRET"), textLiteral("REDACTED")},
                  in.site()});
         }},
    };
}

} // namespace freshet::plan
