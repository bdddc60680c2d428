// CREATE, for everything but dynamic tables.
#include "engine/sql/definition_grammar.h"
#include "engine/sql/governance_grammar.h"
#include "engine/sql/iceberg_grammar.h"
#include "engine/sql/script_grammar.h"

#include <fmt/core.h>

#include <algorithm>

namespace freshet::sql::grammar {
namespace {

std::optional<Option> sequenceOption(Cursor& in)
{
    if (!in.seesAny({"START", "INCREMENT"}))
        return flag(in, {"ORDER", "NOORDER"});
    const std::size_t start = in.offset();
    Option result{in.take().text, Option::Form::Number};
    in.acceptAny({"WITH", "BY"});
    in.accept("=");
    const std::size_t value = in.offset();
    result.value = std::to_string(in.integer());
    result.span = in.spanFrom(start);
    result.valueSpan = in.spanFrom(value);
    return result;
}

std::optional<Option> objectOption(Cursor& in, ObjectKind kind)
{
    std::optional<Option> own;
    if (kind == ObjectKind::Sequence)
        own = sequenceOption(in);
    else if (kind == ObjectKind::Tag)
        own = allowedValues(in);
    else if (kind == ObjectKind::Schema)
        own = flag(in, {"WITH MANAGED ACCESS"});
    else if (kind == ObjectKind::View || kind == ObjectKind::MaterializedView || isRoutine(kind))
        own = flag(in, {"SECURE"});
    return own ? own : optionOrComment(in);
}

void tableElements(Cursor& in, CreateTable& table)
{
    const std::size_t start = in.offset();
    do {
        if (auto constraint = tableConstraint(in))
            table.constraints.push_back(std::move(*constraint));
        else if (auto index = table.category == "HYBRID" ? inlineIndex(in) : std::nullopt)
            table.indexes.push_back(std::move(*index));
        else
            table.columns.push_back(columnDefinition(in));
    } while (in.accept(","));
    in.expect(")");
    refuseVariablesSince(in, start, "a column list");
}

CreateTable createTable(Cursor& in, CreateHeader header, std::string category)
{
    CreateTable table{.header = std::move(header), .category = std::move(category)};
    const bool hasFixedColumns = table.category == "EVENT";
    table.header.iceberg = table.category == "ICEBERG";
    while (!in.atEnd() && !table.query) {
        const bool shaped = !table.columns.empty() || table.model || table.usingTemplate;
        if (auto next = optionOrComment(in)) {
            table.options.push_back(std::move(*next));
        } else if (auto fields = partitioning(in, table.header)) {
            table.options.push_back(std::move(*fields));
        } else if (!table.clusterBy && in.accept("CLUSTER BY")) {
            table.clusterBy = clusteringKeys(in);
        } else if (hasFixedColumns && !in.seesAny({"CLONE", ","})) {
            in.fail("a property: an event table's columns are fixed");
        } else if (!shaped && in.seesAny({"LIKE", "CLONE"})) {
            table.clone = in.take().text == "CLONE";
            table.model = in.name();
            table.past = table.clone ? timeTravel(in) : std::nullopt;
        } else if (!shaped && in.accept("(")) {
            tableElements(in, table);
        } else if (!table.model && !table.usingTemplate && in.accept("AS")) {
            table.query = query(in);
        } else if (!shaped && in.accept("USING TEMPLATE")) {
            table.usingTemplate = query(in);
        } else if (!in.accept(",")) {
            in.fail(shaped ? "a property, or AS and a query" : "a column list, AS, LIKE or CLONE");
        }
    }
    if (!hasFixedColumns && !table.header.iceberg && table.columns.empty() && !table.model &&
        !table.query && !table.usingTemplate)
        in.fail("a column list, AS, LIKE or CLONE");
    return table;
}

// A recursive view is a recursive WITH under the view's own name.
void makeRecursive(CreateView& view)
{
    const Name own{{view.header.name.last()}, view.header.name.span};
    if (view.columns.empty()) {
        throw SqlError(ErrorCode::Syntax, "a recursive view needs a column list", own.span,
                       "Name its columns in parentheses.");
    }
    CommonTable table{{own.last(), own.span}, {}, view.query};
    std::string names;
    for (const ColumnDefinition& column : view.columns) {
        table.columns.push_back(column.name);
        names += (names.empty() ? "" : ", ") + Name{{column.name.text}}.text();
    }
    const std::string reader = "SELECT * FROM " + own.text();
    view.queryText =
        fmt::format("WITH RECURSIVE {} ({}) AS ({}) {}", own.text(), names, view.queryText, reader);
    Query whole = *parseQuery(reader);
    whole.with.push_back(std::move(table));
    whole.span = view.query->span;
    view.query = std::make_shared<const Query>(std::move(whole));
}

CreateView createView(Cursor& in, CreateView view, bool recursive)
{
    while (!in.accept("AS")) {
        if (auto next = optionOrComment(in))
            view.options.push_back(std::move(*next));
        else if (view.columns.empty() && in.sees("("))
            view.columns = columnDefinitions(in);
        else if (view.materialized && !view.clusterBy && in.accept("CLUSTER BY"))
            view.clusterBy = clusteringKeys(in);
        else
            in.fail("AS and a query");
    }
    const std::size_t start = in.offset();
    view.query = query(in);
    view.queryText = in.source(in.spanFrom(start));
    refuseVariablesSince(in, start, "a view");
    if (recursive)
        makeRecursive(view);
    return view;
}

} // namespace

std::optional<Option> flag(Cursor& in, std::initializer_list<std::string_view> phrases)
{
    const std::size_t start = in.offset();
    for (const std::string_view phrase : phrases) {
        if (in.accept(phrase))
            return Option{std::string(phrase), Option::Form::Word, "TRUE", in.spanFrom(start)};
    }
    return {};
}

std::optional<Option> optionOrComment(Cursor& in)
{
    if (!in.sees("COMMENT") || in.peek(1).kind != TokenKind::Text)
        return option(in);
    const Span span = in.take().span;
    return Option{"COMMENT", Option::Form::Text, in.text(), span};
}

std::vector<ColumnDefinition> columnDefinitions(Cursor& in)
{
    in.expect("(");
    if (in.accept(")"))
        return {};
    auto columns = in.commaList([&] { return columnDefinition(in); });
    in.expect(")");
    return columns;
}

void refuseVariablesSince(const Cursor& in, std::size_t offset, std::string_view holder)
{
    if (const auto variable = in.variableUsedSince(offset)) {
        throw SqlError(ErrorCode::Unsupported,
                       fmt::format("{} cannot use a {} variable", holder,
                                   in.source(*variable).starts_with('$') ? "session" : "bind"),
                       *variable, "Write the value itself.");
    }
}

Fragment clusteringKeys(Cursor& in)
{
    in.accept("LINEAR");
    in.expect("(");
    const std::size_t start = in.offset();
    in.commaList([&] { return expression(in); });
    const Span span = in.spanFrom(start);
    in.expect(")");
    return {in.source(span), span};
}

Options objectOptions(Cursor& in, ObjectKind kind)
{
    Options result;
    while (true) {
        auto next = objectOption(in, kind);
        if (!next && in.accept("WITH"))
            next = objectOption(in, kind);
        if (!next)
            return result;
        result.push_back(std::move(*next));
        in.accept(",");
    }
}

Definition createStatement(Cursor& in)
{
    CreateHeader header = createModifiers(in);
    if (auto index = createIndex(in, header))
        return std::move(*index);
    std::optional<Option> secure = flag(in, {"SECURE"});
    if (secure && header.persistence == CreateHeader::Persistence::Permanent) {
        const CreateHeader rest = createModifiers(in);
        header.persistence = rest.persistence;
        header.persistenceSpan = rest.persistenceSpan;
    }
    const bool recursive = in.accept("RECURSIVE");
    const Span kindSpan = in.peek().span;
    const bool materialized = !recursive && in.accept("MATERIALIZED VIEW");
    const ObjectKind kind = materialized ? ObjectKind::View : objectKind(in, "CREATE");
    if (kind == ObjectKind::DynamicTable || kind == ObjectKind::Pipe ||
        kind == ObjectKind::ExternalTable ||
        (kind != ObjectKind::View && (recursive || (secure && !isRoutine(kind))))) {
        throw SqlError(ErrorCode::Syntax, "syntax error: this kind does not take that modifier",
                       kindSpan, "SECURE is for views and functions, and RECURSIVE for views.");
    }
    std::string category = categoryBehind(in, kind);
    createName(in, header);
    if (kind == ObjectKind::Table)
        return createTable(in, std::move(header), std::move(category));
    if (kind == ObjectKind::View)
        return createView(in,
                          {.header = std::move(header),
                           .secure = secure.has_value(),
                           .materialized = materialized},
                          recursive);
    if (isRoutine(kind))
        return createRoutine(in, kind, std::move(header), std::move(secure));
    if (kind == ObjectKind::MaskingPolicy || kind == ObjectKind::RowAccessPolicy)
        return createPolicy(in, kind, std::move(header));
    const std::optional<CloneSource> clone =
        in.accept("CLONE") ? std::optional(cloneSource(in)) : std::nullopt;
    if (in.seesAny({"FROM SHARE", "FROM LISTING", "AS REPLICA"}))
        in.refuse("shares, listings and replicas");
    if (kind == ObjectKind::Alert && !clone)
        return CreateObject{kind, std::move(header), alertDefinition(in)};
    return CreateObject{kind, std::move(header), objectOptions(in, kind), std::move(category),
                        clone};
}

} // namespace freshet::sql::grammar
