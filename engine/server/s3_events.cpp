#include "engine/load/pipes/pipes.h"
#include "engine/load/stages/url.h"
#include "engine/server/document.h"
#include "engine/server/routes.h"
#include "engine/session/loading/pipe_status.h"

#include <QByteArray>
#include <spdlog/spdlog.h>

namespace freshet::server {
namespace {

struct Arrival {
    std::string bucket;
    load::StoredFile file; // Its key is from the bucket's root.
};

// `event` has a bucket and an object, whose key is encoded as in a form.
Arrival arrivalOf(const Json& event)
{
    const Json& object = memberOf(event, "object");
    const Json& size = memberOf(object, "size");
    QByteArray key = QByteArray::fromStdString(textOf(memberOf(object, "key")));
    Arrival arrival{textOf(memberOf(memberOf(event, "bucket"), "name")),
                    {QByteArray::fromPercentEncoding(key.replace('+', ' ')).toStdString(),
                     size.is_number_unsigned() ? size.get<std::int64_t>() : 0}};
    if (arrival.bucket.empty() || arrival.file.key.empty())
        throw Refusal(400, "an event lacks its bucket's name or its object's key");
    return arrival;
}

// S3's own message, bare or inside one of SNS, or EventBridge's.
std::vector<Arrival> arrivalsIn(Json message)
{
    if (memberOf(message, "Type") == "SubscriptionConfirmation") {
        spdlog::warn("To confirm the subscription, visit {}",
                     memberOf(message, "SubscribeURL").dump());
        return {};
    }
    if (memberOf(message, "Type") == "Notification")
        message = parseDocument(textOf(memberOf(message, "Message")));
    if (memberOf(message, "detail-type") == "Object Created")
        return {arrivalOf(memberOf(message, "detail"))};
    if (!message.contains("Records") && !message.contains("detail-type") &&
        memberOf(message, "Event") != "s3:TestEvent")
        throw Refusal(400, "the body is not an S3 event notification");
    std::vector<Arrival> arrivals;
    for (const Json& record : memberOf(message, "Records")) {
        if (textOf(memberOf(record, "eventName")).find("ObjectCreated:") != std::string::npos)
            arrivals.push_back(arrivalOf(memberOf(record, "s3")));
    }
    return arrivals;
}

std::vector<load::StoredFile> arrivalsFor(const load::Route& route,
                                          const std::vector<Arrival>& arrivals)
{
    if (!route.detail().autoIngest || !route.place || route.place->internal)
        return {};
    const load::Url root = load::parseUrl(route.place->location);
    std::vector<load::StoredFile> files;
    for (const auto& [bucket, file] : arrivals) {
        if (!root.isS3() || bucket != root.bucket || file.key.ends_with('/') ||
            !file.key.starts_with(root.path + route.place->prefix))
            continue;
        if (std::string key = load::keyIn(*route.place, file.key.substr(root.path.size()));
            route.takes(key))
            files.push_back({std::move(key), file.size});
    }
    return files;
}

} // namespace

Response takeS3Events(session::Context& context, const std::string& body)
{
    const std::vector<Arrival> arrivals = arrivalsIn(parseDocument(body));
    load::Pipes& pipes = context.workspace.pipes();
    std::size_t queued = 0;
    for (const catalog::ObjectPtr& pipe : context.catalog().liveObjects(catalog::Kind::Pipe)) {
        const auto files = arrivalsFor(session::loading::routeOf(context, pipe), arrivals);
        if (!files.empty())
            queued += pipes.feed(pipe)->enqueue(files, context.cancellation).size();
    }
    pipes.wake();
    return documentResponse({{"objects", arrivals.size()}, {"queued", queued}});
}

} // namespace freshet::server
