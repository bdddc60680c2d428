// The SYSTEM$ functions that a task calls, and those that act on tasks.
#include "engine/base/json.h"
#include "engine/base/text.h"
#include "engine/base/value_text.h"
#include "engine/history/history.h"
#include "engine/schedule/tasks/tasks.h"
#include "engine/session/function_table.h"
#include "engine/session/tasks/task_edits.h"
#include "engine/session/tasks/tasks.h"

#include <fmt/core.h>

namespace freshet::session::tasks {
namespace {

using plan::Constant;
using Given = std::vector<Constant>;

Constant textOrNull(const std::optional<std::string>& text)
{
    return {text ? Value(*text) : Value(), types::text};
}

schedule::TaskCall& currentCall(const Context& context, const sql::Name& function)
{
    if (!context.session.task) {
        throw SqlError(ErrorCode::Compilation,
                       function.last() + " can only be called from within a task", function.span,
                       "Try the task with EXECUTE TASK.");
    }
    return *context.session.task;
}

catalog::ObjectPtr taskArgument(const Context& context, const sql::Name& function,
                                const Given& given)
{
    const views::Arguments arguments(context, function, {"TASK_NAME"}, given);
    return arguments.object(context, "TASK_NAME", catalog::Kind::Task, "OPERATE");
}

Constant setReturnValue(Context& context, const sql::Name& function, const Given& given)
{
    constexpr std::size_t longest = 10'000;
    const views::Arguments arguments(context, function, {"VALUE"}, given);
    schedule::TaskCall& call = currentCall(context, function);
    if (given.empty())
        throw arguments.error("VALUE", "is required");
    const std::optional<sql::Option> value = arguments.option("VALUE");
    if (value && value->value.size() > longest)
        throw arguments.error("VALUE", "is longer than 10,000 bytes");
    call.run.returnValue = value ? std::optional(value->value) : std::nullopt;
    return textOrNull(call.run.returnValue);
}

Constant predecessorValue(Context& context, const sql::Name& function, const Given& given)
{
    const views::Arguments arguments(context, function, {"TASK_NAME"}, given);
    const auto& values = currentCall(context, function).predecessors;
    const std::optional<std::string> name = arguments.text("TASK_NAME");
    if (!name && values.size() != 1)
        throw arguments.error("TASK_NAME", "is required unless the task ran after exactly one");
    auto found = name ? values.find(*name) : values.begin();
    if (found == values.end())
        found = values.find(arguments.name("TASK_NAME")->last());
    if (found == values.end())
        throw arguments.error("TASK_NAME", "must name a predecessor that ran");
    return textOrNull(found->second);
}

Constant graphConfig(Context& context, const sql::Name& function, const Given& given)
{
    const std::optional<std::string> path =
        views::Arguments(context, function, {"PATH"}, given).text("PATH");
    const std::optional<std::string> config =
        json::parse(currentCall(context, function).run.attempt.config);
    if (!config || !path)
        return textOrNull(config);
    const std::optional<std::string_view> part = json::atPath(*config, *path);
    return textOrNull(part ? std::optional(json::toText(*part)) : std::nullopt);
}

Constant currentTaskName(Context& context, const sql::Name& function, const Given& given)
{
    (void)views::Arguments(context, function, {}, given);
    const schedule::TaskCall& call = currentCall(context, function);
    return textOrNull(call.graph->catalog()->qualifiedName(*call.node().object));
}

Constant runtimeInfo(Context& context, const sql::Name& function, const Given& given)
{
    const views::Arguments arguments(context, function, {"NAME"}, given);
    const schedule::TaskCall& call = currentCall(context, function);
    const std::string asked = upper(arguments.text("NAME").value_or(""));
    const history::GraphAttempt& now = call.run.attempt;
    const std::optional<history::GraphAttempt> last =
        asked.starts_with("LAST") ? context.workspace.history().tasks().successBefore(now)
                                  : std::nullopt;
    const auto nameOf = [&](ObjectId id) {
        return call.graph->catalog()->qualifiedName(*call.graph->at(id).object);
    };
    const auto timeText = [](Instant time) {
        return displayText(instantValue(time), types::ltz,
                           {.timestampLtzOutputFormat = "YYYY-MM-DD HH24:MI:SS.FF6 TZH:TZM"});
    };
    const std::pair<const char*, std::optional<std::string>> facts[] = {
        {"CURRENT_TASK_NAME", nameOf(call.run.task)},
        {"CURRENT_ROOT_TASK_NAME", nameOf(now.root)},
        {"CURRENT_ROOT_TASK_UUID", idText(now.root)},
        {"CURRENT_TASK_GRAPH_RUN_GROUP_ID", now.group},
        {"CURRENT_TASK_GRAPH_ORIGINAL_SCHEDULED_TIMESTAMP", timeText(now.origin)},
        {"LAST_SUCCESSFUL_TASK_GRAPH_RUN_GROUP_ID",
         last ? std::optional(last->group) : std::nullopt},
        {"LAST_SUCCESSFUL_TASK_GRAPH_ORIGINAL_SCHEDULED_TIMESTAMP",
         last ? std::optional(timeText(last->origin)) : std::nullopt}};
    std::vector<std::string> names;
    for (const auto& [name, value] : facts) {
        if (asked == name)
            return textOrNull(value);
        names.emplace_back(name);
    }
    throw arguments.error("NAME", "must be one of " + join(names, ", "));
}

Constant enableDependents(Context& context, const sql::Name& function, const Given& given)
{
    const catalog::ObjectPtr named = taskArgument(context, function, given);
    const schedule::TaskGraphPtr graph = context.workspace.tasks().graph(context.snapshot());
    std::vector<ObjectId> members = graph->withDependents(named->id);
    const catalog::Task& task = graph->at(named->id).task;
    if (task.isRoot() && task.schedule.empty() && task.streams.empty()) {
        members.erase(members.begin());
        context.notice(function.span,
                       "The root stays suspended, since it has no schedule: EXECUTE TASK runs it");
    }
    context.store().commit(
        [&](catalog::Catalog& catalog) { resume(context, catalog, members, given[0].span); });
    return textOrNull(fmt::format("Resumed {} task(s).", members.size()));
}

Constant cancelExecutions(Context& context, const sql::Name& function, const Given& given)
{
    const catalog::ObjectPtr task = taskArgument(context, function, given);
    return textOrNull(
        context.workspace.tasks().cancel(task->id)
            ? fmt::format("Marked the runs of task {} for cancellation.", task->name)
            : fmt::format("Task {} has no currently running executions.", task->name));
}

} // namespace

plan::Provider::ScalarFunction systemFunction(Context& context, const sql::Name& name)
{
    constexpr NamedFunction functions[] = {
        {"SYSTEM$SET_RETURN_VALUE", setReturnValue, acts},
        {"SYSTEM$GET_PREDECESSOR_RETURN_VALUE", predecessorValue},
        {"SYSTEM$GET_TASK_GRAPH_CONFIG", graphConfig},
        {"SYSTEM$CURRENT_USER_TASK_NAME", currentTaskName},
        {"SYSTEM$TASK_RUNTIME_INFO", runtimeInfo},
        {"SYSTEM$TASK_DEPENDENTS_ENABLE", enableDependents, acts},
        {"SYSTEM$USER_TASK_CANCEL_ONGOING_EXECUTIONS", cancelExecutions, acts}};
    return functionAmong(functions, context, name);
}

} // namespace freshet::session::tasks
