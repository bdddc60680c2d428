// CREATE DYNAMIC TABLE, and the forms of ALTER that only a dynamic table has.
#include "engine/sql/definition_grammar.h"
#include "engine/sql/grammar.h"
#include "engine/sql/iceberg_grammar.h"
#include "engine/sql/parse_statement.h"

#include <algorithm>

namespace freshet::sql::grammar {
namespace {

bool seesCreateDynamicTable(const Cursor& in)
{
    if (!in.sees("CREATE"))
        return false;
    Cursor ahead = in;
    ahead.take();
    (void)createModifiers(ahead);
    return ahead.seesAny({"DYNAMIC TABLE", "DYNAMIC ICEBERG TABLE"});
}

CreateHeader creationHeader(Cursor& in)
{
    in.expect("CREATE");
    CreateHeader header = createModifiers(in);
    in.expect("DYNAMIC");
    header.iceberg = in.accept("ICEBERG");
    in.expect("TABLE");
    createName(in, header);
    return header;
}

std::optional<Fragment> frozenWhere(Cursor& in)
{
    if (!in.acceptAny({"FROZEN WHERE", "IMMUTABLE WHERE"}))
        return {};
    const Span span = primary(in)->span;
    const Span inside{span.begin + 1, span.end - 1};
    if (in.source(span).front() != '(')
        throw SqlError(ErrorCode::Syntax, "syntax error: no parentheses", span,
                       "Write WHERE (...).");
    return Fragment{in.source(inside), inside};
}

std::vector<ColumnDefinition> columnList(Cursor& in)
{
    std::vector<ColumnDefinition> columns;
    do {
        columns.push_back(columnDefinition(in));
    } while (in.accept(",") && !in.sees(")"));
    in.expect(")");
    return columns;
}

void property(Cursor& in, CreateDynamicTable& table)
{
    if (auto next = option(in)) {
        table.options.push_back(std::move(*next));
    } else if (auto fields = partitioning(in, table.header)) {
        table.options.push_back(std::move(*fields));
    } else if (in.accept("CLUSTER BY")) {
        in.accept("LINEAR");
        table.clusterBy = parenthesized(in);
    } else if (auto condition = frozenWhere(in)) {
        table.frozenWhere = std::move(condition);
    } else if (in.accept("BACKFILL FROM")) {
        table.backfillFrom = in.name();
    } else if (table.columns.empty() && !seesQuery(in, 1) && in.accept("(")) {
        table.columns = columnList(in);
    } else if (in.sees("REFRESH USING")) {
        in.refuse("REFRESH USING", "Define the table with AS and a query.");
    } else if (in.sees("START AT")) {
        in.refuse("START AT, which belongs to REFRESH USING");
    } else if (!in.accept(",")) {
        in.fail("a property such as TARGET_LAG = '5 minutes', or AS and a query");
    }
}

// The word after ALTER DYNAMIC TABLE and its name, found on a copy of the cursor.
bool seesOwnAction(Cursor in)
{
    in.accept("IF EXISTS");
    in.name();
    if (in.seesAny({"SET TAG", "UNSET TAG", "SUSPEND RECLUSTER", "RESUME RECLUSTER"}))
        return false;
    return in.seesAny({",", "SUSPEND", "RESUME", "REFRESH", "SET", "UNSET"});
}

void setProperties(Cursor& in, AlterDynamicTable& alter)
{
    alter.options = options(in);
    alter.frozenWhere = frozenWhere(in);
    in.accept(",");
    std::ranges::move(options(in), std::back_inserter(alter.options));
    if (alter.options.empty() && !alter.frozenWhere)
        in.fail("a property such as TARGET_LAG = '5 minutes'");
}

Option unsetProperty(Cursor& in)
{
    const Span span = in.peek().span;
    if (in.acceptAny({"FROZEN", "IMMUTABLE"})) {
        in.accept("WHERE");
        return {.name = "FROZEN WHERE", .span = span};
    }
    if (in.accept("EXECUTE AS USER"))
        return {.name = "EXECUTE AS USER", .span = span};
    return {.name = in.identifier().text, .span = span};
}

} // namespace

std::optional<CreateDynamicTable> createDynamicTable(Cursor& in)
{
    if (!seesCreateDynamicTable(in))
        return {};
    CreateDynamicTable table{.header = creationHeader(in)};
    while (!in.accept("AS"))
        property(in, table);
    const std::size_t start = in.offset();
    table.query = query(in);
    table.queryText = {in.source(table.query->span), table.query->span};
    refuseVariablesSince(in, start, "a dynamic table");
    return table;
}

std::optional<CloneDynamicTable> cloneDynamicTable(Cursor& in)
{
    if (!seesCreateDynamicTable(in))
        return {};
    Cursor ahead = in;
    CreateHeader header = creationHeader(ahead);
    if (!ahead.accept("CLONE"))
        return {};
    in = std::move(ahead);
    CloneDynamicTable clone{std::move(header), in.name()};
    clone.past = timeTravel(in);
    clone.options = options(in);
    return clone;
}

std::optional<AlterDynamicTable> alterDynamicTable(Cursor& in)
{
    using Action = AlterDynamicTable::Action;
    if (!in.sees("ALTER DYNAMIC TABLE"))
        return {};
    Cursor ahead = in;
    ahead.expect("ALTER DYNAMIC TABLE");
    if (!seesOwnAction(std::move(ahead)))
        return {};

    in.expect("ALTER DYNAMIC TABLE");
    AlterDynamicTable alter{.ifExists = in.accept("IF EXISTS")};
    alter.names = in.commaList([&] { return in.name(); });
    if (alter.names.size() > 1 || in.sees("REFRESH")) {
        in.expect("REFRESH");
        alter.copySession = in.accept("COPY SESSION");
    } else if (in.accept("SET")) {
        alter.action = Action::Set;
        setProperties(in, alter);
    } else if (in.accept("UNSET")) {
        alter.action = Action::Unset;
        alter.options = in.commaList([&] { return unsetProperty(in); });
    } else {
        alter.action = in.take().text == "SUSPEND" ? Action::Suspend : Action::Resume;
    }
    return alter;
}

} // namespace freshet::sql::grammar
