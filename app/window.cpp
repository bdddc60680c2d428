#include "app/window.h"

#include "app/platform.h"
#include "app/sample_shop.h"
#include "ui/window/main_window.h"
#include "ui/window/tray.h"

#include <QApplication>
#include <QDir>
#include <QTimer>

namespace freshet::app {
namespace {

namespace fs = std::filesystem;

constexpr std::chrono::milliseconds interruptCheck(250);

ui::Source workspaceSource(const fs::path& folder, std::optional<Instant> simulatedStart)
{
    return {.folder = QDir(folder).absolutePath(),
            .open = [=](const std::stop_token&) -> ui::Connector {
                const client::Engine engine({folder, simulatedStart});
                engine.host();
                return [engine] { return engine.connect(); };
            }};
}

ui::Source sampleSource(const SampleOptions& options)
{
    return {.folder = options.workspace ? QDir(*options.workspace).absolutePath() : QString(),
            .sample = true,
            .open = [options](const std::stop_token& stop) -> ui::Connector {
                const auto cancelled = [&stop] { return stop.stop_requested(); };
                return [shop = std::make_shared<SampleShop>(options, cancelled)] {
                    return shop->connect();
                };
            },
            .breakSample = SampleShop::breakScript(),
            .mendSample = SampleShop::mendScript()};
}

} // namespace

int runWindow(int& argc, char** argv, const WindowOptions& options)
{
    const QApplication application(argc, argv);
    QApplication::setApplicationName("freshet");
    QApplication::setOrganizationName("freshet");
    QApplication::setDesktopFileName("freshet");

    ui::MainWindow window({
        .workspace =
            [](const QString& folder, std::optional<Instant> simulatedStart) {
                return workspaceSource(QDir(folder).filesystemPath(), simulatedStart);
            },
        .sample = [] { return sampleSource({}); },
    });
    const ui::Tray tray(window);
    QApplication::setQuitOnLastWindowClosed(false); // It may only have gone to the tray.
    QObject::connect(&window, &ui::MainWindow::finished, qApp, [] { QApplication::exit(); });
    if (options.sample)
        window.session().open(sampleSource({options.workspace, options.simulatedStart}));
    else if (options.workspace)
        window.session().open(workspaceSource(*options.workspace, options.simulatedStart));
    window.show();

    // Ctrl-C in the terminal closes the workspace properly, and removes a temporary one.
    const platform::InterruptScope interrupts;
    platform::treatTerminationAsInterrupt();
    QTimer watch;
    QObject::connect(&watch, &QTimer::timeout, &window, [&window] {
        if (platform::InterruptScope::interrupted())
            window.quitAtOnce();
    });
    watch.start(interruptCheck);
    return QApplication::exec();
}

} // namespace freshet::app
