// Tables, views, table functions and samples.
#include "engine/base/text.h"
#include "engine/plan/binder/bind_files.h"
#include "engine/plan/functions/table_functions.h"
#include "engine/plan/restrictions.h"
#include "engine/plan/traverse.h"
#include "engine/sql/parser.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace freshet::plan {
namespace {

Relation heldRows(ResultSet rows)
{
    std::vector<std::string> names;
    std::ranges::transform(rows.columns, std::back_inserter(names), &ResultColumn::name);
    return Relation::of(rowsPlan(std::move(rows)), names);
}

Relation qualified(Relation relation, const std::vector<std::string>& qualifier)
{
    for (Entry& entry : relation.entries)
        entry.qualifier = qualifier;
    return relation;
}

Relation expanded(const PlanPtr& input, Expansion expansion)
{
    Definitions sequence;
    Expand node{.args = expansion.args};
    Columns fields;
    Relation relation;
    for (const Expansion::Column& column : expansion.columns) {
        if (column.field.empty()) {
            relation.entries.push_back(
                {.name = column.name, .value = sequence.add(rowNumber({})).ref()});
            continue;
        }
        fields.push_back(Column::fresh(column.type));
        node.fields.push_back(column.field);
        relation.entries.push_back({.name = column.name, .value = fields.back().ref()});
    }
    node.expansion = std::make_shared<const Expansion>(std::move(expansion));
    const PlanPtr numbered = window(input, std::move(sequence));
    relation.plan = makePlan(std::move(node), {numbered}, numbered->columns + fields);
    return relation;
}

Relation generator(Binder& binder, const sql::Expr& call)
{
    const std::vector<std::string>& names = call.as<sql::Call>()->argNames;
    if (names.size() != 1 || (names[0] != "ROWCOUNT" && !names[0].empty())) {
        throw SqlError(ErrorCode::Unsupported,
                       "Freshet's GENERATOR takes ROWCOUNT and nothing else", call.span,
                       "Write GENERATOR(ROWCOUNT => n).");
    }
    const std::int64_t count = binder.constantCount(*call.args[0]).value_or(0);
    return {makePlan(Scan{.relation = fmt::format("range({})", count)}, {}, {})};
}

Relation sampled(Binder& binder, const sql::Sample& sample, Span span, const Scope& scope)
{
    binder.tieToSession("SAMPLE", span);
    Relation relation = binder.table(*sample.input, scope);
    ExprPtr draw = makeExpr(types::real, Call{"SAMPLE", "random()", Determinism::Volatile});
    if (sample.seed) {
        Definitions number;
        draw =
            call(types::real, "CAST(hash(hash({0}) // 2 + {1}) AS DOUBLE) / 18446744073709551616",
                 {integerLiteral(binder.constantCount(*sample.seed).value_or(0)),
                  number.add(rowNumber({})).ref()});
        relation.plan = window(relation.plan, std::move(number));
    }
    if (sample.rows) {
        relation.plan = makePlan(Sort{{{draw}}, binder.constantCount(*sample.amount)},
                                 {relation.plan}, relation.plan->columns);
        return relation;
    }
    const Constant written = binder.constant(*sample.amount, {});
    const ExprPtr percent = convert(literal(written.value, written.type), types::real,
                                    CastMode::Implicit, binder.site(written.span));
    const Value share = evaluate(binder.context, percent).value;
    if (isNull(share) || !(std::get<double>(share) >= 0 && std::get<double>(share) <= 100))
        throw SqlError(ErrorCode::InvalidValue, "invalid sample size", written.span,
                       "Give a percentage from 0 to 100, or (n ROWS).");
    relation.plan = filter(relation.plan, call(types::boolean, "{0} * 100 < {1}", {draw, percent}));
    return relation;
}

Relation directoryTable(Binder& binder, const sql::Name& name)
{
    const catalog::ObjectPtr stage = binder.resolver().require(name, catalog::Kind::Stage);
    if (!stage->as<catalog::Stage>()->directory || stage->columns.empty()) {
        throw SqlError(ErrorCode::Compilation, "DIRECTORY not enabled for the stage " + name.text(),
                       name.span,
                       "Run ALTER STAGE " + name.text() + " SET DIRECTORY = (ENABLE = TRUE).");
    }
    binder.tieToSession("a directory table", name.span);
    return binder.storedTable(*stage);
}

// The view's query under the names that the view was given.
Relation viewRows(Binder& inner, const catalog::Object& view)
{
    BoundQuery bound = inner.query(*sql::parseQuery(view.as<catalog::View>()->query), nullptr);
    if (bound.names.size() != view.columns.size()) {
        throw SqlError(ErrorCode::Compilation,
                       fmt::format("the view declared {} column(s), but its query produces {}",
                                   view.columns.size(), bound.names.size()),
                       {}, "Create the view again.");
    }
    std::vector<std::string> names;
    std::ranges::transform(view.columns, std::back_inserter(names), &catalog::Column::name);
    const std::vector<std::string>& listedOver = view.as<catalog::View>()->queryNames;
    refuseMovedColumns(listedOver.empty() ? names : listedOver, bound.names,
                       "Create the view again.");
    return Relation::of(bound.plan, names);
}

} // namespace

