#include "engine/plan/overloads.h"

#include <algorithm>

namespace freshet::plan {
namespace {

std::optional<Overload> fitArguments(const catalog::ObjectPtr& routine,
                                     const std::vector<ExprPtr>& given,
                                     const std::vector<std::string>& names, const Site& site)
{
    const auto& parameters = routine->routine()->parameters;
    Overload overload{routine, std::vector<ExprPtr>(parameters.size())};
    for (std::size_t i = 0; i < given.size(); ++i) {
        const std::string& name = names[i];
        const std::size_t at =
            name.empty()
                ? i
                : std::ranges::find(parameters, name, &catalog::Function::Parameter::name) -
                      parameters.begin();
        if (at >= parameters.size() || overload.args[at])
            return {};
        Type type = parameters[at].type;
        overload.conversions += given[i]->type.kind == type.kind                 ? 0
                                : given[i]->type.isNumeric() && type.isNumeric() ? 1
                                                                                 : 4;
        // As in Snowflake, a parameter's precision, scale and length do not bind its argument.
        type = given[i]->type.kind == type.kind ? given[i]->type : type;
        try {
            // Even in a branch, a constant that cannot be converted rules the overload out.
            overload.args[at] =
                convert(given[i], type, CastMode::Implicit, {site.environment, site.span});
        } catch (const SqlError&) {
            return {};
        }
    }
    for (std::size_t i = 0; i < parameters.size(); ++i) {
        if (!overload.args[i] && parameters[i].defaultValue.empty())
            return {};
    }
    return overload;
}

} // namespace

std::vector<catalog::ObjectPtr> overloadsOf(const catalog::Resolver& resolver,
                                            const catalog::Object& any)
{
    std::vector<catalog::ObjectPtr> visible;
    for (const auto& routine : resolver.catalog.findAll(any.parent, any.kind(), any.name)) {
        if (routine->session == catalog::SessionId{})
            visible.push_back(routine);
        else if (routine->session == resolver.session)
            visible.insert(visible.begin(), routine);
    }
    return visible;
}

std::optional<Overload> bestOverload(const std::vector<catalog::ObjectPtr>& routines,
                                     const std::vector<ExprPtr>& given,
                                     const std::vector<std::string>& names, const Site& site)
{
    std::optional<Overload> best;
    for (const catalog::ObjectPtr& routine : routines) {
        auto candidate = fitArguments(routine, given, names, site);
        if (candidate && (!best || candidate->conversions < best->conversions))
            best = std::move(candidate);
    }
    return best;
}

} // namespace freshet::plan
