// The SQLSTATE that goes with an error's number.
#pragma once

#include "engine/base/error.h"

namespace freshet {

[[nodiscard]] std::string_view sqlStateOf(ErrorCode code);

} // namespace freshet
