#pragma once

namespace freshet::catalog {

struct ExternalVolume {};

} // namespace freshet::catalog
