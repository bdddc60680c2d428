// SUSPEND and RESUME of a warehouse or a materialized view.
#include "engine/schedule/cost/warehouses.h"
#include "engine/schedule/scheduler.h"
#include "engine/session/definitions/handlers.h"
#include "engine/session/materialized/materialized_views.h"

namespace freshet::session::definitions {

// Snowflake refuses either if the warehouse is so already. Freshet only estimates that state, so a
// script that relies on it gets a notice and goes on.
void alter(Context& context, const sql::ObjectName& target, const catalog::Object& object,
           sql::WarehouseControl control)
{
    if (object.kind() == catalog::Kind::MaterializedView) {
        const auto change = control == sql::WarehouseControl::Suspend ? materialized::suspend
                                                                      : materialized::resume;
        return change(context, object, target.name.span);
    }
    schedule::Warehouses& warehouses = context.workspace.scheduler().warehouses();
    if (control == sql::WarehouseControl::Suspend) {
        if (!warehouses.suspend(object))
            context.notice(target.name.span, "The warehouse was already suspended");
    } else if (!warehouses.resume(object) && control == sql::WarehouseControl::Resume) {
        context.notice(target.name.span, "The warehouse was already running");
    }
}

} // namespace freshet::session::definitions
