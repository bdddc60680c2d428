#include "engine/session/statements/write.h"

#include <fmt/core.h>

namespace freshet::session::statements {
namespace {

catalog::ObjectPtr writable(const Context& context, const sql::Name& name, std::string_view verb)
{
    // A MERGE takes the privilege of each of its clauses.
    const std::string_view privilege = verb == "MERGE"                      ? ""
                                       : verb == "COPY" || verb == "IMPORT" ? "INSERT"
                                                                            : verb;
    catalog::ObjectPtr table = context.resolver().require(name, catalog::Kind::Table, privilege);
    if (table->kind() == catalog::Kind::DynamicTable) {
        throw SqlError(ErrorCode::DynamicTableWrite,
                       fmt::format("Invalid Operation {} on Dynamic Table", verb), name.span,
                       "Change the tables that it reads instead.");
    }
    if (table->kind() != catalog::Kind::Table || table->builtIn) {
        throw SqlError(ErrorCode::AccessDenied,
                       fmt::format("{} cannot change '{}', which is {}", verb, name.text(),
                                   table->builtIn                         ? "sample data"
                                   : table->kind() == catalog::Kind::View ? "a view"
                                                                          : "an external table"),
                       name.span, "Copy it with CREATE TABLE ... AS SELECT first.");
    }
    return table;
}

} // namespace

Write::Write(Context& context, const sql::Name& name, std::string_view verb) : m_context(context)
{
    SessionState& session = context.session;
    context.bill.useWarehouse();
    if (!session.transaction)
        (session.autocommit ? m_own : session.transaction) =
            std::make_unique<catalog::Transaction>(context.store(), &context.cancellation);
    // The table may be altered or replaced while its lock is awaited.
    for (ObjectId locked{}; (m_table = writable(context, name, verb))->id != locked;) {
        locked = m_table->id;
        transaction().lock(locked, session.lockTimeout);
        context.lookAgain();
    }
}

void Write::run(const std::function<void(storage::Width)>& work) const
{
    transaction().runStatement(work);
    finish();
}

void Write::finish() const
{
    if (m_own)
        m_own->commit();
    else
        transaction().endStatement();
}

} // namespace freshet::session::statements
