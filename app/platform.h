// All that Freshet needs from the operating system beyond Qt and the standard library. The folder
// app/platform has a source for each kind of system.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace freshet::app::platform {

// Makes the C library and the console take text as UTF-8. Call it before any thread starts.
void useUtf8();

[[nodiscard]] bool hasDisplay();

enum class Stream : std::uint8_t { Input, Output, Error };

[[nodiscard]] bool isTerminal(Stream stream);
// The columns of standard output, when that is a terminal.
[[nodiscard]] std::optional<std::size_t> terminalWidth();
// The columns that a character takes on a terminal: 0, 1 or 2.
[[nodiscard]] std::size_t characterWidth(char32_t character);

// Whatever standard input holds, as soon as it holds anything. Empty at its end.
[[nodiscard]] std::string readInput();

// While one lives, Ctrl-C is noted instead of ending the program. A second Ctrl-C that comes before
// the next one is made does end it. They may nest, on one thread.
class InterruptScope {
public:
    InterruptScope();
    ~InterruptScope();
    InterruptScope(const InterruptScope&) = delete;
    InterruptScope& operator=(const InterruptScope&) = delete;

    [[nodiscard]] static bool interrupted(); // From any thread.
};

// From now on a request to end, such as SIGTERM or the closing of the terminal, reads as a Ctrl-C
// that stays pressed. Only for what ends at Ctrl-C.
void treatTerminationAsInterrupt();

// Reads lines from the terminal, with editing and a history. But for Windows, it lasts between
// runs.
class LineEditor {
public:
    enum class Outcome : std::uint8_t { Line, Interrupted, Ended };
    struct Input {
        Outcome outcome;
        std::string line; // With its line end.
    };

    explicit LineEditor(const std::filesystem::path& historyFile);
    ~LineEditor();

    [[nodiscard]] Input read(std::string_view prompt);
    void remember(std::string_view entry);

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace freshet::app::platform
