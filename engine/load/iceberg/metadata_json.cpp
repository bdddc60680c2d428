#include "engine/load/iceberg/metadata_json.h"

#include "engine/base/error.h"

#include <nlohmann/json.hpp>

namespace freshet::load::iceberg {
namespace {

// Not by the parser's callback, which takes quadratic time over a long list of snapshots.
void tame(nlohmann::json& value, int levelsLeft)
{
    if (levelsLeft == 0)
        throw SqlError(ErrorCode::BadData, "its JSON is nested too deeply");
    if (value.is_structured()) {
        for (nlohmann::json& part : value)
            tame(part, levelsLeft - 1);
    } else if (value.is_number_float() && std::abs(value.get<double>()) > INT32_MAX) {
        value = nullptr;
    }
}

} // namespace

nlohmann::json parseMetadata(const std::string& text)
{
    nlohmann::json document = nlohmann::json::parse(text);
    tame(document, 500);
    return document;
}

} // namespace freshet::load::iceberg
