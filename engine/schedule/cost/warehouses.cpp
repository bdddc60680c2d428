#include "engine/schedule/cost/warehouses.h"

#include "engine/base/error.h"
#include "engine/base/text.h"

#include <spdlog/spdlog.h>

namespace freshet::schedule {

Warehouses::Warehouses(history::CostLog& log, const Clock& clock) : m_log(log), m_clock(clock)
{
    try {
        for (auto& [id, state] : log.meters()) {
            Meter& meter = m_meters.try_emplace(id, id, std::move(state), m_unsaved).first->second;
            // Left running by a simulated clock that had gone ahead of the real one.
            if (!clock.isSimulated() && meter.state().busyUntil > clock.now())
                meter.suspend(clock.now());
        }
    } catch (const SqlError& error) {
        spdlog::warn("Every warehouse starts suspended: {}", error.message);
    }
}

Warehouses::~Warehouses()
{
    save();
}

void Warehouses::save()
{
    history::MeterStates states;
    for (const auto& [id, meter] : m_meters)
        states[id] = meter.state();
    if (m_log.record(m_unsaved, states))
        m_unsaved.clear();
    m_sinceSaved = {};
}

void Warehouses::flush()
{
    const std::lock_guard lock(m_mutex);
    for (auto& [id, meter] : m_meters)
        meter.advance(m_clock.now());
    save();
}

// A crash can lose a few seconds of an estimate, which is better than a write for each statement.
void Warehouses::saveSoon()
{
    if (m_sinceSaved.elapsed() > std::chrono::seconds(5))
        save();
}

Meter& Warehouses::meterOf(const catalog::Object& warehouse)
{
    const auto [found, added] =
        m_meters.try_emplace(warehouse.id, warehouse.id, history::MeterState(), m_unsaved);
    Meter& meter = found->second;
    if (added)
        meter.configure(warehouse, m_clock.now());
    meter.advance(m_clock.now());
    return meter;
}

void Warehouses::follow(const catalog::Catalog& catalog)
{
    const std::lock_guard lock(m_mutex);
    for (const catalog::ObjectPtr& live :
         catalog.children(catalog::account, catalog::Kind::Warehouse))
        meterOf(*live).configure(*live, m_clock.now());
    for (auto& [id, meter] : m_meters) {
        if (!catalog.isLive(id))
            meter.suspend(m_clock.now());
    }
}

Warehouses::Use Warehouses::use(const catalog::Object& warehouse, history::Payer payer)
{
    const std::lock_guard lock(m_mutex);
    Meter& meter = meterOf(warehouse);
    if (!meter.state().running && !std::get<catalog::Warehouse>(warehouse.detail).autoResume) {
        const std::string name = displayName(warehouse.name);
        throw SqlError(ErrorCode::WarehouseMissing,
                       fmt::format("warehouse {} is suspended, and has AUTO_RESUME = FALSE", name),
                       {}, fmt::format("Run ALTER WAREHOUSE {} RESUME.", name));
    }
    meter.begin(m_clock.now());
    return {this, [&meter, payer, stopwatch = Stopwatch()](Warehouses* self) {
                const std::lock_guard lock(self->m_mutex);
                if (self->m_clock.isSimulated())
                    meter.endQueued(self->m_clock.now(), payer, stopwatch.elapsed());
                else
                    meter.end(self->m_clock.now(), payer, stopwatch.elapsed());
                self->saveSoon();
            }};
}

void Warehouses::addServices(ObjectId warehouse, history::Payer payer, Duration elapsed)
{
    const std::lock_guard lock(m_mutex);
    const Instant hour = std::chrono::floor<std::chrono::hours>(m_clock.now());
    m_unsaved[{hour, warehouse, payer}].services += elapsed;
    saveSoon();
}

void Warehouses::addServerless(history::Payer payer, double credits)
{
    const std::lock_guard lock(m_mutex);
    const Instant hour = std::chrono::floor<std::chrono::hours>(m_clock.now());
    m_unsaved[{hour, history::serverless, payer}].busy += credits;
    saveSoon();
}

void Warehouses::namePayer(history::Payer payer, const history::PayerName& name)
{
    const std::lock_guard lock(m_mutex);
    if (m_named[payer] != name)
        m_log.recordPayer(payer, m_named[payer] = name);
}

bool Warehouses::resume(const catalog::Object& warehouse)
{
    const std::lock_guard lock(m_mutex);
    Meter& meter = meterOf(warehouse);
    const bool wasRunning = meter.state().running;
    meter.resume(m_clock.now());
    save();
    return !wasRunning;
}

bool Warehouses::suspend(const catalog::Object& warehouse)
{
    const std::lock_guard lock(m_mutex);
    Meter& meter = meterOf(warehouse);
    const bool wasRunning = meter.state().running;
    meter.suspend(m_clock.now());
    save();
    return wasRunning;
}

Warehouses::Activity Warehouses::activity(ObjectId warehouse)
{
    const std::lock_guard lock(m_mutex);
    const auto found = m_meters.find(warehouse);
    if (found == m_meters.end())
        return {};
    Meter& meter = found->second;
    meter.advance(m_clock.now());
    return {meter.state().running, meter.active(), meter.state().resumedOn};
}

history::Charges Warehouses::charges(Instant from, Instant to)
{
    const std::lock_guard lock(m_mutex);
    history::Charges charges = m_log.charges(from, to);
    for (const auto& [key, charge] : m_unsaved)
        charges[key] += charge;
    for (const auto& [id, meter] : m_meters)
        meter.addPending(m_clock.now(), charges);
    std::erase_if(charges, [&](const auto& entry) {
        return entry.first.hour < from || entry.first.hour >= to;
    });
    return charges;
}

std::map<ObjectId, std::string> Warehouses::names()
{
    const std::lock_guard lock(m_mutex);
    std::map<ObjectId, std::string> names;
    for (const auto& [id, meter] : m_meters)
        names[id] = meter.state().name;
    return names;
}

} // namespace freshet::schedule
