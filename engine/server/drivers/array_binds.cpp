#include "engine/server/drivers/array_binds.h"

#include "engine/session/execution.h"
#include "engine/sql/parser.h"

namespace freshet::server::drivers {
namespace {

// `expr` with each bind variable named "row/position". Null if one may lie deeper than operands.
sql::ExprPtr inBindRow(const sql::ExprPtr& expr, std::size_t row)
{
    if (const auto* call = expr->as<sql::Call>();
        expr->as<sql::Subquery>() || (call && (call->over || !call->withinGroup.empty())))
        return nullptr;
    sql::Expr copy = *expr;
    if (auto* variable = std::get_if<sql::VariableRef>(&copy.node); variable && variable->bound)
        variable->name = std::to_string(row) + "/" + variable->name;
    for (sql::ExprPtr& operand : copy.args) {
        if (operand && !(operand = inBindRow(operand, row)))
            return nullptr;
    }
    return std::make_shared<const sql::Expr>(std::move(copy));
}

// INSERT ... VALUES with its list repeated for each row, which is far quicker than a loop.
std::optional<sql::Insert> asOneInsert(const sql::Statement& statement, std::size_t rows)
{
    const auto* insert = std::get_if<sql::Insert>(&statement);
    const auto* values = insert ? std::get_if<sql::Values>(&insert->query->body) : nullptr;
    if (!values || insert->query->limit || insert->query->offset)
        return {};
    sql::Values repeated;
    for (std::size_t row = 0; row < rows; ++row) {
        for (std::vector<sql::ExprPtr> written : values->rows) {
            for (sql::ExprPtr& value : written) {
                if (!(value = inBindRow(value, row)))
                    return {};
            }
            repeated.rows.push_back(std::move(written));
        }
    }
    sql::Query query = *insert->query;
    query.body = std::move(repeated);
    sql::Insert whole = *insert;
    whole.query = std::make_shared<const sql::Query>(std::move(query));
    return whole;
}

bool isRepeatable(const sql::Statement& statement)
{
    if (const auto* insert = std::get_if<sql::Insert>(&statement))
        return !insert->overwrite;
    return std::holds_alternative<sql::Update>(statement) ||
           std::holds_alternative<sql::Delete>(statement) ||
           std::holds_alternative<sql::Merge>(statement);
}

// Gives the sums of the statement's counts.
ResultSet repeatStatement(session::Context& context, const sql::Statement& statement,
                          const BindRows& rows)
{
    ResultSet total;
    for (const std::vector<plan::Constant>& row : rows) {
        context.cancellation.check();
        context.binds = session::byPosition(row);
        context.lookAgain();
        ResultSet counts = session::resultOf(context, statement);
        for (std::size_t i = 0; i < total.columns.size(); ++i)
            std::get<Int128>(counts.rows.at(0).at(i)) += std::get<Int128>(total.rows[0][i]);
        total = std::move(counts);
    }
    return total;
}

} // namespace

ResultSet runForEach(session::Context& context, const BindRows& rows)
{
    // The statement is parsed once, so a value that makes part of it would hold for every row.
    context.binds = [](const std::string&) -> std::optional<plan::Constant> {
        throw SqlError(ErrorCode::Unsupported, "an array cannot be bound to a name or an option");
    };
    const sql::Statement statement = session::statementOf(context);
    if (const std::optional<sql::Insert> whole = asOneInsert(statement, rows.size())) {
        context.binds = [&rows](const std::string& name) {
            const std::size_t slash = name.find('/');
            const std::size_t position = std::strtoull(name.c_str() + slash + 1, nullptr, 10);
            const std::vector<plan::Constant>& row = rows.at(std::stoull(name));
            if (position < 1 || position > row.size())
                throw sql::missingVariable({name.substr(slash + 1), true}, {});
            return std::optional(row[position - 1]);
        };
        return session::resultOf(context, *whole);
    }
    if (!isRepeatable(statement)) {
        throw SqlError(ErrorCode::Unsupported, "this statement takes no arrays of values", {},
                       "Arrays are for INSERT, UPDATE, DELETE and MERGE.");
    }
    auto& transaction = context.session.transaction;
    const bool own = !transaction && context.session.autocommit;
    if (!transaction)
        transaction =
            std::make_unique<catalog::Transaction>(context.store(), &context.cancellation);
    const catalog::Transaction::Savepoint before = transaction->savepoint();
    try {
        ResultSet total = repeatStatement(context, statement, rows);
        if (own)
            context.commitOpenTransaction();
        return total;
    } catch (...) {
        if (own)
            transaction.reset();
        else
            transaction->rollBackTo(before);
        throw;
    }
}

} // namespace freshet::server::drivers
