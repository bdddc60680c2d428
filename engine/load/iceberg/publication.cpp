#include "engine/load/iceberg/publication.h"

#include "engine/storage/duck.h"

#include <QRandomGenerator>
#include <fmt/core.h>

#include <algorithm>
#include <limits>
#include <utility>

namespace freshet::load::iceberg {
namespace {

constexpr std::int64_t batchRows = 250'000;
constexpr double mostDeleted = 0.3;
constexpr std::ptrdiff_t fewestToMerge = 8;
// Every commit writes the whole list of snapshots again.
constexpr std::size_t mostSnapshots = 200;

std::int64_t millisecondsOf(Instant time)
{
    return std::chrono::floor<std::chrono::milliseconds>(time.time_since_epoch()).count();
}

std::int64_t countOf(const Destination& to, const std::string& images)
{
    return asInteger(to.link.query("SELECT count(*) " + images)[0][0]);
}

Batch allRowsOf(storage::Version after, storage::Version upTo)
{
    return {.after = after, .upTo = upTo, .lastRow = std::numeric_limits<std::int64_t>::max()};
}

// One snapshot in the making.
class Step {
public:
    explicit Step(const Destination& to)
        : m_to(to), m_inventory(to.inventory), m_before(to.inventory.batches),
          m_writer(to,
                   static_cast<std::int64_t>(QRandomGenerator::global()->generate64() >> 2U) + 1)
    {
        ++m_inventory.sequence;
    }

    // `lost` of the rows are no longer live. The `added` columns may have filled those that are.
    void revise(std::int64_t lost, const std::vector<int>& added)
    {
        std::string counts = "SELECT count(*), 0";
        for (const int id : added)
            counts += " + count(" + storage::StoredColumn{id}.field() + ")";
        std::vector<Batch>& batches = m_inventory.batches;
        for (auto batch = batches.rbegin(); batch != batches.rend() && (lost > 0 || !added.empty());
             ++batch) {
            const Row row =
                m_to.link.query(counts + " " + imagesSql(m_to.table.id, *batch, m_to.version))[0];
            const std::int64_t live = asInteger(row[0]);
            const bool filled = asInteger(row[1]) > 0;
            lost -= batch->live() - live;
            if (live == batch->live() && !filled)
                continue;
            const bool worn = static_cast<double>(live) <=
                              (1 - mostDeleted) * static_cast<double>(batch->written());
            const auto marked = worn || filled ? std::nullopt : m_writer.withDeletes(*batch);
            *batch = marked ? *marked : live > 0 ? m_writer.write(*batch) : Batch();
        }
        std::erase_if(batches, [](const Batch& batch) { return batch.data.empty(); });
    }

    // In batches of equal size.
    void append(Batch bounds, std::int64_t rows)
    {
        if (rows <= batchRows)
            return m_inventory.batches.push_back(m_writer.write(bounds));
        for (const Row& range : m_to.link.query(fmt::format(
                 R"(SELECT min(id), max(id) FROM (SELECT "$row" AS id, ntile({}) OVER )"
                 R"((ORDER BY "$row") AS part {}) GROUP BY part ORDER BY part)",
                 (rows - 1) / batchRows + 1, imagesSql(m_to.table.id, bounds, m_to.version)))) {
            bounds.firstRow = asInteger(range[0]);
            bounds.lastRow = asInteger(range[1]);
            m_inventory.batches.push_back(m_writer.write(bounds));
        }
    }

