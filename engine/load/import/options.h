// What a person may say about a file, and what import says back.
#pragma once

#include "engine/base/error.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace freshet::load::importing {

enum class DateOrder : std::uint8_t { Dmy, Mdy, Ymd };

// Whatever is not given is worked out.
struct Options {
    std::optional<std::string> sheet;
    std::optional<std::string> encoding;
    std::optional<std::string> separator; // Empty for none.
    std::optional<std::string> quote;     // Empty for none.
    std::optional<std::int64_t> skipRows;
    std::optional<std::int64_t> headerRows;
    std::optional<std::int64_t> footerRows;
    std::optional<char> decimalMark;
    std::optional<DateOrder> dateOrder;
    std::vector<std::string> textColumns;
    int centuryStart = 1970;
};

struct Findings {
    // An option's value as it was given or worked out, or a fact such as FORMAT.
    struct Setting {
        std::string name;
        std::string value;
        std::vector<std::string> choices;
    };
    // Something that the file does not settle. Nothing is imported while one is open.
    struct Question {
        std::string option;
        std::string example;
        std::string message;
        std::string hint;
    };

    std::vector<Setting> settings;
    std::vector<std::string> notes; // Whatever was left out, or read as other than it is written.
    std::vector<Question> questions;
};

} // namespace freshet::load::importing
