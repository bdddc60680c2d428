// Runs one task in a session of its own, and tells of how it went.
#include "engine/base/json.h"
#include "engine/catalog/access.h"
#include "engine/catalog/events.h"
#include "engine/history/history.h"
#include "engine/schedule/tasks/tasks.h"
#include "engine/session/errand.h"
#include "engine/session/tasks/tasks.h"

#include <fmt/core.h>

namespace freshet::session::tasks {
namespace {

ResultSet resultOrRaise(Answer answer)
{
    if (answer.error)
        throw SqlError(*answer.error);
    return std::move(answer.result);
}

void runTask(Workspace& workspace, schedule::TaskCall& call, const Cancellation& cancellation,
             const std::function<void()>& begin)
{
    const catalog::Object& object = *call.node().object;
    const catalog::Task& task = call.node().task;
    catalog::Access(workspace.store().snapshot()->catalog, object.owner)
        .requireOnAccount("EXECUTE TASK", {});
    Errand errand(workspace, object, task.warehouse, cancellation, task.serverlessSize);
    errand.state().task = &call;
    if (!task.user.empty())
        errand.state().environment.user = task.user;
    if (!task.parameters.empty())
        resultOrRaise(errand.runUnlogged("ALTER SESSION SET " + task.parameters));
    if (!task.condition.empty()) {
        const ResultSet holds =
            resultOrRaise(errand.runUnlogged("SELECT (" + task.condition + ")::BOOLEAN"));
        if (holds.rows.at(0).at(0) != Value(true))
            return;
    }
    begin();
    resultOrRaise(errand.run(task.definition, call.run.queryId));
}

void writeTaskEvent(const Workspace& workspace, const history::TaskRun& run)
{
    const bool failed = run.state == history::TaskState::Failed;
    std::map<std::string, std::string> value{{"state", json::fromText(stateName(run.state))}};
    if (failed) {
        value["message"] = json::fromText(
            fmt::format("{:06}: {}", static_cast<int>(run.error->code), run.error->message));
    }
    workspace.store().events().write(
        {.source = run.task,
         .level = failed ? catalog::LogLevel::Error : catalog::LogLevel::Info,
         .name = "execution.status",
         .value = json::fromFields(value),
         .resource = {{"snow.query.id", run.queryId}}});
}

void tellOfRun(Workspace& workspace, const schedule::TaskGraph::Node&, const history::TaskRun& run,
               bool whole)
{
    if (!whole && run.state != history::TaskState::Skipped)
        writeTaskEvent(workspace, run);
}

} // namespace

std::unique_ptr<schedule::Tasks> makeTasks(Workspace& workspace)
{
    return std::make_unique<schedule::Tasks>(workspace.store(), workspace.history().tasks(),
                                             workspace.scheduler(),
                                             std::bind_front(runTask, std::ref(workspace)),
                                             std::bind_front(tellOfRun, std::ref(workspace)));
}

} // namespace freshet::session::tasks
