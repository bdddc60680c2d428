// A workspace in a temporary folder, served on a free port of loopback.
#pragma once

#include "engine/client/engine.h"
#include "tests/support/driver.h"
#include "tests/support/engine.h"

#include <QDir>

namespace freshet::test {

class Served {
public:
    // The folder "open" is allowed, and "closed" is not.
    explicit Served(server::Options options = {}, std::optional<Instant> start = Engine::start)
        : engine({path("workspace"), start}), m_owner(engine.connect())
    {
        keepOffline();
        qunsetenv("FRESHET_TOKEN");
        QDir(m_folder.path()).mkdir("open");
        QDir(m_folder.path()).mkdir("closed");
        options.port = 0;
        options.allowedFolders = {path("open")};
        engine.listen(options);
        address = engine.address().value();
        std::ifstream(engine.tokenFile()) >> token;
    }

    [[nodiscard]] std::string path(const std::string& name) const
    {
        return QDir(m_folder.path()).canonicalPath().toStdString() + "/" + name;
    }

    [[nodiscard]] std::unique_ptr<Driver> logIn() const
    {
        auto driver = std::make_unique<Driver>(address);
        if (const Json answer = driver->logIn(token); driver->secret.empty())
            throw std::runtime_error(answer.dump());
        return driver;
    }

    // In the owner's own session.
    TextRows run(const std::string& sql) { return rowsOf(*m_owner, sql); }

private:
    QTemporaryDir m_folder;

public:
    client::Engine engine;
    std::string address;
    std::string token;

private:
    std::unique_ptr<client::Connection> m_owner;
};

} // namespace freshet::test
