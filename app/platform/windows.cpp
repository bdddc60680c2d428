// For Windows 10 version 1903 and later. The manifest in packaging/windows makes UTF-8 the code
// page of the process, so that arguments and file names are UTF-8 as they are elsewhere.
#include "app/platform.h"

#include <QString>

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <array>
#include <atomic>
#include <cstdio>
#include <system_error>

namespace freshet::app::platform {
namespace {

std::atomic<bool> interruptSeen = false;
std::atomic<bool> terminationSeen = false;
int interruptScopes = 0;

HANDLE handleOf(Stream stream)
{
    return GetStdHandle(stream == Stream::Input    ? STD_INPUT_HANDLE
                        : stream == Stream::Output ? STD_OUTPUT_HANDLE
                                                   : STD_ERROR_HANDLE);
}

// Handlers run on threads of their own. Declining an event ends the program.
BOOL WINAPI noteInterrupt(DWORD event)
{
    return event == CTRL_C_EVENT && !interruptSeen.exchange(true);
}

BOOL WINAPI noteTermination(DWORD event)
{
    if (event == CTRL_C_EVENT)
        return FALSE;
    terminationSeen = true;
    // Returning would end the program at once. Windows waits some seconds for main() to finish.
    if (event != CTRL_BREAK_EVENT)
        Sleep(INFINITE);
    return TRUE;
}

// The console outlives the program, so it gets its settings back.
class ConsoleSettings {
public:
    ConsoleSettings()
    {
        SetConsoleOutputCP(CP_UTF8);
        if (GetConsoleMode(m_errors, &m_mode)) // The progress line uses escape sequences.
            SetConsoleMode(m_errors, m_mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
    ~ConsoleSettings()
    {
        std::fflush(nullptr);
        SetConsoleOutputCP(m_codePage);
        SetConsoleMode(m_errors, m_mode);
    }

private:
    UINT m_codePage = GetConsoleOutputCP();
    HANDLE m_errors = handleOf(Stream::Error);
    DWORD m_mode = 0;
};

// A line with its LF, in UTF-16 on the way because a console cannot deliver UTF-8. Empty after
// Ctrl-C, and after the Ctrl-Z or Ctrl-D that stands for the end.
std::string readConsoleLine()
{
    std::wstring line;
    while (!line.ends_with(L'\n')) {
        std::array<wchar_t, 4096> buffer{};
        DWORD count = 0;
        if (!ReadConsoleW(handleOf(Stream::Input), buffer.data(), buffer.size(), &count, nullptr) ||
            count == 0)
            return {};
        line.append(buffer.data(), count);
    }
    if (line.starts_with(L'\x1A') || line.starts_with(L'\x04'))
        return {};
    return QString::fromStdWString(line).remove('\r').toStdString();
}

bool isWide(char32_t character)
{
    constexpr std::array<std::pair<char32_t, char32_t>, 10> blocks{{
        {0x1100, 0x115F},   // Leading Hangul letters
        {0x2E80, 0xA4CF},   // From the CJK radicals to Yi
        {0xAC00, 0xD7A3},   // Hangul syllables
        {0xF900, 0xFAFF},   // Compatibility ideographs
        {0xFE30, 0xFE6F},   // Vertical and small forms
        {0xFF01, 0xFF60},   // Full-width forms
        {0xFFE0, 0xFFE6},   // Full-width signs
        {0x1F300, 0x1F6FF}, // Emoji
        {0x1F900, 0x1FAFF}, // Later emoji
        {0x20000, 0x3FFFD}, // Rare ideographs
    }};
    for (const auto& [first, last] : blocks) {
        if (character >= first && character <= last)
            return true;
    }
    return false;
}

} // namespace

void useUtf8()
{
    static const ConsoleSettings console;
    for (std::FILE* stream : {stdout, stderr}) {
        _setmode(_fileno(stream), _O_BINARY); // The same bytes as on other systems, with no CR.
        // Unbuffered, a character could reach the console a byte at a time, and be garbled.
        std::setvbuf(stream, nullptr, _IOFBF, BUFSIZ);
    }
}

bool hasDisplay()
{
    return true;
}

bool isTerminal(Stream stream)
{
    DWORD mode = 0; // _isatty would take NUL for a terminal.
    return GetConsoleMode(handleOf(stream), &mode) != 0;
}

std::optional<std::size_t> terminalWidth()
{
    CONSOLE_SCREEN_BUFFER_INFO screen{};
    if (!GetConsoleScreenBufferInfo(handleOf(Stream::Output), &screen))
        return {};
    return screen.srWindow.Right - screen.srWindow.Left + 1;
}

std::size_t characterWidth(char32_t character)
{
    const QChar::Category category = QChar::category(character);
    if (category == QChar::Mark_NonSpacing || category == QChar::Mark_Enclosing ||
        category == QChar::Other_Format)
        return 0;
    return isWide(character) ? 2 : 1;
}

std::string readInput()
{
    if (isTerminal(Stream::Input))
        return readConsoleLine();
    std::string bytes(1 << 16, '\0');
    DWORD count = 0;
    do { // A pipe also delivers writes of nothing, and ends with an error.
        if (!ReadFile(handleOf(Stream::Input), bytes.data(), bytes.size(), &count, nullptr)) {
            const DWORD cause = GetLastError();
            if (cause == ERROR_BROKEN_PIPE)
                return {};
            throw std::system_error(static_cast<int>(cause), std::system_category(),
                                    "cannot read standard input");
        }
    } while (count == 0 && GetFileType(handleOf(Stream::Input)) == FILE_TYPE_PIPE);
    bytes.resize(count);
    return bytes;
}

InterruptScope::InterruptScope()
{
    interruptSeen = false;
    if (interruptScopes++ == 0)
        SetConsoleCtrlHandler(noteInterrupt, TRUE);
}

InterruptScope::~InterruptScope()
{
    if (--interruptScopes == 0)
        SetConsoleCtrlHandler(noteInterrupt, FALSE);
}

bool InterruptScope::interrupted()
{
    return interruptSeen || terminationSeen;
}

void treatTerminationAsInterrupt()
{
    SetConsoleCtrlHandler(noteTermination, TRUE);
}

// The console edits lines and keeps their history itself.
struct LineEditor::State {};

LineEditor::LineEditor(const std::filesystem::path&) {}

LineEditor::~LineEditor() = default;

LineEditor::Input LineEditor::read(std::string_view prompt)
{
    const InterruptScope scope;
    std::fwrite(prompt.data(), 1, prompt.size(), stderr);
    std::fflush(stderr);
    if (std::string line = readConsoleLine(); !line.empty())
        return {Outcome::Line, std::move(line)};
    // The read can end before the handler of Ctrl-C has run.
    constexpr DWORD handlerDelayMs = 100;
    Sleep(handlerDelayMs);
    return {InterruptScope::interrupted() ? Outcome::Interrupted : Outcome::Ended};
}

void LineEditor::remember(std::string_view) {}

} // namespace freshet::app::platform
