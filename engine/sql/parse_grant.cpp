// GRANT and REVOKE.
#include "engine/sql/definition_grammar.h"

#include <fmt/core.h>

namespace freshet::sql::grammar {
namespace {

using Extent = Securable::Extent;

NoEffect skipForeign(Cursor& in, std::size_t start, const std::string& kind)
{
    NoEffect skipped = skipRest(
        in, fmt::format("The statement has no effect: Freshet keeps no grants for {}", kind));
    skipped.span = in.spanFrom(start);
    return skipped;
}

Identifier privilege(Cursor& in)
{
    const std::size_t start = in.offset();
    std::string words;
    while ((in.peek().kind == TokenKind::Word || in.sees(".")) && !in.seesAny({"ON", "TO"})) {
        const bool joined = words.empty() || words.ends_with('.') || in.sees(".");
        words += (joined ? "" : " ") + in.take().text;
    }
    if (words.empty())
        in.fail("a privilege such as SELECT, or ROLE");
    return {words, in.spanFrom(start)};
}

// After ON. Gives the kind's words instead when it is foreign.
std::optional<std::string> securable(Cursor& in, Grant& grant)
{
    Securable& on = grant.on.emplace_back();
    if (in.accept("ACCOUNT"))
        return {};
    on.extent = in.accept("ALL") ? Extent::All : in.accept("FUTURE") ? Extent::Future : Extent::One;
    const Number number = on.extent == Extent::One ? Number::Singular : Number::Plural;
    if (auto foreign = foreignKind(in, number))
        return foreign;
    if (on.extent == Extent::One) {
        on.kind = acceptKind(in).value_or(ObjectKind::Table);
        on.object = objectName(in, on.kind);
        return {};
    }
    if (in.sees("HYBRID TABLES"))
        in.refuse("grants on all hybrid tables", "Grant on ALL TABLES, or on each table.");
    on.kind = objectKind(in, "GRANT ON", number);
    std::string form = categoryBehind(in, on.kind);
    in.expect("IN");
    if (!in.seesAny({"DATABASE", "SCHEMA"}))
        in.fail("DATABASE or SCHEMA");
    on.object = objectName(in, objectKind(in, "GRANT ON"));
    on.object.category = std::move(form); // Of the tables in it.
    return {};
}

} // namespace

Definition grantStatement(Cursor& in, bool revoke)
{
    const std::size_t start = in.offset();
    Grant grant{.revoke = revoke, .grantOption = revoke && in.accept("GRANT OPTION FOR")};
    if (in.sees("APPLICATION ROLE"))
        return skipForeign(in, start, "APPLICATION ROLE");
    if (in.seesAny({"ROLE", "DATABASE ROLE"})) {
        const ObjectKind kind = acceptKind(in).value();
        grant.privileges = {{"USAGE", in.spanFrom(start)}};
        grant.on = in.commaList([&] { return Securable{Extent::One, kind, {kind, in.name()}}; });
    } else {
        if (!in.acceptAny({"ALL PRIVILEGES", "ALL"}))
            grant.privileges = in.commaList([&] { return privilege(in); });
        in.expect("ON");
        if (const auto foreign = securable(in, grant))
            return skipForeign(in, start, *foreign);
    }

    in.expect(revoke ? "FROM" : "TO");
    if (in.seesAny({"APPLICATION", "SHARE"}))
        return skipForeign(in, start, foreignKind(in).value_or(""));
    const ObjectKind grantee =
        in.seesAny({"ROLE", "USER", "DATABASE ROLE"}) ? acceptKind(in).value() : ObjectKind::Role;
    grant.grantee = {grantee, in.name()};
    if (revoke)
        in.acceptAny({"RESTRICT", "CASCADE"});
    else if (in.accept("WITH GRANT OPTION"))
        grant.grantOption = true;
    else if (in.accept("COPY CURRENT GRANTS"))
        grant.copyCurrentGrants = true;
    else if (in.accept("REVOKE CURRENT GRANTS"))
        grant.copyCurrentGrants = false;
    return grant;
}

} // namespace freshet::sql::grammar
