// The file format and the copy options that a stage or a table gives to each COPY.
#include "engine/base/text.h"
#include "engine/load/copy/copy_options.h"
#include "engine/session/definitions/ddl_text.h"
#include "engine/session/loading/rules.h"
#include "engine/sql/option_text.h"
#include "engine/sql/parser.h"

#include <algorithm>

namespace freshet::session::loading {
namespace {

using namespace definitions;
using Form = sql::Option::Form;

struct CopyOption {
    std::string_view name;
    std::string_view type;
    std::string_view initial;
};
constexpr CopyOption copyOptions[] = {{"ON_ERROR", "String", "ABORT_STATEMENT"},
                                      {"SIZE_LIMIT", "Long", ""},
                                      {"PURGE", "Boolean", "false"},
                                      {"RETURN_FAILED_ONLY", "Boolean", "false"},
                                      {"MATCH_BY_COLUMN_NAME", "String", "NONE"},
                                      {"ENFORCE_LENGTH", "Boolean", "true"},
                                      {"TRUNCATECOLUMNS", "Boolean", "false"},
                                      {"FORCE", "Boolean", "false"}};

const catalog::FileFormat* formatNamed(const Context& context, const sql::Option& name)
{
    const catalog::ObjectPtr found = context.resolver().find(
        sql::parseName(name.value, name.valueSpan), catalog::Kind::FileFormat);
    return found ? found->as<catalog::FileFormat>() : nullptr;
}

// A named format is kept by its full name, so that the stage follows a replacement.
std::string keptFormat(Context& context, const sql::Option& option)
{
    sql::Options items = option.form == Form::List ? option.items : sql::Options{option};
    if (items.size() == 1 && (option.form != Form::List || items[0].name.empty()))
        items[0].name = "FORMAT_NAME";
    for (const load::FormatNotice& notice : load::formatNotices(items))
        context.notice(notice.span, notice.message);
    const auto name = std::ranges::find(items, "FORMAT_NAME", &sql::Option::name);
    if (name == items.end())
        return load::formatText(load::readFormat(items));
    const catalog::ObjectPtr format = context.resolver().require(
        sql::parseName(name->value, name->valueSpan), catalog::Kind::FileFormat);
    items.erase(name);
    (void)load::readFormat(items, load::formatFromText(format->as<catalog::FileFormat>()->options));
    items.insert(items.begin(),
                 {"FORMAT_NAME", Form::Word, qualifiedSqlName(context.catalog().path(*format))});
    return sql::optionsText(items);
}

std::string keptCopyOptions(Context& context, const sql::Option& option)
{
    if (option.form != Form::List)
        refuseValue(option, "Write options in parentheses, as in (ON_ERROR = CONTINUE).");
    load::checkCopyOptions(option.items);
    for (const load::FormatNotice& notice : load::copyNotices(option.items))
        context.notice(notice.span, notice.message);
    return sql::optionsText(option.items);
}

} // namespace

Change takeStageDefaults(Context& context, OptionReader& options, const std::string& prefix)
{
    const auto take = [&](const char* name, auto keep) -> std::optional<std::string> {
        const sql::Option* option = options.take(prefix + name);
        if (!option)
            return {};
        return option->form == Form::None ? "" : keep(context, *option);
    };
    const auto format = take("FILE_FORMAT", keptFormat);
    const auto copy = take("COPY_OPTIONS", keptCopyOptions);
    return [=](catalog::Object& object) {
        auto* stage = std::get_if<catalog::Stage>(&object.detail);
        catalog::StageDefaults& defaults =
            stage ? stage->defaults : std::get<catalog::Table>(object.detail).stage;
        defaults.fileFormat = format.value_or(defaults.fileFormat);
        defaults.copyOptions = copy.value_or(defaults.copyOptions);
    };
}

std::string defaultsText(const catalog::StageDefaults& defaults, const std::string& prefix)
{
    const auto clause = [&](const char* name, const std::string& options) {
        return options.empty() ? "" : " " + prefix + name + " = (" + options + ")";
    };
    return clause("file_format", defaults.fileFormat) +
           clause("copy_options", defaults.copyOptions);
}

Record stageProperty(std::string_view parent, std::string_view name, std::string_view type,
                     const std::string& value, std::string_view initial)
{
    return {{"parent_property", parent},
            {"property", name},
            {"property_type", type},
            {"property_value", value},
            {"property_default", initial}};
}

std::vector<Record> describeDefaults(const Context& context, const catalog::StageDefaults& defaults)
{
    std::vector<Record> records;
    sql::Options items = sql::parseOptions(defaults.fileFormat);
    std::optional<load::FileFormat> base = load::FileFormat();
    if (!items.empty() && items.front().name == "FORMAT_NAME") {
        records.push_back(
            stageProperty("STAGE_FILE_FORMAT", "FORMAT_NAME", "String", items.front().value));
        const catalog::FileFormat* named = formatNamed(context, items.front());
        base = named ? std::optional(load::formatFromText(named->options)) : std::nullopt;
        items.erase(items.begin());
    }
    if (base) {
        for (const load::FormatProperty& each : describeFormat(readFormat(items, *base))) {
            records.push_back(stageProperty("STAGE_FILE_FORMAT", each.name, each.type, each.value,
                                            each.defaultValue));
        }
    }
    const sql::Options set = sql::parseOptions(defaults.copyOptions);
    for (const auto& [name, type, initial] : copyOptions) {
        const sql::Option* option = sql::findOption(set, name);
        const std::string value = option ? option->value : std::string(initial);
        records.push_back(stageProperty("STAGE_COPY_OPTIONS", name, type,
                                        type == "Boolean" ? lower(value) : value, initial));
    }
    return records;
}

} // namespace freshet::session::loading
