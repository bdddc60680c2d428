#include "ui/worksheet/sql_context.h"

#include "engine/monitor/records.h"
#include "ui/widgets/sql_words.h"

namespace freshet::ui {

SqlContext SqlContext::read(client::Connection& connection)
{
    const ResultSet result =
        monitor::query(connection, "SELECT CURRENT_DATABASE() AS d, CURRENT_SCHEMA() AS s, "
                                   "CURRENT_WAREHOUSE() AS w, SYSTEM$IN_TRANSACTION() AS t");
    const monitor::Record record(result, result.rows.at(0));
    const auto text = [&](const char* name) { return QString::fromStdString(record.text(name)); };
    return {text("d"), text("s"), text("w"), record.flag("t")};
}

QStringList SqlContext::statements() const
{
    QStringList result;
    if (!database.isEmpty())
        result << (schema.isEmpty() ? "USE DATABASE " : "USE SCHEMA ") +
                      writtenPath({database, schema});
    if (!warehouse.isEmpty())
        result << "USE WAREHOUSE " + writtenName(warehouse);
    return result;
}

} // namespace freshet::ui
