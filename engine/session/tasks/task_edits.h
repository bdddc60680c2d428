// The rules of a graph of tasks, which every change to one goes through.
#pragma once

#include "engine/schedule/tasks/task_graph.h"
#include "engine/session/definitions/properties.h"

namespace freshet::session::tasks {

using TaskEdit = std::function<void(catalog::Task&)>;

// These work on the catalog of an edit, and raise at `span`.
// Changes a task's definition. Its graph, before and after, must be suspended.
void revise(Context& context, catalog::Catalog& catalog, ObjectId task, Span span,
            const TaskEdit& edit);
void resume(Context& context, catalog::Catalog& catalog, const std::vector<ObjectId>& tasks,
            Span span);
void suspend(const Context& context, catalog::Catalog& catalog, ObjectId task, Span span);

// Raises unless a root and its graph can run.
void checkRunnable(const schedule::TaskGraph& graph, ObjectId root, Span span);

// As if it had never been resumed.
[[nodiscard]] catalog::Task unstarted(catalog::Task task);

// task_options.cpp
[[nodiscard]] definitions::Change taskOptions(Context& context, definitions::OptionReader& options,
                                              definitions::Occasion occasion);
// An unqualified name is in `schema`.
[[nodiscard]] ObjectId taskBeside(const Context& context, ObjectId schema, const sql::Name& name);
inline constexpr std::string_view overlapNames[] = {"NO_OVERLAP", "ALLOW_CHILD_OVERLAP",
                                                    "ALLOW_ALL_OVERLAP"};

// task_listing.cpp. In the form of a UUID, as Snowflake's are.
[[nodiscard]] std::string idText(ObjectId task);

} // namespace freshet::session::tasks
