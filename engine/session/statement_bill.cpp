#include "engine/session/statement_bill.h"

#include "engine/catalog/access.h"
#include "engine/schedule/cost/warehouses.h"
#include "engine/schedule/scheduler.h"
#include "engine/session/context.h"

#include <algorithm>

namespace freshet::session {
namespace {

using catalog::Kind;

catalog::ObjectPtr currentWarehouse(const Context& context)
{
    return context.catalog().find(catalog::account, Kind::Warehouse,
                                  context.session.environment.warehouse);
}

} // namespace

std::optional<Duration> StatementBill::open()
{
    m_opened.emplace();
    if (const catalog::ObjectPtr warehouse = currentWarehouse(m_context))
        return std::get<catalog::Warehouse>(warehouse->detail).statementTimeout;
    return {};
}

void StatementBill::useWarehouse()
{
    const catalog::ObjectPtr warehouse = currentWarehouse(m_context);
    if (const auto& access = *m_context.access();
        m_opened && warehouse && !access.holds(catalog::usage, *warehouse)) {
        throw SqlError(ErrorCode::NoActiveWarehouse,
                       "No active warehouse selected in the current session", {},
                       access.missingGrants(catalog::usage, *warehouse));
    }
    if (!m_opened || m_use || !warehouse)
        return;
    m_use = m_context.workspace.scheduler().warehouses().use(*warehouse, m_context.session.payer);
    m_size = std::get<catalog::Warehouse>(warehouse->detail).size;
}

void StatementBill::useWarehouseFor(const plan::Usage& usage)
{
    if (std::ranges::any_of(usage.objects, [](const catalog::ObjectPtr& object) {
            return object->kind() == Kind::Table || object->kind() == Kind::DynamicTable;
        }))
        useWarehouse();
}

void StatementBill::chargeServices() const
{
    if (!m_opened || m_use)
        return;
    const catalog::ObjectPtr warehouse = currentWarehouse(m_context);
    m_context.workspace.scheduler().warehouses().addServices(
        warehouse ? warehouse->id : ObjectId{}, m_context.session.payer, m_opened->elapsed());
}

} // namespace freshet::session
