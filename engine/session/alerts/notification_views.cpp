// NOTIFICATION_HISTORY, and the window's views of webhooks and their messages.
#include "engine/catalog/access.h"
#include "engine/history/history.h"
#include "engine/history/notification_log.h"
#include "engine/session/alerts/rules.h"

namespace freshet::session::alerts {
namespace {

using history::Notification;

std::vector<Notification> visibleMessages(const Context& context,
                                          const history::NotificationFilter& filter)
{
    std::vector<Notification> found = context.workspace.history().notifications().find(filter);
    const catalog::Access& access = *context.access();
    std::erase_if(found, [&](const Notification& each) {
        const catalog::ObjectPtr integration = context.catalog().get(each.integration);
        return !access.hasRole(catalog::accountAdmin) &&
               (!integration || !access.holds(catalog::usage, *integration));
    });
    return found;
}

} // namespace

ResultSet notificationHistory(Context& context, const views::Arguments& arguments)
{
    const Instant end = arguments.time("END_TIME").value_or(context.now);
    const Instant start = arguments.time("START_TIME").value_or(end - std::chrono::hours(24));
    if (end - start > std::chrono::days(14))
        throw arguments.error("START_TIME", "must lie within 14 days of END_TIME");
    std::optional<std::string> name = arguments.text("INTEGRATION_NAME");
    const auto found =
        visibleMessages(context, {.integrationName = name == "" ? std::nullopt : name,
                                  .from = start,
                                  .to = end,
                                  .limit = arguments.resultLimit(),
                                  .eachAttempt = true});
    return views::tabulate(found, [](const Notification& each) {
        return views::Fields{
            {"CREATED", each.created},
            {"PROCESSED", each.processed},
            {"MESSAGE_SOURCE", sourceName(each.message.source)},
            {"INTEGRATION_NAME", each.integrationName},
            {"STATUS", deliveryName(each.status)},
            {"ERROR_MESSAGE", views::nullIfEmpty(each.error)},
            {"ID", each.uuid},
            {"ATTEMPT", each.attempt},
            {"MESSAGE_SOURCE_INFO", views::Cell(types::object, each.message.sourceInfo)},
            {"MESSAGE", each.message.text}};
    });
}

ResultSet notifications(Context& context, const views::Arguments& arguments)
{
    const auto found = visibleMessages(
        context, {.integration = arguments.id("INTEGRATION_ID"), .limit = arguments.resultLimit()});
    return views::tabulate(found, [](const Notification& each) {
        return views::Fields{{"ID", each.id},
                             {"INTEGRATION_ID", each.integration},
                             {"CREATED", each.created},
                             {"PROCESSED", each.processed},
                             {"STATUS", deliveryName(each.status)},
                             {"ATTEMPTS", each.attempt},
                             {"MESSAGE", each.message.text},
                             {"ERROR", views::nullIfEmpty(each.error)}};
    });
}

ResultSet webhooks(Context& context, const views::Arguments&)
{
    auto all = context.catalog().children(catalog::account, catalog::Kind::Integration);
    std::erase_if(all, [&](const catalog::ObjectPtr& object) {
        return object->as<catalog::Integration>()->type != "WEBHOOK" ||
               !context.access()->sees(*object);
    });
    return views::tabulate(all, [](const catalog::ObjectPtr& object) {
        const auto integration =
            object ? *object->as<catalog::Integration>() : catalog::Integration();
        return views::Fields{{"ID", object ? object->id : ObjectId{}},
                             {"NAME", object ? object->name : ""},
                             {"ENABLED", integration.enabled},
                             {"URL", integration.webhook.url},
                             {"ON_REFRESH_FAILURE", integration.onRefreshFailure},
                             {"ON_LAG", integration.onLag}};
    });
}

} // namespace freshet::session::alerts
