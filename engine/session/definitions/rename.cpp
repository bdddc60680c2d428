// RENAME TO and SWAP WITH. Stored rows go by id, so both only edit the catalog.
#include "engine/base/text.h"
#include "engine/catalog/access.h"
#include "engine/catalog/alert.h"
#include "engine/catalog/graph.h"
#include "engine/catalog/task.h"
#include "engine/session/definitions/foreign_keys.h"
#include "engine/session/definitions/handlers.h"
#include "engine/session/definitions/inputs.h"
#include "engine/session/definitions/objects.h"
#include "engine/session/governance/authorize.h"
#include "engine/session/hybrid/hybrid_table.h"
#include "engine/session/locks.h"
#include "engine/sql/parser.h"

#include <fmt/core.h>

#include <utility>

namespace freshet::session::definitions {
namespace {

using catalog::Catalog;
using catalog::Kind;
using catalog::Object;
using catalog::ObjectPtr;

// EVENT_TABLE holds a name, which changes with that of the table's schema or database.
void followEventTables(const Catalog& before, Catalog& after)
{
    for (const auto& [id, holder] : before.objects()) {
        const std::optional<catalog::Input>& name = holder->telemetry.eventTable;
        const ObjectPtr table = name ? before.find(*name) : nullptr;
        if (!table)
            continue;
        if (const auto path = after.path(*after.get(table->id)); path != before.path(*table)) {
            after.update(id, [&](Object& object) {
                object.telemetry.eventTable = catalog::Input{path[0], path[1], path[2]};
            });
        }
    }
}

void commitMove(Context& context, const std::vector<const Object*>& objects, Span span,
                const catalog::Edit& move)
{
    catalog::Transaction transaction(context.store(), &context.cancellation);
    lockNamed(context, transaction, objects, span);
    const auto checkedMove = [&](Catalog& catalog) {
        for (const Object* object : objects)
            requireLive(catalog, *object, span);
        move(catalog);
    };
    const InputsById inputs = inputsAfterMove(context, checkedMove);
    const auto edit = [&](Catalog& catalog) {
        const Catalog before = catalog;
        checkedMove(catalog);
        followEventTables(before, catalog);
        followForeignKeys(before, catalog);
        setInputs(catalog, inputs);
        for (const ObjectPtr& view : catalog.liveObjects(Kind::MaterializedView)) {
            Object followed = *view;
            followBaseTable(catalog, followed);
            if (inputsOf(followed) != inputsOf(*view))
                catalog.put(std::move(followed));
        }
    };
    transaction.commit([&](Catalog& catalog) { editWithoutCycles(catalog, span, edit); });
}

// Roles, users and warehouses are held by name.
void renameUses(Catalog& catalog, const Object& renamed, const std::string& to)
{
    const Catalog before = catalog;
    for (const auto& [id, held] : before.objects()) {
        Object object = *held;
        bool changed = false;
        const auto follow = [&](Kind kind, std::string& name) {
            if (kind == renamed.kind() && name == renamed.name) {
                name = to;
                changed = true;
            }
        };
        follow(Kind::Role, object.owner);
        if (auto* table = std::get_if<catalog::DynamicTable>(&object.detail)) {
            follow(Kind::Warehouse, table->warehouse);
            follow(Kind::Warehouse, table->initializationWarehouse);
            follow(Kind::User, table->executeAsUser);
            for (std::string& role : table->secondaryRoles.named)
                follow(Kind::Role, role);
        } else if (auto* pipe = std::get_if<catalog::Pipe>(&object.detail)) {
            follow(Kind::Role, pipe->runsAs);
        } else if (object.kind() == Kind::Task) {
            catalog::Task task = *object.as<catalog::Task>();
            follow(Kind::Warehouse, task.warehouse);
            follow(Kind::User, task.user);
            follow(Kind::Role, task.runsAs);
            object.detail = std::move(task);
        } else if (object.kind() == Kind::Alert) {
            catalog::Alert alert = *object.as<catalog::Alert>();
            follow(Kind::Warehouse, alert.warehouse);
            object.detail = std::move(alert);
        }
        if (changed)
            catalog.put(std::move(object));
    }
}

} // namespace

void alter(Context& context, const sql::ObjectName&, const Object& object,
           const sql::Rename& rename)
{
    if (object.kind() == Kind::Pipe || object.kind() == Kind::Integration ||
        object.is(catalog::TableForm::Event)) {
        throw SqlError(ErrorCode::Unsupported,
                       "event tables, pipes and integrations cannot be renamed", rename.to.span,
                       "Create it again under the new name.");
    }
    // As in Snowflake, an unqualified name moves the object to the session's current container.
    const ObjectId parent = context.resolver().requireParent(rename.to, object.kind());
    const Span span = rename.to.span;
    std::vector<std::string> path;
    if (const ObjectPtr container = context.catalog().get(parent)) {
        requireWritable(*container, span);
        path = context.catalog().path(*container);
    }
    if (parent != object.parent) {
        Object moved = object;
        moved.parent = parent;
        governance::authorizeCreate(context, moved, span);
        hybrid::checkMove(context.catalog(), object, parent, span);
    }
    path.push_back(rename.to.last());
    if (object.kind() == Kind::User && object.name == context.session.environment.user)
        throw SqlError(ErrorCode::AccessDenied, "the current user cannot be renamed", span);

    commitMove(context, {&object}, span, [&](Catalog& catalog) {
        Object renamed = *catalog.get(object.id);
        renamed.parent = parent;
        renamed.name = path.back();
        markAltered(context, renamed);
        place(catalog, std::move(renamed), span);
        if (parent == catalog::account)
            renameUses(catalog, object, path.back());
    });
    followName(context.catalog(), object, path, context.session.environment);
}

void alter(Context& context, const sql::ObjectName& target, const Object& object,
           const sql::Swap& swap)
{
    const Span span = swap.with.span;
    if (object.kind() > Kind::DynamicTable) {
        throw SqlError(ErrorCode::Unsupported,
                       fmt::format("a {} cannot be swapped", lower(kindName(object.kind()))),
                       target.name.span, "Use RENAME TO.");
    }
    const ObjectPtr other = lookUp(context, {object.kind(), swap.with});
    requireWritable(*other, span);
    context.require(catalog::ownership, *other, span);
    if (other->kind() != object.kind() || other->session != object.session ||
        formWord(*other) != formWord(object) || other->id == object.id) {
        throw SqlError(ErrorCode::Compilation, "SWAP WITH needs another object of the same kind",
                       span, "Use RENAME TO for each of them.");
    }
    hybrid::checkMove(context.catalog(), object, other->parent, span);
    hybrid::checkMove(context.catalog(), *other, object.parent, span);
    commitMove(context, {&object, other.get()}, span, [&](Catalog& catalog) {
        Object first = *catalog.get(object.id);
        Object second = *catalog.get(other->id);
        std::swap(first.name, second.name);
        std::swap(first.parent, second.parent);
        catalog.put(std::move(first));
        catalog.put(std::move(second));
    });
}

} // namespace freshet::session::definitions
