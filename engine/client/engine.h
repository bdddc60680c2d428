// A workspace's engine, wherever it runs: in this program if the workspace is free, and otherwise
// in the window or server that has it open.
#pragma once

#include "engine/client/local_engine.h"
#include "engine/server/options.h"

namespace freshet::client {

[[nodiscard]] bool isWorkspace(const std::filesystem::path& folder);
// Whether the last Engine that owned the workspace had a simulated clock.
[[nodiscard]] bool isSimulated(const std::filesystem::path& workspace);
// The simulated start that an Engine takes from `options`, if any. A workspace keeps its simulated
// clock unless told otherwise, since a leap to the present ends its Time Travel and its streams.
[[nodiscard]] std::optional<Instant> startOf(const EngineOptions& options);

// Copies share one engine, and are safe on several threads.
class Engine {
public:
    // Raises SqlError as LocalEngine does, unless the owner takes guests.
    explicit Engine(const EngineOptions& options);

    [[nodiscard]] std::unique_ptr<Connection> connect() const;
    [[nodiscard]] bool isOwner() const;

    // Takes the user's other programs as guests from now on, if this one is the owner.
    void host() const;

    // Starts the server for drivers, in place of any that runs. Raises SqlError if it cannot.
    void listen(const server::Options& options) const;
    void stopListening() const;
    [[nodiscard]] std::optional<std::string> address() const; // While it listens.
    // Empty when FRESHET_TOKEN gives the token.
    [[nodiscard]] std::filesystem::path tokenFile() const;
    // As the last listen() left them, in this run or an earlier one. None for a guest.
    [[nodiscard]] std::vector<std::filesystem::path> allowedFolders() const;

private:
    struct Parts;
    std::shared_ptr<Parts> m_parts;
};

} // namespace freshet::client
