#include "engine/session/definitions/table_shape.h"

#include "engine/base/text.h"
#include "engine/session/definitions/columns.h"
#include "engine/session/definitions/ddl_text.h"
#include "engine/session/definitions/objects.h"
#include "engine/session/governance/attach.h"
#include "engine/session/governance/lifecycle.h"
#include "engine/session/hybrid/hybrid_table.h"
#include "engine/session/iceberg/columns.h"
#include "engine/sql/grammar.h"

#include <fmt/core.h>

#include <algorithm>

namespace freshet::session::definitions {
namespace {

using catalog::Column;
using catalog::Constraint;
using catalog::Object;

// Where an expression's text names `column`: as a whole word that calls no function.
std::vector<Span> mentions(const std::string& text, const std::string& column)
{
    std::vector<Span> spans;
    for (sql::Cursor in(text, {}); !in.atEnd();) {
        const bool named = in.seesIdentifier() && in.peek().text == column && !in.sees("(", 1);
        if (named)
            spans.push_back(in.peek().span);
        // What follows these is a type or a key, whatever its spelling.
        if (in.acceptAny({"::", ":", "AS"}) && in.atEnd())
            break;
        in.take();
    }
    return spans;
}

void renameIn(std::string& text, const std::string& from, const std::string& to)
{
    const std::vector<Span> spans = mentions(text, from);
    for (auto span = spans.rbegin(); span != spans.rend(); ++span)
        text.replace(span->begin, span->end - span->begin, sqlName(to));
}

// Columns lose their table's name, which a rename or a clone would leave behind.
std::string unqualified(std::string text, const std::string& table)
{
    const std::vector<Span> spans = mentions(text, table);
    for (auto span = spans.rbegin(); span != spans.rend(); ++span) {
        if (text[span->end] == '.' && (span->begin == 0 || text[span->begin - 1] != '.'))
            text.erase(span->begin, span->end + 1 - span->begin);
    }
    return text;
}

// Binds each expression of a list over one row of `table`.
std::vector<plan::ExprPtr> bindOverRow(plan::BindContext& binding, const Object& table,
                                       const std::string& text)
{
    plan::Columns row;
    for (const Column& column : table.columns)
        row.push_back(plan::Column::fresh(column.type));
    sql::Cursor in(text, {});
    auto bound = in.commaList([&] {
        return plan::bindRowExpression(binding, *sql::grammar::expression(in), table, row);
    });
    if (!in.atEnd())
        in.fail("')'");
    return bound;
}

catalog::Resolver resolverBeside(const Context& context, const Object& table)
{
    const std::vector<std::string> path = context.catalog().path(table);
    return {context.catalog(), path[0], path[1], context.session.id};
}

} // namespace

void TableShape::define(const std::vector<sql::ColumnDefinition>& columns,
                        const std::vector<sql::Constraint>& constraints)
{
    for (const sql::ColumnDefinition& column : columns)
        addColumn(column);
    // Even where keys are not enforced, a column declared with the primary key is NOT NULL.
    const auto declare = [&](const sql::Constraint& constraint) {
        apply(constraint);
        for (const sql::Identifier& name : constraint.columns)
            requireColumn(m_table, name).notNull |=
                constraint.kind == sql::Constraint::Kind::PrimaryKey;
    };
    for (const sql::ColumnDefinition& column : columns)
        std::ranges::for_each(column.constraints, declare);
    std::ranges::for_each(constraints, declare);
}

void TableShape::clusterBy(const sql::Fragment& keys)
{
    plan::BindContext binding = m_context.bindingIn(m_table.parent);
    withinFragment(m_context, keys, [&] { bindOverRow(binding, m_table, keys.text); });
    m_context.notice(keys.span, "CLUSTER BY has no effect: Freshet does not cluster rows");
    m_table.clusterBy = unqualified(keys.text, m_table.name);
}

void TableShape::addColumn(const sql::ColumnDefinition& definition)
{
    Column& column = appendColumn(m_context, m_table, definition);
    if (definition.defaultValue)
        setDefault(column, *definition.defaultValue);
    if (!definition.identity)
        return;
    if (definition.defaultValue || !column.type.isNumeric() ||
        definition.identity->increment == 0) {
        throw SqlError(ErrorCode::Compilation,
                       fmt::format("invalid AUTOINCREMENT on column '{}'", column.name),
                       definition.name.span,
                       "It needs a numeric column without a DEFAULT, and a step other than 0.");
    }
    column.identity = {definition.identity->start, definition.identity->increment};
    column.identityCounter = m_context.store().newId();
}

void TableShape::setDefault(Column& column, const sql::Fragment& value)
{
    if (!value.text.empty()) {
        withinFragment(m_context, value, [&] {
            plan::BindContext binding = m_context.bindingIn(m_table.parent);
            const sql::ExprPtr parsed = sql::parseExpression(value.text);
            (void)plan::convert(plan::bindExpression(binding, *parsed), column.type,
                                plan::CastMode::Assign, {binding.environment, parsed->span});
            if (!binding.usage.inputs.empty())
                throw SqlError(ErrorCode::Compilation, "a DEFAULT cannot read a table");
        });
    }
    column.defaultValue = value.text;
}

void TableShape::apply(const sql::AddColumn& action)
{
    if (const auto& computed = action.column.computed) {
        throw SqlError(ErrorCode::Unsupported, "Freshet does not support computed columns",
                       computed->span, "Compute the column in a view or a dynamic table.");
    }
    if (!action.ifNotExists || !m_table.column(action.column.name.text))
        define({action.column}, {});
}

void TableShape::apply(const sql::DropColumn& action)
{
    if (action.ifExists && !m_table.column(action.column.text))
        return;
    const Column column = requireColumn(m_table, action.column);
    const auto refuse = [&](std::string_view why, std::string hint) {
        throw SqlError(ErrorCode::Compilation,
                       fmt::format("Cannot drop column '{}', which {}", column.name, why),
                       action.column.span, std::move(hint));
    };
    if (m_table.columns.size() == 1)
        refuse("is the table's only one", "Drop the table.");
    if (!mentions(m_table.clusterBy, column.name).empty())
        refuse("belongs to the clustering key", "First run ALTER TABLE ... DROP CLUSTERING KEY.");
    for (const Constraint& constraint : constraints()) {
        if (constraint.kind == Constraint::Kind::Check &&
            !mentions(constraint.body, column.name).empty())
            refuse("a CHECK constraint reads", "First drop " + constraint.name + ".");
    }
    std::erase_if(constraints(), [&](const Constraint& constraint) {
        return std::ranges::count(constraint.columns, column.id) > 0;
    });
    std::erase_if(m_table.columns, [&](const Column& each) { return each.id == column.id; });
}

void TableShape::apply(const sql::RenameColumn& action)
{
    Column& column = requireColumn(m_table, action.column);
    if (m_table.column(action.to.text)) {
        throw SqlError(ErrorCode::DuplicateName,
                       fmt::format("column '{}' already exists", action.to.text), action.to.span,
                       "Choose another name.");
    }
    renameIn(m_table.clusterBy, column.name, action.to.text);
    for (Constraint& constraint : constraints()) {
        if (constraint.kind == Constraint::Kind::Check)
            renameIn(constraint.body, column.name, action.to.text);
    }
    governance::renameArgument(m_table, column.name, action.to.text);
    column.name = action.to.text;
}

void TableShape::apply(const sql::AlterColumn& action)
{
    Column& column = requireColumn(m_table, action.column);
    governance::readColumnOptions(m_context, action.options)(column);
    if (action.type) {
        if (!m_table.iceberg) // Iceberg's rules come with those for the whole table.
            checkTypeChange(column, *action.type, action.column.span);
        column.type = *action.type;
        iceberg::declareType(m_table, column, action.typeText);
    }
    if (const auto& value = action.defaultValue) {
        const auto isSequence = [](const std::string& text) {
            return upper(text).ends_with(".NEXTVAL");
        };
        if (!value->text.empty() && !(isSequence(value->text) && isSequence(column.defaultValue))) {
            throw SqlError(
                ErrorCode::Unsupported, "Unsupported feature 'Alter Column Set Default'",
                value->span,
                "As in Snowflake, a default can only change from one sequence to another.");
        }
        setDefault(column, *value);
        column.identity.reset();
    }
    column.notNull = action.notNull.value_or(column.notNull);
    column.comment = action.comment.value_or(column.comment);
}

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
    if (m_table.is(catalog::TableForm::Hybrid))
        hybrid::checkProperties(m_context, constraint);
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
                : *resolverBeside(m_context, m_table).require(name, catalog::Kind::Table);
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

void checkTypeChange(const Column& column, const Type& type, Span span)
{
    const Type& old = column.type;
    const bool allowed = type == old || (type.kind == old.kind &&
                                         ((type.is(TypeKind::Number) && type.scale == old.scale) ||
                                          (type.is(TypeKind::Text) && type.length > old.length)));
    if (!allowed) {
        throw SqlError(ErrorCode::Compilation,
                       fmt::format("cannot change column {} from type {} to {}", column.name,
                                   typeName(old), typeName(type)),
                       span,
                       "A VARCHAR can grow and a NUMBER can change precision. For anything else, "
                       "add a new column and fill it with UPDATE.");
    }
}

catalog::ObjectPtr referencedTable(const Context& context, const Object& table,
                                   const Constraint& foreignKey)
{
    if (!foreignKey.targetColumns.empty())
        return context.catalog().get(foreignKey.target);
    return resolverBeside(context, table)
        .find(sql::Cursor(foreignKey.body, {}).name(), catalog::Kind::Table);
}

std::vector<int> referencedColumns(const Object& referenced, const Constraint& foreignKey)
{
    std::vector<int> ids = foreignKey.targetColumns;
    sql::Cursor in(foreignKey.body, {});
    in.name();
    if (!ids.empty() || in.atEnd())
        return ids;
    for (const sql::Identifier& name : in.identifierList()) {
        if (const Column* column = referenced.column(name.text))
            ids.push_back(column->id);
    }
    return ids;
}

} // namespace freshet::session::definitions
