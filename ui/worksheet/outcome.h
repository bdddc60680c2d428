// What came of one statement of a worksheet.
#pragma once

#include "engine/client/connection.h"
#include "ui/session/job.h"
#include "ui/worksheet/script.h"

#include <QStringList>

#include <memory>

namespace freshet::ui {

struct Outcome {
    enum class State { Succeeded, Failed, Cancelled };

    Statement statement;
    State state = State::Succeeded;
    Problem problem;
    TextRange errorRange;
    int errorLine = 0;
    QStringList notices;
    QString status; // What a statement that is not a query answered.
    std::int64_t rowCount = 0;
    Duration elapsed{};
    std::shared_ptr<const ResultSet> result; // Null after a failure, and once let go.

    // `statement` stood at byte `offset` of the request. The rows are freed off the GUI thread.
    [[nodiscard]] static Outcome of(Statement statement, client::Reply reply,
                                    std::size_t offset = 0);
};

} // namespace freshet::ui
