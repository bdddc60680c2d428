// DROP and UNDROP. A dropped object only gets its time of dropping; it is purged later.
#include "engine/base/text.h"
#include "engine/session/definitions/foreign_keys.h"
#include "engine/session/definitions/handlers.h"
#include "engine/session/definitions/objects.h"
#include "engine/session/definitions/roles.h"
#include "engine/session/governance/authorize.h"
#include "engine/session/hybrid/hybrid_table.h"
#include "engine/session/locks.h"

#include <fmt/core.h>

namespace freshet::session::definitions {
namespace {

using catalog::Kind;
using catalog::Object;
using catalog::ObjectPtr;

// RESTRICT keeps what a foreign key outside it refers to.
void refuseIfReferenced(const Context& context, const Object& object, Span span)
{
    const catalog::Catalog& catalog = context.catalog();
    for (const ObjectPtr& table : catalog.liveObjects(Kind::Table)) {
        for (const catalog::Constraint& key : table->as<catalog::Table>()->constraints) {
            if (key.kind != catalog::Constraint::Kind::ForeignKey ||
                isWithin(catalog, *table, object.id))
                continue;
            const ObjectPtr referenced = referencedTable(context, *table, key);
            if (referenced && isWithin(catalog, *referenced, object.id)) {
                throw SqlError(ErrorCode::Compilation,
                               fmt::format("Cannot drop '{}': a foreign key of '{}' refers to it",
                                           object.name, catalog.qualifiedName(*table)),
                               span, "Write CASCADE instead of RESTRICT.");
            }
        }
    }
}

ObjectPtr lastDropped(const Context& context, const sql::ObjectName& target)
{
    const Kind kind = target.kind;
    const ObjectId parent = context.resolver().requireParent(target.name, kind);
    ObjectPtr last;
    for (const auto& [id, object] : context.catalog().objects()) {
        const bool matches = object->parent == parent && object->name == target.name.last() &&
                             (object->kind() == kind ||
                              (kind == Kind::Table && object->kind() == Kind::DynamicTable));
        if (matches && isRestorable(context, *object) &&
            (!last || std::pair(object->droppedOn, object->droppedIn) >=
                          std::pair(last->droppedOn, last->droppedIn)))
            last = object;
    }
    if (!last) {
        throw SqlError(
            ErrorCode::UndefinedObject,
            fmt::format("{} {} did not exist or was purged", kindName(kind), target.name.last()),
            target.name.span,
            "A dropped object is kept for its DATA_RETENTION_TIME_IN_DAYS, unless it is a hybrid "
            "table.");
    }
    return last;
}

} // namespace

ResultSet run(Context& context, const sql::Drop& statement)
{
    const sql::ObjectName& target = statement.target;
    const Span span = target.name.span;
    const ObjectPtr object = lookUp(context, target, catalog::ownership);
    if (!object) {
        return status(fmt::format("Drop statement executed successfully ({} already dropped).",
                                  target.name.last()));
    }
    if ((object->kind() == Kind::View || object->kind() == Kind::MaterializedView) &&
        target.kind != object->kind())
        refuseKind(*object, target);
    requireWritable(*object, span);
    context.require(catalog::ownership, *object, span);
    plan::Environment& environment = context.session.environment;
    requireDispensable(context, *object, span);
    if (statement.restricted)
        refuseIfReferenced(context, *object, span);

    catalog::Transaction transaction(context.store(), &context.cancellation);
    lockNamed(context, transaction, {object.get()}, span);
    transaction.commit([&](catalog::Catalog& catalog) {
        requireLive(catalog, *object, span);
        hybrid::release(catalog, *object, statement.cascades, span);
        catalog.update(object->id, [&](Object& latest) { latest.droppedOn = context.now; });
        if (object->kind() == Kind::Role)
            passOwnership(catalog, object->name, environment.role);
    });
    followName(context.catalog(), *object, {}, environment);
    return status(object->name + " successfully dropped.");
}

ResultSet run(Context& context, const sql::Undrop& statement)
{
    const Span span = statement.target.name.span;
    if (statement.target.kind > Kind::DynamicTable && statement.target.kind != Kind::Tag &&
        statement.target.kind != Kind::ExternalVolume) {
        throw SqlError(ErrorCode::Unsupported,
                       "UNDROP restores only databases, schemas, tables, dynamic tables, tags and "
                       "external volumes",
                       span, "Create the object again.");
    }
    const ObjectPtr dropped = lastDropped(context, statement.target);
    context.require(catalog::ownership, *dropped, span);
    governance::authorizeCreate(context, *dropped, span);
    context.store().commit([&](catalog::Catalog& catalog) {
        if (catalog.get(dropped->id) != dropped) {
            throw SqlError(ErrorCode::UndefinedObject,
                           "the object was purged or restored meanwhile", span);
        }
        editWithoutCycles(catalog, span, [&](catalog::Catalog& edited) {
            Object restored = *dropped;
            restored.droppedOn.reset();
            place(edited, std::move(restored), span);
        });
    });
    const std::string code = kindCode(dropped->kind());
    return status(fmt::format("{}{} {} successfully restored.", code[0], lower(code.substr(1)),
                              dropped->name));
}

} // namespace freshet::session::definitions
