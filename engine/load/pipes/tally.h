// What a pipe has loaded lately, summed up so that asking costs nothing.
#pragma once

#include "engine/load/copy/file_load.h"

#include <deque>

namespace freshet::load {

class Tally {
public:
    struct Event {
        std::string key;
        Instant time;
        std::string error;
    };
    struct Summary {
        std::int64_t loadedFiles = 0;
        std::int64_t failedFiles = 0;
        std::int64_t rows = 0;
        std::optional<Event> lastLoad;
        std::optional<Event> lastError; // A skipped or partly loaded file has one too.
    };

    // In order of time.
    void add(Instant time, const FileLoad& load);
    // Over as long as a pipe remembers.
    [[nodiscard]] Summary summary(Instant now) const;

private:
    struct Hour {
        Instant start;
        std::int64_t loadedFiles = 0;
        std::int64_t failedFiles = 0;
        std::int64_t rows = 0;
    };

    std::deque<Hour> m_hours;
    std::optional<Event> m_lastLoad;
    std::optional<Event> m_lastError;
};

} // namespace freshet::load
