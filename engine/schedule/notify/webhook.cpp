#include "engine/schedule/notify/webhook.h"

#include "engine/base/json.h"
#include "engine/base/text.h"
#include "engine/load/store/curl_request.h"

#include <QByteArray>
#include <QUrl>
#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace freshet::schedule {
namespace {

constexpr long webhookSeconds = 30;
constexpr std::size_t keptAnswerBytes = 65'536;
constexpr int shownAnswerCharacters = 300;

std::string percentEscaped(const std::string& text)
{
    return QByteArray::fromStdString(text).toPercentEncoding().toStdString();
}

// Between the values of a JSON template, JSON goes in as it is, and other text as a string.
std::string escapedFor(const std::string& type, const std::string& text, bool inQuotes)
{
    if (type.find("json") != std::string::npos) {
        return inQuotes                       ? json::escaped(text)
               : nlohmann::json::accept(text) ? text
                                              : json::fromText(text);
    }
    if (type.find("urlencoded") != std::string::npos)
        return percentEscaped(text);
    if (type.find("xml") != std::string::npos || type.find("html") != std::string::npos)
        return QString::fromStdString(text).toHtmlEscaped().replace('\'', "&#39;").toStdString();
    return text;
}

std::string webhookBody(const catalog::Webhook& webhook, const std::string& secret,
                        const std::string& message)
{
    const std::string type = contentTypeOf(webhook);
    std::string_view rest =
        webhook.bodyTemplate.empty() ? messagePlaceholder : std::string_view(webhook.bodyTemplate);
    std::string body;
    for (bool inQuotes = false; !rest.empty();) {
        std::size_t taken = rest[0] == '\\' && inQuotes && rest.size() > 1 ? 2 : 1;
        if (rest.starts_with(messagePlaceholder)) {
            body += escapedFor(type, message, inQuotes);
            taken = messagePlaceholder.size();
        } else if (rest.starts_with(secretPlaceholder)) {
            body += escapedFor(type, secret, inQuotes);
            taken = secretPlaceholder.size();
        } else {
            inQuotes = inQuotes != (rest[0] == '"');
            body += rest.substr(0, taken);
        }
        rest.remove_prefix(taken);
    }
    return body;
}

std::string replacedIn(const std::string& text, std::string_view from, const std::string& to)
{
    return QByteArray::fromStdString(text)
        .replace(QByteArray::fromStdString(std::string(from)), QByteArray::fromStdString(to))
        .toStdString();
}

// A server may quote the request that it refuses.
std::string answerWithout(std::string answer, const std::string& secret)
{
    if (!secret.empty()) {
        for (const std::string& form :
             {secret, json::escaped(secret), percentEscaped(secret), replacedIn(secret, "/", "\\/"),
              escapedFor("html", secret, true)})
            answer = replacedIn(answer, form, "***");
    }
    return QString::fromStdString(answer).simplified().left(shownAnswerCharacters).toStdString();
}

std::size_t keepAnswer(char* bytes, std::size_t, std::size_t count, void* answer) noexcept
{
    auto& kept = *static_cast<std::string*>(answer);
    kept.append(bytes, std::min(count, keptAnswerBytes - kept.size())); // Within its capacity.
    return count;
}

} // namespace

std::string faultOfUrl(const std::string& url)
{
    const QUrl parsed(QString::fromStdString(url), QUrl::StrictMode);
    if (!parsed.isValid() || parsed.host().isEmpty())
        return "it is not a valid address";
    if (parsed.scheme() != "https" && (parsed.scheme() != "http" || !load::isLoopback(parsed)))
        return "it must start with https://, or with http:// for this machine";
    if (!parsed.userInfo().isEmpty() ||
        upper(parsed.host().toStdString()).find(secretPlaceholder) != std::string::npos)
        return "a user name or a secret cannot stand before its path";
    return {};
}

std::string contentTypeOf(const catalog::Webhook& webhook)
{
    for (const auto& [name, value] : webhook.headers) {
        if (equalsIgnoringCase(name, "Content-Type"))
            return lower(value);
    }
    return {};
}

WebhookAnswer callWebhook(const catalog::Webhook& webhook, const std::string& secret,
                          const std::string& message, const Cancellation& cancellation)
{
    const std::string url = replacedIn(webhook.url, secretPlaceholder, secret);
    if (const std::string fault = faultOfUrl(url); !fault.empty())
        return {"WEBHOOK_URL cannot be used with this secret: " + fault};
    const load::CurlConnection connection = load::newCurlConnection();
    if (!connection)
        return {"libcurl does not start", true};
    load::CurlRequest call(connection.get(), url, cancellation);
    call.addHeader("Expect:");
    if (contentTypeOf(webhook).empty())
        call.addHeader("Content-Type: text/plain; charset=utf-8");
    for (const auto& [name, value] : webhook.headers) {
        const std::string line = name + ": " + replacedIn(value, secretPlaceholder, secret);
        if (line.find_first_of(std::string_view("\r\n\0", 3)) != std::string::npos)
            return {fmt::format("the header {} would hold a line break", name)};
        call.addHeader(line);
    }

    const std::string body = webhookBody(webhook, secret, message);
    const QUrl address(QString::fromStdString(url));
    std::string answer;
    answer.reserve(keptAnswerBytes);
    call.set(CURLOPT_TIMEOUT, webhookSeconds);
    call.set(CURLOPT_POSTFIELDS, body.c_str());
    call.set(CURLOPT_POSTFIELDSIZE_LARGE, static_cast<curl_off_t>(body.size()));
    call.set(CURLOPT_WRITEFUNCTION, keepAnswer);
    call.set(CURLOPT_WRITEDATA, &answer);
    if (const CURLcode outcome = call.perform(); outcome != CURLE_OK) {
        return {fmt::format("cannot reach {}: {}", address.authority().toStdString(),
                            curl_easy_strerror(outcome)),
                true};
    }
    long status = 0;
    curl_off_t seconds = 0;
    curl_easy_getinfo(connection.get(), CURLINFO_RESPONSE_CODE, &status);
    curl_easy_getinfo(connection.get(), CURLINFO_RETRY_AFTER, &seconds);
    if (status / 100 == 2)
        return {};
    const std::string said =
        status / 100 == 3 ? "a redirect is never followed" : answerWithout(answer, secret);
    return {fmt::format("the server answered {}{}{}", status, said.empty() ? "" : ": ", said),
            status == 408 || status == 429 || status >= 500,
            std::chrono::seconds(std::clamp<curl_off_t>(seconds, 0, 86'400))};
}

} // namespace freshet::schedule
