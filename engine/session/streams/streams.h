// Streams and the CHANGES clause, as the rest of a session reaches them.
#pragma once

#include "engine/load/copy/external_files.h"
#include "engine/session/definitions/kind_rules.h"
#include "engine/session/views/arguments.h"

namespace freshet::sql {
struct CreateStream;
}

namespace freshet::session::streams {

// create_stream.cpp
[[nodiscard]] ResultSet run(Context& context, const sql::CreateStream& statement);
// For a stream among the `clones` of a container's objects, by their sources' ids. `snapshot` has
// them all, and `transaction` their rows. If its source is among them, it starts there, empty.
void startClone(Context& context, catalog::Transaction& transaction,
                const catalog::SnapshotPtr& snapshot, const std::map<ObjectId, ObjectId>& clones,
                ObjectId original, catalog::Object& clone);

// read_changes.cpp
[[nodiscard]] plan::PlanPtr scanChanges(Context& context, const plan::ChangeScan& scan);
// The files that an external table has gained since the offset of a stream on it.
[[nodiscard]] load::Registry gainedFiles(Context& context, const catalog::Object& stream,
                                         Span span);
// SYSTEM$STREAM_HAS_DATA
[[nodiscard]] plan::Constant hasData(Context& context, const sql::Name& function,
                                     const std::vector<plan::Constant>& given);
// The offset of the stream that a text names. Raises if it is stale.
[[nodiscard]] std::shared_ptr<const catalog::RefreshState>
offsetNamed(const Context& context, const std::string& name, Span span);

// stream_rules.cpp
extern const definitions::KindRules streamRules;
// FRESHET_STREAMS
[[nodiscard]] ResultSet states(Context& context, const views::Arguments& arguments);

} // namespace freshet::session::streams
