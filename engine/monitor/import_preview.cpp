#include "engine/monitor/import_preview.h"

#include "engine/base/json.h"
#include "engine/monitor/records.h"

namespace freshet::monitor {
namespace {

std::vector<std::optional<std::string>> sampleOf(const Record& record)
{
    std::vector<std::optional<std::string>> values;
    if (const std::string sample = record.text("sample"); !sample.empty()) {
        for (const std::string_view value : json::elements(sample))
            values.push_back(value == json::null ? std::nullopt
                                                 : std::optional(json::toText(value)));
    }
    return values;
}

} // namespace

std::string ImportPreview::setting(std::string_view name) const
{
    for (const auto& [known, value] : settings) {
        if (known == name)
            return value;
    }
    return {};
}

ImportPreview parseImportPreview(const ResultSet& explained)
{
    ImportPreview preview;
    for (const Row& row : explained.rows) {
        const Record record(explained, row);
        const std::string kind = record.text("kind");
        const std::string name = record.text("name");
        if (kind == "SETTING") {
            preview.settings.emplace_back(name, record.text("value"));
            for (const auto& sheet : sampleOf(record))
                preview.sheets.push_back(sheet.value_or(""));
        } else if (kind == "COLUMN") {
            preview.columns.push_back(
                {name, record.text("value"), record.text("detail"), sampleOf(record)});
        } else if (kind == "QUESTION") {
            preview.questions.push_back({name, record.text("value"), record.text("detail")});
        } else {
            preview.notes.push_back(record.text("detail"));
        }
    }
    return preview;
}

} // namespace freshet::monitor
