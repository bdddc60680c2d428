// The part of TableShape that is about constraints and indexes.
#include "engine/session/definitions/columns.h"
#include "engine/session/definitions/foreign_keys.h"
#include "engine/session/definitions/objects.h"
#include "engine/session/definitions/row_expressions.h"
#include "engine/session/definitions/table_shape.h"
#include "engine/session/hybrid/hybrid_table.h"
#include "engine/sql/cursor.h"

#include <fmt/core.h>

#include <algorithm>

namespace freshet::session::definitions {

using catalog::Constraint;
using catalog::Object;

void TableShape::apply(const sql::Constraint& constraint)
{
    Constraint added{static_cast<Constraint::Kind>(constraint.kind), constraint.name,
                     columnIds(constraint.columns), constraint.body.text};
    if (added.name.empty()) {
        added.name =
            fmt::format("SYS_CONSTRAINT_{}", static_cast<std::int64_t>(m_context.store().newId()));
    }
    for (const Constraint& other : constraints()) {
        const bool second = added.kind == Constraint::Kind::PrimaryKey && other.kind == added.kind;
        if (second || other.name == added.name) {
            throw SqlError(ErrorCode::AlreadyExists,
                           second ? "primary key already exists for table '" + m_table.name + "'"
                                  : "constraint '" + added.name + "' already exists",
                           constraint.span);
        }
    }
    hybrid::checkProperties(m_context, m_table, constraint);
    if (added.kind == Constraint::Kind::ForeignKey)
        checkReference(constraint);
    if (added.kind == Constraint::Kind::Check) {
        withinFragment(m_context, constraint.body, [&] {
            plan::BindContext binding = m_context.bindingIn(m_table.parent);
            const auto bound = bindOverRow(binding, m_table, added.body);
            if (bound.size() > 1 || !bound[0]->type.is(TypeKind::Boolean) ||
                !binding.usage.inputs.empty())
                throw SqlError(ErrorCode::Compilation, "a CHECK is one condition on its own row");
        });
        added.body = unqualified(added.body, m_table.name);
        if (constraint.waived) {
            m_context.notice(
                constraint.span,
                "NOT ENFORCED, DISABLE and NOVALIDATE have no effect: a CHECK holds for every row");
        }
    }
    added.rely = constraint.rely;
    constraints().push_back(std::move(added));
}

void TableShape::checkReference(const sql::Constraint& constraint) const
{
    withinFragment(m_context, constraint.body, [&] {
        sql::Cursor in(constraint.body.text, {});
        const sql::Name name = in.name();
        Object referenced =
            name.last() == m_table.name
                ? m_table
                : *resolverBeside(m_context.catalog(), m_table, m_context.session.id)
                       .require(name, catalog::Kind::Table);
        if (in.atEnd())
            return;
        for (const sql::Identifier& column : in.identifierList())
            (void)requireColumn(referenced, column);
    });
}

void TableShape::apply(const sql::DropConstraint& action)
{
    constraints().erase(find(action.match));
}

void TableShape::apply(const sql::RenameConstraint& action)
{
    if (std::ranges::count(constraints(), action.to.text, &Constraint::name) > 0) {
        throw SqlError(ErrorCode::AlreadyExists,
                       "constraint '" + action.to.text + "' already exists", action.to.span);
    }
    find({.name = action.constraint.text, .span = action.constraint.span})->name = action.to.text;
}

void TableShape::apply(const sql::AddIndex& action)
{
    using OnConflict = sql::CreateHeader::OnConflict;
    auto& indexes = std::get<catalog::Table>(m_table.detail).indexes;
    const std::string& name = action.name.text;
    if (std::ranges::count(indexes, name, &catalog::Index::name) > 0) {
        if (action.onConflict == OnConflict::Keep)
            return;
        if (action.onConflict == OnConflict::Fail) {
            throw SqlError(ErrorCode::AlreadyExists, "Index '" + name + "' already exists",
                           action.name.span, "Add OR REPLACE or IF NOT EXISTS.");
        }
        apply(sql::DropIndex{action.name});
    }
    indexes.push_back({name, columnIds(action.columns), columnIds(action.included), m_context.now});
}

void TableShape::apply(const sql::DropIndex& action)
{
    const auto named = [&](const catalog::Index& index) { return index.name == action.name.text; };
    if (std::erase_if(std::get<catalog::Table>(m_table.detail).indexes, named) == 0 &&
        !action.ifExists) {
        throw SqlError(ErrorCode::UndefinedObject,
                       "Index '" + action.name.text + "' does not exist", action.name.span,
                       "SHOW INDEXES lists them. A key's goes with its constraint.");
    }
}

std::vector<int> TableShape::columnIds(const std::vector<sql::Identifier>& names)
{
    std::vector<int> ids;
    ids.reserve(names.size());
    for (const sql::Identifier& name : names)
        ids.push_back(requireColumn(m_table, name).id);
    return ids;
}

std::vector<Constraint>& TableShape::constraints()
{
    return std::get<catalog::Table>(m_table.detail).constraints;
}

std::vector<Constraint>::iterator TableShape::find(const sql::Constraint& match)
{
    const std::vector<int> columns = columnIds(match.columns);
    const auto found = std::ranges::find_if(constraints(), [&](const Constraint& each) {
        if (!match.name.empty())
            return each.name == match.name;
        return each.kind == static_cast<Constraint::Kind>(match.kind) &&
               (columns.empty() || each.columns == columns);
    });
    if (found == constraints().end()) {
        throw SqlError(ErrorCode::UndefinedObject, "the constraint does not exist", match.span,
                       "GET_DDL shows those of the table.");
    }
    return found;
}

} // namespace freshet::session::definitions
