// CLONE of a database or a schema with all that it holds, and of objects that hold nothing.
#include "engine/base/text.h"
#include "engine/catalog/hybrid.h"
#include "engine/session/alerts/new_rows.h"
#include "engine/session/definitions/handlers.h"
#include "engine/session/definitions/objects.h"
#include "engine/session/hybrid/hybrid_table.h"
#include "engine/session/loading/clone.h"
#include "engine/session/loading/rules.h"
#include "engine/session/streams/streams.h"
#include "engine/session/time_travel/clone.h"
#include "engine/session/time_travel/relink.h"

#include <fmt/core.h>

namespace freshet::session::time_travel {
namespace {

using catalog::Kind;
using catalog::Object;
using catalog::ObjectPtr;

void checkSource(const sql::CreateObject& statement, const Object& source, const Object& clone,
                 const std::optional<Past>& past)
{
    const sql::CloneSource& clause = statement.clone.value();
    const Span span = clause.name.span;
    if (source.builtIn) {
        throw SqlError(ErrorCode::Unsupported, "sample data cannot be cloned", span,
                       "Copy its rows with CREATE TABLE ... AS SELECT.");
    }
    if (statement.header.onConflict == sql::CreateHeader::OnConflict::Alter)
        throw SqlError(ErrorCode::Unsupported, "OR ALTER does not go with CLONE", span,
                       "Use OR REPLACE.");
    if (source.transient && !clone.transient) {
        throw SqlError(ErrorCode::Compilation,
                       "what is transient cannot be cloned to something permanent", span,
                       "Write CREATE TRANSIENT.");
    }
    if (past &&
        (source.kind() > Kind::Schema || !past->follows(source.createdOn, source.createdIn))) {
        throw SqlError(ErrorCode::TimeTravel,
                       fmt::format("Time travel data is not available for {} {}. {}",
                                   lower(kindName(source.kind())), displayName(source.name),
                                   source.kind() > Kind::Schema
                                       ? "Its kind has no past."
                                       : "The time is before its creation."),
                       past->span);
    }
}

} // namespace

ResultSet cloneObject(Context& context, const sql::CreateObject& statement)
{
    const sql::CloneSource& clause = statement.clone.value();
    if (!isCloneable(statement.kind)) {
        throw SqlError(ErrorCode::Unsupported,
                       "Freshet does not support CLONE of a " + lower(kindName(statement.kind)),
                       clause.name.span, "Create it anew.");
    }
    definitions::Creation creation(context, statement.header, catalog::emptyDetail(statement.kind));
    if (creation.keepsHolder())
        return creation.status();
    catalog::Transaction transaction(context.store(), &context.cancellation);
    creation.lockReplaced(transaction);
    const ObjectPtr source = context.resolver().require(clause.name, statement.kind);
    Object& clone = creation.object;
    Contents contents(context, clause);
    checkSource(statement, *source, clone, contents.past);
    clone.detail = clonedDetail(context, *source);
    clone.comment = source->comment;

    clone.properties = source->properties;
    clone.tags = source->tags;
    inheritParameters(*source, clone);
    if (!statement.options.empty())
        creation.configure(statement.options);
    contents.gather(*source, clone);
    const auto [clones, withClones] =
        relinkContents(context, *source, creation, contents, clause.name.span);

    for (const Contents::Copy& copy : contents.copies) {
        if (copy.clone.kind() == Kind::MaterializedView) { // Its upkeep fills it.
            transaction.createTable(copy.clone.stored());
            transaction.endStatement();
        }
        if (!hasRows(copy.clone))
            continue;
        transaction.runStatement([&](storage::Width width) {
            copyRows(context, transaction, *copy.source, copy.version, copy.clone, width);
        });
        transaction.endStatement();
        copyProgress(context, transaction, *copy.source, contents.past, copy.clone.id);
    }
    const catalog::SnapshotPtr snapshot = withCatalog(context.snapshot(), withClones);
    for (Contents::Copy& copy : contents.copies) {
        if (copy.clone.kind() == Kind::Stream)
            streams::startClone(context, transaction, snapshot, clones, copy.source->id,
                                copy.clone);
        if (loading::goesIntoClone(copy.clone))
            loading::startClone(context, transaction, withClones, copy.clone, clause.name.span);
    }
    for (const Contents::Copy& copy : contents.copies) {
        if (!copy.clone.is(catalog::TableForm::Hybrid))
            continue;
        if (contents.past) // A key may be younger than the rows.
            checkKeys(transaction, *withClones, copy.clone, {});
        hybrid::indexAfterCommit(context, transaction, copy.clone.id);
    }
    transaction.commit([&](catalog::Catalog& catalog) {
        creation.addTo(catalog);
        for (const Contents::Copy& copy : contents.copies)
            catalog.put(copy.clone);
    });
    context.lookAgain();
    for (const Contents::Copy& copy : contents.copies) {
        if (copy.clone.kind() == Kind::Stage)
            loading::stageRules.settle(context, context.catalog().get(copy.clone.id),
                                       definitions::Occasion::Create);
        if (copy.clone.kind() == Kind::Alert)
            alerts::settleOffset(context.store(), copy.clone);
    }
    definitions::makeCurrent(context.catalog(), clone, context.session.environment);
    return creation.status();
}

} // namespace freshet::session::time_travel
