#pragma once

namespace freshet::catalog {

struct Stream {};

} // namespace freshet::catalog
