// CREATE TABLE: from a column list, a query, LIKE or CLONE.
#include "engine/catalog/events.h"
#include "engine/catalog/hybrid.h"
#include "engine/plan/dml_binder.h"
#include "engine/plan/sql_writer.h"
#include "engine/session/definitions/columns.h"
#include "engine/session/definitions/handlers.h"
#include "engine/session/definitions/objects.h"
#include "engine/session/definitions/table_rows.h"
#include "engine/session/definitions/table_shape.h"
#include "engine/session/governance/lifecycle.h"
#include "engine/session/hybrid/hybrid_table.h"
#include "engine/session/iceberg/tables.h"
#include "engine/session/loading/copy.h"
#include "engine/session/streams/consumer.h"
#include "engine/session/time_travel/clone.h"

#include <algorithm>
#include <utility>

namespace freshet::session::definitions {
namespace {

using catalog::Column;
using catalog::Kind;
using catalog::Object;

// Takes the model's shape, and gives its rows for a clone.
plan::PlanPtr copyModel(Context& context, const sql::CreateTable& statement, Object& table)
{
    const sql::Name& name = *statement.model;
    const catalog::ObjectPtr model = context.resolver().require(name, Kind::Table);
    if (statement.clone)
        context.require("SELECT", *model, name.span);
    if (model->kind() == Kind::Stream)
        refuseKind(*model, {Kind::Table, name});
    if (model->kind() == Kind::ExternalTable) {
        throw SqlError(ErrorCode::Unsupported, "an external table cannot be cloned, or be a model",
                       name.span, "Copy its rows with CREATE TABLE ... AS SELECT.");
    }
    if (statement.clone && (model->builtIn || model->kind() == Kind::View ||
                            model->kind() == Kind::MaterializedView)) {
        throw SqlError(ErrorCode::Unsupported, "a view or sample data cannot be cloned", name.span,
                       "Copy its rows with CREATE TABLE ... AS SELECT.");
    }
    if (statement.clone && model->is(catalog::TableForm::Hybrid)) {
        throw SqlError(ErrorCode::Unsupported, "a hybrid table is cloned only with its database",
                       name.span, "Copy its rows with CREATE HYBRID TABLE ... AS SELECT.");
    }
    const std::string form = table.iceberg ? "" : formWord(table);
    if (!table.iceberg && form != formWord(*model) && (statement.clone || !form.empty())) {
        throw SqlError(ErrorCode::Compilation, "hybrid and event tables are copied only as such",
                       name.span, "Write the same word before TABLE as its definition has.");
    }
    const auto shortLived = [](const Object& object) {
        return object.transient || object.session != catalog::SessionId{};
    };
    if (statement.clone && shortLived(*model) && !shortLived(table)) {
        throw SqlError(ErrorCode::Compilation,
                       "a transient or temporary table cannot be cloned to a permanent one",
                       name.span, "Write CREATE TRANSIENT TABLE.");
    }
    table.columns = model->columns;
    table.lastColumnId = std::ranges::max(table.columns, {}, &Column::id).id;
    table.clusterBy = model->clusterBy;
    table.tags = model->tags;
    if (const auto* source = model->as<catalog::Table>())
        table.detail = form.empty() ? hybrid::asStandard(*source) : *source;
    if (table.is(catalog::TableForm::Hybrid))
        hybrid::relink(table, {{model->id, table.id}});
    if (!statement.clone) {
        for (Column& column : table.columns) {
            if (column.identity)
                column.identityCounter = context.store().newId();
        }
        return nullptr;
    }
    time_travel::forkCounters(context, table);
    time_travel::inheritParameters(*model, table);
    table.comment = model->comment;
    table.rowAccess = model->rowAccess;
    if (model->kind() == Kind::DynamicTable && !context.snapshot()->progress(model->id)) {
        throw SqlError(ErrorCode::NotInitialized,
                       "Dynamic Table '" + name.text() + "' is not initialized", name.span,
                       "Refresh it first.");
    }
    const auto past = time_travel::Past::of(context, statement.past);
    plan::PlanPtr rows =
        time_travel::rowsToClone(context, *model, time_travel::versionAt(context, *model, past));
    if (!past || !table.iceberg)
        return rows;
    // Other programs trust a required column, and its NOT NULL may be younger than the rows.
    plan::BindContext binding = context.binding();
    return plan::asInserted(binding, rows, table, name.span);
}

// Gives the table its columns and constraints, and returns its first rows, if any.
plan::PlanPtr shape(Context& context, const sql::CreateTable& statement, Object& table)
{
    if (statement.model)
        return copyModel(context, statement, table);
    if (table.is(catalog::TableForm::Event)) {
        layOutEventTable(table);
        return nullptr;
    }
    if (statement.usingTemplate) {
        TableShape(context, table)
            .define(loading::templateColumns(context, *statement.usingTemplate), {});
        return nullptr;
    }
    if (!statement.query) {
        TableShape(context, table).define(statement.columns, statement.constraints);
        return nullptr;
    }
    plan::BindContext binding = context.binding();
    const plan::BoundQuery query = plan::bindQuery(binding, *statement.query);
    context.bill.useWarehouse();
    const Span span = statement.query->span;
    TableShape(context, table)
        .define(resultColumns(statement.columns, query, span), statement.constraints);
    if (statement.columns.empty() && statement.constraints.empty())
        return query.plan;
    // The list may hold types and constraints, which the rows must meet as an INSERT's do.
    return plan::asInserted(binding, query.plan, table, span);
}

// Under OR ALTER, a column that keeps its name keeps its id, and so its values.
void adoptShape(Context& context, Object& table, const Object& wanted,
                const sql::CreateTable& statement)
{
    Object next = wanted;
    governance::keepGovernance(table, next, statement.header.name.span);
    std::map<int, int> ids;
    for (std::size_t i = 0; i < next.columns.size(); ++i) {
        Column& column = next.columns[i];
        const Column* old = table.column(column.name);
        if (old)
            checkTypeChange(*old, column.type, statement.columns[i].name.span);
        if (old && column.identity) {
            if (!old->identity) {
                throw SqlError(ErrorCode::Compilation,
                               "AUTOINCREMENT cannot be added to a column that exists",
                               statement.columns[i].name.span);
            }
            column.identityCounter = old->identityCounter;
            std::int64_t& start = column.identity->start;
            if (start != old->identity->start &&
                context.store().counters().peek(column.identityCounter, start) != start) {
                context.notice(statement.columns[i].name.span,
                               "START has no effect on a column that has given a value");
                start = old->identity->start;
            }
        }
        const int id = old ? old->id : ++table.lastColumnId;
        ids[std::exchange(column.id, id)] = id;
    }
    if (std::ranges::none_of(next.columns, [&](const Column& c) { return table.column(c.name); })) {
        throw SqlError(ErrorCode::Compilation, "OR ALTER cannot drop every column of a table",
                       statement.header.name.span, "Use OR REPLACE.");
    }
    for (catalog::Constraint& constraint : std::get<catalog::Table>(next.detail).constraints)
        std::ranges::transform(constraint.columns, constraint.columns.begin(),
                               [&](int id) { return ids.at(id); });
    table.columns = std::move(next.columns);
    table.detail = std::move(next.detail);
    table.clusterBy = std::move(next.clusterBy);
}

} // namespace

ResultSet run(Context& context, const sql::CreateTable& statement)
{
    const Span span = statement.header.name.span;
    if (statement.header.onConflict == sql::CreateHeader::OnConflict::Alter &&
        (statement.query || statement.model || statement.usingTemplate)) {
        throw SqlError(ErrorCode::Unsupported,
                       "OR ALTER does not go with AS, LIKE, CLONE or a template", span,
                       "List the columns, or use OR REPLACE.");
    }
    using Form = catalog::TableForm;
    const Form form = statement.category == "HYBRID"  ? Form::Hybrid
                      : statement.category == "EVENT" ? Form::Event
                                                      : Form::Standard;
    Creation creation(context, statement.header, catalog::Table{.form = form});
    if (creation.keepsHolder())
        return creation.status();
    if (creation.altersHolder() && (form != Form::Standard || !creation.holder()->is(form))) {
        throw SqlError(ErrorCode::Unsupported, "OR ALTER does not go with hybrid and event tables",
                       span, "Use ALTER TABLE.");
    }

    catalog::Transaction transaction(context.store(), &context.cancellation);
    creation.lockReplaced(transaction);
    Object& table = creation.object;
    if (statement.model)
        creation.model = context.resolver().require(*statement.model, Kind::Table);
    const iceberg::TableOptions options(context, statement.header, statement.options, table,
                                        statement.clone ? creation.model.get() : nullptr);
    if (iceberg::takesShapeFromFiles(statement, table)) {
        creation.configure(options.rest());
        iceberg::createFromFiles(context, creation, transaction, span);
        return creation.status();
    }
    streams::Consumer consumer(context, transaction);
    const plan::PlanPtr rows = shape(context, statement, table);
    creation.configure(options.rest());
    options.finish(table);
    if (statement.clusterBy)
        TableShape(context, table).clusterBy(*statement.clusterBy);
    for (const sql::AddIndex& index : statement.indexes)
        TableShape(context, table).apply(index);
    if (form == Form::Hybrid)
        hybrid::settle(context, transaction, table, span);

    if (creation.altersHolder()) {
        reshapeTable(
            context, *creation.holder(), span,
            [&](Object& held) { adoptShape(context, held, table, statement); },
            [&](Object& held) { creation.alterHolder(held); });
        return creation.status();
    }
    transaction.runStatement([&](storage::Width width) {
        transaction.createTable(table.stored());
        if (rows)
            transaction.append(table.stored(), plan::writeSql(rows, width, context.now), width);
        if (form == Form::Hybrid)
            checkKeys(transaction, context.catalog(), table, {});
    });
    consumer.consume();
    transaction.commit([&](catalog::Catalog& catalog) { creation.addTo(catalog); });
    context.unreportedInserts = statement.query ? transaction.state(table.id).rows : 0;
    return creation.status();
}

} // namespace freshet::session::definitions
