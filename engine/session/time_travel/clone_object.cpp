// CLONE of a database or a schema with all that it holds, and of objects that hold nothing.
#include "engine/base/text.h"
#include "engine/catalog/access.h"
#include "engine/catalog/alert.h"
#include "engine/catalog/hybrid.h"
#include "engine/catalog/materialized_view.h"
#include "engine/session/definitions/handlers.h"
#include "engine/session/definitions/objects.h"
#include "engine/session/governance/lifecycle.h"
#include "engine/session/hybrid/hybrid_table.h"
#include "engine/session/loading/clone.h"
#include "engine/session/loading/rules.h"
#include "engine/session/streams/streams.h"
#include "engine/session/tasks/tasks.h"
#include "engine/session/time_travel/clone.h"

#include <fmt/core.h>

#include <algorithm>

namespace freshet::session::time_travel {
namespace {

using catalog::Kind;
using catalog::Object;
using catalog::ObjectPtr;

bool hasRows(const Object& object)
{
    return object.kind() == Kind::Table || object.kind() == Kind::DynamicTable;
}

// These are cloned only with what holds them.
bool governs(Kind kind)
{
    return kind == Kind::MaskingPolicy || kind == Kind::RowAccessPolicy || kind == Kind::Tag ||
           kind == Kind::DatabaseRole;
}

bool isCloneable(Kind kind)
{
    return kind <= Kind::View || kind == Kind::Sequence || kind == Kind::Function ||
           kind == Kind::Procedure || kind == Kind::FileFormat || kind == Kind::Stream ||
           kind == Kind::Task || kind == Kind::Alert || kind == Kind::Secret;
}

Object::Detail clonedDetail(const Context& context, const Object& source)
{
    if (const auto* table = source.as<catalog::DynamicTable>())
        return cloned(*table, context.now);
    if (const auto* sequence = source.as<catalog::Sequence>()) {
        return catalog::Sequence{context.store().counters().peek(source.id, sequence->start),
                                 sequence->increment};
    }
    if (const auto* original = source.as<catalog::Alert>()) {
        catalog::Alert alert = *original;
        alert.resumedOn.reset();
        return catalog::Apart<catalog::Alert>(std::move(alert));
    }
    return source.detail;
}

class Contents {
public:
    struct Copy {
        ObjectPtr source;
        storage::Version version = 0;
        Object clone;
    };

    Contents(Context& context, const sql::CloneSource& clause)
        : past(Past::of(context, clause.past)), m_context(context), m_clause(clause)
    {
    }

    // Copies what `source` holds into `clone`, containers before their contents.
    void gather(const Object& source, const Object& clone)
    {
        m_ofDatabase = m_ofDatabase || source.kind() == Kind::Database;
        std::set<std::pair<Kind, std::string>> names;
        for (const auto& [id, object] : m_context.catalog().objects()) {
            if (object->parent != source.id || object->session != catalog::SessionId{} ||
                object->builtIn || !existed(*object) ||
                !(governs(object->kind()) || m_context.access()->sees(*object)))
                continue;
            const std::optional<storage::Version> version = versionOf(*object);
            if (!version)
                continue;
            if (object->is(catalog::TableForm::Hybrid) && m_clause.ignoresHybridTables)
                continue;
            if (object->is(catalog::TableForm::Hybrid) && (!m_ofDatabase || clone.transient)) {
                throw SqlError(ErrorCode::Unsupported,
                               "hybrid table " + displayName(object->name) +
                                   " is cloned only with its database, to a permanent one",
                               m_clause.name.span, "Add IGNORE HYBRID TABLES to leave it out.");
            }
            if (!isCloneable(object->kind()) && object->kind() != Kind::MaterializedView &&
                !governs(object->kind()) && !loading::goesIntoClone(*object)) {
                leaveOut(*object, "a clone has no external table, internal stage or pipe on one");
            } else if (hasRows(*object) && !m_context.access()->holds("SELECT", *object)) {
                leaveOut(*object, "the role may not read it");
            } else if (!object->routine() &&
                       !names.emplace(traitsOf(object->kind()).nameGroup, object->name).second) {
                leaveOut(*object, "an older object had its name");
            } else {
                const Object copy = copyOf(*object, clone);
                copies.push_back({object, *version, copy});
                if (object->kind() == Kind::Schema)
                    gather(*object, copy);
            }
        }
    }

    const std::optional<Past> past;
    std::vector<Copy> copies;

private:
    [[nodiscard]] bool existed(const Object& object) const
    {
        if (!past)
            return !object.droppedOn;
        const bool before = m_clause.past->before && past->commit;
        return object.createdOn <= past->time &&
               (!object.droppedOn || *object.droppedOn > past->time ||
                (before && *object.droppedOn == past->time));
    }

