// What a commit notes on the objects that it changes, for Time Travel to go by.
#pragma once

#include "engine/catalog/catalog.h"

namespace freshet::catalog {

// When each was created and dropped, where it has been, and how precise its numbers were.
void stampLifetimes(const Catalog& before, Catalog& after, Instant now, std::int64_t commit);

} // namespace freshet::catalog
