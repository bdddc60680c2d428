// For Linux and macOS.
#include "app/platform.h"

#include <histedit.h>
#include <langinfo.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <QtGlobal>

#include <atomic>
#include <clocale>
#include <csignal>
#include <cwchar>
#include <system_error>

namespace freshet::app::platform {
namespace {

constexpr int historyLength = 1000;

std::atomic<bool> interruptSeen = false;
std::atomic<bool> terminationSeen = false;
int interruptScopes = 0;

// Without SA_RESTART, so that Ctrl-C ends a wait for the keyboard.
void handle(int signal, void (*handler)(int))
{
    struct sigaction action {};
    action.sa_handler = handler;
    sigaction(signal, &action, nullptr);
}

void noteInterrupt(int signal)
{
    if (interruptSeen.exchange(true)) {
        handle(signal, SIG_DFL);
        raise(signal);
    }
}

} // namespace

void useUtf8()
{
    // NOLINTBEGIN(concurrency-mt-unsafe): there is one thread yet.
    for (const char* name : {"", "C.UTF-8", "en_US.UTF-8"}) { // Older macOS has only the last.
        if (std::setlocale(LC_CTYPE, name) && std::string_view(nl_langinfo(CODESET)) == "UTF-8")
            return;
    }
    // NOLINTEND(concurrency-mt-unsafe)
}

bool hasDisplay()
{
#ifdef Q_OS_MACOS
    return true;
#else
    return !qEnvironmentVariableIsEmpty("DISPLAY") ||
           !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#endif
}

bool isTerminal(Stream stream)
{
    return isatty(stream == Stream::Input    ? STDIN_FILENO
                  : stream == Stream::Output ? STDOUT_FILENO
                                             : STDERR_FILENO) != 0;
}

std::optional<std::size_t> terminalWidth()
{
    winsize size{};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col == 0)
        return {};
    return size.ws_col;
}

std::size_t characterWidth(char32_t character)
{
    const int width = wcwidth(static_cast<wchar_t>(character));
    return width < 0 ? 1 : width;
}

std::string readInput()
{
    char buffer[1 << 16];
    while (true) {
        const ssize_t count = ::read(STDIN_FILENO, buffer, sizeof buffer);
        if (count >= 0)
            return {buffer, static_cast<std::size_t>(count)};
        if (errno != EINTR)
            throw std::system_error(errno, std::generic_category(), "cannot read standard input");
    }
}

InterruptScope::InterruptScope()
{
    interruptSeen = false;
    if (interruptScopes++ == 0)
        handle(SIGINT, noteInterrupt);
}

InterruptScope::~InterruptScope()
{
    if (--interruptScopes == 0)
        handle(SIGINT, SIG_DFL);
}

bool InterruptScope::interrupted()
{
    return interruptSeen || terminationSeen;
}

void treatTerminationAsInterrupt()
{
    for (const int signal : {SIGTERM, SIGHUP}) {
        struct sigaction inherited {};
        sigaction(signal, nullptr, &inherited);
        if (inherited.sa_handler != SIG_IGN) // As under nohup.
            handle(signal, [](int) { terminationSeen = true; });
    }
}

struct LineEditor::State {
    std::filesystem::path historyFile;
    std::string prompt;
    std::unique_ptr<History, decltype(&history_end)> entries{history_init(), history_end};
    // The prompt goes to standard error, so that results can be redirected alone.
    std::unique_ptr<EditLine, decltype(&el_end)> editor{el_init("freshet", stdin, stderr, stderr),
                                                        el_end};
    HistEvent event{};

    static char* promptOf(EditLine* editor)
    {
        State* state = nullptr;
        el_get(editor, EL_CLIENTDATA, &state);
        return state->prompt.data();
    }
};

LineEditor::LineEditor(const std::filesystem::path& historyFile) : m_state(new State{historyFile})
{
    History* entries = m_state->entries.get();
    history(entries, &m_state->event, H_SETSIZE, historyLength);
    history(entries, &m_state->event, H_SETUNIQUE, 1);
    history(entries, &m_state->event, H_LOAD, historyFile.c_str());

    EditLine* editor = m_state->editor.get();
    el_set(editor, EL_CLIENTDATA, m_state.get());
    el_set(editor, EL_PROMPT, &State::promptOf);
    el_set(editor, EL_EDITOR, "emacs");
    el_set(editor, EL_SIGNAL, 1);
    el_set(editor, EL_HIST, history, entries);
    el_set(editor, EL_BIND, "^R", "em-inc-search-prev", nullptr);
    el_set(editor, EL_BIND, "^W", "ed-delete-prev-word", nullptr);
    el_set(editor, EL_BIND, "^I", "ed-insert", nullptr); // Pasted SQL keeps its tabs.
    el_source(editor, nullptr);
}

LineEditor::~LineEditor() = default;

LineEditor::Input LineEditor::read(std::string_view prompt)
{
    m_state->prompt = prompt;
    const InterruptScope scope;
    int length = 0;
    if (const char* line = el_gets(m_state->editor.get(), &length))
        return {Outcome::Line, line};
    return {InterruptScope::interrupted() ? Outcome::Interrupted : Outcome::Ended};
}

void LineEditor::remember(std::string_view entry)
{
    history(m_state->entries.get(), &m_state->event, H_ENTER, std::string(entry).c_str());
    history(m_state->entries.get(), &m_state->event, H_SAVE, m_state->historyFile.c_str());
}

} // namespace freshet::app::platform
