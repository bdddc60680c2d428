#include "ui/session/commands.h"

#include "engine/base/text.h"
#include "engine/monitor/loading.h"

#include <array>

namespace freshet::ui {
namespace {

using monitor::Object;

// Empty where the verb does not apply, to that kind of object or in its present state.
std::string statementFor(Verb verb, const Object& object)
{
    if (const auto& table = object.freshness) {
        if (verb == Verb::Cancel) {
            return table->refreshing
                       ? "SELECT SYSTEM$CANCEL_QUERY(" + quoteText(table->runningQueryId) + ")"
                       : "";
        }
        const bool wanted =
            verb == Verb::Refresh ? !table->refreshing : table->suspended == (verb == Verb::Resume);
        return wanted ? "ALTER DYNAMIC TABLE " + object.sqlName() + " " + keyword(verb) : "";
    }
    if (const auto* pipe = object.activity ? object.activity->pipe.get() : nullptr) {
        const std::string alter = "ALTER PIPE " + object.sqlName();
        if (verb == Verb::Refresh)
            return alter + " REFRESH";
        if (verb == Verb::Suspend && !pipe->paused)
            return alter + " SET PIPE_EXECUTION_PAUSED = TRUE";
        if (verb == Verb::Resume && pipe->paused) // A stale pipe takes more than the reverse.
            return pipe->state == "PAUSED" && !pipe->remedy.empty()
                       ? pipe->remedy
                       : alter + " SET PIPE_EXECUTION_PAUSED = FALSE";
    }
    return {};
}

} // namespace

const char* keyword(Verb verb)
{
    constexpr std::array words{"SUSPEND", "RESUME", "REFRESH", "CANCEL"};
    return words.at(static_cast<std::size_t>(verb));
}

bool takesCommands(const Object& object)
{
    return object.freshness || object.activity;
}

bool applies(Verb verb, const Object& object)
{
    return !statementFor(verb, object).empty();
}

Script scriptFor(Verb verb, const std::vector<const Object*>& objects)
{
    Script script;
    // One statement gives them one data timestamp, and refreshes what they share only once.
    std::vector<std::string> together;
    for (const Object* object : objects) {
        if (verb == Verb::Refresh && object->freshness)
            together.push_back(object->sqlName());
        else
            script.push_back(statementFor(verb, *object));
    }
    if (!together.empty())
        script.push_back("ALTER DYNAMIC TABLE " + join(together, ", ") + " REFRESH");
    return script;
}

} // namespace freshet::ui
