#include "engine/session/hybrid/hybrid_table.h"

#include "engine/base/text.h"
#include "engine/catalog/hybrid.h"
#include "engine/session/definitions/foreign_keys.h"
#include "engine/session/definitions/objects.h"
#include "engine/session/locks.h"
#include "engine/sql/cursor.h"

#include <fmt/core.h>

#include <algorithm>

namespace freshet::session::hybrid {
namespace {

using catalog::Column;
using catalog::Constraint;
using catalog::Object;

std::vector<Constraint>& keysOf(Object& table)
{
    return std::get<catalog::Table>(table.detail).constraints;
}

const Constraint* primaryKeyOf(const Object& table)
{
    const auto& keys = table.as<catalog::Table>()->constraints;
    const auto found = std::ranges::find(keys, Constraint::Kind::PrimaryKey, &Constraint::kind);
    return found == keys.end() ? nullptr : &*found;
}

const Column* columnById(const Object& table, int id)
{
    const auto found = std::ranges::find(table.columns, id, &Column::id);
    return found == table.columns.end() ? nullptr : &*found;
}

[[noreturn]] void refuse(Span span, std::string message, std::string hint = {})
{
    throw SqlError(ErrorCode::Compilation, std::move(message), span, std::move(hint));
}

void checkIndexable(const Object& table, const storage::IndexKey& key, Span span)
{
    for (const int id : key) {
        const Column& column = *columnById(table, id);
        if (column.type.isSemiStructured() || column.type.is(TypeKind::TimestampTz)) {
            refuse(span, fmt::format("column {} cannot be in a key or an index: it is of type {}",
                                     displayName(column.name), typeName(column.type)));
        }
        if (std::ranges::count(key, id) > 1)
            refuse(span, "a key or an index has column " + displayName(column.name) + " twice");
    }
}

// Puts the key's columns in the order of the key that it refers to.
void resolveTarget(const Context& context, const Object& table, Constraint& key, Span span)
{
    const catalog::ObjectPtr other = definitions::referencedTable(context, table, key);
    sql::Cursor in(key.body, {});
    const sql::Name name = in.name();
    const bool itself = name.last() == table.name && (!other || other->parent == table.parent);
    const Object* target = itself ? &table : other.get();
    if (!target || !target->is(catalog::TableForm::Hybrid) ||
        context.catalog().path(*target)[0] != context.catalog().path(table)[0])
        refuse(span, "a hybrid table's foreign key must refer to a hybrid table of its database");
    if (!itself)
        context.require("REFERENCES", *target, span);
    const bool listed = !in.atEnd();
    const std::vector<int> written =
        listed ? definitions::referencedColumns(*target, key) : primaryKeyOf(*target)->columns;
    const auto& keys = target->as<catalog::Table>()->constraints;
    const auto referred = std::ranges::find_if(keys, [&](const Constraint& each) {
        return each.kind <= Constraint::Kind::Unique &&
               std::ranges::is_permutation(each.columns, written);
    });
    if (referred == keys.end() || written.size() != key.columns.size()) {
        refuse(span, "a foreign key must match a primary or unique key of " + name.text(),
               "List as many columns as that key has.");
    }
    std::vector<int> ordered;
    for (const int id : referred->columns) {
        ordered.push_back(key.columns[std::ranges::find(written, id) - written.begin()]);
        const Column& own = *columnById(table, ordered.back());
        const Type& type = columnById(*target, id)->type;
        if (own.type.kind != type.kind || (type.isNumeric() && own.type.scale != type.scale)) {
            refuse(span, fmt::format("column {} is {}, but refers to a column of type {}",
                                     displayName(own.name), typeName(own.type), typeName(type)));
        }
    }
    key.columns = std::move(ordered);
    key.target = target->id;
    key.targetColumns = referred->columns;
}

void checkChange(const Context& context, const Object& before, const Object& after, Span span)
{
    std::vector<storage::IndexKey> held = before.stored().indexes;
    for (const catalog::Index& index : before.as<catalog::Table>()->indexes)
        held.push_back(index.included);
    for (const storage::IndexKey& key : held) {
        if (!std::ranges::all_of(key, [&](int id) { return columnById(after, id); }))
            refuse(span, "a column of a key or an index cannot be dropped", "Drop that first.");
    }
    const auto& keys = after.as<catalog::Table>()->constraints;
    const auto checks = [](const Object& table) {
        return std::ranges::count(table.as<catalog::Table>()->constraints, Constraint::Kind::Check,
                                  &Constraint::kind);
    };
    if (checks(after) > checks(before))
        refuse(span, "a hybrid table gets its CHECK constraints only when it is created");
    for (const catalog::Reference& from : referencesTo(context.catalog(), before.id)) {
        if (std::ranges::none_of(keys, [&](const Constraint& key) {
                return key.kind <= Constraint::Kind::Unique &&
                       key.columns == from.key->targetColumns;
            }))
            refuse(span, "a foreign key of " + from.table->name + " refers to that key",
                   "Drop it first.");
    }
}

} // namespace

void checkProperties(Context& context, const Object& table, const sql::Constraint& constraint)
{
    const std::size_t start = std::max(constraint.span.begin, constraint.body.span.end);
    const std::string tail = context.text.substr(start, constraint.span.end - start);
    const bool enforced = table.is(catalog::TableForm::Hybrid);
    for (sql::Cursor in(tail, {}); !in.atEnd(); in.take()) {
        while (in.accept("NOT DEFERRABLE") || (!enforced && in.accept("NOT ENFORCED"))) {
        }
        if (!enforced && in.sees("ENFORCED") && constraint.kind != sql::Constraint::Kind::Check)
            context.notice(constraint.span,
                           "ENFORCED has no effect: only hybrid tables enforce keys");
        for (const char* property : {"NOT ENFORCED", "DEFERRABLE", "INITIALLY DEFERRED", "CASCADE",
                                     "SET NULL", "SET DEFAULT", "MATCH PARTIAL"}) {
            if (enforced && in.sees(property)) {
                throw SqlError(ErrorCode::Unsupported,
                               fmt::format("a hybrid table's constraint cannot have {}", property),
                               constraint.span, "It always refuses, at once, what would break it.");
            }
        }
        if (in.atEnd())
            break;
    }
}

void indexAfterCommit(const Context& context, catalog::Transaction& transaction, ObjectId table)
{
    transaction.afterCommit([&store = context.store(), table] { restoreIndexes(store, table); });
}

void settle(Context& context, catalog::Transaction& transaction, Object& table, Span span)
{
    if (table.transient || table.session != catalog::SessionId{})
        refuse(span, "a hybrid table cannot be temporary or transient, nor in a transient schema");
    if (!table.clusterBy.empty())
        refuse(span, "a hybrid table has no clustering key", "Give it an index instead.");
    const Constraint* primary = primaryKeyOf(table);
    if (!primary)
        refuse(span, "a hybrid table must have a primary key", "Write PRIMARY KEY after a column.");
    if (!std::ranges::all_of(primary->columns,
                             [&](int id) { return columnById(table, id)->notNull; }))
        refuse(span, "the columns of a hybrid table's primary key must be NOT NULL");
    for (const storage::IndexKey& key : table.stored().indexes)
        checkIndexable(table, key, span);
    for (Constraint& key : keysOf(table)) {
        if (key.kind == Constraint::Kind::ForeignKey && key.targetColumns.empty())
            resolveTarget(context, table, key, span);
    }
    lockReferenced(context, transaction, table);
    indexAfterCommit(context, transaction, table.id);
}

void checkMove(const catalog::Catalog& catalog, const Object& object, ObjectId parent, Span span)
{
    if (!object.is(catalog::TableForm::Hybrid))
        return;
    const catalog::ObjectPtr schema = catalog.get(parent);
    if (schema->transient)
        refuse(span, "a hybrid table cannot be in a transient schema");
    if (schema->parent == catalog.get(object.parent)->parent)
        return;
    const auto fromAnother = [&](const catalog::Reference& from) {
        return from.table->id != object.id;
    };
    if (std::ranges::any_of(referencedBy(object), [&](ObjectId id) { return id != object.id; }) ||
        std::ranges::any_of(referencesTo(catalog, object.id), fromAnother))
        refuse(span, "the tables of a foreign key must stay in one database",
               "Drop the key first.");
}

void settleChange(Context& context, catalog::Transaction& transaction, const Object& before,
                  Object& after, Span span, const std::function<void()>& addColumns)
{
    checkChange(context, before, after, span);
    settle(context, transaction, after, span);
    // Only now, or the keys would be checked against rows from before the wait for their locks.
    addColumns();
    if (!std::ranges::includes(before.stored().indexes, after.stored().indexes))
        storage::TableWriter(transaction.link(), after.stored()).reindex();
    if (keysOf(after).size() > before.as<catalog::Table>()->constraints.size())
        checkKeys(transaction, context.catalog(), after, {});
}

void release(catalog::Catalog& catalog, const Object& object, bool cascades, Span span)
{
    if (object.kind() > catalog::Kind::Table)
        return;
    const auto isInside = [&](ObjectId id) {
        const catalog::ObjectPtr table = catalog.get(id);
        return table && definitions::isWithin(catalog, *table, object.id);
    };
    for (const catalog::ObjectPtr& table : catalog.liveObjects(catalog::Kind::Table)) {
        const bool inside = isInside(table->id);
        for (const ObjectId target : referencedBy(*table)) {
            if (isInside(target) == inside)
                continue;
            if (!inside && !cascades) {
                refuse(span,
                       fmt::format("Cannot drop '{}': a foreign key of '{}' refers to it",
                                   object.name, catalog.qualifiedName(*table)),
                       "Drop that table first, or write DROP ... CASCADE to drop its key.");
            }
            catalog.update(table->id, [&](Object& child) {
                std::erase_if(keysOf(child),
                              [&](const Constraint& key) { return key.target == target; });
            });
        }
    }
}

bool relink(Object& copy, const std::map<ObjectId, ObjectId>& copies)
{
    bool complete = true;
    for (Constraint& key : keysOf(copy)) {
        if (const auto found = copies.find(key.target); found != copies.end())
            key.target = found->second;
        else
            complete = complete && key.kind != Constraint::Kind::ForeignKey;
    }
    return complete;
}

catalog::Table asStandard(catalog::Table table)
{
    table.form = catalog::TableForm::Standard;
    table.generator.clear();
    table.indexes.clear();
    for (Constraint& key : table.constraints) {
        key.target = {};
        key.targetColumns.clear();
    }
    return table;
}

} // namespace freshet::session::hybrid
