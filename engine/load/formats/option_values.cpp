#include "engine/load/formats/option_values.h"

#include "engine/base/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

namespace freshet::load {

using Form = sql::Option::Form;

SqlError badValue(const sql::Option& option, std::string hint)
{
    return {ErrorCode::InvalidValue,
            fmt::format("invalid value [{}] for parameter '{}'", option.value, option.name),
            option.valueSpan.empty() ? option.span : option.valueSpan, std::move(hint)};
}

bool booleanOf(const sql::Option& option)
{
    return choiceOf(option, {"TRUE", "FALSE"}) == 0;
}

std::int64_t countOf(const sql::Option& option)
{
    std::int64_t count = -1;
    const char* end = option.value.data() + option.value.size();
    if (std::from_chars(option.value.data(), end, count).ptr != end || count < 0)
        throw badValue(option, "Give a whole number that is not negative.");
    return count;
}

std::string textOf(const sql::Option& option)
{
    if (option.form == Form::None || option.form == Form::List)
        throw badValue(option, "Give one value, in single quotes.");
    return option.value;
}

std::vector<std::string> listOf(const sql::Option& option)
{
    if (option.form != Form::List)
        return {textOf(option)};
    std::vector<std::string> values;
    for (const sql::Option& item : option.items) {
        if (!item.name.empty() || item.form == Form::List)
            throw badValue(option, "Give strings in single quotes, with commas between them.");
        values.push_back(item.value);
    }
    return values;
}

std::size_t choiceOf(const sql::Option& option, const std::vector<std::string>& choices)
{
    const auto found = std::ranges::find(choices, upper(option.value));
    if (found == choices.end() || option.form == Form::List)
        throw badValue(option, "It is one of " + join(choices, ", ") + ".");
    return found - choices.begin();
}

void checkNames(const sql::Options& options, const std::vector<std::string>& known,
                std::string_view what)
{
    for (auto option = options.begin(); option != options.end(); ++option) {
        if (std::ranges::count(known, option->name) == 0) {
            throw SqlError(ErrorCode::InvalidProperty,
                           fmt::format("invalid parameter '{}' for {}",
                                       option->name.empty() ? option->value : option->name, what),
                           option->span, suggestName(option->name, known));
        }
        if (std::ranges::count(options.begin(), option, option->name, &sql::Option::name) > 0) {
            throw SqlError(ErrorCode::InvalidProperty,
                           fmt::format("duplicate parameter '{}'", option->name), option->span,
                           "Give it once.");
        }
    }
}

} // namespace freshet::load
