#include "engine/session/time_travel/relink.h"

#include "engine/base/text.h"
#include "engine/catalog/governance.h"
#include "engine/catalog/graph.h"
#include "engine/catalog/materialized_view.h"
#include "engine/session/definitions/foreign_keys.h"
#include "engine/session/definitions/inputs.h"
#include "engine/session/governance/lifecycle.h"
#include "engine/session/hybrid/hybrid_table.h"
#include "engine/session/tasks/tasks.h"
#include "engine/session/time_travel/clone.h"

#include <fmt/core.h>

#include <algorithm>

namespace freshet::session::time_travel {
namespace {

using catalog::Kind;
using catalog::Object;
using catalog::ObjectPtr;

// The clone of an object or, in a clone of the past, of the one that had its name in its schema.
ObjectId cloneOf(const Object& object, const Contents& contents,
                 const std::map<ObjectId, ObjectId>& clones)
{
    if (clones.contains(object.id))
        return clones.at(object.id);
    if (!contents.past || !clones.contains(object.parent))
        return object.id;
    for (const Contents::Copy& copy : contents.copies) {
        if (copy.clone.parent == clones.at(object.parent) && copy.clone.kind() == object.kind() &&
            copy.clone.name == object.name)
            return copy.clone.id;
    }
    return object.id;
}

void relinkView(const catalog::Catalog& catalog, Object& clone, const Contents& contents,
                const std::map<ObjectId, ObjectId>& clones)
{
    catalog::MaterializedView view = *clone.as<catalog::MaterializedView>();
    const ObjectPtr source = catalog.get(view.source);
    // No external table is cloned.
    if (!source || source->kind() == Kind::ExternalTable)
        return;
    view.source = cloneOf(*source, contents, clones);
    if (clones.contains(view.sourceSchema))
        view.sourceSchema = clones.at(view.sourceSchema);
    clone.detail = catalog::Apart<catalog::MaterializedView>(std::move(view));
}

// A tag or a policy that was replaced since the moment gives way to the one of its name.
void addReplacedProtectors(const catalog::Catalog& catalog, std::map<ObjectId, ObjectId>& clones)
{
    for (const auto& [id, old] : catalog.objects()) {
        const catalog::Function* rule = catalog::ruleOf(*old);
        if (!old->droppedOn || (!rule && old->kind() != Kind::Tag))
            continue;
        const ObjectPtr heir = catalog.find(old->parent, old->kind(), old->name);
        const auto kind = [](const auto& parameter) { return parameter.type.kind; };
        if (heir && heir->kind() == old->kind() && clones.contains(heir->id) &&
            (!rule || std::ranges::equal(rule->parameters, catalog::ruleOf(*heir)->parameters, {},
                                         kind, kind)))
            clones.try_emplace(id, clones.at(heir->id));
    }
}

// What refers to another object by its id now refers to its clone. Gives the clones' ids by
// their sources'.
std::map<ObjectId, ObjectId> relink(const catalog::Catalog& catalog, const Object& source,
                                    Object& container, Contents& contents, Span span)
{
    std::map<ObjectId, ObjectId> clones{{source.id, container.id}};
    for (const Contents::Copy& copy : contents.copies)
        clones[copy.source->id] = copy.clone.id;
    if (contents.past)
        addReplacedProtectors(catalog, clones);
    governance::followClones(container, clones);
    for (Contents::Copy& copy : contents.copies) {
        governance::followClones(copy.clone, clones);
        if (copy.clone.is(catalog::TableForm::Hybrid) && !hybrid::relink(copy.clone, clones)) {
            throw SqlError(ErrorCode::TimeTravel,
                           "a foreign key of " + displayName(copy.clone.name) +
                               " refers to a table that is left out",
                           span, "Add IGNORE HYBRID TABLES.");
        }
        for (catalog::Column& column : copy.clone.columns) {
            if (const ObjectPtr sequence = catalog.get(column.sequence))
                column.sequence = cloneOf(*sequence, contents, clones);
        }
        if (copy.clone.kind() == Kind::MaterializedView)
            relinkView(catalog, copy.clone, contents, clones);
        if (copy.clone.kind() == Kind::Task)
            tasks::relinkClone(copy.clone, clones);
    }
    return clones;
}

// Names that are not fully qualified now mean the clones. Gives the catalog as it will be.
std::shared_ptr<const catalog::Catalog>
redirect(Context& context, const definitions::Creation& creation, Contents& contents)
{
    auto catalog = std::make_shared<catalog::Catalog>(context.catalog());
    creation.addTo(*catalog);
    for (const Contents::Copy& copy : contents.copies)
        catalog->put(copy.clone);
    const catalog::SnapshotPtr snapshot = withCatalog(context.snapshot(), catalog);
    for (Contents::Copy& copy : contents.copies) {
        const auto inputs = definitions::reboundInputs(context, snapshot, copy.clone);
        if (auto* view = std::get_if<catalog::View>(&copy.clone.detail); view && inputs)
            view->inputs = *inputs;
        if (auto* table = std::get_if<catalog::DynamicTable>(&copy.clone.detail); table && inputs)
            table->inputs = *inputs;
        definitions::followBaseTable(*catalog, copy.clone);
        catalog->put(copy.clone);
    }
    return catalog;
}

// A key holds today's name of its table, which may have been dropped or replaced since the moment.
void relinkKeys(const catalog::Catalog& today, const catalog::Catalog& withClones,
                Contents& contents, const std::map<ObjectId, ObjectId>& clones)
{
    catalog::Catalog sources = today;
    for (const Contents::Copy& copy : contents.copies) {
        const Object& source = *copy.source;
        if (source.droppedOn && !sources.find(source.parent, source.kind(), source.name))
            sources.update(source.id, [](Object& dropped) { dropped.droppedOn.reset(); });
    }
    const auto heirOf = [&](const Object& table) { return cloneOf(table, contents, clones); };
    for (Contents::Copy& copy : contents.copies) {
        if (copy.clone.kind() == Kind::Table)
            definitions::relinkForeignKeys(sources, *copy.source, withClones, copy.clone, heirOf);
    }
}

void noticeLaterDefinitions(Context& context, const Contents& contents, const Past& past)
{
    const auto isRenamed = [](const Contents::Copy& copy) {
        return copy.clone.name != copy.source->name;
    };
    const auto renamed = std::ranges::find_if(contents.copies, isRenamed);
    if (renamed == contents.copies.end())
        return;
    for (const Contents::Copy& copy : contents.copies) {
        const Object& source = *copy.source;
        const bool holdsSql = !inputsOf(source).empty() || source.routine() ||
                              catalog::ruleOf(source) || source.kind() == Kind::Task ||
                              source.kind() == Kind::Alert;
        if (!holdsSql || source.alteredOn.value_or(source.createdOn) <= past.time)
            continue;
        context.notice(past.span,
                       fmt::format("{} was altered after that moment and is cloned as it is today, "
                                   "though names are those of then: {} is {} in the clone",
                                   context.catalog().qualifiedName(source),
                                   displayName(renamed->source->name),
                                   displayName(renamed->clone.name)));
    }
}

} // namespace

Relinked relinkContents(Context& context, const Object& source, definitions::Creation& creation,
                        Contents& contents, Span span)
{
    const std::map<ObjectId, ObjectId> clones =
        relink(context.catalog(), source, creation.object, contents, span);
    const auto withClones = redirect(context, creation, contents);
    relinkKeys(context.catalog(), *withClones, contents, clones);
    if (contents.past) {
        noticeLaterDefinitions(context, contents, *contents.past);
        for (Contents::Copy& copy : contents.copies) {
            keepMasks(context.catalog(), *copy.source, *withClones, copy.clone);
            governance::followClones(copy.clone, clones);
        }
    }
    return {clones, withClones};
}

} // namespace freshet::session::time_travel
