// Runs one statement and puts it on record, whether a client sent it or another statement did.
#pragma once

#include "engine/session/context.h"
#include "engine/session/session.h"
#include "engine/sql/statement.h"

namespace freshet::session {

// The values of ? and :1, in order.
[[nodiscard]] Binds byPosition(std::vector<plan::Constant> values);

// Runs the context's text. Errors come in the answer.
[[nodiscard]] Answer answerOf(Context& context);
// The same, for one who has something to do between or in place of the two steps below.
[[nodiscard]] Answer answerOf(Context& context, const std::function<ResultSet()>& run);
[[nodiscard]] sql::Statement statementOf(Context& context);
[[nodiscard]] ResultSet resultOf(Context& context, const sql::Statement& statement);

// Only once, however often a loop gives it.
void passOnNotice(Context& parent, const std::string& notice);

// Runs `text` as a statement of its own, with its own query id and line of history, but in the
// parent's session and under its cancellation and timeout. Its notices go to the parent, and an
// error's span lies in `text`. `origin` is where the text starts, for the notices.
[[nodiscard]] Answer runWithin(Context& parent, std::string text, Binds binds = {},
                               Position origin = {});

} // namespace freshet::session
