// SHOW.
#include "engine/sql/definition_grammar.h"

namespace freshet::sql::grammar {
namespace {

ShowGrants showGrants(Cursor& in, bool future)
{
    using Relation = ShowGrants::Relation;
    if (!future && in.atEnd())
        return {};
    if (!future && in.accept("ON ACCOUNT"))
        return {Relation::On};
    Relation relation = Relation::On;
    if (in.accept("TO"))
        relation = Relation::To;
    else if (!future && in.accept("OF"))
        relation = Relation::Of;
    else if (!in.accept(future ? "IN" : "ON"))
        in.fail(future ? "IN or TO" : "ON, TO or OF");
    if (relation != Relation::On && !in.seesAny({"ROLE", "USER", "DATABASE ROLE", "SHARE"}))
        in.fail("ROLE or USER");
    if (!future && in.sees(".", 1) && !in.sees("SNOWFLAKE")) // dbt leaves a table's kind out.
        return {relation, future, objectName(in, ObjectKind::Table)};
    return {relation, future, objectName(in, objectKind(in, "SHOW GRANTS for"))};
}

void subject(Cursor& in, Show& show)
{
    constexpr std::pair<std::string_view, Show::What> subjects[] = {
        {"OBJECTS", Show::What::Objects},
        {"COLUMNS", Show::What::Columns},
        {"PRIMARY KEYS", Show::What::PrimaryKeys},
        {"UNIQUE KEYS", Show::What::UniqueKeys},
        {"PARAMETERS", Show::What::Parameters},
        {"VARIABLES", Show::What::Variables},
        {"IMPORTED KEYS", Show::What::ImportedKeys},
        {"INDEXES", Show::What::Indexes}};
    for (const auto& [phrase, what] : subjects) {
        if (in.accept(phrase)) {
            show.what = what;
            return;
        }
    }
    if (in.sees("FUNCTIONS"))
        in.refuse("SHOW FUNCTIONS", "SHOW USER FUNCTIONS lists those that you created.");
    if (in.sees("USER PROCEDURES"))
        in.take();
    show.kind =
        in.accept("USER FUNCTIONS") ? ObjectKind::Function : objectKind(in, "SHOW", Number::Plural);
    show.category = categoryBehind(in, show.kind);
}

void scope(Cursor& in, Show& show)
{
    if (in.accept("ACCOUNT")) {
        show.inAccount = true;
        return;
    }
    if (show.what == Show::What::Parameters && in.accept("SESSION"))
        return;
    ObjectKind implied = ObjectKind::Table;
    if (show.what == Show::What::Kind && traitsOf(show.kind).container == ObjectKind::Database)
        implied = ObjectKind::Database;
    else if (show.what == Show::What::Kind || show.what == Show::What::Objects)
        implied = ObjectKind::Schema;
    const std::optional<ObjectKind> kind = acceptKind(in);
    const bool current = kind && (in.atEnd() || in.seesAny({"STARTS WITH", "ROOT ONLY", "LIMIT"}));
    show.in = ObjectName{kind.value_or(implied), current ? Name() : in.name()};
}

} // namespace

Definition showStatement(Cursor& in)
{
    if (in.seesAny({"GRANTS", "FUTURE GRANTS"})) {
        const bool future = in.accept("FUTURE");
        in.take();
        return showGrants(in, future);
    }
    Show show{.terse = in.accept("TERSE")};
    subject(in, show);
    show.history =
        show.what == Show::What::Kind && show.kind <= ObjectKind::Table && in.accept("HISTORY");
    if (in.accept("LIKE"))
        show.like = in.text();
    if (in.acceptAny({"IN", "FOR"}))
        scope(in, show);
    if (in.accept("STARTS WITH"))
        show.startsWith = in.text();
    show.rootOnly = show.kind == ObjectKind::Task && in.accept("ROOT ONLY");
    if (in.accept("LIMIT")) {
        if (in.sees("-"))
            in.fail("a number of rows");
        show.limit = in.integer();
        if (in.accept("FROM"))
            show.from = in.text();
    }
    return show;
}

} // namespace freshet::sql::grammar
