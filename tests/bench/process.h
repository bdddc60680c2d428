// What this process uses, as Linux tells it.
#pragma once

#include <cstdint>

namespace freshet::bench {

// In bytes. The peak is since the last reset.
[[nodiscard]] double residentMemory();
[[nodiscard]] double peakMemory();
void resetPeakMemory();

[[nodiscard]] std::int64_t threadCount();
[[nodiscard]] std::int64_t openFileCount();
// Of all threads, in seconds.
[[nodiscard]] double processorTime();

} // namespace freshet::bench
