// The words for kinds of object, Freshet's own and the rest of Snowflake's.
#include "engine/base/text.h"
#include "engine/sql/definition_grammar.h"

#include <fmt/core.h>

namespace freshet::sql::grammar {
namespace {

// A longer phrase stands before any that begins it.
// clang-format off
constexpr std::string_view foreignKinds[] = {
    "ACCOUNT", "AGENT", "AGGREGATION POLICY", "API INTEGRATION", "APPLICATION PACKAGE",
    "APPLICATION ROLE", "APPLICATION", "AUTHENTICATION POLICY", "CHANNEL",
    "COMPUTE POOL", "CONNECTION", "CONTACT", "CORTEX SEARCH SERVICE", "DATA METRIC FUNCTION",
    "DATASET", "DBT PROJECT",
    "EXTERNAL ACCESS INTEGRATION", "EXTERNAL FUNCTION", "FAILOVER GROUP",
    "GIT REPOSITORY", "IMAGE REPOSITORY", "INDEX",
    "INTERACTIVE TABLE", "INTERACTIVE WAREHOUSE", "JOIN POLICY", "LISTING", "LOCK",
    "MANAGED ACCOUNT", "MCP SERVER", "MODEL",
    "NETWORK POLICY", "NETWORK RULE", "NOTEBOOK", "PASSWORD POLICY", "PRIVACY POLICY",
    "PROJECTION POLICY", "REGION", "REPLICATION GROUP", "RESOURCE MONITOR", "RESULT",
    "SECURITY INTEGRATION", "SEMANTIC VIEW", "SERVICE",
    "SESSION POLICY", "SHARE", "SNOWFLAKE INTELLIGENCE", "STREAMLIT",
    "TRANSACTION"};
// clang-format on

// The account has parameters, but no statement names it as it does other objects.
bool isNamed(const KindTraits& traits)
{
    return traits.kind != ObjectKind::Account;
}

std::string inflected(std::string_view kind, Number number)
{
    if (number == Number::Singular)
        return std::string(kind);
    return kind.ends_with('Y') ? std::string(kind.substr(0, kind.size() - 1)) + "IES"
                               : std::string(kind) + (kind.ends_with('X') ? "ES" : "S");
}

} // namespace

std::optional<std::string> foreignKind(Cursor& in, Number number)
{
    for (const std::string_view kind : foreignKinds) {
        if (std::string phrase = inflected(kind, number); in.accept(phrase))
            return phrase;
    }
    return {};
}

std::optional<ObjectKind> acceptKind(Cursor& in, Number number)
{
    const std::string integration = inflected("INTEGRATION", number);
    if (in.seesAny({"STORAGE", "NOTIFICATION", "CATALOG"}) && in.sees(integration, 1))
        in.take();
    if (in.accept(inflected("DATABASE ROLE", number)))
        return ObjectKind::DatabaseRole;
    if (in.seesAny({"HYBRID", "EVENT", "ICEBERG"}) && in.sees(inflected("TABLE", number), 1))
        in.take();
    if (in.accept(inflected("DYNAMIC ICEBERG TABLE", number)))
        return ObjectKind::DynamicTable;
    for (const KindTraits& traits : allKinds()) {
        if (isNamed(traits) && in.accept(inflected(upper(traits.name), number)))
            return traits.kind;
    }
    return {};
}

ObjectKind objectKind(Cursor& in, std::string_view verb, Number number)
{
    const std::size_t start = in.offset();
    std::optional<std::string> foreign = foreignKind(in, number);
    if (!foreign && in.sees("SNOWFLAKE ."))
        foreign = in.name().text(); // A class, such as SNOWFLAKE.ML.FORECAST.
    if (foreign) {
        throw SqlError(ErrorCode::Unsupported,
                       fmt::format("Freshet does not support {} {}", verb, *foreign),
                       in.spanFrom(start));
    }
    if (const auto kind = acceptKind(in, number))
        return *kind;
    std::vector<std::string> known;
    for (const KindTraits& traits : allKinds()) {
        if (isNamed(traits))
            known.push_back(inflected(upper(traits.name), number));
    }
    const std::string expected = "one of " + join(known, ", ");
    known.emplace_back("DYNAMIC");
    const std::string nearest = suggestName(in.peek().text, known);
    if (in.atEnd() || nearest.empty() || in.sees("DYNAMIC"))
        in.fail(expected);
    throw SqlError(ErrorCode::Syntax,
                   fmt::format("syntax error: unexpected '{}'", in.source(in.peek().span)),
                   in.peek().span, nearest);
}

std::string categoryBehind(const Cursor& in, ObjectKind kind)
{
    const std::string& word = in.behind(2).text;
    if (kind == ObjectKind::Table)
        return word == "HYBRID" || word == "EVENT" || word == "ICEBERG" ? word : "";
    const bool given = word == "STORAGE" || word == "NOTIFICATION" || word == "CATALOG";
    return kind == ObjectKind::Integration && given ? word : "";
}

ObjectName objectName(Cursor& in, ObjectKind kind)
{
    std::string category = categoryBehind(in, kind);
    const bool ifExists = in.accept("IF EXISTS");
    ObjectName result{kind, in.name(), ifExists, {}, std::move(category)};
    if (isRoutine(kind) && in.accept("(")) {
        result.signature =
            in.sees(")") ? std::vector<Type>() : in.commaList([&] { return dataType(in); });
        in.expect(")");
    }
    return result;
}

NoEffect skipRest(Cursor& in, std::string notice)
{
    const std::size_t start = in.offset();
    while (!in.atEnd())
        in.take();
    return {std::move(notice), in.spanFrom(start)};
}

} // namespace freshet::sql::grammar
