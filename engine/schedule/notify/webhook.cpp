#include "engine/schedule/notify/webhook.h"

#include "engine/base/json.h"
#include "engine/base/text.h"

#include <QByteArray>
#include <QUrl>
#include <curl/curl.h>
#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace freshet::schedule {
namespace {

constexpr long webhookSeconds = 30;
constexpr std::size_t keptAnswerBytes = 65'536;
constexpr int shownAnswerCharacters = 300;

bool isLoopback(const QUrl& url)
{
    return url.host() == "localhost" || url.host() == "127.0.0.1" || url.host() == "::1";
}

std::string jsonEscaped(const std::string& text)
{
    const std::string quoted = json::fromText(text);
    return quoted.substr(1, quoted.size() - 2);
}

std::string percentEscaped(const std::string& text)
{
    return QByteArray::fromStdString(text).toPercentEncoding().toStdString();
}

// Between the values of a JSON template, JSON goes in as it is, and other text as a string.
std::string escapedFor(const std::string& type, const std::string& text, bool inQuotes)
{
    if (type.find("json") != std::string::npos) {
        return inQuotes                       ? jsonEscaped(text)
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
             {secret, jsonEscaped(secret), percentEscaped(secret), replacedIn(secret, "/", "\\/"),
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

int isCancelled(void* cancellation, curl_off_t, curl_off_t, curl_off_t, curl_off_t)
{
    return static_cast<const Cancellation*>(cancellation)->requested() ? 1 : 0;
}

} // namespace

std::string faultOfUrl(const std::string& url)
{
    const QUrl parsed(QString::fromStdString(url), QUrl::StrictMode);
    if (!parsed.isValid() || parsed.host().isEmpty())
        return "it is not a valid address";
    if (parsed.scheme() != "https" && (parsed.scheme() != "http" || !isLoopback(parsed)))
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
    std::vector<std::string> lines{"Expect:"};
    if (contentTypeOf(webhook).empty())
        lines.emplace_back("Content-Type: text/plain; charset=utf-8");
    for (const auto& [name, value] : webhook.headers) {
        lines.push_back(name + ": " + replacedIn(value, secretPlaceholder, secret));
        if (lines.back().find_first_of(std::string_view("\r\n\0", 3)) != std::string::npos)
            return {fmt::format("the header {} would hold a line break", name)};
    }
    std::unique_ptr<curl_slist, void (*)(curl_slist*)> headers(nullptr, curl_slist_free_all);
    for (const std::string& line : lines)
        headers.reset(curl_slist_append(headers.release(), line.c_str()));

    static const CURLcode started = curl_global_init(CURL_GLOBAL_DEFAULT);
    const std::unique_ptr<CURL, void (*)(CURL*)> connection(
        started == CURLE_OK ? curl_easy_init() : nullptr, curl_easy_cleanup);
    if (!connection)
        return {"libcurl does not start", true};
    const auto set = [&](CURLoption option, auto value) {
        curl_easy_setopt(connection.get(), option, value);
    };
    const std::string body = webhookBody(webhook, secret, message);
    const QUrl address(QString::fromStdString(url));
    std::string answer;
    answer.reserve(keptAnswerBytes);
    set(CURLOPT_URL, url.c_str());
    set(CURLOPT_FOLLOWLOCATION, 0L); // The secret would go along.
    set(CURLOPT_USERAGENT, "Freshet/" FRESHET_VERSION);
    set(CURLOPT_NOSIGNAL, 1L);
    set(CURLOPT_TIMEOUT, webhookSeconds);
    if (isLoopback(address))
        set(CURLOPT_PROXY, "");
    set(CURLOPT_HTTPHEADER, headers.get());
    set(CURLOPT_POSTFIELDS, body.c_str());
    set(CURLOPT_POSTFIELDSIZE_LARGE, static_cast<curl_off_t>(body.size()));
    set(CURLOPT_WRITEFUNCTION, keepAnswer);
    set(CURLOPT_WRITEDATA, &answer);
    set(CURLOPT_NOPROGRESS, 0L);
    set(CURLOPT_XFERINFOFUNCTION, isCancelled);
    set(CURLOPT_XFERINFODATA, &cancellation);

    if (const CURLcode outcome = curl_easy_perform(connection.get()); outcome != CURLE_OK) {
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