    // Nothing comes of a step that changed no file.
    void finish(std::int64_t timeMs, const char* operation)
    {
        std::set<std::string> kept;
        for (const Batch& batch : m_inventory.batches) {
            for (std::string& key : batch.keys())
                kept.insert(std::move(key));
        }
        std::size_t unchanged = 0;
        bool retires = false;
        for (const Batch& batch : m_before) {
            for (const std::string& key : batch.keys()) {
                if (kept.contains(key))
                    ++unchanged;
                else
                    retires |= m_inventory.retired.emplace(key, m_inventory.sequence).second;
            }
        }
        if (retires || unchanged < kept.size())
            addSnapshot(timeMs, operation);
        else
            --m_inventory.sequence;
    }

private:
    void addSnapshot(std::int64_t timeMs, const char* operation)
    {
        WrittenSnapshot snapshot{.manifestList = m_writer.stamp(),
                                 .timeMs = timeMs,
                                 .schema = static_cast<int>(m_inventory.schemas.size() - 1),
                                 .summary = totals()};
        snapshot.summary["operation"] = operation ? operation : operationDone();
        if (!m_inventory.snapshots.empty()) {
            const WrittenSnapshot& parent = m_inventory.snapshots.back();
            snapshot.parent = parent.manifestList.snapshot;
            snapshot.timeMs = std::max(timeMs, parent.timeMs);
            m_inventory.retired[parent.manifestList.key] = m_inventory.sequence;
        }
        snapshot.manifestList.key = m_to.newKey("metadata/", "-snap.avro");
        m_to.put(snapshot.manifestList.key, manifestListText(m_inventory, snapshot));
        m_inventory.snapshots.push_back(std::move(snapshot));
    }

    // By what happened to the files, as Iceberg defines it.
    [[nodiscard]] const char* operationDone() const
    {
        const std::vector<Batch>& after = m_inventory.batches;
        const auto isNew = [&](const Batch& batch) {
            return batch.dataManifest.sequence == m_inventory.sequence;
        };
        const auto isSame = [](const Batch& a, const Batch& b) { return a.keys() == b.keys(); };
        if (std::ranges::none_of(after, isNew))
            return "delete";
        const bool keepsAll = after.size() > m_before.size() &&
                              std::equal(m_before.begin(), m_before.end(), after.begin(), isSame);
        return keepsAll ? "append" : "overwrite";
    }

    [[nodiscard]] std::map<std::string, std::string> totals() const
    {
        std::map<std::string, std::int64_t> sums{{"total-equality-deletes", 0},
                                                 {"total-records", 0}};
        const auto add = [&](const WrittenFile& file, const std::string& files,
                             const std::string& rows) {
            const bool added = file.sequence == m_inventory.sequence;
            for (const auto& [name, amount] : {std::pair{files, std::int64_t{!file.key.empty()}},
                                               {rows, file.rows},
                                               {"files-size", file.bytes}}) {
                sums["total-" + name] += amount;
                if (added)
                    sums["added-" + name] += amount;
            }
        };
        for (const Batch& batch : m_inventory.batches) {
            for (std::size_t i = 0; i < batch.data.size(); ++i) {
                add(batch.data[i], "data-files", "records");
                add(batch.deletes[i], "delete-files", "position-deletes");
            }
        }
        std::map<std::string, std::string> summary;
        for (const auto& [name, sum] : sums)
            summary[name] = std::to_string(sum);
        return summary;
    }

