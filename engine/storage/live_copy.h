// Copies a database while it is being written.
#pragma once

#include "engine/storage/duck.h"

#include <functional>

namespace freshet::storage {

[[nodiscard]] std::filesystem::path fileOf(Link& link);

// A file for a copy of the database in `original`, which is gone again when this is. Its folder is
// the one that a database with OtherFiles::Closed may still open. One at a time.
class Spare {
public:
    explicit Spare(const std::filesystem::path& original);
    Spare(const Spare&) = delete;
    ~Spare();

    [[nodiscard]] static std::filesystem::path folderFor(const std::filesystem::path& original);
    // Leaves in it what a crash at one moment would have left in the original, to which `link` is
    // connected. `atMoment` runs just after that moment.
    void fill(Link& link, const std::function<void()>& atMoment) const;

    const std::filesystem::path file;
};

} // namespace freshet::storage
