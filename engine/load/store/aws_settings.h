// Completes a bucket's location from the environment variables and files that AWS's own tools read.
// No metadata service is ever asked, and no program is run.
#pragma once

#include "engine/load/store/s3_store.h"

namespace freshet::load {

struct AwsSettings {
    std::string endpoint; // Empty for AWS itself.
    std::string region;
    std::optional<S3Credentials> credentials; // Without them, requests are anonymous.
    std::string credentialSource;             // Reads after "The keys come from ".
    std::string certificates;                 // A file of authorities to trust instead.
};

// Reads the files each time, so keys that were renewed take effect at once.
[[nodiscard]] AwsSettings awsSettings(const S3Location& location);

} // namespace freshet::load
