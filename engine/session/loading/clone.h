// Stages and pipes in the clone of a schema or a database.
#pragma once

#include "engine/session/context.h"

namespace freshet::session::loading {

// An external stage, or a pipe that reads one.
[[nodiscard]] bool goesIntoClone(const catalog::Object& object);
// Leaves a stage without a directory table, and a pipe paused with nothing to load. `catalog` has
// all the clones.
void startClone(Context& context, catalog::Transaction& transaction,
                const std::shared_ptr<const catalog::Catalog>& catalog, catalog::Object& clone,
                Span span);

} // namespace freshet::session::loading
