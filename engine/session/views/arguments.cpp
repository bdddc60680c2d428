#include "engine/session/views/arguments.h"

#include "engine/base/conversion.h"
#include "engine/base/text.h"
#include "engine/base/value_text.h"
#include "engine/sql/parser.h"

#include <fmt/core.h>

#include <algorithm>

namespace freshet::session::views {

Arguments::Arguments(const Context& context, const sql::Name& function,
                     const std::vector<std::string>& parameters,
                     const std::vector<plan::Constant>& given)
    : m_settings(context.session.environment.settings), m_span(function.span)
{
    const std::string known =
        parameters.empty() ? "It takes none." : "It takes " + join(parameters, ", ") + ".";
    for (std::size_t i = 0; i < given.size(); ++i) {
        const plan::Constant& argument = given[i];
        if (argument.name.empty() && i >= parameters.size()) {
            throw SqlError(ErrorCode::ArgumentCount, "too many arguments for " + function.last(),
                           argument.span, known);
        }
        const std::string name = argument.name.empty() ? parameters[i] : upper(argument.name);
        if (std::ranges::find(parameters, name) == parameters.end()) {
            const std::string near = suggestName(name, parameters);
            throw SqlError(ErrorCode::InvalidValue,
                           fmt::format("{} has no argument named {}", function.last(), name),
                           argument.span, near.empty() ? known : near);
        }
        if (!m_given.emplace(name, argument).second)
            throw SqlError(ErrorCode::InvalidValue, name + " is given twice", argument.span);
    }
}

bool Arguments::has(const std::string& parameter) const
{
    const auto found = m_given.find(parameter);
    return found != m_given.end() && !isNull(found->second.value);
}

SqlError Arguments::error(const std::string& parameter, const std::string& complaint) const
{
    const auto found = m_given.find(parameter);
    return {ErrorCode::InvalidValue, parameter + " " + complaint,
            found == m_given.end() ? m_span : found->second.span};
}

std::optional<Value> Arguments::as(const std::string& parameter, const Type& type) const
{
    if (!has(parameter))
        return {};
    const plan::Constant& argument = m_given.at(parameter);
    const Type& from = argument.type;
    const bool temporal = from.isTimestamp() || from.is(TypeKind::Date);
    std::optional<Value> value;
    if (from.is(type.kind) && !type.isNumeric()) {
        value = argument.value;
    } else if (from.is(TypeKind::Text) || (type.isNumeric() && from.isNumeric()) ||
               (type.isTimestamp() && temporal)) {
        value = Converter(from, type, TimeZone::named(m_settings.timeZone),
                          sessionFormat(from, type, m_settings), m_settings.twoDigitCenturyStart)
                    .attempt(argument.value);
    }
    if (!value) {
        const std::string wanted = typeName(type);
        throw error(parameter, "must be a " + wanted.substr(0, wanted.find('(')));
    }
    return value;
}

std::optional<std::string> Arguments::text(const std::string& parameter) const
{
    const auto value = as(parameter, types::text);
    return value ? std::optional(std::get<std::string>(*value)) : std::nullopt;
}

std::optional<sql::Name> Arguments::name(const std::string& parameter) const
{
    const auto given = text(parameter);
    if (!given)
        return {};
    sql::Name parsed = sql::parseName(*given, m_given.at(parameter).span);
    if (parsed.parts.size() > 3)
        throw error(parameter, "has more than three parts");
    return parsed;
}

sql::Name Arguments::requiredName(const std::string& parameter) const
{
    std::optional<sql::Name> given = name(parameter);
    if (!given)
        throw error(parameter, "is required");
    return std::move(*given);
}

catalog::ObjectPtr Arguments::object(const Context& context, const std::string& parameter,
                                     catalog::Kind kind, std::string_view privilege) const
{
    return context.resolver().require(requiredName(parameter), kind, privilege);
}

std::optional<Instant> Arguments::time(const std::string& parameter) const
{
    const auto value = as(parameter, types::ltz);
    return value ? std::optional(Instant(Duration(asInteger(*value)))) : std::nullopt;
}

std::optional<std::int64_t> Arguments::integer(const std::string& parameter) const
{
    const auto value = as(parameter, types::bigint);
    return value ? std::optional(asInteger(*value)) : std::nullopt;
}

std::optional<std::int64_t> Arguments::integer(const std::string& parameter, std::int64_t least,
                                               std::int64_t most) const
{
    const auto value = integer(parameter);
    if (value && (*value < least || *value > most))
        throw error(parameter, fmt::format("must be from {} to {}", least, most));
    return value;
}

std::optional<double> Arguments::real(const std::string& parameter) const
{
    const auto value = as(parameter, types::real);
    return value ? std::optional(std::get<double>(*value)) : std::nullopt;
}

std::optional<sql::Option> Arguments::option(const std::string& parameter) const
{
    if (!has(parameter))
        return {};
    const plan::Constant& argument = m_given.at(parameter);
    using Form = sql::Option::Form;
    return sql::Option{parameter, argument.type.isNumeric() ? Form::Number : Form::Text,
                       displayText(argument.value, argument.type, m_settings), argument.span,
                       argument.span};
}

std::optional<ObjectId> Arguments::id(const std::string& parameter) const
{
    const auto value = integer(parameter);
    return value ? std::optional(ObjectId{*value}) : std::nullopt;
}

bool Arguments::flag(const std::string& parameter) const
{
    return std::get<bool>(as(parameter, types::boolean).value_or(false));
}

std::int64_t Arguments::resultLimit() const
{
    return integer("RESULT_LIMIT", 1, 10'000).value_or(100);
}

} // namespace freshet::session::views
