#include "app/window.h"

#include "app/platform.h"
#include "app/sample_shop.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QDir>
#include <QStandardPaths>
#include <QTimer>

namespace freshet::app {
namespace {

namespace fs = std::filesystem;

constexpr std::chrono::milliseconds interruptCheck(250);

ui::Source workspaceSource(const fs::path& folder, std::optional<Instant> simulatedStart)
{
    return {.folder = QDir(folder).absolutePath(),
            .open = [=](const std::stop_token&) -> ui::Connector {
                return [engine = client::LocalEngine({folder, simulatedStart})] {
                    return engine.connect();
                };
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

fs::path defaultWorkspace()
{
    const QDir data(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation));
    return data.filesystemPath() / "workspace";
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
            [](const QString& folder) {
                return workspaceSource(QDir(folder).filesystemPath(), {});
            },
        .sample = [] { return sampleSource({}); },
    });
    window.session().open(options.sample
                              ? sampleSource({options.workspace, options.simulatedStart})
                              : workspaceSource(options.workspace.value_or(defaultWorkspace()),
                                                options.simulatedStart));
    window.show();

    // Ctrl-C in the terminal closes the workspace properly, and removes a temporary one.
    const platform::InterruptScope interrupts;
    platform::treatTerminationAsInterrupt();
    QTimer watch;
    QObject::connect(&watch, &QTimer::timeout, &window, [&window] {
        if (platform::InterruptScope::interrupted())
            window.close();
    });
    watch.start(interruptCheck);
    return QApplication::exec();
}

} // namespace freshet::app
