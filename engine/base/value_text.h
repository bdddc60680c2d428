// Values as a person reads them in a result.
#pragma once

#include "engine/base/settings.h"
#include "engine/base/type.h"
#include "engine/base/value.h"

#include <string>

namespace freshet {

// `true`, `1.50`, `2026-01-31 12:00:00.000 +0000`, JSON for a variant, hex for binary.
// The value must not be NULL.
[[nodiscard]] std::string displayText(const Value& value, const Type& type,
                                      const Settings& settings);

} // namespace freshet
