#include "engine/sql/option_text.h"

#include "engine/base/text.h"
#include "engine/sql/grammar.h"

#include <algorithm>

namespace freshet::sql {
namespace {

void moveTo(Options& options, Span span)
{
    for (Option& option : options) {
        option.span = option.valueSpan = span;
        moveTo(option.items, span);
    }
}

} // namespace

std::string valueText(const Option& option)
{
    if (option.form == Option::Form::List)
        return "(" + optionsText(option.items) + ")";
    return option.form == Option::Form::Text ? quoteText(option.value) : option.value;
}

std::string optionsText(const Options& options)
{
    std::string text;
    for (const Option& option : options) {
        if (!text.empty())
            text += option.name.empty() ? ", " : " ";
        text += (option.name.empty() ? "" : option.name + " = ") + valueText(option);
    }
    return text;
}

Options parseOptions(std::string_view text, Span span)
{
    Cursor in(text, {});
    Options result = grammar::options(in);
    if (!in.atEnd())
        in.fail("NAME = value");
    moveTo(result, span);
    return result;
}

const Option* findOption(const Options& options, std::string_view name)
{
    const auto found = std::ranges::find(options, name, &Option::name);
    return found == options.end() ? nullptr : &*found;
}

Options overlaid(Options options, const Options& changes)
{
    for (const Option& change : changes) {
        std::erase_if(options, [&](const Option& held) { return held.name == change.name; });
        if (change.form != Option::Form::None)
            options.push_back(change);
    }
    return options;
}

} // namespace freshet::sql
