#pragma once

namespace freshet::catalog {

struct Procedure {};

} // namespace freshet::catalog
