// Signed requests to one bucket, repeated while their failure may pass.
#pragma once

#include "engine/base/error.h"
#include "engine/load/store/aws_settings.h"

#include <map>
#include <mutex>

namespace freshet::load {

struct S3Request {
    std::string method = "GET";
    // From the bucket's top. Without one, the request is for the bucket itself.
    std::optional<std::string> key;
    std::map<std::string, std::string> query;
    std::vector<std::string> headers;
    std::string_view body;
    std::string purpose;        // Reads after "cannot ": "read s3://lake/a.csv".
    std::vector<long> expected; // Statuses above 299 that are answers, not failures.
    bool repeats = true;
};

struct S3Response {
    long status = 0;
    std::map<std::string, std::string> headers; // By lower-case name.
    std::string body;
};

class S3Client {
public:
    S3Client(S3Location location, const S3Limits& limits);

    const S3Location location;
    const S3Limits limits;

    // Any number of threads may send at once.
    S3Response send(const S3Request& request, const Cancellation& cancellation);

private:
    using Connection = std::unique_ptr<void, void (*)(void*)>;
    struct Attempt;

    Attempt attempt(const S3Request& request, const AwsSettings& settings,
                    const Cancellation& cancellation);
    Connection borrow();

    std::mutex m_mutex;
    std::vector<Connection> m_idle;
    std::string m_region; // Once the server has said where the bucket is.
};

// The text of the first element of that name, or nothing.
[[nodiscard]] std::string xmlField(const std::string& document, const char* name);

} // namespace freshet::load
