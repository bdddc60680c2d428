#include "engine/plan/binder/grouping.h"
#include "engine/plan/binder/target.h"
#include "engine/plan/dml_binder.h"
#include "engine/plan/traverse.h"

#include <fmt/core.h>

#include <algorithm>

namespace freshet::plan {
namespace {

// The target's rows, with where each one lies.
struct Located {
    Relation relation;
    Columns values;
    Column position = Column::fresh(types::bigint);
    Column rowId = Column::fresh(types::bigint);
};

Located locate(Binder& binder, const catalog::Object& table, const sql::TableRef& ref)
{
    Located rows{binder.storedTable(table)};
    rows.values = rows.relation.plan->columns;
    Scan scan = std::get<Scan>(rows.relation.plan->node);
    scan.fields.insert(scan.fields.end(), {storage::positionField, storage::rowIdField});
    rows.relation.plan =
        makePlan(std::move(scan), {}, rows.values + Columns{rows.position, rows.rowId});
    // The statement sees what the policies leave, while a column that it does not set keeps
    // `values`.
    rows.relation = aliased(binder.governed(std::move(rows.relation), table, ref.span), ref);
    return rows;
}

Relation beside(Relation left, const Relation& right)
{
    left.append(right);
    return left;
}

// The target's rows, joined with FROM or USING and filtered by WHERE.
Relation matching(Binder& binder, const Located& target, const sql::TableRefPtr& from,
                  const sql::ExprPtr& where)
{
    Relation rows = target.relation;
    if (from) {
        const Relation other = binder.table(*from, {});
        rows = beside(rows, other);
        rows.plan = join(Join::Kind::Inner, target.relation.plan, other.plan, booleanLiteral(true));
    }
    if (where)
        rows.plan = filter(rows.plan, binder.rowCondition(*where, {.relation = &rows}, "WHERE"));
    return rows;
}

// Keeps one row for each target row, a deletion before an update, and every row that has none.
// Returns whether an update had a rival.
ExprPtr chooseOnePerRow(PlanPtr& rows, const Column& position, const ExprPtr& updates)
{
    const auto counted = [&](const ExprPtr& count) {
        Aggregate node = std::get<Aggregate>(count->node);
        node.over = Over{.partition = {position.ref()}};
        return makeExpr(count->type, node, count->args);
    };
    Definitions functions;
    const Column rank = functions.add(rowNumber({{position.ref()}, {{updates}}}));
    const Column all = functions.add(counted(countRows()));
    const Column updating = functions.add(counted(
        aggregateOf(Aggregate::Kind::Count, choose(updates, updates, nullOf(types::boolean)))));
    rows = filter(window(rows, std::move(functions)),
                  call(types::boolean, "{0} IS NULL OR {1} = 1", {position.ref(), rank.ref()}));
    return call(types::boolean, "{0} IS NOT NULL AND {1} > 1 AND {2} > 0",
                {position.ref(), all.ref(), updating.ref()});
}

PlanPtr change(const Target& target, const Located& located, const PlanPtr& rows,
               const ExprPtr& writes, const std::vector<ExprPtr>& values, const ExprPtr& contested)
{
    Definitions computed;
    for (const ExprPtr& value : values)
        computed.add(value);
    Definitions outputs;
    outputs.keep({located.position, located.rowId});
    outputs.add(writes);
    for (const ExprPtr& value : target.checked(computed.columns, writes))
        outputs.add(value);
    outputs.add(contested);
    return project(extend(rows, computed), std::move(outputs));
}

std::vector<std::size_t>
assignedPositions(const Target& target, const std::vector<sql::Assignment>& assignments, Span span)
{
    std::vector<sql::Name> names;
    for (const sql::Assignment& assignment : assignments) {
        if (!assignment.column.parts.empty())
            names.push_back(assignment.column);
    }
    std::vector<std::size_t> positions = target.positions(names);
    target.checkCount(assignments.size(), positions.size(), span);
    return positions;
}

// `SET source.c = ...` must not set the target's column of that name.
void checkQualifiers(const std::vector<sql::Assignment>& assignments, const Located& target,
                     const std::vector<std::string>& path)
{
    for (const sql::Assignment& assignment : assignments) {
        const sql::Name& name = assignment.column;
        if (name.parts.size() < 2)
            continue;
        const std::vector qualifier(name.parts.begin(), name.parts.end() - 1);
        if (!target.relation.entries.front().isIn(qualifier) &&
            !Entry{.qualifier = path}.isIn(qualifier)) {
            throw SqlError(ErrorCode::UndefinedColumn, "invalid identifier '" + name.text() + "'",
                           name.span, "Name a column of the table that is being changed.");
        }
    }
}

void noticeUnmatchedReads(BindContext& context, const std::vector<ExprPtr>& inserted,
                          const Located& target, Span span)
{
    for (const ExprPtr& value : inserted) {
        const ColumnSet read = freeColumns(value);
        if (std::ranges::any_of(target.relation.plan->columns,
                                [&](const Column& column) { return read.contains(column.id); })) {
            return context.provider.notice(
                span, "This INSERT reads a column of the target, which is NULL as no row matched");
        }
    }
}

// Null for a column that is not assigned.
std::vector<ExprPtr> assignedValues(const Target& target,
                                    const std::vector<sql::Assignment>& assignments,
                                    const Scope& scope, Span span)
{
    std::vector<ExprPtr> values(target.table().columns.size());
    const std::vector<std::size_t> positions = assignedPositions(target, assignments, span);
    for (std::size_t i = 0; i < positions.size(); ++i)
        values[positions[i]] = target.assigned(*assignments[i].value, positions[i], scope);
    return values;
}

std::vector<ExprPtr> clauseValues(const Target& target, const sql::MergeClause& clause,
                                  const Located& located, const Relation& source,
                                  const Scope& scope)
{
    const auto& columns = target.table().columns;
    std::vector<ExprPtr> values(columns.size());
    if (clause.allByName) {
        target.checkCount(source.expand({}).size(), columns.size(), clause.span);
        for (const Entry& entry : source.expand({})) {
            const std::size_t at = target.positions({{{entry.name}, clause.span}})[0];
            values[at] = target.assigned(entry.value, at, clause.span);
        }
    } else if (clause.action != sql::MergeClause::Action::Delete) {
        values = assignedValues(target, clause.assignments, scope, clause.span);
    }
    for (std::size_t i = 0; i < values.size(); ++i) {
        if (!values[i])
            values[i] = clause.action == sql::MergeClause::Action::Insert ? target.defaultOf(i)
                                                                          : located.values[i].ref();
    }
    return values;
}

// The choice that `index`, from 0, names.
ExprPtr pick(const Column& index, std::vector<ExprPtr> choices)
{
    std::string sql = fmt::format("CASE {{{}}}", choices.size());
    for (std::size_t i = 0; i < choices.size(); ++i)
        sql += fmt::format(" WHEN {0} THEN {{{0}}}", i);
    const Type type = choices[0]->type;
    choices.push_back(index.ref());
    return call(type, sql + " END", std::move(choices));
}

PlanPtr assignedRows(const Target& target, const PlanPtr& rows,
                     const std::vector<std::size_t>& positions, Span span)
{
    target.checkCount(rows->columns.size(), positions.size(), span);
    Definitions outputs;
    for (std::size_t i = 0; i < positions.size(); ++i)
        outputs.add(target.assigned(rows->columns[i].ref(), positions[i], span));
    return project(rows, std::move(outputs));
}

PlanPtr insertedRows(Binder& binder, const Target& target, const sql::Query& query,
                     const std::vector<std::size_t>& positions)
{
    const auto* values = std::get_if<sql::Values>(&query.body);
    if (!values || !query.with.empty() || query.limit || query.offset)
        return assignedRows(target, binder.query(query, nullptr).plan, positions, query.span);
    // Each value goes straight to its column's type, with no common type in between.
    std::vector<std::vector<ExprPtr>> rows;
    for (const auto& written : values->rows) {
        target.checkCount(written.size(), positions.size(),
                          {written.front()->span.begin, written.back()->span.end});
        rows.emplace_back();
        for (std::size_t i = 0; i < positions.size(); ++i)
            rows.back().push_back(target.assigned(*written[i], positions[i], {}));
    }
    Columns columns;
    for (const std::size_t position : positions)
        columns.push_back(Column::fresh(target.table().columns[position].type));
    return valuesPlan(std::move(rows), std::move(columns));
}

} // namespace

PlanPtr bindInsert(BindContext& context, const sql::Insert& insert, const catalog::Object& table)
{
    Binder binder(context);
    const Target target(binder, table, insert.table.span);
    std::vector<sql::Name> names;
    for (const sql::Identifier& column : insert.columns)
        names.push_back({{column.text}, column.span});
    const std::vector<std::size_t> positions = target.positions(names);
    const PlanPtr given = insertedRows(binder, target, *insert.query, positions);
    return target.completed(given, positions);
}

PlanPtr asInserted(BindContext& context, const PlanPtr& rows, const catalog::Object& table,
                   Span span)
{
    Binder binder(context);
    const Target target(binder, table, span);
    const std::vector<std::size_t> positions = target.positions({});
    return target.completed(assignedRows(target, rows, positions, span), positions);
}

PlanPtr bindUpdate(BindContext& context, const sql::Update& update, const catalog::Object& table)
{
    Binder binder(context);
    const Binder::Conditional forEachRow(binder, true);
    const Target target(binder, table, update.target->span);
    const Located located = locate(binder, table, *update.target);
    checkQualifiers(update.assignments, located, context.snapshot->catalog->path(table));
    Relation rows = matching(binder, located, update.from, update.where);
    std::vector<ExprPtr> values =
        assignedValues(target, update.assignments, {.relation = &rows}, update.target->span);
    for (std::size_t i = 0; i < values.size(); ++i)
        values[i] = values[i] ? values[i] : located.values[i].ref();
    const ExprPtr always = booleanLiteral(true);
    const ExprPtr contested =
        update.from ? chooseOnePerRow(rows.plan, located.position, always) : booleanLiteral(false);
    return change(target, located, rows.plan, always, values, contested);
}

PlanPtr bindDelete(BindContext& context, const sql::Delete& deletion, const catalog::Object& table)
{
    Binder binder(context);
    const Binder::Conditional forEachRow(binder, true);
    const Located located = locate(binder, table, *deletion.target);
    PlanPtr rows = matching(binder, located, deletion.from, deletion.where).plan;
    if (deletion.from)
        rows = distinctRows(rows, {located.position});
    Definitions outputs;
    outputs.keep({located.position});
    outputs.add(nullOf(types::bigint));
    outputs.add(booleanLiteral(false));
    for (const Column& value : located.values)
        outputs.add(nullOf(value.type));
    outputs.add(booleanLiteral(false));
    return project(rows, std::move(outputs));
}

PlanPtr bindMerge(BindContext& context, const sql::Merge& merge, const catalog::Object& table)
{
    using Action = sql::MergeClause::Action;
    Binder binder(context);
    const Binder::Conditional forEachRow(binder, true);
    const Target target(binder, table, merge.target->span);
    const Located located = locate(binder, table, *merge.target);
    const Relation source = binder.table(*merge.source, {});
    const Relation both = beside(source, located.relation);
    const Scope matchedScope{.relation = &both};
    const Scope unmatchedScope{&matchedScope, &source};

    ExprPtr firstThatApplies = nullOf(types::bigint);
    std::vector<std::vector<ExprPtr>> choices(table.columns.size());
    std::vector<ExprPtr> writes;
    std::vector<ExprPtr> applies;
    for (const sql::MergeClause& clause : merge.clauses) {
        binder.budget().spend(table.columns.size(), clause.span);
        const bool inserts = clause.action == Action::Insert;
        const Scope& scope = inserts ? unmatchedScope : matchedScope;
        const ExprPtr unmatched = operation(Operator::IsNull, {located.position.ref()});
        applies.push_back(choose(inserts ? unmatched : operation(Operator::Not, {unmatched}),
                                 clause.condition
                                     ? binder.rowCondition(*clause.condition, scope, "WHEN")
                                     : booleanLiteral(true),
                                 booleanLiteral(false)));
        writes.push_back(booleanLiteral(clause.action != Action::Delete));
        checkQualifiers(clause.assignments, located, context.snapshot->catalog->path(table));
        const std::vector<ExprPtr> values = clauseValues(target, clause, located, source, scope);
        if (inserts)
            noticeUnmatchedReads(context, values, located, clause.span);
        for (std::size_t i = 0; i < values.size(); ++i)
            choices[i].push_back(values[i]);
    }
    for (std::size_t i = applies.size(); i-- > 0;)
        firstThatApplies =
            choose(applies[i], integerLiteral(static_cast<std::int64_t>(i)), firstThatApplies);

    Definitions chosen;
    const Column clause = chosen.add(firstThatApplies);
    PlanPtr rows = join(Join::Kind::Left, source.plan, located.relation.plan,
                        binder.rowCondition(*merge.on, matchedScope, "ON"));
    rows = filter(extend(rows, chosen), isNotNull(clause.ref()));
    const ExprPtr writesRow = pick(clause, std::move(writes));
    const ExprPtr contested = chooseOnePerRow(rows, located.position, writesRow);
    std::vector<ExprPtr> values;
    values.reserve(choices.size());
    for (std::vector<ExprPtr>& choice : choices)
        values.push_back(pick(clause, std::move(choice)));
    return change(target, located, rows, writesRow, values, contested);
}

} // namespace freshet::plan
