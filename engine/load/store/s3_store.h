// The files of a bucket on S3, or on a server that speaks its protocol.
#pragma once

#include "engine/load/store/file_store.h"

namespace freshet::load {

struct S3Credentials {
    std::string keyId;
    std::string secretKey;
    std::string token; // For temporary keys only.
};

// What is left empty comes from AWS's environment variables and files.
struct S3Location {
    std::string bucket;
    // Put in front of every key as it is, so a folder's ends in "/".
    std::string root;
    // A host, which means HTTPS, or a URL such as http://127.0.0.1:8333.
    std::string endpoint;
    std::string region;
    std::optional<S3Credentials> credentials;
};

struct S3Limits {
    int attempts = 5;
    // Doubles after each failed attempt.
    Duration firstPause = std::chrono::milliseconds(200);
    int keysPerPage = 1000;
    // A larger file is uploaded in parts. S3 takes none below 5 MiB but the last.
    std::size_t partBytes = std::size_t{16} << 20;
};

// Makes no request. Keep the store to reuse its connections.
[[nodiscard]] std::shared_ptr<FileStore> s3Store(S3Location location, const S3Limits& limits = {});

} // namespace freshet::load
