// Tasks, as the rest of a session reaches them.
#pragma once

#include "engine/session/definitions/kind_rules.h"
#include "engine/session/views/arguments.h"

namespace freshet::session::tasks {

// task_runner.cpp. Call Tasks::follow() once the workspace is ready.
[[nodiscard]] std::unique_ptr<schedule::Tasks> makeTasks(Workspace& workspace);

// task_functions.cpp: SYSTEM$SET_RETURN_VALUE and the like. Nothing when the name is none of them.
[[nodiscard]] plan::Provider::ScalarFunction systemFunction(Context& context,
                                                            const sql::Name& name);

// task_edits.cpp. Suspends a clone, and links it to the `clones` of its graph, by their sources.
void relinkClone(catalog::Object& clone, const std::map<ObjectId, ObjectId>& clones);

// task_listing.cpp
extern const definitions::KindRules taskRules;
[[nodiscard]] ResultSet dependents(Context& context, const views::Arguments& arguments);
[[nodiscard]] ResultSet states(Context& context, const views::Arguments& arguments);

// task_history.cpp
[[nodiscard]] ResultSet taskHistory(Context& context, const views::Arguments& arguments);
[[nodiscard]] ResultSet allTaskHistory(Context& context, const plan::Restrictions& where);
[[nodiscard]] ResultSet completeGraphs(Context& context, const views::Arguments& arguments);
[[nodiscard]] ResultSet allCompleteGraphs(Context& context, const plan::Restrictions& where);
[[nodiscard]] ResultSet currentGraphs(Context& context, const views::Arguments& arguments);
[[nodiscard]] ResultSet runs(Context& context, const views::Arguments& arguments);

// serverless_history.cpp
[[nodiscard]] ResultSet serverlessHistory(Context& context, const views::Arguments& arguments);
[[nodiscard]] ResultSet allServerlessHistory(Context& context);

// task_edges.cpp. From each stream's source, and to and from what each task reads and writes.
[[nodiscard]] std::set<std::pair<ObjectId, ObjectId>> pipelineEdges(Context& context);

} // namespace freshet::session::tasks
