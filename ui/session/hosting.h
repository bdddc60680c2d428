// Who else can use the open workspace. This is all that the window does other than by SQL.
#pragma once

#include "engine/client/engine.h"
#include "ui/session/source.h"

#include <QStringList>

#include <mutex>

namespace freshet::ui {

// Call these from a Session's work: they block, and raise SqlError.
class Hosting {
public:
    struct State {
        bool guest = false; // Another program has the workspace open, and runs our statements.
        QString address;    // Empty while the server is off.
        QString tokenFile;  // Empty when FRESHET_TOKEN gives the token.
        QStringList allowedFolders;
    };

    // Lets the user's other programs in. Only the result keeps the engine alive.
    [[nodiscard]] Connector attach(std::shared_ptr<const client::Engine> engine);

    [[nodiscard]] State state() const;
    void listen(int port) const;
    void stopListening() const;

private:
    [[nodiscard]] std::shared_ptr<const client::Engine> engine() const;

    mutable std::mutex m_mutex;
    std::weak_ptr<const client::Engine> m_engine;
};

// The workspace in a folder, which the window owns unless another program does.
[[nodiscard]] Source workspaceSource(const client::EngineOptions& options);

} // namespace freshet::ui