    const Destination& m_to;
    Inventory& m_inventory;
    const std::vector<Batch> m_before;
    BatchWriter m_writer;
};

void followRows(const Destination& to, const catalog::TableState& state,
                const std::vector<int>& addedColumns)
{
    Inventory& inventory = to.inventory;
    const Batch fresh = allRowsOf(inventory.version, state.version);
    const std::int64_t gained =
        fresh.after == fresh.upTo ? 0 : countOf(to, imagesSql(to.table.id, fresh, state.version));
    Step step(to);
    step.revise(inventory.rows() + gained - state.rows, addedColumns);
    if (gained > 0)
        step.append(fresh, gained);
    step.finish(millisecondsOf(state.changedOn), nullptr);
}

// Takes in the last batches for as long as each is at most twice those after it together.
void mergeSmallBatches(const Destination& to)
{
    std::vector<Batch>& batches = to.inventory.batches;
    auto first = batches.end();
    std::int64_t rows = 0;
    for (; first != batches.begin(); --first) {
        const Batch& batch = first[-1];
        const bool shared = first - 1 != batches.begin() && first[-2].after == batch.after;
        if (shared || rows + batch.live() > batchRows || (rows > 0 && batch.live() > 2 * rows))
            break;
        rows += batch.live();
    }
    if (batches.end() - first < fewestToMerge)
        return;
    const Batch merged = allRowsOf(first->after, to.version);
    Step step(to);
    batches.erase(first, batches.end());
    step.append(merged, rows);
    step.finish(0, "replace");
}

std::vector<std::string> expire(Inventory& inventory, Instant horizon)
{
    std::vector<WrittenSnapshot>& snapshots = inventory.snapshots;
    while (snapshots.size() > mostSnapshots || hasExpired(inventory, horizon))
        snapshots.erase(snapshots.begin());
    std::vector<std::string> expired;
    for (const auto& [key, sequence] : inventory.retired) {
        if (!snapshots.empty() && sequence <= snapshots.front().manifestList.sequence)
            expired.push_back(key);
    }
    for (const std::string& key : expired)
        inventory.retired.erase(key);
    return expired;
}

} // namespace

bool isCurrent(const Inventory& inventory, const catalog::Object& table,
               const catalog::TableState& state)
{
    return !inventory.schemas.empty() && inventory.version == state.version &&
           inventory.schemas.back() == schemaText(table);
}

bool hasExpired(const Inventory& inventory, Instant horizon)
{
    return inventory.snapshots.size() > 1 &&
           inventory.snapshots[1].timeMs <= millisecondsOf(horizon);
}

void startOver(Inventory& inventory)
{
    inventory = {.location = inventory.location,
                 .folder = inventory.folder,
                 .uuid = inventory.uuid,
                 .url = inventory.url,
                 .number = inventory.number,
                 .sequence = inventory.sequence};
}

std::vector<std::string> publish(const Destination& to, const catalog::TableState& state,
                                 Instant now, Instant horizon)
{
    Inventory& inventory = to.inventory;
    std::vector<int> partitionColumns;
    const Partitioning partitioning(to.table);
    for (const Partitioning::Field& field : partitioning.fields())
        partitionColumns.push_back(field.source.id);
    if (partitionColumns != inventory.partitionColumns)
        startOver(inventory);
    inventory.partitionColumns = std::move(partitionColumns);
    ++inventory.number;
    // It stays as long as its snapshot or, if it has none, as long as the first.
    if (!inventory.metadataFile.empty())
        inventory.retired[inventory.metadataFile] =
            inventory.sequence + (inventory.snapshots.empty() ? 2 : 1);

    std::vector<int> added;
    const std::vector<int> known = std::exchange(inventory.columns, {});
    for (const catalog::Column& column : to.table.columns) {
        inventory.columns.push_back(column.id);
        if (std::ranges::count(known, column.id) == 0)
            added.push_back(column.id);
    }
    if (std::string schema = schemaText(to.table);
        inventory.schemas.empty() || schema != inventory.schemas.back())
        inventory.schemas.push_back(std::move(schema));

    followRows(to, state, added);
    mergeSmallBatches(to);
    if (inventory.rows() != state.rows) {
        throw SqlError(ErrorCode::MissingRow,
                       fmt::format("internal error: the files would hold {} rows instead of {}",
                                   inventory.rows(), state.rows));
    }
    inventory.version = state.version;
    std::vector<std::string> expired = expire(inventory, horizon);

    const std::string name = to.newKey("", "");
    inventory.metadataFile = "metadata/" + name + ".metadata.json";
    to.put(inventory.metadataFile, metadataText(inventory, to.table, millisecondsOf(now)));
    to.put(versionHint, name);
    return expired;
}

} // namespace freshet::load::iceberg
