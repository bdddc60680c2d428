#include "ui/session/commands.h"

#include "engine/base/text.h"
#include "engine/monitor/loading.h"
#include "engine/monitor/routines.h"

#include <algorithm>
#include <array>
#include <set>

namespace freshet::ui {
namespace {

using monitor::Object;

std::string cancelling(const std::string& queryId)
{
    return queryId.empty() ? "" : "SELECT SYSTEM$CANCEL_QUERY(" + quoteText(queryId) + ")";
}

const monitor::RoutineState* routineOf(const Object& object)
{
    return object.activity ? object.activity->routine.get() : nullptr;
}

// Empty where the verb does not apply, to that kind of object or in its present state.
std::string statementFor(Verb verb, const Object& object)
{
    if (const auto& table = object.freshness) {
        if (verb == Verb::Cancel)
            return cancelling(table->runningQueryId);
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
    if (const auto* routine = routineOf(object)) {
        const std::string target = monitor::sqlWords(object.kind) + " " + object.sqlName();
        if (verb == Verb::Cancel)
            return cancelling(routine->runningQueryId);
        if (verb == Verb::Refresh) // A graph runs only from its start.
            return routine->root || object.activity->executing ? "" : "EXECUTE " + target;
        if (routine->started == (verb == Verb::Suspend))
            return "ALTER " + target + " " + keyword(verb);
    }
    return {};
}

// A task can be resumed or suspended only while the root of its graph is suspended.
Script graphScript(Verb verb, const std::vector<const Object*>& tasks)
{
    std::set<std::string> started;
    Script roots;
    Script others;
    for (const Object* task : tasks) {
        const auto& root = routineOf(*task)->root;
        (root ? others : roots).push_back(statementFor(verb, *task));
        if (root && root->started)
            started.insert(root->sqlName);
    }
    for (const Object* task : tasks)
        started.erase(task->sqlName());

    Script script = verb == Verb::Suspend ? roots : Script();
    for (const std::string& root : started)
        script.push_back("ALTER TASK " + root + " SUSPEND");
    script.insert(script.end(), others.begin(), others.end());
    for (const std::string& root : started)
        script.push_back("ALTER TASK " + root + " RESUME");
    if (verb == Verb::Resume)
        script.insert(script.end(), roots.begin(), roots.end());
    return script;
}

} // namespace

const char* keyword(Verb verb)
{
    constexpr std::array words{"SUSPEND", "RESUME", "REFRESH", "CANCEL"};
    return words.at(static_cast<std::size_t>(verb));
}

bool takesCommands(const Object& object)
{
    return object.freshness || (object.activity && !object.activity->stream);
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
    std::vector<const Object*> tasks;
    for (const Object* object : objects) {
        if (verb == Verb::Refresh && object->freshness)
            together.push_back(object->sqlName());
        else if (object->kind == monitor::Kind::Task &&
                 (verb == Verb::Suspend || verb == Verb::Resume))
            tasks.push_back(object);
        else
            script.push_back(statementFor(verb, *object));
    }
    std::ranges::move(graphScript(verb, tasks), std::back_inserter(script));
    if (!together.empty())
        script.push_back("ALTER DYNAMIC TABLE " + join(together, ", ") + " REFRESH");
    return script;
}

} // namespace freshet::ui
