#include "engine/session/loading/virtual_columns.h"

#include "engine/base/text.h"
#include "engine/plan/file_scan.h"
#include "engine/session/definitions/columns.h"
#include "engine/session/definitions/objects.h"
#include "engine/session/governance/attach.h"
#include "engine/sql/parser.h"

#include <algorithm>

namespace freshet::session::loading {
namespace {

using catalog::Object;
using namespace definitions;

void dropColumn(Context& context, Object& table, const sql::Identifier& name)
{
    const auto refuse = [&](const std::string& why) {
        throw SqlError(ErrorCode::Compilation,
                       "Cannot drop column " + displayName(name.text) + ", which " + why, name.span,
                       "Create the table again without it.");
    };
    const catalog::Column dropped = requireColumn(table, name);
    if (dropped.expression.empty())
        refuse("holds the record");
    if (std::ranges::count(table.as<catalog::ExternalTable>()->partitionColumns, dropped.id) > 0)
        refuse("is a partition column");
    std::erase_if(table.columns,
                  [&](const catalog::Column& column) { return column.id == dropped.id; });
    try {
        // Checking any further column binds all those before it.
        plan::BindContext binding = context.bindingIn(table.parent);
        (void)plan::checkVirtualColumn(binding, table, *sql::parseExpression("NULL"), {}, false);
    } catch (const SqlError&) {
        refuse("another column reads");
    }
}

} // namespace

void addVirtualColumn(Context& context, Object& table, sql::ColumnDefinition column,
                      bool partitions)
{
    if (!column.computed || column.defaultValue || column.identity) {
        throw SqlError(ErrorCode::Syntax,
                       "a column of an external table needs an expression, and no default",
                       column.name.span, "Write it as qty INT AS (VALUE:c2::INT).");
    }
    if (column.notNull || !column.constraints.empty())
        context.notice(column.name.span, "a constraint has no effect on an external table");
    column.notNull = false;
    const sql::Fragment expression = *column.computed;
    withinFragment(context, expression, [&] {
        plan::BindContext binding = context.bindingIn(table.parent);
        column.type = plan::checkVirtualColumn(
            binding, table, *sql::parseExpression(expression.text), column.type, partitions);
    });
    appendColumn(context, table, column).expression = expression.text;
}

void alterVirtualColumns(Context& context, const Object& table, const sql::TableActions& actions,
                         Span span)
{
    // The lock keeps out another change of the columns, which would otherwise be lost.
    catalog::Transaction transaction(context.store(), &context.cancellation);
    transaction.lock(table.id, context.session.lockTimeout);
    context.lookAgain();
    requireLive(context.catalog(), table, span);
    Object next = *context.catalog().get(table.id);
    for (const sql::TableAction& action : actions) {
        const auto* change = std::get_if<sql::AlterColumn>(&action);
        if (const auto* added = std::get_if<sql::AddColumn>(&action)) {
            if (!added->ifNotExists || !next.column(added->column.name.text))
                addVirtualColumn(context, next, added->column, false);
        } else if (const auto* dropped = std::get_if<sql::DropColumn>(&action)) {
            if (!dropped->ifExists || next.column(dropped->column.text))
                dropColumn(context, next, dropped->column);
        } else if (change && !change->type && !change->notNull && !change->defaultValue) {
            catalog::Column& column = requireColumn(next, change->column);
            column.comment = change->comment.value_or(column.comment);
            governance::readColumnOptions(context, change->options)(column);
        } else {
            throw SqlError(ErrorCode::Unsupported,
                           "an external table's columns can only be added, dropped or commented",
                           span, "Create the table again.");
        }
    }
    governance::checkGoverned(context.catalog(), next, span);
    commitChange(context, table, span, [&](Object& latest) {
        latest.columns = next.columns;
        latest.lastColumnId = next.lastColumnId;
    });
}

} // namespace freshet::session::loading
