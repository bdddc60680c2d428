// The files in a workspace's secrets/ folder, which only their owner can read.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace freshet::load {

[[nodiscard]] std::filesystem::path privateFolder(const std::filesystem::path& workspace);
// It is whole and on the disk when this returns.
void writePrivateFile(const std::filesystem::path& workspace, const std::string& name,
                      const std::string& text);
[[nodiscard]] std::optional<std::string> readPrivateFile(const std::filesystem::path& workspace,
                                                         const std::string& name);

// 256 bits from the system's generator, in hexadecimal.
[[nodiscard]] std::string newSecret();
// In a time that tells nothing of either.
[[nodiscard]] bool isSameSecret(const std::string& a, const std::string& b);

} // namespace freshet::load
