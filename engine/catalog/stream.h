// A stream holds no rows. Its offset is a Progress under its id, so it commits with the rows of the
// statement that consumed it.
#pragma once

#include "engine/catalog/object.h"

namespace freshet::catalog {

struct Stream {
    enum class Mode : std::uint8_t { Default, AppendOnly, InsertOnly };

    ObjectId source{};
    Kind sourceKind = Kind::Table;
    std::vector<std::string> sourcePath; // As it was at first, for when the source is no more.
    Mode mode = Mode::Default;
    bool showInitialRows = false;
};

} // namespace freshet::catalog
