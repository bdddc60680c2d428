#include "engine/base/conversion.h"
#include "engine/base/text.h"
#include "engine/plan/functions/function_table.h"

#include <fmt/core.h>

namespace freshet::plan {
namespace {

// The type that a value must have to be passed as `param`.
Type parameterType(const ExprPtr& value, Param param)
{
    const Type& given = value->type;
    switch (param) {
    case Param::Any:
        return given;
    case Param::Boolean:
        return types::boolean;
    case Param::Integer:
        return given.isInteger() ? given : types::integer;
    case Param::Numeric:
    case Param::Measure:
        if (given.is(TypeKind::Text) && param == Param::Numeric)
            return numericTextType(value);
        return given.is(TypeKind::Number) ? given
               : given.is(TypeKind::Null) ? types::bigint
                                          : types::real;
    case Param::Float:
        return types::real;
    case Param::Bytes:
        return given.is(TypeKind::Binary) ? given : parameterType(value, Param::Text);
    case Param::Text:
    case Param::Part:
        return given.is(TypeKind::Text) ? given : types::text;
    case Param::Temporal:
        return isTemporal(given) ? given : types::ntz;
    case Param::Date:
        return types::date;
    case Param::Variant:
    case Param::Json:
        return given.isSemiStructured() ? given : types::variant;
    case Param::Array:
        return types::array;
    case Param::Object:
        return types::object;
    }
    return given;
}

} // namespace

Signature takes(std::initializer_list<Param> required)
{
    return {required, required.size(), required.size()};
}

Signature Signature::maybe(std::initializer_list<Param> optional) const
{
    Signature result = *this;
    result.params.insert(result.params.end(), optional);
    result.most = result.params.size();
    return result;
}

Signature Signature::more(Param repeated) const
{
    Signature result = maybe({repeated});
    result.most = unbounded;
    return result;
}

Translation sql(const Type& result, std::string pattern)
{
    return [result, pattern = std::move(pattern)](const Invocation& in) {
        return call(result, pattern, in.args);
    };
}

Translation own(const Type& result, Errors errors)
{
    return [result, errors](const Invocation& in) {
        return native(result, "fs_" + lower(in.call.name), in.args, errors);
    };
}

Translation via(const Type& result, const char* name)
{
    return [result, name](const Invocation& in) { return native(result, name, in.args); };
}

Site Invocation::siteOf(std::size_t index) const
{
    return {call.site.environment,
            index < call.argSpans.size() ? call.argSpans[index] : call.site.span,
            call.site.inBranch};
}

ExprPtr Invocation::coerce(const ExprPtr& value, Param param, const Site& at) const
{
    const Type& given = value->type;
    const Type wanted = parameterType(value, param);
    const CastMode mode = param == Param::Variant ? CastMode::Explicit : CastMode::Implicit;
    if (given.is(TypeKind::Text) && wanted.isSemiStructured() && mode == CastMode::Implicit)
        refuseTypes("PARSE_JSON turns JSON text into a VARIANT.");
    if (!isConvertible(given, wanted, mode) || (param == Param::Temporal && given.isNumeric()))
        refuseTypes();
    ExprPtr result = convert(value, wanted, mode, at);
    if (param != Param::Integer || result->type == types::bigint)
        return result;
    return result->as<Literal>() ? convert(result, types::bigint, mode, at)
                                 : plan::call(types::bigint, "{0}", {result});
}

ExprPtr Invocation::as(std::size_t index, Param param) const
{
    return coerce(args.at(index), param, siteOf(index));
}

ExprPtr Invocation::as(std::size_t index, const Type& to) const
{
    if (!isConvertible(type(index), to, CastMode::Explicit))
        refuseTypes();
    return convert(args.at(index), to, CastMode::Explicit, siteOf(index));
}

std::string Invocation::constantText(std::size_t index) const
{
    const auto* text = constantOf<std::string>(args.at(index));
    if (!text)
        refuse(index, "must be a text literal");
    return *text;
}

int Invocation::constantInteger(std::size_t index, int least, int most) const
{
    const ExprPtr value = as(index, Param::Integer);
    const auto* number = constantOf<Int128>(value);
    if (!number || *number < least || *number > most)
        refuse(index, fmt::format("must be a constant from {} to {}", least, most));
    return static_cast<int>(*number);
}

DatePart Invocation::part(std::size_t index) const
{
    const std::string word = constantText(index);
    const auto named = datePartNamed(trimmed(word));
    if (!named) {
        refuse(index, "is not a valid date/time component: " + quoteText(word),
               "Use one such as year, quarter, month, week, day, hour, minute or second.");
    }
    return *named;
}

void Invocation::refuse(std::size_t index, const std::string& cause, std::string hint) const
{
    throw SqlError(ErrorCode::InvalidValue,
                   fmt::format("argument {} of {} {}", index + 1, call.name, cause),
                   siteOf(index).span, std::move(hint));
}

void Invocation::refuseTypes(std::string hint) const
{
    std::vector<std::string> names;
    names.reserve(call.args.size());
    for (const ExprPtr& arg : call.args)
        names.push_back(typeName(arg->type));
    throw SqlError(
        ErrorCode::ArgumentType,
        fmt::format("Invalid argument types for function '{}': ({})", call.name, join(names, ", ")),
        call.site.span, std::move(hint));
}

} // namespace freshet::plan
