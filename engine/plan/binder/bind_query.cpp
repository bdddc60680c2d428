// WITH, VALUES, set operations and row limits.
#include "engine/base/text.h"
#include "engine/plan/binder/binder_impl.h"
#include "engine/plan/binder/grouping.h"
#include "engine/plan/traverse.h"
#include "engine/storage/row_feed.h"

#include <fmt/core.h>

#include <algorithm>

namespace freshet::plan {
namespace {

// DuckDB plans each cell of a VALUES list, which is slow for long ones.
constexpr std::size_t longestWrittenList = 20;

void checkWidth(std::size_t found, std::size_t expected, Span span)
{
    if (found != expected) {
        throw SqlError(
            ErrorCode::Compilation,
            fmt::format("invalid number of result columns: expected {}, got {}", expected, found),
            span, "Every row and every branch needs the same number.");
    }
}

void applyNames(BoundQuery& query, const sql::CommonTable& table)
{
    if (table.columns.empty())
        return;
    checkWidth(query.names.size(), table.columns.size(), table.name.span);
    std::ranges::transform(table.columns, query.names.begin(), &sql::Identifier::text);
    query.named.assign(query.names.size(), true);
}

BoundQuery bindValues(Binder& binder, const sql::Values& values, const Scope* outer, Span span)
{
    std::vector<std::vector<ExprPtr>> rows(values.rows.size());
    for (const auto& row : values.rows)
        checkWidth(row.size(), values.rows[0].size(), row[0]->span);
    BoundQuery result;
    Columns columns;
    for (std::size_t column = 0; column < values.rows[0].size(); ++column) {
        std::vector<ExprPtr> cells;
        for (const auto& row : values.rows) {
            cells.push_back(binder.expression(*row[column], {.outer = outer}));
            refuseAggregates(cells.back(), "VALUES", row[column]->span);
        }
        cells = unify(cells, binder.site(span));
        for (std::size_t row = 0; row < rows.size(); ++row)
            rows[row].push_back(cells[row]);
        columns.push_back(Column::fresh(cells[0]->type));
        result.names.push_back(fmt::format("COLUMN{}", column + 1));
        result.named.push_back(true);
    }
    result.plan = valuesPlan(std::move(rows), std::move(columns));
    return result;
}

// Each branch's value for each column of the result.
std::vector<std::vector<ExprPtr>> alignBranches(const std::vector<BoundQuery>& branches,
                                                const sql::SetOperation& operation,
                                                BoundQuery& result)
{
    std::vector<std::vector<ExprPtr>> columns(
        result.names.size(), std::vector<ExprPtr>(branches.size(), nullOf(types::null)));
    for (std::size_t b = 0; b < branches.size(); ++b) {
        const BoundQuery& branch = branches[b];
        if (!operation.byName)
            checkWidth(branch.names.size(), columns.size(), operation.inputs[b]->span);
        for (std::size_t i = 0; i < branch.names.size(); ++i) {
            const std::size_t at =
                operation.byName
                    ? std::ranges::find(result.names, branch.names[i]) - result.names.begin()
                    : i;
            if (at == columns.size()) {
                result.names.push_back(branch.names[i]);
                result.named.push_back(branch.named[i]);
                columns.emplace_back(branches.size(), nullOf(types::null));
            }
            columns[at][b] = branch.plan->columns[i].ref();
        }
    }
    return columns;
}

// INTERSECT and EXCEPT are a grouping of all branches' rows, each marked with its branch.
PlanPtr keepByPresence(const PlanPtr& rows, const Columns& values, bool intersect,
                       std::size_t branches)
{
    const ExprPtr branch = rows->columns.back().ref();
    Grouping grouping(rows, {refs(values)});
    std::vector<ExprPtr> tests;
    for (std::size_t b = 0; b < branches; ++b) {
        const ExprPtr marker =
            call(types::bigint, fmt::format("CASE WHEN {{0}} = {} THEN 1 END", b), {branch});
        tests.push_back(
            grouping.lift(call(types::boolean, intersect || b == 0 ? "{0} > 0" : "{0} = 0",
                               {aggregateOf(Aggregate::Kind::Count, marker)})));
    }
    return select(filter(grouping.plan(), allOf(std::move(tests))), values);
}

BoundQuery combine(Binder& binder, const sql::SetOperation& operation,
                   const std::vector<BoundQuery>& branches, Span span)
{
    using Kind = sql::SetOperation::Kind;
    BoundQuery result = branches[0];
    std::vector<Definitions> outputs(branches.size());
    Columns columns;
    for (const auto& cells : alignBranches(branches, operation, result)) {
        const std::vector<ExprPtr> unified = unify(cells, binder.site(span));
        for (std::size_t b = 0; b < branches.size(); ++b)
            outputs[b].add(unified[b]);
        columns.push_back(Column::fresh(unified[0]->type));
    }
    const bool marked = operation.kind == Kind::Intersect || operation.kind == Kind::Except;
    if (marked) {
        binder.note({Construct::Kind::Difference,
                     {},
                     {operation.inputs[0]->span.end, operation.inputs[1]->span.begin}});
    }
    std::vector<PlanPtr> inputs;
    for (std::size_t b = 0; b < branches.size(); ++b) {
        if (marked)
            outputs[b].add(integerLiteral(static_cast<std::int64_t>(b)));
        inputs.push_back(project(branches[b].plan, std::move(outputs[b])));
    }
    result.plan = unionAll(std::move(inputs),
                           marked ? columns + Columns{Column::fresh(types::bigint)} : columns);
    if (marked)
        result.plan = keepByPresence(result.plan, columns, operation.kind == Kind::Intersect,
                                     branches.size());
    else if (operation.kind == Kind::Union)
        result.plan = distinctRows(result.plan, columns);
    return result;
}

// Room for what later rounds of a recursion add to a value.
Type loosened(Type type)
{
    type = storableType(type);
    type.precision = type.is(TypeKind::Number) ? Type::maxPrecision : 0;
    type.length = Type::of(type.kind).length;
    return type;
}

PlanPtr converted(const Binder& binder, const PlanPtr& plan, const Columns& to, Span span)
{
    Definitions outputs;
    for (std::size_t i = 0; i < to.size(); ++i)
        outputs.add(
            convert(plan->columns[i].ref(), to[i].type, CastMode::Implicit, binder.site(span)));
    return project(plan, std::move(outputs));
}

} // namespace

PlanPtr rowsPlan(ResultSet rows)
{
    Columns columns;
    Scan scan;
    for (const ResultColumn& column : rows.columns) {
        scan.fields.push_back(fmt::format("c{}", columns.size()));
        columns.push_back(Column::fresh(column.type));
    }
    const auto feed = std::make_shared<const storage::RowFeed>(std::move(rows));
    scan.relation = feed->sql();
    scan.owner = feed;
    return makePlan(std::move(scan), {}, std::move(columns));
}

PlanPtr valuesPlan(std::vector<std::vector<ExprPtr>> rows, Columns columns)
{
    const auto constant = [](const std::vector<ExprPtr>& row) {
        return std::ranges::all_of(
            row, [](const ExprPtr& cell) { return cell->as<Literal>() != nullptr; });
    };
    if (rows.size() <= longestWrittenList || !std::ranges::all_of(rows, constant))
        return makePlan(Values{std::move(rows)}, {}, std::move(columns));
    ResultSet held;
    for (const Column& column : columns)
        held.columns.push_back({{}, column.type});
    for (const auto& row : rows) {
        held.rows.emplace_back();
        for (const ExprPtr& cell : row)
            held.rows.back().push_back(cell->as<Literal>()->value);
    }
    return makePlan(rowsPlan(std::move(held))->node, {}, std::move(columns));
}

std::optional<Relation> Binder::commonTable(const sql::Name& name)
{
    const auto found = std::ranges::find(m_commonTables, name.last(), &CommonTable::name);
    if (name.parts.size() > 1 || found == m_commonTables.end())
        return {};
    ++found->reads;
    Relation relation = Relation::of(withFreshIds(found->query.plan), found->query.names);
    for (Entry& entry : relation.entries)
        entry.qualifier = name.parts;
    return relation;
}

std::optional<BoundQuery> Binder::recursiveTable(const sql::CommonTable& table, const Scope* outer)
{
    const sql::Query& body = *table.query;
    const auto* operation = std::get_if<sql::SetOperation>(&body.body);
    if (!operation || operation->kind != sql::SetOperation::Kind::UnionAll ||
        !table.mentionsItself || !body.with.empty())
        return {};
    BoundQuery result = query(*operation->inputs[0], outer);
    applyNames(result, table);
    Columns columns;
    for (const Column& column : result.plan->columns)
        columns.push_back(Column::fresh(loosened(column.type)));
    const std::string name = fmt::format("w{}", static_cast<std::uint64_t>(columns[0].id));

    // The second round has the types that the first one found the steps to need.
    std::vector<PlanPtr> anchors;
    std::vector<PlanPtr> steps;
    for (int round = 0; round < 2; ++round) {
        anchors = {result.plan};
        steps.clear();
        m_commonTables.push_front(
            {table.name.text, {scanRelation(name, freshCopies(columns)), result.names}});
        for (std::size_t i = 1; i < operation->inputs.size(); ++i) {
            m_commonTables.front().reads = 0;
            const PlanPtr branch = query(*operation->inputs[i], outer).plan;
            checkWidth(branch->columns.size(), columns.size(), operation->inputs[i]->span);
            (m_commonTables.front().reads > 0 ? steps : anchors).push_back(branch);
            for (std::size_t c = 0; c < columns.size() && round == 0; ++c) {
                const Type first =
                    result.plan->columns[c].type.is(TypeKind::Null) ? types::null : columns[c].type;
                columns[c].type = loosened(commonType(
                    {Column::fresh(first).ref(), branch->columns[c].ref()}, site(body.span)));
            }
        }
        m_commonTables.pop_front();
    }
    if (steps.empty())
        return {};
    note({Construct::Kind::Recursion, table.name.text, table.name.span});
    const auto united = [&](std::vector<PlanPtr> branches) {
        for (PlanPtr& branch : branches)
            branch = converted(*this, branch, columns, body.span);
        return unionAll(std::move(branches), freshCopies(columns));
    };
    result.plan = makePlan(Recursive{name}, {united(anchors), united(steps)}, columns);
    if (body.limit || body.offset) {
        throw SqlError(ErrorCode::Unsupported, "a recursive query cannot have LIMIT", body.span,
                       "Limit the query that reads it.");
    }
    return result;
}

BoundQuery Binder::defineCommonTable(const sql::CommonTable& table, const Scope* outer)
{
    std::optional<BoundQuery> result = recursiveTable(table, outer);
    if (!result) {
        result = query(*table.query, outer);
        applyNames(*result, table);
    }
    result->plan = makePlan(Shared{}, {result->plan}, result->plan->columns);
    return *result;
}

PlanPtr Binder::limited(const PlanPtr& plan, std::vector<SortKey> keys, const sql::Query& query)
{
    Sort sort{std::move(keys)};
    if (query.limit)
        sort.limit = constantCount(*query.limit);
    if (query.offset)
        sort.offset = constantCount(*query.offset).value_or(0);
    if (sort.limit || sort.offset > 0) {
        const Span count = (sort.limit ? query.limit : query.offset)->span;
        note({Construct::Kind::Limit, {}, {query.span.begin, count.begin}});
    }
    if (sort.keys.empty() && !sort.limit && sort.offset == 0)
        return plan;
    return makePlan(std::move(sort), {plan}, plan->columns);
}

BoundQuery Binder::queryBody(const sql::Query& written, const Scope* outer)
{
    if (std::holds_alternative<sql::Select>(written.body))
        return select(written, outer);
    BoundQuery result;
    if (const auto* values = std::get_if<sql::Values>(&written.body)) {
        result = bindValues(*this, *values, outer, written.span);
    } else if (const auto* operation = std::get_if<sql::SetOperation>(&written.body)) {
        std::vector<BoundQuery> branches;
        for (const sql::QueryPtr& input : operation->inputs)
            branches.push_back(query(*input, outer));
        result = combine(*this, *operation, branches, written.span);
    } else {
        result = query(*std::get<sql::QueryPtr>(written.body), outer);
    }

    const Relation rows = Relation::of(result.plan, result.names);
    std::vector<SortKey> keys;
    for (const sql::OrderItem& item : written.order) {
        if (item.expr->as<sql::Star>()) {
            for (const Entry& entry : rows.entries)
                keys.push_back(orderKey(entry.value, item));
            continue;
        }
        sql::Expr key = *item.expr;
        if (const auto* number = key.as<sql::Literal>();
            number && number->kind == sql::Literal::Kind::Number)
            key.node =
                sql::PositionalRef{{}, static_cast<std::size_t>(constantCount(key).value_or(0))};
        keys.push_back(orderKey(expression(key, {outer, &rows}), item));
        refuseAggregates(keys.back().expr, "this ORDER BY", key.span);
    }
    result.plan = limited(result.plan, std::move(keys), written);
    return result;
}

BoundQuery Binder::query(const sql::Query& written, const Scope* outer)
{
    const InClause clause(*this, Clause::Other);
    const std::size_t known = m_commonTables.size();
    const auto forget = [&] {
        while (m_commonTables.size() > known)
            m_commonTables.pop_front();
    };
    try {
        for (const sql::CommonTable& table : written.with)
            m_commonTables.push_front({table.name.text, defineCommonTable(table, outer)});
        BoundQuery result = queryBody(written, outer);
        forget();
        return result;
    } catch (SqlError& error) {
        forget();
        if (error.span.empty())
            error.span = written.span;
        throw;
    }
}

} // namespace freshet::plan
