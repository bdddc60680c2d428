#include "app/window.h"

#include "app/history_command.h"
#include "app/platform.h"
#include "app/sample_shop.h"
#include "ui/session/hosting.h"
#include "ui/window/main_window.h"
#include "ui/window/tray.h"

#include <QApplication>
#include <QDir>
#include <QTimer>

namespace freshet::app {
namespace {

constexpr std::chrono::milliseconds interruptCheck(250);

ui::Source sampleSource(const SampleOptions& options)
{
    const auto hosting = std::make_shared<ui::Hosting>();
    return {.folder = options.workspace ? QDir(*options.workspace).absolutePath() : QString(),
            .sample = true,
            .open =
                [=](const std::stop_token& stop) {
                    const auto cancelled = [&stop] { return stop.stop_requested(); };
                    const auto shop = std::make_shared<SampleShop>(options, cancelled);
                    return hosting->attach({shop, &shop->engine()});
                },
            .breakSample = SampleShop::breakScript(),
            .mendSample = SampleShop::mendScript(),
            .hosting = hosting};
}

} // namespace

int runWindow(int& argc, char** argv, const WindowOptions& options)
{
    const QApplication application(argc, argv);
    QApplication::setApplicationName("freshet");
    QApplication::setOrganizationName("freshet");
    QApplication::setDesktopFileName("freshet");

    ui::MainWindow window({

        .sample = [] { return sampleSource({}); },
        .history =
            [](const QStringList& files) {
                std::vector<std::filesystem::path> paths;
                for (const QString& file : files)
                    paths.push_back(QDir(file).filesystemPath());
                return historySource(paths);
            },
    });
    const ui::Tray tray(window);
    QApplication::setQuitOnLastWindowClosed(false); // It may only have gone to the tray.
    QObject::connect(&window, &ui::MainWindow::finished, qApp, [] { QApplication::exit(); });
    if (options.sample)
        window.session().open(sampleSource({options.workspace, options.simulatedStart}));
    else if (!options.history.empty())
        window.session().open(historySource(options.history));
    else if (options.workspace)
        window.session().open(ui::workspaceSource({.workspace = *options.workspace,
                                                   .simulatedStart = options.simulatedStart,
                                                   .leaveSimulation = options.leaveSimulation}));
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
