// A table of the session's scalar functions, and the way to find one in it.
#pragma once

#include "engine/session/context.h"

#include <span>

namespace freshet::session {

struct NamedFunction {
    enum class Effect { None, Acts };

    std::string_view name;
    plan::Constant (*call)(Context&, const sql::Name&, const std::vector<plan::Constant>&);
    Effect effect = Effect::None;
};

inline constexpr auto acts = NamedFunction::Effect::Acts;

// Nothing when the name is none of them.
[[nodiscard]] inline plan::Provider::ScalarFunction
functionAmong(std::span<const NamedFunction> table, Context& context, const sql::Name& name)
{
    const std::string text = name.text();
    for (const NamedFunction& function : table) {
        if (function.name == text)
            return {std::bind_front(function.call, std::ref(context), name),
                    function.effect == acts};
    }
    return {};
}

} // namespace freshet::session
