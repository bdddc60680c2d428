#include "engine/catalog/access.h"
#include "engine/catalog/graph.h"
#include "engine/schedule/scheduler.h"
#include "engine/session/definitions/objects.h"
#include "engine/session/statements/dynamic_table_options.h"
#include "engine/session/statements/statements.h"

#include <algorithm>

namespace freshet::session::statements {
namespace {

using Action = sql::AlterDynamicTable::Action;
using catalog::DynamicTable;
using catalog::Object;

catalog::ObjectPtr target(const Context& context, const sql::AlterDynamicTable& statement,
                          const sql::Name& name)
{
    const bool operates =
        !statement.frozenWhere && std::ranges::all_of(statement.options, [](const auto& option) {
            return option.name.ends_with("LAG") || option.name.ends_with("WAREHOUSE");
        });
    const char* privilege = operates ? "OPERATE" : catalog::ownership;
    catalog::ObjectPtr table = definitions::lookUp(
        context,
        {.kind = sql::ObjectKind::DynamicTable, .name = name, .ifExists = statement.ifExists},
        privilege);
    if (table)
        context.require(privilege, *table, name.span);
    return table;
}

ResultSet refreshNow(Context& context, const sql::AlterDynamicTable& statement)
{
    if (context.session.transaction) {
        throw SqlError(ErrorCode::RefreshInTransaction,
                       "a dynamic table cannot be refreshed inside a transaction",
                       statement.names[0].span, "COMMIT first.");
    }
    std::vector<ObjectId> tables;
    for (const sql::Name& name : statement.names) {
        const catalog::ObjectPtr table = target(context, statement, name);
        if (table && std::ranges::count(tables, table->id) > 0)
            throw SqlError(ErrorCode::DuplicateName, "'" + name.text() + "' is listed twice",
                           name.span, "List it once.");
        if (table)
            tables.push_back(table->id);
    }
    if (statement.copySession)
        context.notice(statement.names[0].span, "COPY SESSION has no effect: a refresh uses the "
                                                "settings that the table was created with");
    return tables.empty() ? status()
                          : context.workspace.scheduler().refresh(tables, context.cancellation);
}

void setProperties(Context& context, const sql::AlterDynamicTable& statement, const Object& object)
{
    const Span name = statement.names[0].span;
    definitions::OptionReader options(context, statement.options, "DYNAMIC_TABLE");
    const DynamicTableOptions read = readDynamicTableOptions(context, options);
    const bool thaws = statement.action == Action::Unset && options.take("FROZEN WHERE");
    const Span modeSpan = read.mode ? options.take("REFRESH_MODE")->span : name;
    options.finish();
    if (read.copyGrants)
        context.notice(name, "COPY GRANTS has no effect: ALTER keeps the grants");

    // What changes how rows are computed is checked against the query before anything is stored.
    Object trial = object;
    read.apply(trial);
    if (options.take("EXECUTE AS USER"))
        refresh::requireRefreshRights(context.snapshot(), trial);
    auto& wanted = std::get<DynamicTable>(trial.detail);
    const bool refreezes = thaws || statement.frozenWhere;
    if (refreezes)
        wanted.frozenWhere = statement.frozenWhere ? statement.frozenWhere->text : "";
    if (read.mode) {
        wanted.mode = wanted.configuredMode = *read.mode;
        context.notice(
            modeSpan,
            "Snowflake no longer lets ALTER set REFRESH_MODE; there, use CREATE OR ALTER");
    }
    if (read.mode || statement.frozenWhere) {
        try {
            const plan::Usage usage =
                refresh::define(context.store(), context.snapshot(), trial).usage;
            if (read.mode)
                resolveMode(wanted, usage);
        } catch (SqlError& error) {
            error.span = statement.frozenWhere ? statement.frozenWhere->span : modeSpan;
            throw;
        }
    }

    context.store().commit([&](catalog::Catalog& catalog) {
        definitions::requireLive(catalog, object, name);
        catalog.update(object.id, [&](Object& latest) {
            read.apply(latest);
            auto& table = std::get<DynamicTable>(latest.detail);
            if (refreezes)
                table.frozenWhere = wanted.frozenWhere;
            if (!read.mode)
                return;
            if ((table.mode == catalog::RefreshMode::Full) !=
                (wanted.mode == catalog::RefreshMode::Full))
                ++table.revision;
            table.configuredMode = wanted.configuredMode;
            table.mode = wanted.mode;
            table.modeReason = wanted.modeReason;
        });
        if (read.lag)
            catalog::checkProposed(catalog, *catalog.get(object.id), read.lag->span);
    });
}

} // namespace

ResultSet execute(Context& context, const sql::AlterDynamicTable& statement)
{
    if (statement.action == Action::Refresh)
        return refreshNow(context, statement);
    context.beginDefinition();
    const catalog::ObjectPtr table = target(context, statement, statement.names[0]);
    if (!table)
        return status();
    if (statement.action == Action::Suspend)
        context.workspace.scheduler().suspend(table->id);
    else if (statement.action != Action::Resume)
        setProperties(context, statement, *table);
    else if (const auto held = context.workspace.scheduler().resume(table->id))
        context.notice(statement.names[0].span, *held);
    return status();
}

} // namespace freshet::session::statements
