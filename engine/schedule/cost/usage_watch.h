// Samples what cost estimates need from the store: when tables change, and how much is stored.
#pragma once

#include "engine/catalog/store.h"
#include "engine/history/cost_log.h"
#include "engine/schedule/cost/table_storage.h"

namespace freshet::schedule {

// Safe on several threads.
class UsageWatch {
public:
    UsageWatch(catalog::Store& store, history::CostLog& log);

    // Records the ordinary tables that commits have changed since the last call.
    void noteChanges();
    // Records what tables and internal stages hold, and gives each table's part.
    std::map<ObjectId, TableBytes> noteStorage();
    // Before the first noteStorage().
    void countStagesIn(std::filesystem::path folder);

private:
    // It stands for the rest of its day, unless the table changes.
    struct Measure {
        std::weak_ptr<const catalog::Object> table;
        storage::Version version = 0;
        std::optional<Instant> dropped;
        std::chrono::sys_days day;
        TableBytes bytes;
    };

    catalog::Store& m_store;
    history::CostLog& m_log;
    std::mutex m_mutex;
    std::shared_ptr<const catalog::TableStates> m_seen;

    std::mutex m_measuring; // Guards the rest.
    std::filesystem::path m_stages;
    std::map<ObjectId, Measure> m_measures;
};

} // namespace freshet::schedule
