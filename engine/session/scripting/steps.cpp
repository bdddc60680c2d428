// The statements of a block that hold no others: variables, SQL and cursors.
#include "engine/session/scripting/interpreter.h"
#include "engine/session/scripting/values.h"

#include <fmt/core.h>

namespace freshet::session::scripting {

namespace script = sql::script;

namespace {

// A type with room for later values: 0 is NUMBER(38,0), 'a' is VARCHAR, and 1.0 is FLOAT.
Type inferredType(const script::DeclareVariable& variable, const Type& type)
{
    if (type.is(TypeKind::Null)) {
        throw SqlError(ErrorCode::Compilation,
                       fmt::format("variable '{}' cannot have its type inferred from initializer",
                                   variable.name.text),
                       variable.name.span, "Write its type after its name.");
    }
    if (!type.is(TypeKind::Number))
        return Type::of(type.kind);
    const auto* expr = std::get_if<sql::ExprPtr>(&variable.initial);
    const auto* written = expr ? (*expr)->as<sql::Literal>() : nullptr;
    const bool decimal =
        written && (type.scale > 0 || written->text.find('.') != std::string::npos);
    return decimal ? types::real : Type::number(Type::maxPrecision, type.scale);
}

// Nothing unless the result is that of DML or COPY.
std::optional<std::int64_t> rowsChanged(const ResultSet& result)
{
    std::optional<std::int64_t> sum = result.rowsCopied;
    for (std::size_t i = 0; i < result.columns.size(); ++i) {
        const ResultColumn& column = result.columns[i];
        if (column.name.starts_with("number of rows ") && column.type == types::bigint &&
            result.rows.size() == 1 && !isNull(result.rows[0][i]))
            sum = sum.value_or(0) + asInteger(result.rows[0][i]);
    }
    return sum;
}

// NULL if there is no such row.
plan::Constant cellOf(const ResultSet& result, std::size_t row, std::size_t column, Span span)
{
    return {row < result.rows.size() ? result.rows[row][column] : Value(),
            result.columns[column].type,
            {},
            span};
}

} // namespace

RowsPtr Interpreter::runSql(const sql::Fragment& statement, Scope& scope,
                            std::vector<plan::Constant> values)
{
    const auto binds = [named = scope.binds(),
                        positional = byPosition(std::move(values))](const std::string& name) {
        const std::optional<plan::Constant> found = named(name);
        return found ? found : positional(name);
    };
    const std::size_t start = statement.span.begin;
    m_call.scope = &scope;
    try {
        Answer answer =
            runChild(m_context, statement.text, binds, positionOf(m_text, start, m_origin));
        setCounters(answer);
        return std::make_shared<const ResultSet>(std::move(answer.result));
    } catch (SqlError& error) {
        error.span = error.span.empty() ? statement.span
                                        : Span{start + error.span.begin, start + error.span.end};
        throw StatementError(error, start);
    }
}

void Interpreter::setCounters(const Answer& answer)
{
    const bool isQuery = answer.result.ofQuery;
    const std::optional<std::int64_t> changed = isQuery ? std::nullopt : rowsChanged(answer.result);
    const Value count = changed ? integerValue(*changed) : Value();
    const auto set = [&](const char* name, const Value& to, const Type& type) {
        m_builtIn.declare(name, plan::Constant{to, type});
    };
    set("SQLID", answer.queryId.empty() ? Value() : Value(answer.queryId), types::text);
    set("SQLROWCOUNT", count, types::integer);
    set("SQLFOUND", changed ? Value(*changed > 0) : Value(), types::boolean);
    set("SQLNOTFOUND", changed ? Value(*changed == 0) : Value(), types::boolean);
    set("ACTIVITY_COUNT", isQuery ? integerValue(std::ssize(answer.result.rows)) : count,
        types::integer);
}

plan::Constant Interpreter::value(const script::Source& source, Scope& scope,
                                  const std::optional<Type>& type)
{
    if (const auto* expr = std::get_if<sql::ExprPtr>(&source))
        return valueOf(m_context, *expr, scope.binds(), type);
    const auto* statement = std::get_if<sql::Fragment>(&source);
    if (!statement)
        return {{}, type.value_or(types::null)};
    const RowsPtr result = runSql(*statement, scope);
    if (result->rows.size() > 1 || result->columns.size() != 1) {
        throw SqlError(ErrorCode::ScalarSubqueryRows,
                       result->rows.size() > 1 ? "Single-row subquery returns more than one row"
                                               : "one value is needed here, not several columns",
                       statement->span, "A RESULTSET holds a table.");
    }
    const plan::Constant cell = cellOf(*result, 0, 0, statement->span);
    return type ? converted(m_context, cell, *type) : cell;
}

RowsPtr Interpreter::resultSet(const script::Source& source, Scope& scope)
{
    if (const auto* statement = std::get_if<sql::Fragment>(&source))
        return runSql(*statement, scope);
    const auto* expr = std::get_if<sql::ExprPtr>(&source);
    if (!expr)
        return nullptr;
    if (const auto* other = (*expr)->as<sql::ColumnRef>())
        return rows(sql::Identifier{other->name.text(), other->name.span}, scope);
    throw SqlError(ErrorCode::Compilation, "a RESULTSET takes the rows of a statement",
                   (*expr)->span, "Write (SELECT ...) or (EXECUTE IMMEDIATE :text).");
}

RowsPtr Interpreter::rows(const script::Rows& source, Scope& scope)
{
    const auto* name = std::get_if<sql::Identifier>(&source);
    const auto* cursor = name ? std::get_if<CursorState>(scope.find(name->text)) : nullptr;
    if (!cursor)
        return open(source, scope);
    return cursor->rows ? cursor->rows : open(*cursor->source, *cursor->home);
}

RowsPtr Interpreter::open(const script::Rows& source, Scope& scope,
                          std::vector<plan::Constant> values)
{
    if (const auto* statement = std::get_if<sql::Fragment>(&source))
        return runSql(*statement, scope, std::move(values));
    const auto& name = std::get<sql::Identifier>(source);
    const RowsPtr& held = scope.require<HeldRows>(name, "a RESULTSET").rows;
    if (!held) {
        throw SqlError(ErrorCode::Compilation,
                       fmt::format("RESULTSET '{}' has not been given a result", name.text),
                       name.span, "Assign it a statement, as in r := (SELECT ...).");
    }
    return held;
}

Interpreter::Flow Interpreter::execute(const script::Sql& statement, Scope& scope)
{
    const RowsPtr result = runSql(statement.statement, scope);
    if (statement.into.empty())
        return Flow::Next;
    const auto refuse = [&](ErrorCode code, const std::string& message) {
        throw StatementError({code, message, statement.statement.span},
                             statement.statement.span.begin);
    };
    if (result->columns.size() != statement.into.size()) {
        refuse(ErrorCode::Compilation,
               fmt::format("Number of SELECT values ({}) does not match the number of INTO "
                           "variables ({})",
                           result->columns.size(), statement.into.size()));
    }
    if (result->rows.size() > 1) {
        refuse(ErrorCode::ScalarSubqueryRows,
               fmt::format("A SELECT INTO statement expects exactly 1 returned row, but got {}",
                           result->rows.size()));
    }
    for (std::size_t i = 0; i < statement.into.size(); ++i)
        scope.assign(m_context, statement.into[i], cellOf(*result, 0, i, statement.into[i].span));
    return Flow::Next;
}

Interpreter::Flow Interpreter::execute(const script::DeclareVariable& statement, Scope& scope)
{
    plan::Constant initial{{}, statement.type.value_or(types::text)};
    try {
        initial = value(statement.initial, scope, statement.type);
    } catch (const SqlError&) {
        scope.declare(statement.name.text, initial); // A handler may continue.
        throw;
    }
    const Type type = statement.type ? *statement.type : inferredType(statement, initial.type);
    scope.declare(statement.name.text, converted(m_context, initial, type));
    return Flow::Next;
}

Interpreter::Flow Interpreter::execute(const script::DeclareResultSet& statement, Scope& scope)
{
    scope.declare(statement.name.text, HeldRows{resultSet(statement.initial, scope)});
    return Flow::Next;
}

Interpreter::Flow Interpreter::execute(const script::DeclareCursor& statement, Scope& scope)
{
    scope.declare(statement.name.text, CursorState{&statement.rows, &scope});
    return Flow::Next;
}

Interpreter::Flow Interpreter::execute(const script::DeclareException& statement, Scope& scope)
{
    scope.declare(statement.name.text, &statement);
    return Flow::Next;
}

Interpreter::Flow Interpreter::execute(const script::Assign& statement, Scope& scope)
{
    if (auto* held = std::get_if<HeldRows>(scope.find(statement.name.text))) {
        held->rows = resultSet(statement.value, scope);
    } else {
        auto& variable = scope.require<plan::Constant>(statement.name, "a variable");
        variable = value(statement.value, scope, Type(variable.type));
    }
    return Flow::Next;
}

Interpreter::Flow Interpreter::execute(const script::Evaluate& statement, Scope& scope)
{
    if (statement.call)
        (void)valueOf(m_context, statement.call, scope.binds());
    return Flow::Next;
}

Interpreter::Flow Interpreter::execute(const script::Open& statement, Scope& scope)
{
    auto& cursor = scope.require<CursorState>(statement.cursor, "a cursor");
    cursor.rows =
        open(*cursor.source, *cursor.home, valuesOf(m_context, statement.values, scope.binds()));
    cursor.next = 0;
    return Flow::Next;
}

Interpreter::Flow Interpreter::execute(const script::Fetch& statement, Scope& scope)
{
    auto& cursor = scope.require<CursorState>(statement.cursor, "a cursor");
    if (!cursor.rows) {
        throw SqlError(ErrorCode::Compilation,
                       fmt::format("cursor '{}' is not open", statement.cursor.text),
                       statement.cursor.span, "OPEN it first.");
    }
    const std::size_t row = cursor.next++;
    for (std::size_t i = 0; i < statement.into.size() && i < cursor.rows->columns.size(); ++i) {
        scope.assign(m_context, statement.into[i],
                     cellOf(*cursor.rows, row, i, statement.into[i].span));
    }
    return Flow::Next;
}

Interpreter::Flow Interpreter::execute(const script::Close& statement, Scope& scope)
{
    scope.require<CursorState>(statement.cursor, "a cursor").rows.reset();
    return Flow::Next;
}

} // namespace freshet::session::scripting
