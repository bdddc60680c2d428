// The columns that would hold what some files have, as INFER_SCHEMA gives them.
#pragma once

#include "engine/base/settings.h"
#include "engine/base/type.h"
#include "engine/load/formats/file_format.h"
#include "engine/load/stages/stages.h"

namespace freshet::load {

struct InferredColumn {
    std::string name;
    std::string type; // TEXT, REAL, NUMBER(3, 1)...
    bool nullable = true;
    std::string expression;
    std::vector<std::string> files;
};

struct Inference {
    FileFormat format;
    Settings settings;
    bool ignoreCase = false;
    std::optional<std::int64_t> recordsOfFile;
};

// In the order in which they first appear. Raises for a file that cannot be read.
[[nodiscard]] std::vector<InferredColumn> inferSchema(const Place& place,
                                                      const std::vector<StoredFile>& files,
                                                      const Inference& inference,
                                                      const Cancellation& cancellation);

} // namespace freshet::load
