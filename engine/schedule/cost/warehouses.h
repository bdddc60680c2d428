// The state and the bill of every warehouse. None does any work here: they only count it.
#pragma once

#include "engine/catalog/catalog.h"
#include "engine/schedule/cost/meter.h"

#include <mutex>

namespace freshet::schedule {

// Safe on several threads.
class Warehouses {
public:
    // The warehouse is busy, and the time is put down to one payer, for as long as this lives.
    using Use = std::unique_ptr<Warehouses, std::function<void(Warehouses*)>>;

    struct Activity {
        bool running = false;
        int statements = 0;
        std::optional<Instant> resumedOn;
    };

    Warehouses(history::CostLog& log, const Clock& clock);
    ~Warehouses();

    // Takes up changes of size and of auto-suspend, and stops what has been dropped.
    void follow(const catalog::Catalog& catalog);

    // Puts on record what has been billed so far.
    void flush();

    // Resumes the warehouse, or raises if that takes ALTER WAREHOUSE ... RESUME.
    [[nodiscard]] Use use(const catalog::Object& warehouse, history::Payer payer);
    // Work that Snowflake does without a warehouse. `warehouse` may be 0.
    void addServices(ObjectId warehouse, history::Payer payer, Duration elapsed);
    void addServerless(history::Payer payer, double credits);
    void namePayer(history::Payer payer, const history::PayerName& name);

    // Each returns false if the warehouse was so already.
    bool resume(const catalog::Object& warehouse);
    bool suspend(const catalog::Object& warehouse);
    [[nodiscard]] Activity activity(ObjectId warehouse);

    // Up to this moment, for the hours that begin from `from` to before `to`.
    [[nodiscard]] history::Charges charges(Instant from, Instant to);
    // Dropped ones too.
    [[nodiscard]] std::map<ObjectId, std::string> names();

private:
    [[nodiscard]] Meter& meterOf(const catalog::Object& warehouse);
    void saveSoon();
    void save();

    history::CostLog& m_log;
    const Clock& m_clock;

    std::mutex m_mutex;
    history::Charges m_unsaved;
    std::map<ObjectId, Meter> m_meters;
    history::PayerNames m_named;
    Stopwatch m_sinceSaved;
};

} // namespace freshet::schedule
