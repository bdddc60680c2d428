// COPY, PUT, GET, LIST and REMOVE, and what is special to pipes and external tables.
#include "engine/sql/definition_grammar.h"
#include "engine/sql/iceberg_grammar.h"
#include "engine/sql/loading.h"
#include "engine/sql/parse_statement.h"

namespace freshet::sql {
namespace grammar {
namespace {

using Any = decltype(Loading::statement);

Location stage(Cursor& in)
{
    Location result = location(in);
    if (result.kind == Location::Kind::Url) {
        throw SqlError(ErrorCode::Syntax, "a stage is needed here, not a URL", result.span,
                       "Write @stage/path.");
    }
    return result;
}

Location localPath(Cursor& in)
{
    if (!seesLocation(in))
        in.fail("a local path such as file:///data/orders.csv");
    Location result = location(in);
    if (result.kind != Location::Kind::Url || !result.path.starts_with("file://")) {
        throw SqlError(ErrorCode::Syntax, "a local path is needed here", result.span,
                       "Write one such as file:///data/orders.csv.");
    }
    return result;
}

const Location& sourceOf(const Query& transform)
{
    const auto* select = std::get_if<Select>(&transform.body);
    const auto* files =
        select && select->from ? std::get_if<StagedFiles>(&select->from->node) : nullptr;
    if (!files || select->where || select->groupBy.all || !select->groupBy.sets.empty() ||
        select->having || select->qualify || !transform.with.empty() || !transform.order.empty() ||
        transform.limit || transform.offset) {
        throw SqlError(ErrorCode::Unsupported, "COPY only supports a simple SELECT from a stage",
                       transform.span,
                       "Filter, join or group the rows after loading them, as in a dynamic table.");
    }
    return files->location;
}

CopyIntoTable copyIntoTable(Cursor& in)
{
    CopyIntoTable copy{.table = in.name()};
    if (in.sees("("))
        copy.columns = in.identifierList();
    if (!in.accept("FROM")) {
        copy.from = {Location::Kind::Table, copy.table, {}, copy.table.span};
    } else if (!in.accept("(")) {
        copy.from = location(in);
    } else {
        copy.transform = seesLocation(in) ? nullptr : query(in);
        copy.from = copy.transform ? sourceOf(*copy.transform) : location(in);
        in.expect(")");
    }
    copy.options = options(in);
    return copy;
}

QueryPtr allRowsOf(const Name& table)
{
    const Select select{
        .items = {{.expr = node(Star{}, {}, table.span), .text = "*"}},
        .from = std::make_shared<const TableRef>(TableRef{NamedTable{table}, table.span})};
    return std::make_shared<const Query>(Query{.body = select, .span = table.span});
}

CopyIntoLocation copyIntoLocation(Cursor& in)
{
    CopyIntoLocation copy{.to = location(in)};
    in.expect("FROM");
    if (in.accept("(")) {
        copy.query = query(in);
        in.expect(")");
    } else {
        copy.table = in.name();
        copy.query = allRowsOf(*copy.table);
    }
    while (true) {
        if (!copy.partitionBy && in.accept("PARTITION BY"))
            copy.partitionBy = expression(in);
        else if (auto next = option(in))
            copy.options.push_back(std::move(*next));
        else if (in.sees("HEADER"))
            copy.options.push_back({"HEADER", Option::Form::Word, "TRUE", in.take().span});
        else if (!in.accept(","))
            return copy;
    }
}

CreatePipe createPipe(Cursor& in, CreateHeader header)
{
    createName(in, header);
    CreatePipe pipe{std::move(header), objectOptions(in, ObjectKind::Pipe)};
    in.expect("AS");
    const bool parentheses = in.accept("(");
    const std::size_t start = in.offset();
    in.expect("COPY INTO");
    if (seesLocation(in))
        in.fail("a table, since a pipe only loads");
    pipe.copy = copyIntoTable(in);
    pipe.copyText = {in.source(in.spanFrom(start)), in.spanFrom(start)};
    refuseVariablesSince(in, start, "a pipe");
    if (parentheses)
        in.expect(")");
    return pipe;
}

void externalColumns(Cursor& in, CreateExternalTable& table)
{
    do {
        if (auto constraint = tableConstraint(in))
            table.constraints.push_back(std::move(*constraint));
        else
            table.columns.push_back(columnDefinition(in, true));
    } while (in.accept(","));
    in.expect(")");
}

CreateExternalTable createExternalTable(Cursor& in, CreateHeader header)
{
    createName(in, header);
    CreateExternalTable table{std::move(header)};
    if (const std::size_t start = in.offset(); in.accept("(")) {
        externalColumns(in, table);
        refuseVariablesSince(in, start, "a column list");
    }
    std::optional<Location> files;
    while (!in.atEnd() || !files) {
        if (table.columns.empty() && !table.usingTemplate && in.accept("USING TEMPLATE"))
            table.usingTemplate = query(in);
        else if (table.partitionBy.empty() && in.accept("PARTITION BY"))
            table.partitionBy = in.identifierList();
        else if (!files && in.acceptAny({"WITH LOCATION =", "LOCATION ="}))
            files = stage(in);
        else if (auto next = option(in))
            table.options.push_back(std::move(*next));
        else if (!in.acceptAny({",", "WITH"}))
            in.fail(files ? "a property" : "LOCATION = @stage/path");
    }
    table.location = std::move(*files);
    return table;
}

std::optional<Any> creation(Cursor& in)
{
    CreateHeader header = createModifiers(in);
    if (in.accept("PIPE"))
        return createPipe(in, std::move(header));
    if (in.accept("EXTERNAL TABLE"))
        return createExternalTable(in, std::move(header));
    return {};
}

std::optional<Any> alterExternalTable(Cursor& in, ObjectName target)
{
    using Action = AlterExternalTable::Action;
    const auto path = [&] {
        const Span span = in.peek().span;
        return Fragment{in.text(), span};
    };
    target.ifExists |= in.accept("IF EXISTS");
    AlterExternalTable alter{std::move(target)};
    if (in.accept("REFRESH")) {
        if (!in.atEnd())
            alter.paths = {path()};
    } else if (in.seesAny({"ADD FILES", "REMOVE FILES"})) {
        alter.action = in.take().text == "ADD" ? Action::AddFiles : Action::RemoveFiles;
        in.expect("FILES (");
        alter.paths = in.commaList(path);
        in.expect(")");
    } else if (in.accept("ADD PARTITION")) {
        alter.action = Action::AddPartition;
        alter.partition = listItems(in);
        in.expect("LOCATION");
        alter.paths = {path()};
    } else if (in.accept("DROP PARTITION LOCATION")) {
        alter.action = Action::DropPartition;
        alter.paths = {path()};
    } else {
        return {};
    }
    return alter;
}

std::optional<Any> alteration(Cursor& in)
{
    if (!in.seesAny({"STAGE", "PIPE", "EXTERNAL TABLE", "ICEBERG TABLE"}))
        return {};
    ObjectName target = objectName(in, objectKind(in, "ALTER"));
    if (target.kind == ObjectKind::ExternalTable)
        return alterExternalTable(in, std::move(target));
    if (!in.accept("REFRESH"))
        return {};
    const bool iceberg = target.kind == ObjectKind::Table;
    return RefreshFiles{std::move(target), iceberg ? metadataFilePath(in) : options(in)};
}

Import importFile(Cursor& in)
{
    Import result{.explain = in.accept("EXPLAIN")};
    in.expect("IMPORT");
    result.fileSpan = in.peek().span;
    result.file = in.text();
    if (!result.explain || in.sees("INTO")) {
        in.expect("INTO");
        result.table = in.name();
    }
    result.options = options(in);
    return result;
}

std::optional<Any> anyLoading(Cursor& in)
{
    if (in.accept("COPY INTO"))
        return seesLocation(in) ? Any(copyIntoLocation(in)) : Any(copyIntoTable(in));
    if (in.accept("PUT"))
        return Put{localPath(in), stage(in), options(in)};
    if (in.accept("GET"))
        return Get{stage(in), localPath(in), options(in)};
    if (in.acceptAny({"LIST", "LS"}))
        return ListFiles{stage(in), options(in)};
    if (in.acceptAny({"REMOVE", "RM"}))
        return RemoveFiles{stage(in), options(in)};
    if (in.seesAny({"IMPORT", "EXPLAIN IMPORT"}))
        return importFile(in);
    if (in.accept("CREATE"))
        return creation(in);
    return in.accept("ALTER") ? alteration(in) : std::nullopt;
}

} // namespace

LoadingPtr loading(Cursor& in)
{
    const Cursor::Mark start = in.mark();
    if (std::optional<Any> statement = anyLoading(in))
        return std::make_shared<const Loading>(Loading{std::move(*statement)});
    in.rewind(start);
    return nullptr;
}

} // namespace grammar

CopyIntoTable parseCopy(std::string_view text)
{
    Cursor in(text, {});
    in.expect("COPY INTO");
    return grammar::copyIntoTable(in);
}

} // namespace freshet::sql
