// AT, BEFORE and CLONE.
#include "engine/sql/grammar.h"

namespace freshet::sql::grammar {

std::optional<TimeTravel> timeTravel(Cursor& in)
{
    if (!in.seesAny({"AT (", "BEFORE ("}) || !in.sees("=>", 3))
        return {};
    const std::size_t start = in.offset();
    TimeTravel clause{.before = in.take().text == "BEFORE"};
    in.expect("(");
    if (in.sees("STREAM"))
        in.refuse("streams");
    if (in.accept("OFFSET"))
        clause.unit = TimeTravel::Unit::Offset;
    else if (in.accept("STATEMENT"))
        clause.unit = TimeTravel::Unit::Statement;
    else if (!in.accept("TIMESTAMP"))
        in.fail("TIMESTAMP, OFFSET or STATEMENT");
    in.expect("=>");
    clause.value = expression(in);
    in.expect(")");
    clause.span = in.spanFrom(start);
    return clause;
}

CloneSource cloneSource(Cursor& in)
{
    CloneSource source{in.name()};
    source.past = timeTravel(in);
    source.ignoresHybridTables = in.accept("IGNORE HYBRID TABLES");
    source.ignoresShortRetention = in.accept("IGNORE TABLES WITH INSUFFICIENT DATA RETENTION");
    source.ignoresHybridTables |= in.accept("IGNORE HYBRID TABLES");
    if (in.sees("INCLUDE INTERNAL STAGES"))
        in.refuse("cloning stages", "Create them in the clone, and PUT their files.");
    return source;
}

} // namespace freshet::sql::grammar
