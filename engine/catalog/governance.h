#pragma once

namespace freshet::catalog {

struct MaskingPolicy {};
struct RowAccessPolicy {};
struct Tag {};

} // namespace freshet::catalog
