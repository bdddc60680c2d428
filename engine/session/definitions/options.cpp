#include "engine/session/definitions/options.h"

#include "engine/base/json.h"
#include "engine/base/text.h"
#include "engine/session/events/telemetry.h"
#include "engine/session/governance/attach.h"
#include "engine/sql/parser.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

namespace freshet::session::definitions {
namespace {

using catalog::Kind;
using Form = sql::Option::Form;

constexpr int longestRetention = 90;

Change dayCount(const sql::Option& option, std::optional<int> catalog::Object::*field)
{
    std::optional<int> days;
    if (option.form != Form::None)
        days = static_cast<int>(integerOf(option, 0, longestRetention));
    return [=](catalog::Object& object) {
        const bool shortLived = object.transient || object.session != catalog::SessionId{};
        if (field == &catalog::Object::retentionDays && shortLived && days > 1)
            refuseValue(option, "A transient or temporary object keeps at most 1 day.");
        object.*field = days;
    };
}

} // namespace

OptionReader::OptionReader(Context& context, const sql::Options& options, std::string kind)
    : m_context(context), m_options(options), m_kind(std::move(kind))
{
    std::set<std::string_view> seen;
    for (const sql::Option& option : options) {
        if (!seen.insert(option.name).second) {
            throw SqlError(ErrorCode::InvalidProperty,
                           fmt::format("duplicate property '{}'", option.name), option.span,
                           "Give it once.");
        }
    }
}

const sql::Option* OptionReader::take(std::string_view name)
{
    m_asked.emplace_back(name);
    const auto found = std::ranges::find(m_options, name, &sql::Option::name);
    return found == m_options.end() ? nullptr : &*found;
}

std::optional<std::string> OptionReader::text(std::string_view name)
{
    const sql::Option* option = take(name);
    return option ? std::optional(textOf(*option)) : std::nullopt;
}

std::optional<sql::Identifier> OptionReader::word(std::string_view name)
{
    const sql::Option* option = take(name);
    if (!option)
        return {};
    if (option->form != Form::Word && option->form != Form::Text)
        refuseValue(*option, "Write a name.");
    const sql::Name parsed = sql::parseName(option->value, option->valueSpan);
    if (parsed.parts.size() > 1)
        refuseValue(*option, "Write a name without dots.");
    return sql::Identifier{parsed.last(), option->valueSpan};
}

std::optional<std::int64_t> OptionReader::integer(std::string_view name, std::int64_t least,
                                                  std::int64_t most)
{
    const sql::Option* option = take(name);
    return option ? std::optional(integerOf(*option, least, most)) : std::nullopt;
}

std::optional<bool> OptionReader::boolean(std::string_view name)
{
    const sql::Option* option = take(name);
    return option ? std::optional(booleanOf(*option)) : std::nullopt;
}

std::optional<std::size_t> OptionReader::choice(std::string_view name, Names choices)
{
    const sql::Option* option = take(name);
    return option ? std::optional(choiceOf(*option, choices)) : std::nullopt;
}

sql::Options OptionReader::inert(Names names, std::string_view why)
{
    sql::Options taken;
    for (const std::string_view name : names) {
        const sql::Option* option = take(name);
        if (!option)
            continue;
        m_context.notice(option->span, why.empty()
                                           ? fmt::format("{} has no effect in Freshet", name)
                                           : fmt::format("{} has no effect: {}", name, why));
        taken.push_back(*option);
    }
    return taken;
}

sql::Options OptionReader::rest()
{
    sql::Options taken;
    for (const sql::Option& option : m_options) {
        if (std::ranges::find(m_asked, option.name) == m_asked.end())
            taken.push_back(*take(option.name));
    }
    return taken;
}

void OptionReader::finish() const
{
    for (const sql::Option& option : m_options) {
        if (std::ranges::find(m_asked, option.name) == m_asked.end()) {
            throw SqlError(ErrorCode::InvalidProperty,
                           fmt::format("invalid property '{}' for '{}'", option.name, m_kind),
                           option.span, suggestName(option.name, m_asked));
        }
    }
}

void refuseValue(const sql::Option& option, std::string hint)
{
    throw SqlError(ErrorCode::InvalidValue,
                   fmt::format("invalid value [{}] for parameter '{}'", option.value, option.name),
                   option.valueSpan.empty() ? option.span : option.valueSpan, std::move(hint));
}

std::int64_t integerOf(const sql::Option& option, std::int64_t least, std::int64_t most)
{
    const char* end = option.value.data() + option.value.size();
    std::int64_t value = 0;
    const auto parsed = std::from_chars(option.value.data(), end, value);
    if (option.form == Form::List || parsed.ec != std::errc() || parsed.ptr != end ||
        value < least || value > most)
        refuseValue(option, fmt::format("It must be a whole number from {} to {}.", least, most));
    return value;
}

std::string textOf(const sql::Option& option)
{
    if (option.form == Form::List)
        refuseValue(option, "Write a string in single quotes.");
    return option.value;
}

std::string jsonObjectOf(const sql::Option& option)
{
    const char* hint = R"(Write a JSON object, such as $${"region": "north"}$$.)";
    std::optional<std::string> parsed;
    try {
        parsed = json::parse(textOf(option));
    } catch (const SqlError&) {
        refuseValue(option, hint);
    }
    if (!parsed || json::kindOf(*parsed) != json::Kind::Object)
        refuseValue(option, hint);
    return *parsed;
}

bool booleanOf(const sql::Option& option)
{
    constexpr std::string_view words[] = {"TRUE", "FALSE"};
    return choiceOf(option, words) == 0;
}

std::size_t choiceOf(const sql::Option& option, std::span<const std::string_view> choices)
{
    std::string_view value = trimmed(option.value);
    if (option.form == Form::Word && value.starts_with('"'))
        value = value.substr(1, value.size() - 2);
    const auto found = std::ranges::find_if(
        choices, [&](std::string_view choice) { return equalsIgnoringCase(choice, value); });
    if (option.form == Form::List || found == choices.end())
        refuseValue(option, "Choose from " + join({choices.begin(), choices.end()}, ", ") + ".");
    return found - choices.begin();
}

Change inTurn(std::vector<Change> changes)
{
    return [changes = std::move(changes)](catalog::Object& object) {
        for (const Change& change : changes)
            change(object);
    };
}

Change recorded(sql::Options options)
{
    return [options = std::move(options)](catalog::Object& object) {
        for (const sql::Option& option : options) {
            if (option.form == Form::None)
                object.properties.erase(option.name);
            else
                object.properties[option.name] = option.value;
        }
    };
}

Change recordedFlag(OptionReader& options, std::string_view name)
{
    const sql::Option* flag = options.take(name);
    return recorded(flag ? sql::Options{*flag} : sql::Options());
}

CommonOptions commonOptions(OptionReader& options, Kind kind)
{
    std::vector<Change> changes;
    if (kind == Kind::Account)
        options.inert({"COMMENT"}, "nothing shows a comment on the account");
    else if (const auto comment = options.text("COMMENT"))
        changes.emplace_back([=](catalog::Object& object) { object.comment = *comment; });
    changes.push_back(governance::takeGovernance(options, kind));
    options.inert({"COPY TAGS"}, "a new object starts with the tags that its statement sets");

    const bool container = kind == Kind::Database || kind == Kind::Schema || kind == Kind::Account;
    const bool stored = kind == Kind::Table || kind == Kind::DynamicTable;
    if (container || stored) {
        if (const sql::Option* days = options.take("DATA_RETENTION_TIME_IN_DAYS"))
            changes.push_back(dayCount(*days, &catalog::Object::retentionDays));
        if (const sql::Option* days = options.take("MAX_DATA_EXTENSION_TIME_IN_DAYS"))
            changes.push_back(dayCount(*days, &catalog::Object::maxExtensionDays));
        const sql::Option* collation = options.take("DEFAULT_DDL_COLLATION");
        if (collation && !collation->value.empty()) {
            throw SqlError(ErrorCode::Unsupported, "Freshet does not support collations",
                           collation->span, "Compare UPPER() or LOWER() of the values instead.");
        }
    }
    changes.push_back(events::takeLevels(options, kind));
    const bool inSchema = stored || kind == Kind::View || kind == Kind::MaterializedView ||
                          kind == Kind::Function || kind == Kind::Procedure ||
                          kind == Kind::ExternalTable || kind == Kind::Stream || kind == Kind::Task;
    return {inTurn(std::move(changes)), inSchema && options.take("COPY GRANTS")};
}

void checkColumnOptions(Context& context, const sql::Options& options)
{
    OptionReader reader(context, options, "COLUMN");
    reader.finish();
}

} // namespace freshet::session::definitions
