// CREATE STREAM, and CREATE, ALTER and EXECUTE TASK.
#include "engine/sql/definition_grammar.h"
#include "engine/sql/parse_statement.h"
#include "engine/sql/pipeline.h"

namespace freshet::sql::grammar {
namespace {

void addObjectOptions(Cursor& in, Options& options, ObjectKind kind)
{
    for (Option& next : objectOptions(in, kind))
        options.push_back(std::move(next));
}

ObjectName streamSource(Cursor& in)
{
    if (in.accept("DIRECTORY ("))
        return {ObjectKind::Stage, stageDirectory(in).stage};
    constexpr std::pair<std::string_view, ObjectKind> kinds[] = {
        {"TABLE", ObjectKind::Table},
        {"EVENT TABLE", ObjectKind::Table},
        {"ICEBERG TABLE", ObjectKind::Table},
        {"DYNAMIC TABLE", ObjectKind::DynamicTable},
        {"EXTERNAL TABLE", ObjectKind::ExternalTable},
        {"VIEW", ObjectKind::View},
        {"STAGE", ObjectKind::Stage}};
    for (const auto& [words, kind] : kinds) {
        if (in.accept(words))
            return {kind, in.name()};
    }
    in.fail("TABLE, VIEW, DYNAMIC TABLE, EVENT TABLE, EXTERNAL TABLE or STAGE");
}

CreateStream createStream(Cursor& in, CreateHeader header)
{
    createName(in, header);
    CreateStream result{.header = std::move(header),
                        .options = objectOptions(in, ObjectKind::Stream)};
    if (in.accept("CLONE")) {
        result.source = {ObjectKind::Stream, in.name()};
    } else {
        in.expect("ON");
        result.source = streamSource(in);
        addObjectOptions(in, result.options, ObjectKind::Stream);
        result.past = timeTravel(in);
    }
    addObjectOptions(in, result.options, ObjectKind::Stream);
    return result;
}

std::vector<Name> taskNames(Cursor& in)
{
    return in.commaList([&] {
        const Span span = in.peek().span;
        return in.peek().kind == TokenKind::Text ? parseName(in.text(), span) : in.name();
    });
}

void findAskedStreams(const Expr& expr, std::vector<Name>& streams)
{
    if (expr.as<Subquery>()) {
        throw SqlError(ErrorCode::Compilation, "the WHEN of a task cannot hold a query", expr.span,
                       "Test it with IF in the task's body.");
    }
    const auto* call = expr.as<Call>();
    if (call && call->name.last() == "SYSTEM$STREAM_HAS_DATA") {
        const auto* name = expr.args.size() == 1 ? expr.args[0]->as<Literal>() : nullptr;
        if (!name) {
            throw SqlError(ErrorCode::ArgumentType, "WHEN needs the stream's name as it is",
                           expr.span, "Write SYSTEM$STREAM_HAS_DATA('name').");
        }
        streams.push_back(parseName(name->text, expr.args[0]->span));
    }
    for (const ExprPtr& argument : expr.args)
        findAskedStreams(*argument, streams);
}

TaskCondition taskCondition(Cursor& in)
{
    const std::size_t start = in.offset();
    TaskCondition result;
    findAskedStreams(*expression(in), result.streams);
    refuseVariablesSince(in, start, "a task's condition");
    result.text = {in.source(in.spanFrom(start)), in.spanFrom(start)};
    return result;
}

Fragment taskBody(Cursor& in)
{
    const Span span = in.peek().span;
    return in.peek().kind == TokenKind::Text ? Fragment{in.text(), span} : storedBody(in);
}

CreateTask createTask(Cursor& in, CreateHeader header)
{
    createName(in, header);
    CreateTask result{std::move(header)};
    if (in.accept("CLONE")) {
        result.clone = in.name();
        result.options = objectOptions(in, ObjectKind::Task);
        return result;
    }
    while (true) {
        addObjectOptions(in, result.options, ObjectKind::Task);
        if (result.predecessors.empty() && in.accept("AFTER"))
            result.predecessors = taskNames(in);
        else if (result.condition.text.text.empty() && in.accept("WHEN"))
            result.condition = taskCondition(in);
        else
            break;
    }
    in.expect("AS");
    result.body = taskBody(in);
    return result;
}

// Nothing for SET and UNSET.
std::optional<AlterTask> alterTask(Cursor& in)
{
    using Action = AlterTask::Action;
    AlterTask result{objectName(in, ObjectKind::Task)};
    if (in.seesAny({"SET", "UNSET"}))
        return {};
    if (in.seesAny({"RESUME", "SUSPEND"})) {
        result.action = in.take().text == "RESUME" ? Action::Resume : Action::Suspend;
    } else if (in.seesAny({"ADD AFTER", "REMOVE AFTER"})) {
        result.action = in.take().text == "ADD" ? Action::AddAfter : Action::RemoveAfter;
        in.take();
        result.predecessors = taskNames(in);
    } else if (in.accept("MODIFY AS")) {
        result.action = Action::Body;
        result.body = taskBody(in);
    } else if (in.accept("MODIFY WHEN")) {
        result.action = Action::Condition;
        result.condition = taskCondition(in);
    } else if (in.accept("REMOVE WHEN")) {
        result.action = Action::Condition;
    } else if (in.sees("RENAME")) {
        in.refuse("renaming a task, nor does Snowflake", "CLONE it, and drop the old one.");
    } else {
        in.fail("RESUME, SUSPEND, SET, UNSET, MODIFY, ADD AFTER or REMOVE");
    }
    return result;
}

ExecuteTask executeTask(Cursor& in)
{
    ExecuteTask result{in.name()};
    result.retries = in.accept("RETRY");
    if (!result.retries) {
        if (in.accept("USING"))
            result.options = options(in);
        result.awaits = in.accept("AWAIT");
    } else if (in.accept("GRAPH RUN GROUP")) {
        result.group = in.text();
    } else {
        in.expect("LAST");
    }
    return result;
}

std::optional<Pipeline> pipelineStatement(Cursor& in)
{
    if (in.accept("EXECUTE TASK"))
        return Pipeline{executeTask(in)};
    if (in.accept("ALTER TASK")) {
        std::optional<AlterTask> alter = alterTask(in);
        return alter ? std::optional(Pipeline{std::move(*alter)}) : std::nullopt;
    }
    if (!in.accept("CREATE"))
        return {};
    const CreateHeader header = createModifiers(in);
    if (in.accept("STREAM"))
        return Pipeline{createStream(in, header)};
    if (in.accept("TASK"))
        return Pipeline{createTask(in, header)};
    return {};
}

} // namespace

PipelinePtr pipeline(Cursor& in)
{
    const Cursor::Mark start = in.mark();
    if (std::optional<Pipeline> found = pipelineStatement(in))
        return std::make_shared<const Pipeline>(std::move(*found));
    in.rewind(start);
    return nullptr;
}

} // namespace freshet::sql::grammar
