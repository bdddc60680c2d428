// One handler for each statement that moves or loads files, each in the file of its name.
#pragma once

#include "engine/load/stages/stages.h"
#include "engine/session/context.h"
#include "engine/sql/loading.h"

namespace freshet::session::loading {

// In the session's schema and for its user.
[[nodiscard]] load::Place placeOf(const Context& context, const sql::Location& location,
                                  const sql::Options& options = {});
// A place in an internal stage is resolved with READ, and takes WRITE to change.
void requireWrite(const Context& context, const load::Place& place, Span span);
// For a statement that sets the engine to read `place` later. Raises if it may not itself.
void requireReach(const load::Place& place, Span span);

ResultSet run(Context& context, const sql::CopyIntoTable& statement);
ResultSet run(Context& context, const sql::CopyIntoLocation& statement);
// external_table.cpp and external_files.cpp
ResultSet run(Context& context, const sql::CreateExternalTable& statement);
ResultSet run(Context& context, const sql::AlterExternalTable& statement);

// create_pipe.cpp, put.cpp and refresh_pipe.cpp
[[nodiscard]] ResultSet run(Context& context, const sql::CreatePipe& statement);
[[nodiscard]] ResultSet run(Context& context, const sql::Put& statement);
[[nodiscard]] ResultSet refreshPipe(Context& context, const catalog::ObjectPtr& pipe,
                                    const sql::RefreshFiles& statement);

// stage_files.cpp
[[nodiscard]] ResultSet run(Context& context, const sql::Get& statement);
[[nodiscard]] ResultSet run(Context& context, const sql::ListFiles& statement);
[[nodiscard]] ResultSet run(Context& context, const sql::RemoveFiles& statement);
[[nodiscard]] ResultSet run(Context& context, const sql::RefreshFiles& statement);
// Of the file:// URL in a PUT or GET.
[[nodiscard]] std::string clientPath(const sql::Location& location);
void requireInternal(const load::Place& place, const sql::Location& location);

// import.cpp
[[nodiscard]] ResultSet run(Context& context, const sql::Import& statement);

} // namespace freshet::session::loading
