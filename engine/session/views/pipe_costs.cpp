#include "engine/session/views/pipe_costs.h"

#include "engine/history/history.h"
#include "engine/history/setting.h"
#include "engine/session/loading/pipe_status.h"
#include "engine/session/views/estimates.h"
#include "engine/session/views/loading.h"

#include <utility>

namespace freshet::session::views {
namespace {

using namespace std::chrono_literals;
namespace settings = history::settings;

using Hours = std::chrono::duration<double, std::chrono::hours::period>;

constexpr double gigabyte = 1024.0 * 1024 * 1024;

// A pipe goes with its schema or its database.
std::vector<history::PipeRecord> pipesIn(const catalog::Catalog& catalog)
{
    std::vector<history::PipeRecord> records;
    for (const auto& [id, object] : catalog.objects()) {
        const auto schema = object->as<catalog::Pipe>() ? catalog.get(object->parent) : nullptr;
        const auto database = schema ? catalog.get(schema->parent) : nullptr;
        if (!database)
            continue;
        records.push_back({*object, schema->name, database->id, database->name});
        for (const catalog::ObjectPtr& container : {schema, database}) {
            if (!records.back().pipe.droppedOn)
                records.back().pipe.droppedOn = container->droppedOn;
        }
    }
    return records;
}

Fields describePipe(const history::PipeRecord& record)
{
    const catalog::Object& object = record.pipe;
    const auto& pipe = std::get<catalog::Pipe>(object.detail);
    return {
        {"PIPE_ID", object.id},
        {"PIPE_NAME", object.name},
        {"PIPE_SCHEMA_ID", object.parent},
        {"PIPE_SCHEMA", record.schema},
        {"PIPE_CATALOG_ID", record.databaseId},
        {"PIPE_CATALOG", record.database},
        {"IS_AUTOINGEST_ENABLED", pipe.autoIngest ? "YES" : "NO"},
        {"NOTIFICATION_CHANNEL_NAME", nullIfEmpty(loading::channelOf(pipe))},
        {"PIPE_OWNER", Cell(object.owner).onlyIf(!object.droppedOn)},
        {"DEFINITION", pipe.copy},
        {"CREATED", object.createdOn},
        {"LAST_ALTERED", object.droppedOn.value_or(object.alteredOn.value_or(object.createdOn))},
        {"COMMENT", nullIfEmpty(object.comment)},
        {"PATTERN", nullIfEmpty(loading::patternOf(pipe))},
        {"DELETED", object.droppedOn},
        {"OWNER_ROLE_TYPE", Cell("ROLE").onlyIf(!object.droppedOn)}};
}

Fields describeUsage(const PipeCharge& charge)
{
    const history::PipeUsage& usage = charge.usage;
    return {{"PIPE_ID", usage.pipe},
            {"PIPE_NAME", usage.name},
            {"START_TIME", usage.hour},
            {"END_TIME", Instant(usage.hour + 1h)},
            {"CREDITS_USED", credits(charge.credits)},
            {"BYTES_INSERTED", usage.bytes},
            {"FILES_INSERTED", usage.files},
            {"BYTES_BILLED", usage.billedBytes},
            basis()};
}

} // namespace

PipeCharge& PipeCharge::operator+=(const PipeCharge& other)
{
    const history::PipeUsage before = std::exchange(usage, other.usage);
    usage.files += before.files;
    usage.bytes += before.bytes;
    usage.billedBytes += before.billedBytes;
    usage.work += before.work;
    bySize += other.bySize;
    forFiles += other.forFiles;
    forCompute += other.forCompute;
    credits += other.credits;
    return *this;
}

std::vector<PipeCharge> pipeCharges(const Context& context, Instant since)
{
    const history::History& history = context.workspace.history();
    const double perGigabyte = history.setting(settings::pipeCreditsPerGigabyte);
    const double perFile = history.setting(settings::pipeCreditsPerThousandFiles) / 1000;
    const double perHour = history.setting(settings::pipeCreditsPerHour);
    const bool former = history.setting(settings::pipeFormerPrice) != 0;
    std::vector<PipeCharge> charges;
    for (const history::PipeUsage& usage : history.pipes().usage(since)) {
        PipeCharge charge{usage, static_cast<double>(usage.billedBytes) / gigabyte * perGigabyte,
                          static_cast<double>(usage.files) * perFile,
                          Hours(usage.work).count() * perHour};
        charge.credits = former ? charge.forFiles + charge.forCompute : charge.bySize;
        charges.push_back(std::move(charge));
    }
    return charges;
}

std::map<ObjectId, PipeCharge> chargesByPipe(const Context& context, Instant since)
{
    std::map<ObjectId, PipeCharge> totals;
    for (const PipeCharge& charge : pipeCharges(context, since))
        totals[charge.usage.pipe] += charge;
    return totals;
}

void recordDroppedPipes(const catalog::Catalog& catalog, history::PipeLog& log)
{
    for (const history::PipeRecord& record : pipesIn(catalog)) {
        if (record.pipe.droppedOn)
            log.recordDropped(record);
    }
}

ResultSet allPipes(Context& context)
{
    std::vector<history::PipeRecord> records = pipesIn(context.catalog());
    for (history::PipeRecord& record : context.workspace.history().pipes().dropped()) {
        if (!context.catalog().get(record.pipe.id))
            records.push_back(std::move(record));
    }
    return tabulate(records, describePipe);
}

ResultSet allPipeUsage(Context& context)
{
    return tabulate(pipeCharges(context), describeUsage);
}

ResultSet pipeUsage(Context& context, const Arguments& arguments)
{
    const Instant to = arguments.time("DATE_RANGE_END").value_or(context.now);
    const catalog::ObjectPtr only =
        arguments.has("PIPE_NAME") ? arguments.object(context, "PIPE_NAME", catalog::Kind::Pipe)
                                   : nullptr;
    std::vector<PipeCharge> charges =
        pipeCharges(context, arguments.time("DATE_RANGE_START").value_or(to - 10min));
    std::erase_if(charges, [&](const PipeCharge& charge) {
        return charge.usage.hour > to || (only && charge.usage.pipe != only->id);
    });
    return tabulate(charges, describeUsage);
}

ResultSet pipeCosts(Context& context, const Arguments& arguments)
{
    using Day = std::pair<std::pair<Instant, ObjectId>, PipeCharge>;
    std::map<Day::first_type, PipeCharge> days;
    for (const PipeCharge& charge : pipeCharges(
             context, arguments.time("SINCE").value_or(context.now - std::chrono::days(30))))
        days[{std::chrono::floor<std::chrono::days>(charge.usage.hour), charge.usage.pipe}] +=
            charge;
    const double price = context.workspace.history().setting(settings::creditPrice);
    return tabulate(std::vector<Day>(days.begin(), days.end()), [&](const Day& day) {
        const PipeCharge& charge = day.second;
        return Fields{{"DAY", day.first.first},
                      {"PIPE_ID", charge.usage.pipe},
                      {"NAME", charge.usage.qualifiedName},
                      {"FILES", charge.usage.files},
                      {"BYTES_BILLED", charge.usage.billedBytes},
                      {"CREDITS", credits(charge.credits)},
                      {"COST", money(charge.credits * price)},
                      {"CREDITS_PER_GB_MODEL", credits(charge.bySize)},
                      {"CREDITS_PER_FILE_MODEL", credits(charge.forFiles + charge.forCompute)},
                      basis()};
    });
}

} // namespace freshet::session::views
