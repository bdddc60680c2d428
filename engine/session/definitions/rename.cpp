// RENAME TO and SWAP WITH. Stored rows go by id, so both only edit the catalog.
#include "engine/base/text.h"
#include "engine/catalog/access.h"
#include "engine/catalog/alert.h"
#include "engine/catalog/task.h"
#include "engine/session/definitions/handlers.h"
#include "engine/session/definitions/objects.h"
#include "engine/session/governance/authorize.h"
#include "engine/sql/parser.h"

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include <utility>

namespace freshet::session::definitions {
namespace {

using catalog::Catalog;
using catalog::Kind;
using catalog::Object;
using catalog::ObjectPtr;
using InputsById = std::map<ObjectId, std::vector<catalog::Input>>;

const std::string* queryOf(const Object& object)
{
    if (const auto* view = object.as<catalog::View>())
        return &view->query;
    const auto* table = object.as<catalog::DynamicTable>();
    return table ? &table->query : nullptr;
}

// Unqualified names resolve beside their definition, so those that moved may read other tables.
InputsById inputsAfter(Context& context, const catalog::Edit& move)
{
    auto moved = std::make_shared<Catalog>(context.catalog());
    move(*moved);
    const catalog::SnapshotPtr snapshot = withCatalog(context.snapshot(), moved);

    InputsById inputs;
    for (const auto& [id, object] : moved->objects()) {
        if (!queryOf(*object))
            continue;
        const Object& old = *context.catalog().get(id);
        const std::vector<std::string> schema = moved->path(*moved->get(object->parent));
        if (schema == context.catalog().path(*context.catalog().get(old.parent)))
            continue;
        if (auto rebound = reboundInputs(context, snapshot, *object))
            inputs[id] = std::move(*rebound);
    }
    return inputs;
}

void commitMove(Context& context, const std::vector<const Object*>& objects, Span span,
                const catalog::Edit& move)
{
    catalog::Transaction transaction(context.store(), &context.cancellation);
    for (const Object* object : objects)
        lockIfTable(context, transaction, *object);
    const auto checkedMove = [&](Catalog& catalog) {
        for (const Object* object : objects)
            requireLive(catalog, *object, span);
        move(catalog);
    };
    const InputsById inputs = inputsAfter(context, checkedMove);
    const auto edit = [&](Catalog& catalog) {
        checkedMove(catalog);
        for (const auto& entry : inputs) {
            catalog.update(entry.first, [&](Object& object) {
                if (auto* view = std::get_if<catalog::View>(&object.detail))
                    view->inputs = entry.second;
                else
                    std::get<catalog::DynamicTable>(object.detail).inputs = entry.second;
            });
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

std::optional<std::vector<catalog::Input>>
reboundInputs(Context& context, const catalog::SnapshotPtr& snapshot, const Object& object)
{
    const std::string* query = queryOf(object);
    if (!query)
        return {};
    const std::vector<std::string> path = snapshot->catalog->path(object);
    plan::BindContext binding = context.binding();
    binding.snapshot = snapshot;
    binding.environment.database = path[0];
    binding.environment.schema = path[1];
    binding.allowUninitialized = true;
    binding.checksPrivileges = false;
    try {
        (void)plan::bindQuery(binding, *sql::parseQuery(*query));
        return binding.usage.inputs;
    } catch (const SqlError& error) {
        // As in Snowflake, the statement goes ahead and the definition fails when it is next used.
        spdlog::info("{} no longer binds: {}", snapshot->catalog->qualifiedName(object),
                     error.message);
        return {};
    }
}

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
    // Two swaps that lock in the same order cannot wait for each other.
    std::vector pair{&object, other.get()};
    if (other->id < object.id)
        std::swap(pair[0], pair[1]);
    commitMove(context, pair, span, [&](Catalog& catalog) {
        Object first = *catalog.get(object.id);
        Object second = *catalog.get(other->id);
        std::swap(first.name, second.name);
        std::swap(first.parent, second.parent);
        catalog.put(std::move(first));
        catalog.put(std::move(second));
    });
}

} // namespace freshet::session::definitions
