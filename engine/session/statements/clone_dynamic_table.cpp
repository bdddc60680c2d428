#include "engine/catalog/graph.h"
#include "engine/session/definitions/objects.h"
#include "engine/session/iceberg/tables.h"
#include "engine/session/statements/dynamic_table_options.h"
#include "engine/session/statements/statements.h"
#include "engine/session/time_travel/clone.h"

namespace freshet::session::statements {
namespace {

using catalog::DynamicTable;
using catalog::Object;

void copyDefinition(Context& context, const sql::CloneDynamicTable& statement, const Object& source,
                    definitions::Creation& creation)
{
    Object& clone = creation.object;
    if (source.transient && !clone.transient) {
        throw SqlError(ErrorCode::Compilation,
                       "a transient table cannot be cloned to a permanent one",
                       statement.source.span, "Write CREATE TRANSIENT DYNAMIC TABLE.");
    }
    clone.detail = time_travel::cloned(std::get<DynamicTable>(source.detail), context.now);
    clone.columns = source.columns;
    clone.lastColumnId = source.lastColumnId;
    clone.clusterBy = source.clusterBy;
    clone.comment = source.comment;
    clone.tags = source.tags;
    clone.rowAccess = source.rowAccess;
    time_travel::inheritParameters(source, clone);

    const iceberg::TableOptions files(context, statement.header, statement.options, clone, &source);
    files.finish(clone);
    definitions::OptionReader options(context, files.rest(), "DYNAMIC_TABLE");
    const DynamicTableOptions read = readDynamicTableOptions(context, options);
    options.finish();
    if (read.mode || creation.altersHolder()) {
        throw SqlError(ErrorCode::InvalidProperty,
                       "a clone takes neither REFRESH_MODE nor OR ALTER",
                       statement.header.name.span, "Alter it afterwards.");
    }
    read.apply(clone);
    creation.copyGrants = read.copyGrants;
    // Its names now resolve in the clone's schema.
    std::get<DynamicTable>(clone.detail).inputs =
        refresh::define(context.store(), context.snapshot(), clone).usage.inputs;
}

} // namespace

ResultSet execute(Context& context, const sql::CloneDynamicTable& statement)
{
    context.beginDefinition();
    definitions::Creation creation(context, statement.header, DynamicTable{});
    if (creation.keepsHolder())
        return creation.status();
    const catalog::ObjectPtr source =
        definitions::lookUp(context, {sql::ObjectKind::DynamicTable, statement.source});
    context.require("SELECT", *source, statement.source.span);
    creation.model = source;
    copyDefinition(context, statement, *source, creation);

    const auto past = time_travel::Past::of(context, statement.past);
    const storage::Version version = time_travel::versionAt(context, *source, past);
    catalog::Transaction transaction(context.store(), &context.cancellation);
    transaction.runStatement([&](storage::Width width) {
        time_travel::copyRows(context, transaction, *source, version, creation.object, width);
    });
    time_travel::copyProgress(context, transaction, *source, past, creation.object.id);
    transaction.commit([&](catalog::Catalog& catalog) {
        catalog::checkProposed(catalog, creation.object, statement.header.name.span);
        creation.addTo(catalog);
    });
    return creation.status();
}

} // namespace freshet::session::statements
