// FRESHET_COST_HISTORY: the bill, and the work behind it, by period and by table, DAG or warehouse.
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
#include "engine/session/views/table_status.h"

#include <algorithm>

namespace freshet::session::views {
namespace {

using namespace std::chrono_literals;
using history::Payer;

constexpr Payer storagePayer{-2}; // What is stored outside dynamic tables and materialized views.
constexpr std::chrono::days longestPeriod(3650);

enum class Grouping { None, Table, Dag, Warehouse };

Grouping groupingOf(const Arguments& arguments)
{
    const auto word = arguments.text("GROUP_BY");
    if (!word && arguments.has("GROUP_ID"))
        throw arguments.error("GROUP_ID", "needs GROUP_BY");
    if (!word)
        return Grouping::None;
    for (const auto& [name, grouping] : {std::pair("TABLE", Grouping::Table),
                                         {"DAG", Grouping::Dag},
                                         {"WAREHOUSE", Grouping::Warehouse}}) {
        if (equalsIgnoringCase(*word, name))
            return grouping;
    }
    throw arguments.error("GROUP_BY", "must be 'TABLE', 'DAG' or 'WAREHOUSE'");
}

// History has each day's total, which is shared out as it is today.
std::map<Payer, double> storageShares(const Context& context, std::int64_t stageBytes)
{
    std::map<Payer, double> shares;
    double rest = 1;
    const auto tables = context.workspace.scheduler().usage().noteStorage();
    auto held = static_cast<double>(stageBytes);
    for (const auto& [id, bytes] : tables)
        held += static_cast<double>(bytes.total());
    for (const auto& [id, bytes] : tables) {
        const catalog::ObjectPtr table = context.catalog().get(id);
        if (table && table->kind() != catalog::Kind::Table && context.catalog().isLive(id))
            rest -= shares[id] = static_cast<double>(bytes.total()) / std::max(held, 1.0);
    }
    shares[storagePayer] = rest;
    return shares;
}

struct Line {
    Instant start;
    ObjectId group{};
    double busy = 0; // Credits, like the next two.
    double idle = 0;
    double services = 0;
    double storageCost = 0;
    double bytes = 0; // At the period's end.
    history::Work work;
};

class Ledger {
public:
    Ledger(Context& context, const Arguments& arguments)
        : m_context(context), m_history(context.workspace.history()),
          m_since(std::chrono::floor<std::chrono::hours>(
              arguments.time("SINCE").value_or(context.now - informationSchemaReach))),
          m_grouping(groupingOf(arguments)), m_only(arguments.id("GROUP_ID")),
          m_warehouses(context.workspace.scheduler().warehouses().names())
    {
        const auto seconds = arguments.integer("PERIOD_SEC", 60, longestPeriod / 1s);
        m_period = seconds ? *seconds * 1s : std::chrono::abs(context.now - m_since) + 1h;
        if (m_grouping != Grouping::Dag)
            return;
        m_dagNames = dagNames(context);
        std::map<std::string, ObjectId> firsts;
        for (const auto& [table, name] : m_dagNames)
            m_dags[table] = firsts.emplace(name, table).first->second;
    }

    void addCharges()
    {
        // Cloud services are billed by the day, so the first day is read whole.
        const history::Charges charges = m_context.workspace.scheduler().warehouses().charges(
            std::chrono::floor<std::chrono::days>(m_since), Instant::max());
        const double rate = m_history.setting(history::settings::servicesRate);
        const auto days = schedule::billByDay(charges, rate);
        for (const auto& [key, charge] : charges) {
            // Serverless work stands beside the warehouses, as pipes do.
            Line* line = lineFor(key.hour, key.payer,
                                 key.warehouse == history::serverless ? key.payer : key.warehouse);
            if (!line)
                continue;
            line->busy += charge.busy;
            line->idle += charge.idle;
            const auto& day = days.at(std::chrono::floor<std::chrono::days>(key.hour));
            if (day.servicesUsed > 0) {
                line->services += schedule::servicesCredits(charge, rate) * day.servicesBilled() /
                                  day.servicesUsed;
            }
        }
    }

    void addPipes()
    {
        for (const PipeCharge& charge : pipeCharges(m_context, m_since)) {
            m_pastNames[charge.usage.pipe] = charge.usage.qualifiedName;
            m_pipes.insert(charge.usage.pipe);
            // Needing no warehouse, each pipe stands beside them.
            if (Line* line = lineFor(charge.usage.hour, charge.usage.pipe, charge.usage.pipe))
                line->busy += charge.credits;
        }
    }

    void addStorage()
    {
        const double price = m_history.setting(history::settings::storagePrice);
        const std::vector<StoredDay> days = storedByDay(m_context);
        const std::map<Payer, double> shares =
            m_grouping == Grouping::Table || m_grouping == Grouping::Dag
                ? storageShares(m_context, days.empty() ? 0 : days.back().second.stages)
                : std::map<Payer, double>{{storagePayer, 1}};
        std::map<Instant, std::pair<double, double>> periods; // Cost, and the last size.
        for (const StoredDay& day : days) {
            for (Instant hour = std::max(day.first, m_since);
                 hour < day.first + 24h && hour <= m_context.now; hour += 1h) {
                auto& [cost, bytes] = periods[periodOf(hour)];
                cost += storageCost(day, price) / 24;
                bytes = static_cast<double>(day.second.total());
            }
        }
        for (const auto& [start, stored] : periods) {
            for (const auto& [payer, share] : shares) {
                if (Line* line = lineFor(start, payer, storagePayer)) {
                    line->storageCost += stored.first * share;
                    line->bytes += stored.second * share;
                }
            }
        }
    }

