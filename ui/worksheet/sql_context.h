// Where a SQL session stands: what its unqualified names mean, and whether it is in a transaction.
#pragma once

#include <QStringList>

namespace freshet::client {
class Connection;
}

namespace freshet::ui {

struct SqlContext {
    QString database;
    QString schema;
    QString warehouse;
    bool inTransaction = false;

    // Blocks, and raises SqlError.
    [[nodiscard]] static SqlContext read(client::Connection& connection);
    // The USE statements that take a session there.
    [[nodiscard]] QStringList statements() const;

    bool operator==(const SqlContext&) const = default;
};

} // namespace freshet::ui
