// One statement's hold on its table, inside the session's transaction or one of its own.
#pragma once

#include "engine/catalog/transaction.h"
#include "engine/session/context.h"
#include "engine/session/streams/consumer.h"

namespace freshet::session::statements {

class Write {
public:
    // Waits for the table's lock. `verb` names the statement, if the table is not one to write to.
    Write(Context& context, const sql::Name& name, std::string_view verb);

    [[nodiscard]] const catalog::Object& table() const { return *m_table; }
    [[nodiscard]] catalog::Transaction& transaction() const
    {
        return m_own ? *m_own : *m_context.session.transaction;
    }

    // Runs `work` as Transaction::runStatement does, enforces keys, and finishes.
    void run(const std::function<void(storage::Width)>& work) const;
    // Takes back all that the statement wrote, and raises, if that breaks a hybrid table's keys.
    void enforceKeys() const;
    // Commits what was written and the offsets of the streams read, or leaves that to the session's
    // COMMIT.
    void finish() const;

private:
    Context& m_context;
    std::unique_ptr<catalog::Transaction> m_own;
    catalog::ObjectPtr m_table;
    std::optional<streams::Consumer> m_consumer;
    catalog::Transaction::Savepoint m_start;
    catalog::TableState m_before;
};

} // namespace freshet::session::statements
