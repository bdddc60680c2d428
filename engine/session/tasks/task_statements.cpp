// CREATE, ALTER and EXECUTE TASK.
#include "engine/base/json.h"
#include "engine/catalog/access.h"
#include "engine/load/store/reach.h"
#include "engine/schedule/tasks/tasks.h"
#include "engine/session/definitions/ddl_text.h"
#include "engine/session/definitions/objects.h"
#include "engine/session/statements/statements.h"
#include "engine/session/streams/streams.h"
#include "engine/session/tasks/task_edits.h"
#include "engine/sql/pipeline.h"

#include <fmt/core.h>

#include <algorithm>

namespace freshet::session {
namespace tasks {
namespace {

using catalog::Kind;
using catalog::Task;

void setCondition(Context& context, const catalog::Object& object, Task& task,
                  const sql::TaskCondition& condition)
{
    const std::vector<std::string> path = context.catalog().path(object);
    const catalog::Resolver names{context.catalog(), path.at(0), path.at(1)};
    task.condition = condition.text.text;
    task.streams.clear();
    for (const sql::Name& stream : condition.streams) {
        task.streams.push_back(definitions::qualifiedSqlName(stream.parts));
        if (!names.find(stream, Kind::Stream)) {
            context.notice(stream.span,
                           fmt::format("The task will fail until there is a stream {}, which it "
                                       "looks for from its own schema",
                                       stream.text()));
        }
    }
}

void addPredecessors(const Context& context, const catalog::Object& object, Task& task,
                     const std::vector<sql::Name>& names)
{
    for (const sql::Name& name : names) {
        const ObjectId id = taskBeside(context, object.parent, name);
        if (std::ranges::count(task.predecessors, id) == 0)
            task.predecessors.push_back(id);
    }
}

ResultSet run(Context& context, const sql::CreateTask& statement)
{
    definitions::Creation creation(context, statement.header, Task());
    if (creation.keepsHolder())
        return creation.status();
    catalog::Object& object = creation.object;
    Task wanted;
    if (statement.clone) {
        const catalog::ObjectPtr source = context.resolver().require(*statement.clone, Kind::Task);
        wanted =
            unstarted(context.workspace.tasks().graph(context.snapshot())->at(source->id).task);
        wanted.finalizes = {};
        if (source->parent != object.parent)
            wanted.predecessors.clear();
        creation.model = source;
        object.comment = source->comment;
        object.properties = source->properties;
        object.telemetry = source->telemetry;
    } else {
        wanted.definition = statement.body.text;
        setCondition(context, object, wanted, statement.condition);
        addPredecessors(context, object, wanted, statement.predecessors);
    }
    object.detail = wanted;
    creation.configure(statement.options);
    wanted = *object.as<Task>();

    // It enters the catalog blank, or as it was, and then takes its definition by the usual rules.
    const Span span = statement.header.name.span;
    const bool alters = creation.altersHolder();
    object.detail = Task();
    context.store().commit([&](catalog::Catalog& catalog) {
        const ObjectId id = alters ? creation.holder()->id : object.id;
        if (!alters)
            creation.addTo(catalog);
        revise(context, catalog, id, span, [&](Task& task) {
            wanted.revision = task.revision;
            wanted.resumedOn = task.resumedOn;
            wanted.runsAs = task.runsAs;
            wanted.suspendedOn = task.suspendedOn;
            wanted.suspendedFor = task.suspendedFor;
            task = wanted;
        });
        if (alters) {
            object.detail = catalog.get(id)->detail;
            catalog.update(id, [&](catalog::Object& held) { creation.alterHolder(held); });
        }
    });
    return creation.status();
}

void alterDefinition(Context& context, const catalog::Object& object, Task& task,
                     const sql::AlterTask& statement)
{
    using Action = sql::AlterTask::Action;
    if (statement.action == Action::Body)
        task.definition = statement.body.text;
    else if (statement.action == Action::Condition)
        setCondition(context, object, task, statement.condition);
    else if (statement.action == Action::AddAfter)
        addPredecessors(context, object, task, statement.predecessors);
    if (statement.action != Action::RemoveAfter)
        return;
    for (const sql::Name& name : statement.predecessors) {
        if (std::erase(task.predecessors, taskBeside(context, object.parent, name)) == 0) {
            throw SqlError(ErrorCode::TaskRefused,
                           name.text() + " is not a predecessor of the task", name.span,
                           "SHOW TASKS lists them.");
        }
    }
}

ResultSet run(Context& context, const sql::AlterTask& statement)
{
    using Action = sql::AlterTask::Action;
    const bool operates = statement.action == Action::Resume || statement.action == Action::Suspend;
    const catalog::ObjectPtr object =
        definitions::lookUp(context, statement.target, operates ? "OPERATE" : catalog::ownership);
    if (!object)
        return status();
    const Span span = statement.target.name.span;
    context.store().commit([&](catalog::Catalog& catalog) {
        if (statement.action == Action::Resume)
            return resume(context, catalog, {object->id}, span);
        if (statement.action == Action::Suspend)
            return suspend(context, catalog, object->id, span);
        context.require(catalog::ownership, *object, span);
        revise(context, catalog, object->id, span,
               [&](Task& task) { alterDefinition(context, *object, task, statement); });
        if (context.session.remote &&
            (statement.action == Action::Body || statement.action == Action::Condition))
            catalog.update(object->id, [](catalog::Object& changed) { changed.remote = true; });
    });
    return status();
}

// Objects are merged field by field, and anything else is replaced.
std::string mergedConfig(std::string_view base, std::string_view change)
{
    if (json::kindOf(base) != json::Kind::Object || json::kindOf(change) != json::Kind::Object)
        return std::string(change);
    std::map<std::string, std::string> fields;
    for (const json::Member& member : json::members(base))
        fields[member.key] = member.value;
    for (const json::Member& member : json::members(change)) {
        std::string& field = fields.try_emplace(member.key, json::null).first->second;
        field = mergedConfig(field, member.value);
    }
    return json::fromFields(fields);
}

ResultSet awaited(const std::string& name, const history::TaskRun& verdict, Span span)
{
    if (isFailure(verdict.state)) {
        throw SqlError(verdict.error->code,
                       fmt::format("Task {} failed in graph run {}: {}", verdict.name,
                                   verdict.attempt.group, verdict.error->message),
                       span);
    }
    const bool skipped = verdict.state == history::TaskState::Skipped;
    const views::Fields fields{{"MESSAGE", fmt::format("Task graph '{}' {}.", name,
                                                       skipped ? "was skipped" : "completed")},
                               {"GRAPH_RUN_GROUP_ID", verdict.attempt.group},
                               {"STATUS", stateName(verdict.state)}};
    return definitions::tabulate(fields, {fields});
}

ResultSet run(Context& context, const sql::ExecuteTask& statement)
{
    const Span span = statement.name.span;
    const catalog::ObjectPtr root =
        context.resolver().require(statement.name, Kind::Task, "OPERATE");
    schedule::Tasks& tasks = context.workspace.tasks();
    checkRunnable(*tasks.graph(context.snapshot()), root->id, span);

    std::string config = root->as<Task>()->config;
    definitions::OptionReader options(context, statement.options, "EXECUTE TASK");
    if (const sql::Option* given = options.take("CONFIG"))
        config =
            mergedConfig(json::parse(config).value_or("{}"), definitions::jsonObjectOf(*given));
    options.finish();

    const std::string name = context.catalog().qualifiedName(*root);
    const load::Reach engines; // On a simulated clock, this thread does the engine's own work.
    if (statement.awaits)
        return awaited(name, tasks.executeAndWait(root->id, config, context.cancellation), span);
    if (statement.retries)
        tasks.retry(root->id, statement.group);
    else if (!tasks.execute(root->id, config))
        return status(fmt::format("Task {} is scheduled to run once its run has ended.", name));
    statements::startDueWork(context);
    return status(fmt::format("Task {} is scheduled to run immediately.", root->name));
}

} // namespace
} // namespace tasks

ResultSet statements::execute(Context& context, const sql::PipelinePtr& statement)
{
    if (const auto* request = std::get_if<sql::ExecuteTask>(&statement->statement))
        return tasks::run(context, *request);
    context.beginDefinition();
    ResultSet result = std::visit(
        [&](const auto& held) {
            using streams::run, tasks::run;
            return run(context, held);
        },
        statement->statement);
    context.bill.chargeServices();
    return result;
}

} // namespace freshet::session
