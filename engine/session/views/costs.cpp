// The metering views, and FRESHET_COSTS, which puts the same credits down to tables.
#include "engine/base/text.h"
#include "engine/history/graph_log.h"
#include "engine/history/history.h"
#include "engine/history/setting.h"
#include "engine/schedule/cost/bill.h"
#include "engine/schedule/cost/usage_watch.h"
#include "engine/schedule/cost/warehouses.h"
#include "engine/schedule/scheduler.h"
#include "engine/session/definitions/objects.h"
#include "engine/session/views/estimates.h"
#include "engine/session/views/functions.h"
#include "engine/session/views/pipe_costs.h"

#include <algorithm>

namespace freshet::session::views {
namespace {

using namespace std::chrono_literals;
namespace settings = history::settings;

double setting(const Context& context, const history::Setting& which)
{
    return context.workspace.history().setting(which);
}

history::Charges charges(const Context& context, Instant from = Instant::min(),
                         Instant to = Instant::max())
{
    return context.workspace.scheduler().warehouses().charges(from, to);
}

Cell date(Instant day)
{
    return {types::date,
            integerValue(std::chrono::floor<std::chrono::days>(day).time_since_epoch().count())};
}

ResultSet meteringByHour(const Context& context, const history::Charges& found,
                         const std::optional<sql::Name>& only, bool withIds)
{
    using Hour = std::pair<std::pair<Instant, ObjectId>, history::Charge>;
    auto names = context.workspace.scheduler().warehouses().names();
    std::vector<Hour> hours;
    for (const auto& [key, charge] : found) {
        if (key.warehouse == history::serverless || (only && names[key.warehouse] != only->last()))
            continue;
        if (hours.empty() || hours.back().first != std::pair(key.hour, key.warehouse))
            hours.push_back({{key.hour, key.warehouse}, {}});
        hours.back().second += charge;
    }
    const double rate = setting(context, settings::servicesRate);
    return tabulate(hours, [&](const Hour& hour) {
        const auto& [start, warehouse] = hour.first;
        const history::Charge& charge = hour.second;
        const double services = schedule::servicesCredits(charge, rate);
        Fields fields{
            {"START_TIME", start},
            {"END_TIME", Instant(start + 1h)},
            {"WAREHOUSE_NAME", warehouse == ObjectId{} ? "CLOUD_SERVICES_ONLY" : names[warehouse]},
            {"CREDITS_USED", credits(charge.compute() + services)},
            {"CREDITS_USED_COMPUTE", credits(charge.compute())},
            {"CREDITS_USED_CLOUD_SERVICES", credits(services)},
            basis()};
        if (withIds) {
            fields.insert(fields.end() - 1,
                          {"CREDITS_ATTRIBUTED_COMPUTE_QUERIES", credits(charge.busy)});
            fields.insert(fields.begin() + 2, {"WAREHOUSE_ID", warehouse});
        }
        return fields;
    });
}

} // namespace

std::vector<StoredDay> storedByDay(const Context& context)
{
    context.workspace.scheduler().usage().noteStorage();
    const auto measured = context.workspace.history().costs().storage();
    std::vector<StoredDay> days;
    for (Instant day = measured.empty() ? Instant::max() : measured.begin()->first;
         day <= context.now; day += 24h)
        days.emplace_back(day, std::prev(measured.upper_bound(day))->second);
    return days;
}

double storageCost(const StoredDay& day, double price)
{
    constexpr double terabyte = 1024.0 * 1024 * 1024 * 1024;
    const std::chrono::year_month_day date(std::chrono::floor<std::chrono::days>(day.first));
    const auto daysInMonth =
        static_cast<unsigned>((date.year() / date.month() / std::chrono::last).day());
    return static_cast<double>(day.second.total()) / terabyte * price / daysInMonth;
}

std::map<ObjectId, std::string> dagNames(const Context& context)
{
    const auto graph = context.workspace.scheduler().graph(context.snapshot());
    std::map<ObjectId, std::string> names;
    for (const ObjectId id : graph->order()) {
        if (names.contains(id))
            continue;
        const std::vector<ObjectId> members = graph->connected(id);
        for (const ObjectId member : members)
            names[member] = context.catalog().qualifiedName(*graph->at(members.back()).object);
    }
    return names;
}

ResultSet warehouseMetering(Context& context, const Arguments& arguments)
{
    const Instant to = arguments.time("DATE_RANGE_END").value_or(Instant::max());
    const Instant from =
        arguments.time("DATE_RANGE_START").value_or(std::min(to, context.now) - 10min);
    return meteringByHour(context,
                          charges(context, std::chrono::floor<std::chrono::hours>(from), to),
                          arguments.name("WAREHOUSE_NAME"), false);
}

ResultSet allWarehouseMetering(Context& context)
{
    return meteringByHour(context, charges(context), {}, true);
}

ResultSet dailyMetering(Context& context)
{
    using Day = std::pair<Instant, schedule::DayBill>;
    const history::Charges found = charges(context);
    const auto days = schedule::billByDay(found, setting(context, settings::servicesRate));
    const auto describe = [](std::string_view service, const Day& day) {
        const schedule::DayBill& bill = day.second;
        return Fields{{"SERVICE_TYPE", service},
                      {"USAGE_DATE", date(day.first)},
                      {"CREDITS_USED_COMPUTE", credits(bill.compute)},
                      {"CREDITS_USED_CLOUD_SERVICES", credits(bill.servicesUsed)},
                      {"CREDITS_USED", credits(bill.compute + bill.servicesUsed)},
                      {"CREDITS_ADJUSTMENT_CLOUD_SERVICES",
                       credits(bill.servicesBilled() - bill.servicesUsed)},
                      {"CREDITS_BILLED", credits(bill.compute + bill.servicesBilled())},
                      basis()};
    };
    ResultSet result = withColumnsOf(describe("", {}));
    for (const auto& day : days)
        addRow(result, describe("WAREHOUSE_METERING", day));
    std::map<std::pair<std::string, Instant>, schedule::DayBill> others;
    const auto add = [&](const std::string& service, Instant hour, double amount) {
        others[{service, std::chrono::floor<std::chrono::days>(hour)}].compute += amount;
    };
    for (const PipeCharge& charge : pipeCharges(context))
        add("PIPE", charge.usage.hour, charge.credits);
    history::PayerNames payers = context.workspace.history().costs().payers();
    for (const auto& [key, charge] : found) {
        if (key.warehouse == history::serverless)
            add(payers[key.payer].kind == catalog::Kind::MaterializedView
                    ? "MATERIALIZED_VIEW"
                    : "SERVERLESS_" + upper(kindName(payers[key.payer].kind)),
                key.hour, charge.busy);
    }
    for (const auto& [key, bill] : others)
        addRow(result, describe(key.first, {key.second, bill}));
    return result;
}

ResultSet storageUsage(Context& context)
{
    const double price = setting(context, settings::storagePrice);
    return tabulate(storedByDay(context), [&](const StoredDay& day) {
        return Fields{{"USAGE_DATE", date(day.first)},
                      {"STORAGE_BYTES", day.second.tables},
                      {"STAGE_BYTES", day.second.stages},
                      {"FAILSAFE_BYTES", day.second.failSafe},
                      {"ESTIMATED_COST", money(storageCost(day, price))},
                      basis()};
    });
}

ResultSet costs(Context& context, const Arguments& arguments)
{
    const Instant since = arguments.time("SINCE").value_or(Instant());
    const auto bills =
        schedule::billByPayer(charges(context, std::chrono::floor<std::chrono::hours>(since)),
                              setting(context, settings::servicesRate));
    std::map<ObjectId, std::string> names;
    for (const auto& version :
         context.workspace.history().graph().find(Instant::min(), Instant::max()))
        names[version.table] = version.name.qualified;
    std::map<ObjectId, std::string> dags = dagNames(context);
    const double price = setting(context, settings::creditPrice);

    const auto describe = [&](std::string_view kind, history::Payer payer,
                              const schedule::PayerBill& bill, double cost) {
        return Fields{{"KIND", kind},
                      {"TABLE_ID", Cell(payer).onlyIf(payer > history::statementsPayer)},
                      {"NAME", nullIfEmpty(names[payer])},
                      {"DAG", nullIfEmpty(dags[payer])},
                      {"BUSY_CREDITS", credits(bill.busy)},
                      {"IDLE_CREDITS", credits(bill.idle)},
                      {"CLOUD_SERVICES_CREDITS", credits(bill.services)},
                      {"ESTIMATED_CREDITS", credits(bill.total())},
                      {"ESTIMATED_COST", money(cost)},
                      basis()};
    };
    ResultSet result = withColumnsOf(describe("", {}, {}, 0));
    const history::PayerNames others = context.workspace.history().costs().payers();
    for (const auto& [payer, bill] : bills) {
        std::string kind(payerKind(payer));
        if (const auto other = others.find(payer); other != others.end()) {
            kind = definitions::kindCode(other->second.kind);
            names[payer] = other->second.qualified;
        }
        addRow(result, describe(kind, payer, bill, bill.total() * price));
    }

    for (const auto& [pipe, charge] : chargesByPipe(context, since)) {
        names[pipe] = charge.usage.qualifiedName;
        addRow(result, describe("PIPE", pipe, {.busy = charge.credits}, charge.credits * price));
    }

    const double storagePrice = setting(context, settings::storagePrice);
    double stored = 0;
    for (const StoredDay& day : storedByDay(context))
        stored += day.first + 24h > since ? storageCost(day, storagePrice) : 0;
    addRow(result, describe("STORAGE", history::noPayer, {}, stored));
    return result;
}

} // namespace freshet::session::views
