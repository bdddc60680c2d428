#pragma once

namespace freshet::catalog {

struct Task {};

} // namespace freshet::catalog