    void addWork()
    {
        std::map<std::string, ObjectId> warehouses;
        for (const auto& [id, name] : m_warehouses)
            warehouses[name] = id;
        const auto table = m_grouping == Grouping::Table ? m_only : std::nullopt;
        for (const history::Work& work : m_history.runs().work(table, m_since, m_period)) {
            Line* line = lineFor(work.periodStart, work.table, warehouses[work.warehouse]);
            if (!line)
                continue;
            line->work.refreshes += work.refreshes;
            line->work.incremental += work.incremental;
            line->work.full += work.full;
            line->work.failed += work.failed;
            line->work.rowsRead += work.rowsRead;
        }
    }

    [[nodiscard]] ResultSet result()
    {
        if (m_grouping != Grouping::None && !m_only) {
            for (const auto& version : m_history.graph().find(m_since, Instant::max()))
                m_pastNames[version.table] = version.name.qualified;
        }
        const double price = m_history.setting(history::settings::creditPrice);
        ResultSet result = withColumnsOf(describe({}, price));
        for (const auto& [key, line] : m_lines)
            addRow(result, describe(line, price));
        return result;
    }

private:
    [[nodiscard]] Instant periodOf(Instant time) const
    {
        return time - (time - m_since) % m_period;
    }

    // Null for what was not asked for.
    [[nodiscard]] Line* lineFor(Instant time, Payer payer, ObjectId warehouse)
    {
        const auto dag = m_dags.find(payer);
        const ObjectId group = m_grouping == Grouping::None        ? ObjectId{}
                               : m_grouping == Grouping::Warehouse ? warehouse
                               : dag != m_dags.end()               ? dag->second
                                                                   : payer;
        if (time < m_since || (m_only && group != *m_only))
            return nullptr;
        const Instant start = periodOf(time);
        return &m_lines.try_emplace({start, group}, Line{start, group}).first->second;
    }

    [[nodiscard]] std::pair<std::string, std::string> kindAndName(ObjectId group)
    {
        if (m_grouping == Grouping::None)
            return {"TOTAL", {}};
        if (group == storagePayer)
            return {"STORAGE", {}};
        if (m_pipes.contains(group))
            return {"PIPE", m_pastNames[group]};
        if (const auto payer = m_payers.find(group); payer != m_payers.end())
            return {definitions::kindCode(payer->second.kind), payer->second.qualified};
        if (m_grouping == Grouping::Warehouse)
            return {group == ObjectId{} ? "CLOUD_SERVICES" : "WAREHOUSE", m_warehouses[group]};
        if (m_dags.contains(group))
            return {"DAG", m_dagNames[group]};
        const catalog::Catalog& catalog = m_context.catalog();
        if (const auto object = group > history::statementsPayer ? catalog.get(group) : nullptr)
            return {definitions::kindCode(object->kind()), catalog.qualifiedName(*object)};
        return {std::string(payerKind(group)), m_pastNames[group]};
    }

    [[nodiscard]] Fields describe(const Line& line, double price)
    {
        const auto [kind, name] = kindAndName(line.group);
        return {{"PERIOD_START", line.start},
                {"GROUP_ID", Cell(line.group).onlyIf(m_grouping != Grouping::None)},
                {"KIND", kind},
                {"NAME", nullIfEmpty(name)},
                {"ESTIMATED_CREDITS", line.busy + line.idle + line.services},
                {"COMPUTE_COST", (line.busy + line.idle) * price},
                {"IDLE_COST", line.idle * price},
                {"CLOUD_SERVICES_COST", line.services * price},
                {"STORAGE_COST", line.storageCost},
                {"STORAGE_BYTES", static_cast<std::int64_t>(line.bytes)},
                {"REFRESHES", line.work.refreshes},
                {"INCREMENTAL_MS", realMilliseconds(line.work.incremental)},
                {"FULL_MS", realMilliseconds(line.work.full)},
                {"FAILED_MS", realMilliseconds(line.work.failed)},
                {"ROWS_READ", line.work.rowsRead},
                basis()};
    }

    Context& m_context;
    history::History& m_history;
    Instant m_since;
    Duration m_period{};
    Grouping m_grouping;
    std::optional<ObjectId> m_only;
    std::map<ObjectId, std::string> m_warehouses;
    std::map<ObjectId, ObjectId> m_dags; // A DAG's id is that of its oldest table.
    std::map<ObjectId, std::string> m_dagNames;
    std::map<ObjectId, std::string> m_pastNames;
    history::PayerNames m_payers = m_history.costs().payers();
    std::set<ObjectId> m_pipes;
    std::map<std::pair<Instant, ObjectId>, Line> m_lines;
};

} // namespace

ResultSet costHistory(Context& context, const Arguments& arguments)
{
    Ledger ledger(context, arguments);
    ledger.addCharges();
    ledger.addPipes();
    ledger.addStorage();
    ledger.addWork();
    return ledger.result();
}

} // namespace freshet::session::views
