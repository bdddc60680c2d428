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

// A task can be resumed only while the root of its graph is suspended.
Script resumingTasks(const std::vector<const Object*>& tasks)
{
    std::set<std::string> pausing;
    Script others;
    Script roots;
    for (const Object* task : tasks) {
        const auto& root = routineOf(*task)->root;
        (root ? others : roots).push_back(statementFor(Verb::Resume, *task));
        if (root && root->started)
            pausing.insert(root->sqlName);
    }
    Script script;
    for (const std::string& root : pausing) {
        script.push_back("ALTER TASK " + root + " SUSPEND");
        roots.push_back("ALTER TASK " + root + " RESUME");
    }
    for (const Script* part : {&others, &roots})
        script.insert(script.end(), part->begin(), part->end());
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
        else if (verb == Verb::Resume && object->kind == monitor::Kind::Task)
            tasks.push_back(object);
        else
            script.push_back(statementFor(verb, *object));
    }
    std::ranges::move(resumingTasks(tasks), std::back_inserter(script));
    if (!together.empty())
        script.push_back("ALTER DYNAMIC TABLE " + join(together, ", ") + " REFRESH");
    return script;
}

} // namespace freshet::ui
