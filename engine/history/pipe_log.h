// What pipes have loaded, hour by hour, and the pipes that are no more. Both are kept for a year.
#pragma once

#include "engine/catalog/object.h"

namespace freshet::history {

class File;
struct Limits;

struct PipeUsage {
    Instant hour;
    ObjectId pipe{};
    std::string name;
    std::string qualifiedName;
    std::int64_t files = 0;
    std::int64_t bytes = 0;       // As stored.
    std::int64_t billedBytes = 0; // Text counts uncompressed.
    Duration work{};
};

// A pipe, with what it needs of its containers.
struct PipeRecord {
    catalog::Object pipe{.detail = catalog::Pipe{}};
    std::string schema;
    ObjectId databaseId{};
    std::string database;
};

class PipeLog {
public:
    explicit PipeLog(File& file) : m_file(file) {}

    // Adds to its hour.
    void record(const PipeUsage& usage);
    // By hour, from the one that holds `from`.
    [[nodiscard]] std::vector<PipeUsage> usage(Instant from) const;

    void recordDropped(const PipeRecord& record);
    [[nodiscard]] std::vector<PipeRecord> dropped() const;

    void trim(Instant now, const Limits& limits);

private:
    File& m_file;
};

} // namespace freshet::history
