#include "engine/load/store/s3_client.h"

#include "engine/base/text.h"
#include "engine/load/store/curl_request.h"

#include <QCryptographicHash>
#include <QRandomGenerator>
#include <QUrl>
#include <QXmlStreamReader>
#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <algorithm>
#include <thread>

namespace freshet::load {
namespace {

constexpr long connectSeconds = 10;
constexpr long silentSeconds = 60;

std::string encoded(const std::string& text, const char* kept = "")
{
    return QByteArray::fromStdString(text).toPercentEncoding(kept).toStdString();
}

// These go into a host name, so they must not be able to change it.
void requirePlain(const std::string& name, std::string_view what, std::string_view marks)
{
    const auto isPlain = [&](char c) {
        return isLetter(c) || isDigit(c) || marks.find(c) != std::string_view::npos;
    };
    if (name.empty() || !std::ranges::all_of(name, isPlain))
        throw SqlError(ErrorCode::InvalidValue,
                       fmt::format("'{}' is not the name of a {}", name, what));
}

QUrl bucketAddress(const std::string& bucket, const AwsSettings& settings)
{
    requirePlain(bucket, "bucket", "-._");
    requirePlain(settings.region, "region", "-_");
    std::string endpoint = settings.endpoint;
    if (endpoint.empty()) {
        endpoint = fmt::format("s3.{}.amazonaws.com{}", settings.region,
                               settings.region.starts_with("cn-") ? ".cn" : "");
        // AWS's certificates cover no name with dots.
        if (bucket == lower(bucket) && bucket.find_first_of("._") == std::string::npos)
            return {QString::fromStdString("https://" + bucket + "." + endpoint)};
    }
    const bool bare = endpoint.find("://") == std::string::npos;
    QUrl url(QString::fromStdString(bare ? "https://" + endpoint : endpoint), QUrl::StrictMode);
    if (!url.isValid() || (url.scheme() != "http" && url.scheme() != "https") ||
        url.host().isEmpty() || !url.userInfo().isEmpty() || url.hasQuery() || url.hasFragment()) {
        // It is not repeated, since it may hold a password.
        throw SqlError(
            ErrorCode::InvalidValue,
            fmt::format("the endpoint for s3://{} is not a host or an HTTP address", bucket), {},
            "Write it as s3.example.com or http://127.0.0.1:8333, with no user name.");
    }
    url.setPath(url.path() + (url.path().endsWith('/') ? "" : "/") +
                QString::fromStdString(bucket));
    return url;
}

// Some versions of libcurl sign the address as it is, so it is written in the canonical form.
std::string requestUrl(const QUrl& bucket, const S3Request& request)
{
    std::string url = bucket.toEncoded().toStdString();
    if (request.key || bucket.path().isEmpty())
        url += '/' + encoded(request.key.value_or(""), "/");
    char separator = '?';
    for (const auto& [name, value] : request.query) {
        url += separator + name + '=' + encoded(value);
        separator = '&';
    }
    return url;
}

std::size_t takeBody(char* bytes, std::size_t, std::size_t count, void* response) noexcept
{
    try {
        static_cast<S3Response*>(response)->body.append(bytes, count);
        return count;
    } catch (const std::bad_alloc&) {
        return 0;
    }
}

std::size_t takeHeader(char* bytes, std::size_t, std::size_t count, void* response)
{
    const std::string_view line(bytes, count);
    if (const std::size_t colon = line.find(':'); colon != std::string_view::npos)
        static_cast<S3Response*>(response)->headers[lower(line.substr(0, colon))] =
            trimmed(line.substr(colon + 1));
    return count;
}

void pause(Duration longest, const Cancellation& cancellation)
{
    // At random, so that those who failed together do not return together.
    const auto length = longest * (0.5 + QRandomGenerator::global()->bounded(0.5));
    for (const Stopwatch waited; waited.elapsed() < length;) {
        cancellation.check();
        std::this_thread::sleep_for(std::min<Duration>(longest, std::chrono::milliseconds(20)));
    }
}

// A server may quote the keys that it refuses.
std::string withoutKeys(const std::string& text, const AwsSettings& settings)
{
    QByteArray bytes = QByteArray::fromStdString(text);
    const S3Credentials keys = settings.credentials.value_or(S3Credentials());
    for (const std::string& key : {keys.token, keys.secretKey, keys.keyId}) {
        if (!key.empty())
            bytes.replace(QByteArray::fromStdString(key), "***");
    }
    return bytes.toStdString();
}

std::string advice(long status, const std::string& code, const AwsSettings& settings)
{
    if (code == "RequestTimeTooSkewed")
        return "Set this machine's clock.";
    if (status == 301 || code == "AuthorizationHeaderMalformed")
        return "Set AWS_REGION to the bucket's region.";
    if (status != 401 && status != 403 && code != "ExpiredToken" && code != "InvalidToken")
        return {};
    return settings.credentials ? "The keys come from " + settings.credentialSource + "."
                                : "No keys were found. Give the stage CREDENTIALS, or set "
                                  "AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY.";
}

SqlError refusal(const S3Request& request, const S3Response& response, const AwsSettings& settings)
{
    const std::string code = xmlField(response.body, "Code");
    const std::string message = xmlField(response.body, "Message");
    std::string cause = fmt::format("the server answered {}", response.status);
    cause += (code.empty() ? "" : " " + code) + (message.empty() ? "" : " (" + message + ")");
    if (response.status == 412)
        cause = "it changed while it was being read";
    return {response.status == 404                             ? ErrorCode::UndefinedObject
            : response.status == 401 || response.status == 403 ? ErrorCode::AccessDenied
                                                               : ErrorCode::Storage,
            fmt::format("cannot {}: {}", request.purpose, withoutKeys(cause, settings)),
            {},
            advice(response.status, code, settings)};
}

} // namespace

struct S3Client::Attempt {
    S3Response response;
    std::optional<SqlError> failure;
    bool mayPass = false;
};

S3Client::S3Client(S3Location place, const S3Limits& bounds)
    : location(std::move(place)), limits(bounds)
{
}

S3Response S3Client::send(const S3Request& request, const Cancellation& cancellation)
{
    AwsSettings settings = awsSettings(location);
    if (const std::lock_guard lock(m_mutex); !m_region.empty())
        settings.region = m_region;
    Duration longestPause = limits.firstPause;
    for (int number = 1;; ++number) {
        cancellation.check();
        Attempt result = attempt(request, settings, cancellation);
        if (!result.failure)
            return std::move(result.response);
        cancellation.check();

        std::string region = result.response.headers["x-amz-bucket-region"];
        if (region.empty())
            region = xmlField(result.response.body, "Region");
        const bool moved = !region.empty() && region != settings.region;
        if (!request.repeats || number >= limits.attempts || !(moved || result.mayPass)) {
            if (result.mayPass && number > 1)
                result.failure->message += fmt::format(", after {} attempts", number);
            throw SqlError(*result.failure);
        }
        if (moved) {
            requirePlain(region, "region", "-_");
            const std::lock_guard lock(m_mutex);
            m_region = settings.region = region;
            continue;
        }
        spdlog::debug("{}; trying again", result.failure->message);
        pause(longestPause, cancellation);
        longestPause *= 2;
    }
}

S3Client::Connection S3Client::borrow()
{
    const std::lock_guard lock(m_mutex);
    if (m_idle.empty()) {
        Connection fresh = newCurlConnection();
        if (!fresh)
            throw SqlError(ErrorCode::Internal, "libcurl does not start");
        return fresh;
    }
    Connection connection = std::move(m_idle.back());
    m_idle.pop_back();
    return connection;
}

S3Client::Attempt S3Client::attempt(const S3Request& request, const AwsSettings& settings,
                                    const Cancellation& cancellation)
{
    const QUrl bucket = bucketAddress(location.bucket, settings);
    Connection connection = borrow();
    CurlRequest call(connection.get(), requestUrl(bucket, request), cancellation);
    for (const std::string& header : request.headers)
        call.addHeader(header);
    call.set(CURLOPT_PATH_AS_IS, 1L); // "a/../b" is a key like any other.
    call.set(CURLOPT_CONNECTTIMEOUT, connectSeconds);
    call.set(CURLOPT_LOW_SPEED_LIMIT, 1L);
    call.set(CURLOPT_LOW_SPEED_TIME, silentSeconds);
    if (!settings.certificates.empty())
        call.set(CURLOPT_CAINFO, settings.certificates.c_str());
    call.set(CURLOPT_CUSTOMREQUEST, request.method.c_str());
    call.set(CURLOPT_NOBODY, request.method == "HEAD" ? 1L : 0L);
    if (request.method == "PUT" || request.method == "POST") {
        call.set(CURLOPT_POSTFIELDS, request.body.empty() ? "" : request.body.data());
        call.set(CURLOPT_POSTFIELDSIZE_LARGE, static_cast<curl_off_t>(request.body.size()));
        call.addHeader("Content-Type: application/octet-stream");
    }
    if (const auto& keys = settings.credentials) {
        const std::string scope = "aws:amz:" + settings.region + ":s3";
        call.set(CURLOPT_AWS_SIGV4, scope.c_str());
        call.set(CURLOPT_USERNAME, keys->keyId.c_str());
        call.set(CURLOPT_PASSWORD, keys->secretKey.c_str());
        const QByteArray body =
            QByteArray::fromRawData(request.body.data(), std::ssize(request.body));
        call.addHeader(
            "x-amz-content-sha256: " +
            QCryptographicHash::hash(body, QCryptographicHash::Sha256).toHex().toStdString());
        if (!keys->token.empty())
            call.addHeader("x-amz-security-token: " + keys->token);
    }
    Attempt result;
    S3Response& response = result.response;
    call.set(CURLOPT_WRITEFUNCTION, takeBody);
    call.set(CURLOPT_WRITEDATA, &response);
    call.set(CURLOPT_HEADERFUNCTION, takeHeader);
    call.set(CURLOPT_HEADERDATA, &response);
    const CURLcode outcome = call.perform();
    curl_easy_getinfo(connection.get(), CURLINFO_RESPONSE_CODE, &response.status);
    curl_easy_reset(connection.get());
    {
        const std::lock_guard lock(m_mutex);
        m_idle.push_back(std::move(connection));
    }

    if (outcome != CURLE_OK) {
        const bool secure = outcome == CURLE_SSL_CONNECT_ERROR;
        const bool untrusted =
            outcome == CURLE_PEER_FAILED_VERIFICATION || outcome == CURLE_SSL_CACERT_BADFILE;
        result.mayPass = !untrusted;
        result.failure.emplace(
            ErrorCode::Storage,
            fmt::format("cannot {} at {}: {}", request.purpose, bucket.authority().toStdString(),
                        curl_easy_strerror(outcome)),
            Span(),
            untrusted ? "Name the authority's certificate in AWS_CA_BUNDLE."
            : secure  ? "For a server without TLS, start the endpoint with http://."
                      : "");
        return result;
    }
    // The completion of an upload can fail after its status has been sent.
    const bool lateError = request.method == "POST" && response.status == 200 &&
                           !xmlField(response.body, "Code").empty();
    if (lateError ||
        (response.status > 299 && std::ranges::count(request.expected, response.status) == 0)) {
        result.failure = refusal(request, response, settings);
        result.mayPass = lateError || response.status == 408 || response.status == 429 ||
                         (response.status >= 500 && response.status != 501) ||
                         xmlField(response.body, "Code") == "RequestTimeout";
    }
    return result;
}

std::string xmlField(const std::string& document, const char* name)
{
    QXmlStreamReader xml(QByteArray::fromStdString(document).trimmed());
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == QLatin1String(name))
            return xml.readElementText().toStdString();
    }
    return {};
}

} // namespace freshet::load
