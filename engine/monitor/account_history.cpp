#include "engine/monitor/account_history.h"

#include "engine/monitor/records.h"

namespace freshet::monitor {

Coverage readCoverage(client::Connection& connection)
{
    const auto parse = [](const Record& record) {
        return Coverage{record.integer("REFRESHES").value(),
                        record.instant("FIRST_TIME").value(),
                        record.instant("LAST_TIME").value(),
                        record.integer("DROPPED_TABLES").value(),
                        record.flag("HAS_GRAPH"),
                        record.flag("LACKS_TIME_ZONE")};
    };
    return readView(connection, "FRESHET_HISTORY_COVERAGE()", parse).at(0);
}

} // namespace freshet::monitor
