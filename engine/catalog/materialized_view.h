#pragma once

namespace freshet::catalog {

struct MaterializedView {};

} // namespace freshet::catalog
