// Runs one task in a session of its own, and tells of how it went.
#include "engine/base/json.h"
#include "engine/catalog/access.h"
#include "engine/history/history.h"
#include "engine/schedule/tasks/tasks.h"
#include "engine/session/errand.h"
#include "engine/session/tasks/tasks.h"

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

} // namespace

std::unique_ptr<schedule::Tasks> makeTasks(Workspace& workspace)
{
    return std::make_unique<schedule::Tasks>(
        workspace.store(), workspace.history().tasks(), workspace.scheduler(),
        std::bind_front(runTask, std::ref(workspace)),
        [](const schedule::TaskGraph::Node&, const history::TaskRun&, bool) {});
}

} // namespace freshet::session::tasks
