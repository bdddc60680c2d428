// Holds a stage to the locations that its storage integration allows.
#pragma once

#include "engine/catalog/object.h"
#include "engine/load/stages/url.h"
#include "engine/load/store/file_store.h"

namespace freshet::load {

// Raises unless `integration` is an enabled storage integration that allows `url`.
void requireAllowed(const catalog::Object& integration, const Url& url, Span span = {});

// `store`, whose root is `root`, without the blocked locations that lie inside it: their files are
// not listed, and cannot be read, written or removed.
[[nodiscard]] std::shared_ptr<FileStore> withoutBlocked(std::shared_ptr<FileStore> store,
                                                        const Url& root,
                                                        const catalog::Object& integration);

} // namespace freshet::load
