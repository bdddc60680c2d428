// What the benchmark's parts share. docs/performance.md describes each part.
#pragma once

#include "tests/support/tpch.h"

#include <functional>

namespace freshet::bench {

[[nodiscard]] double milliseconds(const std::function<void()>& work);
// The median of what `measure` returns for rounds 0, 1...
[[nodiscard]] double median(int rounds, const std::function<double(int)>& measure);
void report(std::string_view what, double baseline, double measured, std::string_view note = {});

// clients.cpp
void clients();

// copy.cpp
void copyLargeFile();

// hybrid.cpp
void hybridReads();

// month.cpp
void simulatedMonth();

// refreshes.cpp
void joinRefreshes();
void latestRow();
void tpchQueries();
void largeScale();

// scale.cpp
void tenTimesTheSize();

// scheduling.cpp
void keptLags();
void simulatedWeek();
void idleEngine();

// streams.cpp
void streamReads();

// overheads.cpp
void overheads();

// pipes.cpp
void pipes();

} // namespace freshet::bench
