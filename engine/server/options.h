// How a server is set up. docs/server.md explains each.
#pragma once

#include <chrono>
#include <filesystem>
#include <string>
#include <vector>

namespace freshet::server {

inline constexpr int defaultPort = 8085;

struct Limits {
    static constexpr std::size_t megabyte = std::size_t{1} << 20;

    std::size_t loginBytes = megabyte / 16; // All that is read before the token is known.
    std::size_t bodyBytes = 64 * megabyte;  // Uncompressed.
    std::int64_t fileBytes = std::int64_t{5} << 30;
    std::size_t resultBytes = 512 * megabyte;
    std::size_t keptBytes = 1024 * megabyte; // Of all results, past which the oldest go.
    std::size_t keptQueries = 10'000;
    std::size_t sessions = 256;
    std::size_t waitingQueries = 1000; // In one session.
    std::chrono::milliseconds idleTime = std::chrono::hours(4);
    // After this a driver is told to ask again for a result, before its own timeout strikes.
    std::chrono::milliseconds patience = std::chrono::seconds(30);
};

struct Options {
    int port = defaultPort; // 0 takes any that is free.
    std::vector<std::filesystem::path> allowedFolders;
    std::string address = "127.0.0.1";
    std::vector<std::string> hostNames; // By which clients may call it, besides its address.
    std::filesystem::path certificate;  // Both in PEM, or neither.
    std::filesystem::path privateKey;
    Limits limits;
};

} // namespace freshet::server
