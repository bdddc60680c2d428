// Edits a table's columns, constraints and clustering key, for CREATE TABLE and ALTER TABLE.
// It checks the definition alone; what an edit means for stored rows is table_rows.h's concern.
#pragma once

#include "engine/session/context.h"
#include "engine/sql/definitions.h"

namespace freshet::session::definitions {

class TableShape {
public:
    TableShape(Context& context, catalog::Object& table) : m_context(context), m_table(table) {}

    // Columns first, since a constraint may name a later column.
    void define(const std::vector<sql::ColumnDefinition>& columns,
                const std::vector<sql::Constraint>& constraints);
    void clusterBy(const sql::Fragment& keys);

    void apply(const sql::AddColumn& action);
    void apply(const sql::DropColumn& action);
    void apply(const sql::RenameColumn& action);
    void apply(const sql::AlterColumn& action);
    void apply(const sql::Constraint& constraint);
    void apply(const sql::DropConstraint& action);
    void apply(const sql::RenameConstraint& action);
    void apply(const sql::AddIndex& action);
    void apply(const sql::DropIndex& action);

private:
    void addColumn(const sql::ColumnDefinition& definition);
    void setDefault(catalog::Column& column, const sql::Fragment& value);
    void checkReference(const sql::Constraint& constraint) const;
    [[nodiscard]] std::vector<int> columnIds(const std::vector<sql::Identifier>& names);
    [[nodiscard]] std::vector<catalog::Constraint>& constraints();
    [[nodiscard]] std::vector<catalog::Constraint>::iterator find(const sql::Constraint& match);

    Context& m_context;
    catalog::Object& m_table;
};

// Raises at `span` unless Snowflake lets the column change to `type`.
void checkTypeChange(const catalog::Column& column, const Type& type, Span span);

} // namespace freshet::session::definitions
