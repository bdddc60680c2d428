// The forms of ALTER that concern columns, constraints and clustering.
#include "engine/base/text.h"
#include "engine/session/definitions/columns.h"
#include "engine/session/definitions/handlers.h"
#include "engine/session/definitions/objects.h"
#include "engine/session/definitions/table_rows.h"
#include "engine/session/definitions/table_shape.h"
#include "engine/session/governance/attach.h"
#include "engine/session/loading/virtual_columns.h"

#include <fmt/core.h>

namespace freshet::session::definitions {
namespace {

using catalog::Kind;
using catalog::Object;

// The query of a view or a dynamic table decides all about its columns but their comments, tags
// and masking.
void commentColumns(Context& context, const Object& object, const sql::TableActions& actions,
                    Span span)
{
    std::vector<Change> changes;
    for (const sql::TableAction& action : actions) {
        const auto* key = std::get_if<sql::Constraint>(&action);
        const auto* dropped = std::get_if<sql::DropConstraint>(&action);
        if (object.kind() == Kind::DynamicTable &&
            (dropped || (key && key->kind != sql::Constraint::Kind::Check))) {
            const sql::Constraint& named = key ? *key : dropped->match;
            Object copy = object;
            for (const sql::Identifier& column : named.columns)
                (void)requireColumn(copy, column);
            context.notice(named.span,
                           "The key has no effect: Freshet keeps none on a dynamic table");
            continue;
        }
        const auto* change = std::get_if<sql::AlterColumn>(&action);
        if (!change || change->type || change->notNull || change->defaultValue) {
            if (object.is(catalog::TableForm::Event))
                throw SqlError(ErrorCode::Unsupported, "an event table's columns are fixed", span);
            throw SqlError(ErrorCode::Unsupported,
                           fmt::format("the columns of a {} cannot be altered",
                                       lower(kindName(object.kind()))),
                           span, "Change its query with CREATE OR REPLACE or CREATE OR ALTER.");
        }
        const auto govern = governance::readColumnOptions(context, change->options);
        changes.emplace_back([change, govern](Object& latest) {
            catalog::Column& column = requireColumn(latest, change->column);
            column.comment = change->comment.value_or(column.comment);
            govern(column);
        });
    }
    changes.emplace_back(
        [&](Object& latest) { governance::checkGoverned(context.catalog(), latest, span); });
    commitChange(context, object, span, inTurn(std::move(changes)));
}

} // namespace

void alter(Context& context, const sql::ObjectName& target, const Object& object,
           const sql::ClusterBy& clusterBy)
{
    const auto edit = [&](Object& table) {
        table.clusterBy.clear();
        if (clusterBy.keys)
            TableShape(context, table).clusterBy(*clusterBy.keys);
    };
    if (object.kind() == Kind::Table)
        return reshapeTable(context, object, target.name.span, edit);
    if (object.kind() == Kind::View)
        throw SqlError(ErrorCode::Compilation, "a view has no clustering key", target.name.span);
    Object checked = object;
    edit(checked);
    commitChange(context, object, target.name.span,
                 [&](Object& latest) { latest.clusterBy = checked.clusterBy; });
}

void alter(Context& context, const sql::ObjectName& target, const Object& object,
           const sql::TableActions& actions)
{
    if (object.kind() == Kind::ExternalTable)
        return loading::alterVirtualColumns(context, object, actions, target.name.span);
    if (object.kind() != Kind::Table || object.is(catalog::TableForm::Event))
        return commentColumns(context, object, actions, target.name.span);
    reshapeTable(context, object, target.name.span, [&](Object& table) {
        TableShape shape(context, table);
        for (const sql::TableAction& action : actions)
            std::visit([&](const auto& held) { shape.apply(held); }, action);
    });
}

} // namespace freshet::session::definitions
