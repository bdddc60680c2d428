// The views that each database has in its INFORMATION_SCHEMA.
#pragma once

#include "engine/session/context.h"
#include "engine/session/views/cells.h"

namespace freshet::session::views {

// Nothing when the name is none of them.
[[nodiscard]] std::optional<ResultSet> informationSchemaView(Context& context,
                                                             const sql::Name& name);

// The live objects of those kinds in a database's schemas that the session can see, by name.
[[nodiscard]] std::vector<catalog::Object> objectsIn(const Context& context, ObjectId database,
                                                     const std::set<catalog::Kind>& kinds);
// For the columns of Snowflake's that Freshet has nothing for.
void addNulls(Fields& fields, const Type& type, std::initializer_list<const char*> names);
[[nodiscard]] inline Cell yesOrNo(bool yes)
{
    return yes ? "YES" : "NO";
}

// storage_metrics.cpp
[[nodiscard]] ResultSet tableStorage(Context& context, ObjectId database);
[[nodiscard]] ResultSet allTableStorage(Context& context, const plan::Restrictions& where);

} // namespace freshet::session::views
