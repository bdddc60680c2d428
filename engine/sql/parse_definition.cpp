// Tells the definitions apart by their first word, and parses the short ones.
#include "engine/base/text.h"
#include "engine/sql/definition_grammar.h"
#include "engine/sql/parse_statement.h"

#include <fmt/core.h>

namespace freshet::sql::grammar {
namespace {

Definition dropStatement(Cursor& in)
{
    if (auto index = dropIndex(in))
        return std::move(*index);
    // What cannot be created does not exist, so this is exactly what Snowflake would do.
    if (Cursor ahead = in; foreignKind(ahead) && ahead.sees("IF EXISTS"))
        return skipRest(in, "Nothing was dropped: Freshet has no objects of this kind");
    Drop drop{objectName(in, objectKind(in, "DROP"))};
    drop.cascades = in.accept("CASCADE");
    drop.restricted = !drop.cascades && in.accept("RESTRICT");
    return drop;
}

Definition useStatement(Cursor& in)
{
    if (in.acceptAny({"SECONDARY ROLES", "SECONDARY ROLE"})) {
        if (in.seesAny({"ALL", "NONE"}))
            return UseSecondaryRoles{.all = in.take().text == "ALL"};
        return UseSecondaryRoles{.roles = in.commaList([&] { return in.name(); })};
    }
    std::optional<ObjectKind> kind;
    if (in.seesAny({"DATABASE", "SCHEMA", "WAREHOUSE", "ROLE"}))
        kind = acceptKind(in);
    const bool quoted = in.peek().kind == TokenKind::Text;
    const Span span = in.peek().span;
    Name name = quoted ? parseName(in.text(), span) : in.name();
    const ObjectKind implied = name.parts.size() > 1 ? ObjectKind::Schema : ObjectKind::Database;
    return Use{{kind.value_or(implied), std::move(name)}};
}

Describe describeStatement(Cursor& in)
{
    const bool bare = in.peek(1).kind == TokenKind::End || in.sees(";", 1) || in.sees(".", 1);
    Describe describe{objectName(in, bare ? ObjectKind::Table : objectKind(in, "DESCRIBE"))};
    if (in.accept("TYPE =") && !in.accept("COLUMNS")) {
        in.expect("STAGE");
        describe.stage = true;
    }
    return describe;
}

[[noreturn]] void refuseStatement(Cursor& in)
{
    for (const std::string_view phrase : {"COPY FILES", "EXECUTE"}) {
        if (in.sees(phrase))
            in.refuse(phrase);
    }
    if (in.sees("!"))
        in.refuse("the commands of SnowSQL, which start with !", "Remove the line.");
    if (in.sees("REFRESH"))
        in.fail("a statement such as ALTER DYNAMIC TABLE name REFRESH");
    if (in.accept("COPY"))
        in.fail("INTO");
    if (in.seesAny({"LET", "RETURN", "IF", "FOR", "WHILE", "END"}))
        in.fail("a SQL statement; this word belongs in a block, between BEGIN and END");
    const std::string nearest = suggestName(
        in.peek().text,
        {"SELECT", "WITH",     "INSERT", "UPDATE",   "DELETE", "MERGE",   "TRUNCATE", "BEGIN",
         "COMMIT", "ROLLBACK", "SET",    "UNSET",    "CALL",   "EXPLAIN", "CREATE",   "ALTER",
         "DROP",   "UNDROP",   "USE",    "DESCRIBE", "SHOW",   "GRANT",   "REVOKE",   "COMMENT",
         "COPY",   "PUT",      "GET",    "LIST",     "REMOVE"});
    if (in.peek().kind != TokenKind::Word || nearest.empty())
        in.fail("a statement such as SELECT or CREATE");
    throw SqlError(ErrorCode::Syntax,
                   fmt::format("syntax error: unexpected '{}'", in.source(in.peek().span)),
                   in.peek().span, nearest);
}

} // namespace

Definition definition(Cursor& in)
{
    if (in.accept("CREATE"))
        return createStatement(in);
    if (in.accept("ALTER"))
        return alterStatement(in);
    if (in.accept("COMMENT"))
        return commentStatement(in);
    if (in.accept("DROP"))
        return dropStatement(in);
    if (in.accept("UNDROP"))
        return Undrop{{objectKind(in, "UNDROP"), in.name()}};
    if (in.accept("USE"))
        return useStatement(in);
    if (in.accept("SHOW"))
        return showStatement(in);
    if (in.acceptAny({"DESCRIBE", "DESC"}))
        return describeStatement(in);
    if (in.seesAny({"GRANT", "REVOKE"}))
        return grantStatement(in, in.take().text == "REVOKE");
    refuseStatement(in);
}

} // namespace freshet::sql::grammar
