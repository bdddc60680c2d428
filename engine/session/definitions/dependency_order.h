// The order in which a container's objects can be made.
#pragma once

#include "engine/session/context.h"

namespace freshet::session::definitions {

struct Defined {
    catalog::ObjectPtr object;
    std::set<ObjectId> needs; // Those of the others that its definition names.
};

// Objects of these kinds may name any other, so they come last.
[[nodiscard]] bool runsStatements(catalog::Kind kind);
// `root`, and then all in it whose definition the session may read, each after those that it needs.
[[nodiscard]] std::vector<Defined> inDependencyOrder(const Context& context,
                                                     const catalog::ObjectPtr& root);

} // namespace freshet::session::definitions
