// Turns what the copies in a clone refer to from their sources to one another.
#pragma once

#include "engine/session/definitions/objects.h"
#include "engine/session/time_travel/contents.h"

namespace freshet::session::time_travel {

struct Relinked {
    std::map<ObjectId, ObjectId> clones;             // By the ids of their sources.
    std::shared_ptr<const catalog::Catalog> catalog; // As it will be.
};

// `creation` makes the clone of `source`, which holds `contents`.
[[nodiscard]] Relinked relinkContents(Context& context, const catalog::Object& source,
                                      definitions::Creation& creation, Contents& contents,
                                      Span span);

} // namespace freshet::session::time_travel
