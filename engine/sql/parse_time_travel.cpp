// AT, BEFORE, CHANGES and CLONE.
#include "engine/sql/grammar.h"

namespace freshet::sql::grammar {
namespace {

// From AT, BEFORE or END.
TimeTravel pointInTime(Cursor& in)
{
    const std::size_t start = in.offset();
    const bool at = in.sees("AT");
    TimeTravel clause{.before = in.take().text == "BEFORE"};
    in.expect("(");
    if (at && in.accept("STREAM"))
        clause.unit = TimeTravel::Unit::Stream;
    else if (in.accept("OFFSET"))
        clause.unit = TimeTravel::Unit::Offset;
    else if (in.accept("STATEMENT"))
        clause.unit = TimeTravel::Unit::Statement;
    else if (!in.accept("TIMESTAMP"))
        in.fail(at ? "TIMESTAMP, OFFSET, STATEMENT or STREAM" : "TIMESTAMP, OFFSET or STATEMENT");
    in.expect("=>");
    clause.value = expression(in);
    in.expect(")");
    clause.span = in.spanFrom(start);
    return clause;
}

} // namespace

std::optional<TimeTravel> timeTravel(Cursor& in)
{
    if (!in.seesAny({"AT (", "BEFORE ("}) || !in.sees("=>", 3))
        return {};
    return pointInTime(in);
}

void changesClause(Cursor& in, NamedTable& table)
{
    const std::size_t start = in.offset();
    if (table.past || !in.accept("CHANGES ( INFORMATION"))
        return;
    in.expect("=>");
    ChangesClause clause{in.accept("APPEND_ONLY")};
    if (!clause.appendOnly && !in.accept("DEFAULT"))
        in.fail("DEFAULT or APPEND_ONLY");
    in.expect(")");
    table.past = timeTravel(in);
    if (!table.past)
        in.fail("AT or BEFORE, where the changes start");
    if (in.sees("END ("))
        clause.end = pointInTime(in);
    clause.span = in.spanFrom(start);
    table.changes = std::move(clause);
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
