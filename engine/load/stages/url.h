// The URL of a folder, on this machine or in a bucket.
#pragma once

#include "engine/base/error.h"

#include <filesystem>

namespace freshet::load {

struct Url {
    std::string scheme; // In lower case.
    std::string bucket; // Empty for a local path.
    std::string path;   // A local one is absolute. Neither kind holds "..".

    [[nodiscard]] bool isLocal() const { return scheme == "file"; }
    [[nodiscard]] bool isS3() const { return scheme.starts_with("s3"); }
    [[nodiscard]] std::string text() const;
    // With a slash at its end.
    [[nodiscard]] Url asFolder() const;
    // Whether `other` is this folder or lies in it.
    [[nodiscard]] bool holds(const Url& other) const;
};

// Raises at `span` for a scheme that no stage can have. A local path may be relative, or start
// with ~.
[[nodiscard]] Url parseUrl(std::string_view text, Span span = {});
// The same, but it also raises for a local path that the statement may not reach.
[[nodiscard]] Url reachableUrl(std::string_view text, Span span);

} // namespace freshet::load
