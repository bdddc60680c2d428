// What every request through libcurl needs, be it for a bucket or a webhook.
#pragma once

#include "engine/base/cancellation.h"

#include <curl/curl.h>

#include <memory>
#include <string>

class QUrl;

namespace freshet::load {

// It keeps its socket open between requests.
using CurlConnection = std::unique_ptr<CURL, void (*)(CURL*)>;
// Null if libcurl does not start. Safe on any thread.
[[nodiscard]] CurlConnection newCurlConnection();

[[nodiscard]] bool isLoopback(const QUrl& url);

// It follows no redirect, and takes no proxy to this machine.
class CurlRequest {
public:
    CurlRequest(CURL* connection, const std::string& url, const Cancellation& cancellation);

    template <typename T>
    void set(CURLoption option, T value)
    {
        curl_easy_setopt(m_connection, option, value);
    }
    void addHeader(const std::string& line);
    [[nodiscard]] CURLcode perform();

private:
    CURL* m_connection;
    std::unique_ptr<curl_slist, void (*)(curl_slist*)> m_headers{nullptr, curl_slist_free_all};
};

} // namespace freshet::load
