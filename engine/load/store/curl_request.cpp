#include "engine/load/store/curl_request.h"

#include <QUrl>

namespace freshet::load {
namespace {

int shouldStop(void* cancellation, curl_off_t, curl_off_t, curl_off_t, curl_off_t)
{
    return static_cast<const Cancellation*>(cancellation)->requested() ? 1 : 0;
}

} // namespace

CurlConnection newCurlConnection()
{
    // Before libcurl 7.84, two threads must not call this at once.
    static const CURLcode started = curl_global_init(CURL_GLOBAL_DEFAULT);
    return {started == CURLE_OK ? curl_easy_init() : nullptr, curl_easy_cleanup};
}

bool isLoopback(const QUrl& url)
{
    return url.host() == "localhost" || url.host() == "127.0.0.1" || url.host() == "::1";
}

CurlRequest::CurlRequest(CURL* connection, const std::string& url, const Cancellation& cancellation)
    : m_connection(connection)
{
    set(CURLOPT_URL, url.c_str());
    set(CURLOPT_FOLLOWLOCATION, 0L); // A secret would go along.
    set(CURLOPT_USERAGENT, "Freshet/" FRESHET_VERSION);
    set(CURLOPT_NOSIGNAL, 1L);
    if (isLoopback(QUrl(QString::fromStdString(url))))
        set(CURLOPT_PROXY, "");
    set(CURLOPT_NOPROGRESS, 0L);
    set(CURLOPT_XFERINFOFUNCTION, shouldStop);
    set(CURLOPT_XFERINFODATA, &cancellation);
}

void CurlRequest::addHeader(const std::string& line)
{
    m_headers.reset(curl_slist_append(m_headers.release(), line.c_str()));
}

CURLcode CurlRequest::perform()
{
    set(CURLOPT_HTTPHEADER, m_headers.get());
    return curl_easy_perform(m_connection);
}

} // namespace freshet::load
