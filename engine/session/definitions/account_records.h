// The rows of warehouses, roles and users in SHOW.
#pragma once

#include "engine/session/definitions/listing.h"

namespace freshet::session::definitions {

[[nodiscard]] Record warehouseRecord(const Context& context, const catalog::Object& object);
[[nodiscard]] Record roleRecord(const Context& context, const catalog::Object& object);
[[nodiscard]] Record userRecord(const catalog::Object& object);

} // namespace freshet::session::definitions
