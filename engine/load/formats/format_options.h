// The table of format options: for each, how it is read and how it is shown.
#pragma once

#include "engine/load/formats/file_format.h"

#include <functional>

namespace freshet::load {

// Nothing stands for NONE.
using OptionValue =
    std::variant<bool, std::int64_t, std::optional<std::string>, std::vector<std::string>>;

struct FormatOption {
    std::string_view name;
    std::vector<FileType> types;
    std::function<void(FileFormat&, const sql::Option&)> set;
    std::function<OptionValue(const FileFormat&)> get;
};

// In the order of DESCRIBE FILE FORMAT, without TYPE.
[[nodiscard]] const std::vector<FormatOption>& formatOptions();

} // namespace freshet::load
