#include "ui/session/hosting.h"

#include <QDir>

namespace freshet::ui {

Connector Hosting::attach(std::shared_ptr<const client::Engine> engine)
{
    engine->host();
    const std::scoped_lock lock(m_mutex);
    m_engine = engine;
    return [kept = std::move(engine)] { return kept->connect(); };
}

std::shared_ptr<const client::Engine> Hosting::engine() const
{
    const std::scoped_lock lock(m_mutex);
    return std::shared_ptr(m_engine); // A session's work never outlives its connector.
}

Hosting::State Hosting::state() const
{
    const auto held = engine();
    const auto text = [](const std::filesystem::path& path) {
        return QString::fromStdU16String(path.u16string());
    };
    State found{!held->isOwner(), QString::fromStdString(held->address().value_or("")),
                text(held->tokenFile())};
    for (const std::filesystem::path& folder : held->allowedFolders())
        found.allowedFolders << text(folder);
    return found;
}

void Hosting::listen(int port) const
{
    const auto held = engine();
    held->listen({.port = port, .allowedFolders = held->allowedFolders()});
}

void Hosting::stopListening() const
{
    engine()->stopListening();
}

Source workspaceSource(const client::EngineOptions& options)
{
    const auto hosting = std::make_shared<Hosting>();

    return {.folder = QDir(options.workspace).absolutePath(),
            .open =
                [=](const std::stop_token&) {
                    return hosting->attach(std::make_shared<client::Engine>(options));
                },
            .hosting = hosting};
}

} // namespace freshet::ui