    // Nothing for a table that stays out.
    std::optional<storage::Version> versionOf(const Object& object)
    {
        if (!hasRows(object) || !past)
            return m_context.snapshot()->table(object.id).version;
        try {
            const auto state = stateAt(m_context, object, *past);
            return state ? std::optional(state->version) : std::nullopt;
        } catch (SqlError& error) {
            if (error.code != ErrorCode::TimeTravel || !m_clause.ignoresShortRetention) {
                if (error.code == ErrorCode::TimeTravel)
                    error.hint =
                        "Add IGNORE TABLES WITH INSUFFICIENT DATA RETENTION to leave it out.";
                throw;
            }
            leaveOut(object, "its retention is too short");
            return {};
        }
    }

    [[nodiscard]] Object copyOf(const Object& source, const Object& container) const
    {
        Object copy = source;
        copy.id = m_context.store().newId();
        copy.parent = container.id;
        copy.detail = clonedDetail(m_context, source);
        copy.createdOn = m_context.now;
        copy.droppedOn.reset();
        copy.transient =
            source.transient || (container.transient && copy.kind() <= Kind::DynamicTable);
        forkCounters(m_context, copy);
        return copy;
    }

    void leaveOut(const Object& object, std::string_view why)
    {
        m_context.notice(m_clause.name.span,
                         fmt::format("{} {} is left out: {}", lower(kindName(object.kind())),
                                     m_context.catalog().qualifiedName(object), why));
    }

    Context& m_context;
    const sql::CloneSource& m_clause;
    bool m_ofDatabase = false;
};

// What refers to another object by its id now refers to its clone. Gives the clones' ids by
// their sources'.
std::map<ObjectId, ObjectId> relink(Object& container, Contents& contents, Span span)
{
    std::map<ObjectId, ObjectId> clones;
    for (const Contents::Copy& copy : contents.copies)
        clones[copy.source->id] = copy.clone.id;
    governance::followClones(container, clones);
    for (Contents::Copy& copy : contents.copies) {
        governance::followClones(copy.clone, clones);
        if (copy.clone.is(catalog::TableForm::Hybrid) && !hybrid::relink(copy.clone, clones)) {
            throw SqlError(ErrorCode::TimeTravel,
                           "a foreign key of " + displayName(copy.clone.name) +
                               " refers to a table that is left out",
                           span, "Add IGNORE HYBRID TABLES.");
        }
        const auto* view = copy.clone.as<catalog::MaterializedView>();
        if (view && clones.contains(view->source)) {
            catalog::MaterializedView moved = *view;
            moved.source = clones.at(view->source);
            copy.clone.detail = catalog::Apart<catalog::MaterializedView>(std::move(moved));
        }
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
    auto snapshot = std::make_shared<catalog::Snapshot>(*context.snapshot());
    snapshot->catalog = catalog;
    for (Contents::Copy& copy : contents.copies) {
        const auto inputs = definitions::reboundInputs(context, snapshot, copy.clone);
        if (auto* view = std::get_if<catalog::View>(&copy.clone.detail); view && inputs)
            view->inputs = *inputs;
        if (auto* table = std::get_if<catalog::DynamicTable>(&copy.clone.detail); table && inputs)
            table->inputs = *inputs;
        catalog->put(copy.clone);
    }
    return catalog;
}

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
    if (past && (source.kind() > Kind::Schema || past->time < source.createdOn)) {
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
    const ObjectPtr source = context.resolver().require(clause.name, statement.kind);
    Object& clone = creation.object;
    Contents contents(context, clause);
    checkSource(statement, *source, clone, contents.past);
    clone.detail = clonedDetail(context, *source);
    clone.comment = source->comment;
    clone.retentionDays = source->retentionDays;
    clone.maxExtensionDays = source->maxExtensionDays;
    clone.properties = source->properties;
    clone.tags = source->tags;
    clone.telemetry = source->telemetry;
    if (!statement.options.empty())
        creation.configure(statement.options);
    contents.gather(*source, clone);
    const std::map<ObjectId, ObjectId> clones = relink(clone, contents, clause.name.span);
    const auto withClones = redirect(context, creation, contents);

    catalog::Transaction transaction(context.store(), &context.cancellation);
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
    const auto snapshot = std::make_shared<catalog::Snapshot>(*context.snapshot());
    snapshot->catalog = withClones;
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
    }
    definitions::makeCurrent(context.catalog(), clone, context.session.environment);
    return creation.status();
}

} // namespace freshet::session::time_travel
