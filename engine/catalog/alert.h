#pragma once

namespace freshet::catalog {

struct Alert {};
struct Secret {};

} // namespace freshet::catalog
