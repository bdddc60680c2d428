#include "engine/load/stages/url.h"

#include "engine/base/text.h"
#include "engine/load/store/folder_store.h"
#include "engine/load/store/reach.h"

#include <QDir>

#include <algorithm>

namespace freshet::load {
namespace {

constexpr std::string_view schemes[] = {"file",     "s3",  "s3gov", "s3china",
                                        "s3compat", "gcs", "azure"};

std::string absolutePath(std::string_view text)
{
    std::string path(text);
    if (path == "~" || path.starts_with("~/"))
        path.replace(0, 1, QDir::homePath().toStdString());
    // file:///C:/data, which only Windows reads as having a drive.
    if (path.starts_with('/') && pathFromText(path.substr(1)).has_root_name())
        path.erase(0, 1);
    return pathText(
        std::filesystem::absolute(Reach::fromClient(pathFromText(path))).lexically_normal());
}

} // namespace

std::string Url::text() const
{
    return scheme + "://" + (isLocal() ? "" : bucket + "/") + path;
}

Url Url::asFolder() const
{
    return {scheme, bucket, path.empty() || path.ends_with('/') ? path : path + "/"};
}

bool Url::holds(const Url& other) const
{
    return other.asFolder().text().starts_with(asFolder().text());
}

Url parseUrl(std::string_view text, Span span)
{
    const auto invalid = [&](const std::string& hint) {
        return SqlError(ErrorCode::InvalidValue, "invalid URL", span, hint);
    };
    const std::size_t colon = text.find("://");
    Url url{.scheme = lower(text.substr(0, colon))};
    if (colon == std::string_view::npos || std::ranges::count(schemes, url.scheme) == 0)
        throw invalid("Start it with file://, s3://, s3compat://, gcs:// or azure://.");
    const std::string_view rest = text.substr(colon + 3);
    if (rest.empty() || rest.find('\0') != std::string_view::npos)
        throw invalid("Name a folder or a bucket.");
    if (url.isLocal()) {
        url.path = absolutePath(rest);
        return url;
    }
    const std::size_t slash = std::min(rest.find('/'), rest.size());
    url.bucket = rest.substr(0, slash);
    url.path = rest.substr(std::min(slash + 1, rest.size()));
    if (url.bucket.empty() || url.bucket.find('@') != std::string::npos)
        throw invalid("Name the bucket after the two slashes, and give keys in CREDENTIALS.");
    if (("/" + url.path + "/").find("/../") != std::string::npos)
        throw invalid("A bucket has no parent folders: write the path without \"..\".");
    return url;
}

Url reachableUrl(std::string_view text, Span span)
{
    Url url = parseUrl(text, span);
    if (url.isLocal())
        Reach::require(pathFromText(url.path), span);
    return url;
}

} // namespace freshet::load
