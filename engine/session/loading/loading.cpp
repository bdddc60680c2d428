#include "engine/load/store/reach.h"
#include "engine/session/loading/handlers.h"
#include "engine/session/statements/statements.h"

namespace freshet::session {
namespace loading {

load::Place placeOf(const Context& context, const sql::Location& location,
                    const sql::Options& options)
{
    return context.workspace.stages().resolve(context.resolver(), context.session.environment.user,
                                              location, options);
}

void requireWrite(const Context& context, const load::Place& place, Span span)
{
    if (place.internal && place.owner && place.owner->kind() == catalog::Kind::Stage)
        context.require("WRITE", *place.owner, span);
}

void requireReach(const load::Place& place, Span span)
{
    if (const auto folder = place.store->localPath(""); folder && !place.internal)
        load::Reach::require(*folder, span);
}

} // namespace loading

ResultSet statements::execute(Context& context, const sql::LoadingPtr& statement)
{
    return std::visit([&](const auto& held) { return loading::run(context, held); },
                      statement->statement);
}

} // namespace freshet::session