void refuseMovedColumns(const std::vector<std::string>& before, const std::vector<std::string>& now,
                        const std::string& hint)
{
    for (std::size_t i = 0; i < std::min(before.size(), now.size()); ++i) {
        if (now[i] == before[i] || std::ranges::count(before, now[i]) == 0)
            continue;
        throw SqlError(ErrorCode::Compilation,
                       fmt::format("its query now gives {} in the place of {}", displayName(now[i]),
                                   displayName(before[i])),
                       {}, hint);
    }
}

Relation aliased(Relation relation, const sql::TableRef& ref)
{
    if (!ref.alias)
        return relation;
    std::erase_if(relation.entries, [](const Entry& entry) { return entry.qualifiedOnly; });
    if (ref.columnAliases.size() > relation.entries.size()) {
        throw SqlError(ErrorCode::Compilation,
                       fmt::format("{} names are given for {} columns", ref.columnAliases.size(),
                                   relation.entries.size()),
                       ref.alias->span, "Give one name for each column.");
    }
    for (std::size_t i = 0; i < ref.columnAliases.size(); ++i)
        relation.entries[i].name = ref.columnAliases[i].text;
    relation.makeOneItem();
    return qualified(std::move(relation), {ref.alias->text});
}

Relation Binder::storedTable(const catalog::Object& object, const std::optional<Past>& past)
{
    PlanPtr rows = scanTable(past || tracking ? object.everStored() : object.stored(),
                             versionToRead(object, past));
    if (const auto* table = object.as<catalog::Table>(); table && !table->generator.empty())
        rows = makePlan(Scan{.relation = table->generator, .fields = rows->as<Scan>()->fields}, {},
                        rows->columns);
    std::vector<std::string> names;
    std::ranges::transform(object.columns, std::back_inserter(names), &catalog::Column::name);
    Relation relation = Relation::of(rows, names);
    if (const auto* dynamic = object.as<catalog::DynamicTable>()) {
        ExprPtr frozen = booleanLiteral(false);
        if (!dynamic->frozenWhere.empty()) {
            inside(object, {}, [&](Binder& inner) {
                frozen = operation(Operator::NotDistinct,
                                   {inner.condition(*sql::parseExpression(dynamic->frozenWhere),
                                                    {.relation = &relation}),
                                    booleanLiteral(true)});
            });
        }
        for (const char* name : {"METADATA$IS_FROZEN", "METADATA$IS_IMMUTABLE"})
            relation.entries.push_back({.name = name, .value = frozen, .hidden = true});
    }
    return qualified(std::move(relation), context.snapshot->catalog->path(object));
}

