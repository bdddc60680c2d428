// The statements on record.
#pragma once

#include "engine/history/query_record.h"

#include <vector>

namespace freshet::history {

class File;
struct Limits;

struct QueryFilter {
    std::optional<Instant> from; // End times, both included.
    std::optional<Instant> to;
    std::optional<std::string> id;
    std::optional<std::int64_t> session;
    std::optional<std::string> user;
    std::optional<std::string> warehouse;
    std::optional<std::int64_t> limit;
};

struct LoggedQuery {
    QueryRecord query;
    Instant end;
};

class QueryLog {
public:
    explicit QueryLog(File& file) : m_file(file) {}

    void record(QueryRecord query, Instant end);
    // Newest first.
    [[nodiscard]] std::vector<LoggedQuery> find(const QueryFilter& filter) const;
    void trim(const Limits& limits);

private:
    File& m_file;
};

} // namespace freshet::history
