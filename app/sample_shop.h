// The sample: a shop whose SQL is in resources/sample. Its first hour is played on the simulated
// clock, so its history comes from real refreshes.
#pragma once

#include "engine/client/engine.h"

#include <functional>
#include <thread>

class QTemporaryDir;

namespace freshet::app {

struct SampleOptions {
    // Absent, empty, or holding the sample from an earlier run. Without one, a temporary folder.
    std::optional<std::filesystem::path> workspace;
    // With it, the history ends at this time and the clock stays simulated: no more orders come.
    std::optional<Instant> simulatedNow;
};

class SampleShop {
public:
    // Takes a few seconds. Raises SqlError on failure or once `cancelled` says so, and then leaves
    // no half-built shop behind.
    SampleShop(const SampleOptions& options, const std::function<bool()>& cancelled);
    ~SampleShop();

    [[nodiscard]] std::unique_ptr<client::Connection> connect() const
    {
        return m_engine->connect();
    }
    [[nodiscard]] const client::Engine& engine() const { return *m_engine; }

    // Each ends with a refresh that shows its effect, and which for the first one fails.
    [[nodiscard]] static std::vector<std::string> breakScript();
    [[nodiscard]] static std::vector<std::string> mendScript();

private:
    std::unique_ptr<QTemporaryDir> m_temporary;
    std::optional<client::Engine> m_engine;
    std::jthread m_feeder;
};

} // namespace freshet::app
