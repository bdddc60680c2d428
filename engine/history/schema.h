// The tables of history.sqlite, and how a file of an older format gets them.
#pragma once

namespace freshet::history {

class Sqlite;

// What this Freshet writes. A file has its own as its user_version, which is 0 in a new one.
[[nodiscard]] int formatVersion();
// Brings a file of format `version` up to that, in one transaction.
void migrate(Sqlite& sqlite, int version);

} // namespace freshet::history
