// Where the window's data comes from. The application decides; the window only sees connections.
#pragma once

#include <QStringList>

#include <functional>
#include <memory>
#include <stop_token>
#include <string>
#include <vector>

namespace freshet::client {
class Connection;
}

namespace freshet::ui {

class Hosting;

using Script = std::vector<std::string>;

// Keeps its workspace open for as long as it lives.
using Connector = std::function<std::unique_ptr<client::Connection>()>;

struct Source {
    QString folder; // Empty for a sample that is thrown away afterwards.
    bool sample = false;
    // Runs off the GUI thread, may take long, and raises whatever stops it.
    std::function<Connector(const std::stop_token&)> open;
    Script breakSample;
    Script mendSample;
    QString title;                    // For the window, in place of the folder's name.
    bool readOnly = false;            // No command is offered that would change it.
    std::shared_ptr<Hosting> hosting; // Null for what cannot be shared with other programs.
};

// What the File menu can open, besides a workspace.
struct Sources {
    std::function<Source()> sample;
    // CSV files of the history of a Snowflake account.
    std::function<Source(const QStringList& files)> history;
};

} // namespace freshet::ui
