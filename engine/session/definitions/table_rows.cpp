#include "engine/session/definitions/table_rows.h"

#include "engine/base/text.h"
#include "engine/plan/iceberg_values.h"
#include "engine/session/definitions/foreign_keys.h"
#include "engine/session/definitions/objects.h"
#include "engine/session/governance/attach.h"
#include "engine/session/hybrid/hybrid_table.h"
#include "engine/session/iceberg/columns.h"
#include "engine/session/locks.h"
#include "engine/sql/parser.h"

#include <fmt/core.h>

#include <algorithm>

namespace freshet::session::definitions {
namespace {

using catalog::Column;
using catalog::Constraint;
using catalog::Object;

// The rows that a table has, seen through its new definition.
class RowCheck {
public:
    RowCheck(Context& context, const Object& before, const Object& after, Span span)
        : m_context(context), m_before(before), m_after(after), m_span(span)
    {
        if (context.snapshot()->table(before.id).rows == 0)
            return;
        plan::Scan scan{before.id,
                        storage::Images::at(context.snapshot()->table(before.id).version)};
        plan::Columns stored;
        plan::Definitions row;
        for (const Column& column : after.columns) {
            if (const Column* old = formerly(column)) {
                scan.fields.push_back(storage::StoredColumn{old->id}.field());
                stored.push_back(plan::Column::fresh(old->type));
                row.add(stored.back().ref());
            } else {
                m_initial[column.id] = initialValue(column);
                row.add(plan::literal(m_initial[column.id], column.type));
            }
        }
        m_rows = plan::project(plan::makePlan(std::move(scan), {}, stored), std::move(row));
    }

    [[nodiscard]] const Column* formerly(const Column& column) const
    {
        const auto found = std::ranges::find(m_before.columns, column.id, &Column::id);
        return found == m_before.columns.end() ? nullptr : &*found;
    }
    [[nodiscard]] Value initial(const Column& column) { return m_initial[column.id]; }

    void run()
    {
        if (!m_rows)
            return;
        for (std::size_t i = 0; i < m_after.columns.size(); ++i)
            checkColumn(m_after.columns[i], m_rows->columns[i].ref());
        const auto& former = m_before.as<catalog::Table>()->constraints;
        for (const Constraint& constraint : m_after.as<catalog::Table>()->constraints) {
            if (constraint.kind == Constraint::Kind::Check &&
                std::ranges::count(former, constraint.body, &Constraint::body) == 0)
                checkCondition(constraint);
        }
    }

private:
    // What the rows that exist get in a new column.
    Value initialValue(const Column& column)
    {
        plan::BindContext binding = m_context.bindingIn(m_after.parent);
        plan::ExprPtr value = plan::nullOf(column.type);
        if (!column.defaultValue.empty())
            value = plan::bindExpression(binding, *sql::parseExpression(column.defaultValue));
        const bool varies = plan::findNode(value, [](const plan::Expr& node) {
            const auto* call = node.as<plan::Call>();
            return node.as<plan::Now>() ||
                   (call && call->determinism == plan::Determinism::Volatile);
        });
        if (varies || column.identity || binding.usage.takesSequenceValues) {
            throw SqlError(ErrorCode::Compilation,
                           fmt::format("Cannot add column '{}' to a table that has rows: its "
                                       "default is not a constant",
                                       column.name),
                           m_span, "Add it without a default, and fill it with UPDATE.");
        }
        const plan::Site site{binding.environment, m_span};
        value = plan::convert(value, column.type, plan::CastMode::Assign, site);
        return plan::evaluate(binding, plan::fittedToIceberg(value, column)).value;
    }

    void checkColumn(const Column& column, const plan::ExprPtr& value)
    {
        const Column* old = formerly(column);
        if (column.notNull && !(old && old->notNull)) {
            refuseAny(plan::operation(plan::Operator::IsNull, {value}), ErrorCode::NullValue,
                      fmt::format("column '{}' cannot be NOT NULL: it would hold NULL values",
                                  column.name));
        }
        if (old && column.type.precision < old->type.precision) {
            const plan::ExprPtr limit = plan::literal(powerOfTen(column.type.precision), old->type);
            refuseAny(plan::call(types::boolean, "({0} >= {1} OR {0} <= -{1})", {value, limit}),
                      ErrorCode::BadData,
                      fmt::format("cannot change column {} to {}: some of its values do not fit",
                                  column.name, typeName(column.type)));
        }
    }

    void checkCondition(const Constraint& constraint)
    {
        plan::BindContext binding = m_context.bindingIn(m_after.parent);
        Object table = m_after;
        for (std::size_t i = 0; i < table.columns.size(); ++i)
            table.columns[i].type = m_rows->columns[i].type;
        const plan::ExprPtr condition = plan::bindRowExpression(
            binding, *sql::parseExpression(constraint.body), table, m_rows->columns);
        refuseAny(plan::operation(plan::Operator::Not, {condition}), ErrorCode::BadData,
                  fmt::format("some rows violate CHECK ({})", constraint.body));
    }

    void refuseAny(const plan::ExprPtr& misfit, ErrorCode code, const std::string& message)
    {
        plan::Definitions count;
        count.add(plan::countRows());
        const auto rows = m_context.evaluate(plan::group(plan::filter(m_rows, misfit), {}, count));
        if (const std::int64_t found = asInteger(rows[0][0]); found > 0)
            throw SqlError(code, message, m_span, fmt::format("Rows in the way: {}.", found));
    }

    Context& m_context;
    const Object& m_before;
    const Object& m_after;
    Span m_span;
    plan::PlanPtr m_rows; // Null when there are none.
    std::map<int, Value> m_initial;
};

} // namespace

void reshapeTable(Context& context, const Object& table, Span span,
                  const std::function<void(Object&)>& edit,
                  const std::function<void(Object&)>& finish)
{
    catalog::Transaction transaction(context.store(), &context.cancellation);
    lockNamed(context, transaction, {&table}, span);
    const catalog::ObjectPtr before = context.catalog().get(table.id);
    Object after = *before;
    edit(after);
    iceberg::checkEvolution(*before, after, span);

    RowCheck rows(context, *before, after, span);
    rows.run();
    const auto addColumns = [&] {
        for (const Column& column : after.columns) {
            if (!rows.formerly(column))
                transaction.addColumn(table.id, {column.id, column.type}, rows.initial(column));
        }
    };
    if (after.is(catalog::TableForm::Hybrid))
        hybrid::settleChange(context, transaction, *before, after, span, addColumns);
    else
        addColumns();
    // The lock covers the shape only: options and grants may have changed meanwhile.
    transaction.commit([&](catalog::Catalog& catalog) {
        requireLive(catalog, table, span);
        const catalog::Catalog unchanged = catalog;
        catalog.update(table.id, [&](Object& latest) {
            if (finish)
                finish(latest);
            latest.detail = after.detail;
            latest.columns = after.columns;
            latest.lastColumnId = after.lastColumnId;
            latest.clusterBy = after.clusterBy;
            // A renamed column may be an argument of the policy.
            if (latest.rowAccess && after.rowAccess &&
                latest.rowAccess->policy == after.rowAccess->policy)
                latest.rowAccess = after.rowAccess;
            governance::checkGoverned(catalog, latest, span);
            markAltered(context, latest);
        });
        followForeignKeys(unchanged, catalog);
    });
}

} // namespace freshet::session::definitions