Relation Binder::namedTable(const sql::NamedTable& table, const Restrictions& where)
{
    const sql::Name& name = table.name;
    const auto refusePast = [&](const char* what) {
        if (table.past) {
            throw SqlError(ErrorCode::TimeTravel, fmt::format("Time Travel cannot read {}", what),
                           table.past->span,
                           "Put AT or BEFORE after the name of a table or a view.");
        }
    };
    if (auto common = commonTable(name)) {
        refusePast("a WITH query");
        return *common;
    }
    const catalog::Resolver names = resolver();
    catalog::ObjectPtr object = m_baseTable ? m_baseTable : names.find(name, catalog::Kind::Table);
    // Snowflake's search path for queries ends in the current database's PUBLIC schema.
    if (!object && name.parts.size() == 1)
        object = names.find({{"PUBLIC", name.last()}}, catalog::Kind::Table);
    if (!object) {
        if (auto view = context.provider.systemView(name, where)) {
            refusePast("a system view");
            tieToSession("a system view", name.span);
            return qualified(heldRows(std::move(*view)), name.parts);
        }
        if (name.parts.size() == 1 && name.last() == "DUAL")
            return Relation::of(valuesPlan({{nullOf(types::text)}}, {Column::fresh(types::text)}),
                                {"COLUMN1"});
        if (name.parts.size() > 1 && name.parts.rbegin()[1] == "INFORMATION_SCHEMA" &&
            context.provider.tableFunction(name)) {
            throw SqlError(ErrorCode::UndefinedObject, name.text() + " is a table function",
                           name.span, "Write TABLE(" + name.text() + "(...)).");
        }
        object = names.require(name, catalog::Kind::Table);
    }

    require("SELECT", *object, name.span);

    Usage& usage = context.usage;
    const std::vector<std::string> path = names.catalog.path(*object);
    const bool boundary = m_insideBoundary || table.refreshBoundary;
    const catalog::Input input{path[0], path[1], path[2], boundary};
    if (!m_insideView && std::ranges::count(usage.inputs, input) == 0)
        usage.inputs.push_back(input);
    usage.objects.push_back(object);
    note({Construct::Kind::Source, object->name, name.span, object, {}, boundary});
    if (object->session != catalog::SessionId{})
        tieToSession("a temporary table", name.span);
    if (object->kind() == catalog::Kind::Stream) {
        if (table.past || m_past)
            throw SqlError(ErrorCode::TimeTravel, "Time Travel cannot read a stream", name.span);
        return streamRows(*object, name.span);
    }
    if (object->is(catalog::TableForm::Hybrid))
        tieToSession("a hybrid table", name.span);
    if (object->kind() == catalog::Kind::ExternalTable) {
        if (table.past || m_past)
            throw SqlError(ErrorCode::TimeTravel, "an external table has no Time Travel",
                           name.span);
        return externalTable(*this, *object, name.span);
    }
    const std::optional<Past> past =
        table.past ? Past{*table.past, pastValue(*table.past)} : m_past;
    if (table.past)
        tieToSession("Time Travel", table.past->span);
    if (object->kind() == catalog::Kind::MaterializedView) {
        if (past)
            throw SqlError(ErrorCode::TimeTravel, "a materialized view has no Time Travel",
                           name.span, "Query its base table.");
        return qualified(governed(materializedView(*object, name.span), *object, name.span), path);
    }
    if (object->kind() == catalog::Kind::View) {
        Relation rows;
        inside(*object, name.span, [&](Binder& inner) {
            inner.m_insideBoundary = boundary;
            inner.m_past = past;
            rows = inner.governed(viewRows(inner, *object), *object, name.span);
        });
        return qualified(std::move(rows), path);
    }
    if (object->kind() == catalog::Kind::DynamicTable) {
        if (!boundary)
            usage.pipelined.push_back(object->id);
        if (!context.snapshot->progress(object->id) && !context.allowUninitialized) {
            const std::string shown = names.catalog.qualifiedName(*object);
            throw SqlError(ErrorCode::NotInitialized,
                           "Dynamic Table '" + shown + "' is not initialized", name.span,
                           "Wait for its first refresh, or run ALTER DYNAMIC TABLE " + shown +
                               " REFRESH.");
        }
    }
    return governed(storedTable(*object, past), *object, name.span);
}

