// Runs the SQL that one request holds.
#pragma once

#include "engine/server/drivers/tickets.h"
#include "engine/server/drivers/values.h"
#include "engine/session/session.h"

namespace freshet::server::drivers {

struct Submission {
    std::string text;
    BindRows binds;
    Json parameters; // For this request alone.
    bool describeOnly = false;
    std::string origin; // The server's URL, as the driver knows it.
};

struct Setting {
    session::Session& session;
    Queries& queries;
    Tickets& tickets;
    const Limits& limits;
};

// Errors come in the outcome.
[[nodiscard]] Outcome runSubmission(const Setting& setting, Query& query,
                                    const Submission& submission);
[[nodiscard]] Outcome failureOf(const SqlError& error);

} // namespace freshet::server::drivers
