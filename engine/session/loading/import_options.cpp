#include "engine/session/loading/import_options.h"

#include "engine/base/text.h"
#include "engine/load/formats/encoding.h"
#include "engine/session/definitions/options.h"

#include <map>

namespace freshet::session::loading {
namespace {

using definitions::refuseValue;

// What the option's value stands for, if it is one of these words.
std::string spelt(const sql::Option& option, const std::map<std::string, std::string>& words)
{
    const auto found = words.find(upper(option.value));
    return found == words.end() ? option.value : found->second;
}

std::string encodingOf(const sql::Option& option)
{
    std::string name = upper(option.value);
    std::erase_if(name, [](char c) { return !isLetter(c) && !isDigit(c); });
    if (!load::isEncoding(name))
        refuseValue(option, "Name one such as UTF8, UTF16LE, WINDOWS1252, WINDOWS1250 or BIG5.");
    return name;
}

std::string separatorOf(const sql::Option& option)
{
    std::string separator = spelt(option, {{"TAB", "\t"}, {"\\T", "\t"}, {"NONE", ""}});
    if (option.form > sql::Option::Form::Text ||
        separator.find_first_of("\r\n\"") != std::string::npos ||
        (option.form != sql::Option::Form::Text && separator == option.value))
        refuseValue(option, "Write a text such as ';', or TAB, or NONE for a single column.");
    return separator;
}

std::string quoteOf(const sql::Option& option)
{
    std::string quote = spelt(option, {{"NONE", ""}});
    if (!quote.empty() && quote != "\"" && quote != "'")
        refuseValue(option, "Write a double or a single quote, or NONE.");
    return quote;
}

char decimalMarkOf(const sql::Option& option)
{
    const std::string mark = spelt(option, {{"POINT", "."}, {"COMMA", ","}});
    if (mark != "." && mark != ",")
        refuseValue(option, "Write POINT or COMMA.");
    return mark[0];
}

} // namespace

ImportOptions readImportOptions(Context& context, const sql::Options& options)
{
    constexpr std::int64_t mostRows = 1'000'000;
    constexpr std::int64_t mostHeaderRows = 10;
    definitions::OptionReader reader(context, options, "IMPORT");
    ImportOptions read;
    load::importing::Options& file = read.file;
    if (const auto mode = reader.choice("MODE", {"CREATE", "APPEND", "REPLACE"}))
        read.mode = static_cast<ImportOptions::Mode>(*mode);
    file.sheet = reader.text("SHEET");
    if (const sql::Option* option = reader.take("ENCODING"))
        file.encoding = encodingOf(*option);
    if (const sql::Option* option = reader.take("SEPARATOR"))
        file.separator = separatorOf(*option);
    if (const sql::Option* option = reader.take("QUOTE"))
        file.quote = quoteOf(*option);
    file.skipRows = reader.integer("SKIP_ROWS", 0, mostRows);
    file.headerRows = reader.integer("HEADER_ROWS", 0, mostHeaderRows);
    file.footerRows = reader.integer("FOOTER_ROWS", 0, mostRows);
    if (const sql::Option* option = reader.take("DECIMAL_MARK"))
        file.decimalMark = decimalMarkOf(*option);
    if (const auto order = reader.choice("DATE_ORDER", {"DMY", "MDY", "YMD"}))
        file.dateOrder = static_cast<load::importing::DateOrder>(*order);
    if (const sql::Option* option = reader.take("TEXT_COLUMNS")) {
        if (option->form != sql::Option::Form::List)
            file.textColumns.push_back(option->value);
        for (const sql::Option& item : option->items)
            file.textColumns.push_back(item.value);
    }
    reader.finish();
    file.centuryStart = context.session.environment.settings.twoDigitCenturyStart;
    return read;
}

} // namespace freshet::session::loading