Relation Binder::tableFunction(const sql::TableRef& ref, const Scope& scope, const Relation* left)
{
    const sql::Expr& call = *std::get<sql::TableFunction>(ref.node).call;
    const auto& written = std::get<sql::Call>(call.node);
    const Scope sight = scope.over(left);
    const std::string name = written.name.parts.size() == 1 ? written.name.last() : std::string();

    std::optional<Relation> rows;
    if (name == "GENERATOR") {
        note({Construct::Kind::TableFunction, name, call.span});
        rows = generator(*this, call);
    } else if (const auto ofSession = context.provider.tableFunction(written.name)) {
        tieToSession(written.name.last(), call.span);
        try {
            rows = heldRows(ofSession(constantArguments(withPlainArguments(call), sight)));
        } catch (SqlError& error) {
            error.span = error.span.empty() ? call.span : error.span;
            throw;
        }
    } else {
        rows = userTableFunction(call, sight);
    }
    bool expands = rows && !freeColumns(rows->plan).empty();
    if (rows && left) {
        const bool lateral = readsAnyOf(freeColumns(rows->plan), left->plan->columns);
        rows->plan =
            plan::join(Join::Kind::Inner, left->plan, rows->plan, booleanLiteral(true), lateral);
    }
    if (!rows) {
        std::vector<NamedArgument> args;
        for (std::size_t i = 0; i < call.args.size(); ++i) {
            args.push_back(
                {written.argNames[i], expression(*call.args[i], sight), call.args[i]->span});
            refuseAggregates(args.back().value, "a table function", args.back().span);
            expands = expands || !freeColumns(args.back().value).empty();
        }
        std::optional<Expansion> expansion = bindExpansion(name, args, site(call.span));
        if (!expansion &&
            context.provider.tableFunction({{"INFORMATION_SCHEMA", name}, written.name.span})) {
            throw SqlError(ErrorCode::UndefinedFunction,
                           "Unknown table function " + written.name.text(), written.name.span,
                           "Write TABLE(INFORMATION_SCHEMA." + name + "(...)).");
        }
        if (!expansion) {
            throw SqlError(
                ErrorCode::UndefinedFunction, "Unknown table function " + written.name.text(),
                written.name.span,
                suggestName(written.name.last(), {"FLATTEN", "GENERATOR", "RESULT_SCAN",
                                                  "SPLIT_TO_TABLE", "STRTOK_SPLIT_TO_TABLE"}));
        }
        rows = expanded(left ? left->plan : oneRow(), std::move(*expansion));
        note({Construct::Kind::TableFunction, name, call.span});
        if (const Entry* sequence = name == "FLATTEN" ? rows->find({{"SEQ"}}) : nullptr) {
            note({Construct::Kind::FlattenSequence,
                  name,
                  call.span,
                  nullptr,
                  {{sequence->value->as<ColumnRef>()->id}}});
        }
    }
    for (Entry& entry : rows->entries)
        entry.expands = expands;
    return aliased(qualified(std::move(*rows), {written.name.last()}), ref);
}

Relation Binder::table(const sql::TableRef& ref, const Scope& scope, const sql::Expr* where)
{
    const Budget::Level level(budget(), ref.span);
    if (std::holds_alternative<sql::TableFunction>(ref.node))
        return tableFunction(ref, scope, nullptr);
    Relation relation;
    if (const auto* named = std::get_if<sql::NamedTable>(&ref.node)) {
        const Restrictions restrictions(
            *this, ref.columnAliases.empty() && !m_parameters ? where : nullptr,
            ref.alias ? ref.alias->text : named->name.last());
        relation = std::exchange(context.readsNewRows, false) ? newRows(*named)
                   : named->changes                           ? changedRows(*named)
                                                              : namedTable(*named, restrictions);
    } else if (const auto* derived = std::get_if<sql::DerivedTable>(&ref.node)) {
        if (ref.lateral)
            note({Construct::Kind::Lateral, "LATERAL", ref.span});
        const Scope lateral{scope.outer, scope.relation};
        const BoundQuery bound = query(*derived->query, ref.lateral ? &lateral : scope.outer);
        relation = Relation::of(bound.plan, bound.names);
    } else if (const auto* join = std::get_if<sql::Join>(&ref.node)) {
        relation = joined(*join, ref.span, scope);
    } else if (const auto* wide = std::get_if<sql::Pivot>(&ref.node)) {
        relation = pivot(*wide, scope);
    } else if (const auto* tall = std::get_if<sql::Unpivot>(&ref.node)) {
        relation = unpivot(*tall, scope);
    } else if (const auto* directory = std::get_if<sql::StageDirectory>(&ref.node)) {
        relation = directoryTable(*this, directory->stage);
    } else if (const auto* files = std::get_if<sql::StagedFiles>(&ref.node)) {
        relation = stagedFiles(*this, *files, ref.span);
    } else {
        relation = sampled(*this, std::get<sql::Sample>(ref.node), ref.span, scope);
    }
    budget().spend(relation.entries.size(), ref.span);
    return aliased(std::move(relation), ref);
}

} // namespace freshet::plan
