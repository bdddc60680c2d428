// What EXPLAIN IMPORT says of a file.
#pragma once

#include "engine/client/connection.h"

namespace freshet::monitor {

struct ImportPreview {
    struct Column {
        std::string name;
        std::string type;
        std::string header;
        std::vector<std::optional<std::string>> values; // The first ones.
    };
    struct Question {
        std::string option; // The one that settles it.
        std::string example;
        std::string text;
    };

    std::vector<std::pair<std::string, std::string>> settings;
    std::vector<std::string> sheets;
    std::vector<Column> columns;
    std::vector<std::string> notes;
    std::vector<Question> questions;

    // Empty if the file has no use for it.
    [[nodiscard]] std::string setting(std::string_view name) const;
};

[[nodiscard]] ImportPreview parseImportPreview(const ResultSet& explained);

} // namespace freshet::monitor
