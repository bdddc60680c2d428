#include "engine/session/check/snowflake_rules.h"

#include "engine/base/text.h"
#include "engine/sql/lexer.h"

#include <fmt/core.h>

#include <algorithm>

namespace freshet::session::check {
namespace {

using plan::Clause;
using plan::Construct;
using Effect = Obstacle::Effect;
using Kind = Construct::Kind;
using Words = std::initializer_list<std::string_view>;

bool isAmong(std::string_view word, Words words)
{
    return std::ranges::find(words, word) != words.end();
}

const std::string& textOf(const Construct& construct, const std::string& query)
{
    if (!construct.holder)
        return query;
    const auto* view = construct.holder->as<catalog::View>();
    return view ? view->query : construct.holder->as<catalog::Function>()->body;
}

// Words one construct as an obstacle.
class Wording {
public:
    Wording(const catalog::Catalog& catalog, const std::string& query, const Construct& construct)
        : m_catalog(catalog), m_query(query), m_construct(construct), m_at(construct.span.begin)
    {
    }

    // Moves to the construct's keyword, which the syntax tree has no position for.
    std::string keyword(Words candidates)
    {
        std::string found(*candidates.begin());
        const Span span = m_construct.span;
        for (const sql::Token& token : sql::tokenize(textOf(m_construct, m_query))) {
            if (token.kind == sql::TokenKind::Word && token.span.begin >= span.begin &&
                token.span.end <= span.end && isAmong(token.text, candidates)) {
                found = token.text;
                m_at = token.span.begin;
            }
        }
        return found;
    }

    [[nodiscard]] Obstacle obstacle(Effect effect, std::string construct, std::string reason) const
    {
        if (const catalog::ObjectPtr& holder = m_construct.holder) {
            const Position at = positionOf(textOf(m_construct, m_query), m_at);
            reason +=
                fmt::format(" See line {}, column {} of {} {}.", at.line, at.column,
                            lower(kindName(holder->kind())), m_catalog.qualifiedName(*holder));
        }
        const std::size_t offset = m_construct.holder ? m_construct.outerSpan.begin : m_at;
        return {effect, std::move(construct), positionOf(m_query, offset), std::move(reason)};
    }

    [[nodiscard]] Obstacle fullOnly(const std::string& construct, std::string_view where = {}) const
    {
        return obstacle(
            Effect::FullOnly, construct,
            fmt::format("Snowflake cannot refresh {}{} incrementally.", construct, where));
    }

    [[nodiscard]] Obstacle complex(const std::string& construct) const
    {
        return obstacle(
            Effect::FullUnderAuto, construct,
            fmt::format("Snowflake's AUTO has been seen to pick FULL for {}. An explicit "
                        "REFRESH_MODE = INCREMENTAL overrides it.",
                        construct));
    }

private:
    const catalog::Catalog& m_catalog;
    const std::string& m_query;
    const Construct& m_construct;
    std::size_t m_at;
};

std::optional<Obstacle> ofFunction(const Wording& wording, const Construct& call)
{
    const std::string& name = call.name;
    if (isAmong(name, {"ANY_VALUE", "CURRENT_USER"})) {
        return wording.obstacle(Effect::Refusal, name,
                                fmt::format("Snowflake supports {} in no refresh mode.", name));
    }
    if (isAmong(name, {"CURRENT_DATE", "CURRENT_TIME", "CURRENT_TIMESTAMP", "GETDATE", "LOCALTIME",
                       "LOCALTIMESTAMP", "SYSDATE", "SYSTIMESTAMP"})) {
        if (call.clause == Clause::Filter)
            return {};
        return wording.fullOnly(name, " outside WHERE, HAVING and QUALIFY");
    }
    if (name.starts_with("APPROX") || name == "HLL") {
        if (call.clause == Clause::SelectList)
            return {};
        return wording.fullOnly(name, " outside the select list");
    }
    if (name.starts_with("CURRENT_") ||
        isAmong(name, {"MEDIAN", "PERCENTILE_CONT", "PERCENTILE_DISC", "RANDOM", "UUID_STRING",
                       "NEXTVAL", "SEQ1", "SEQ2", "SEQ4", "SEQ8"}))
        return wording.fullOnly(name);
    return {};
}

std::optional<Obstacle> ofConstruct(Wording wording, const Construct& construct, bool grouped)
{
    const std::string& name = construct.name;
    switch (construct.kind) {
    case Kind::Function:
        return ofFunction(wording, construct);
    case Kind::UserFunction:
        if (construct.clause == Clause::SelectList ||
            !construct.object->properties.contains("VOLATILE"))
            return {};
        return wording.fullOnly("VOLATILE function " + displayName(name),
                                " outside the select list");
    case Kind::TableFunction:
        return name == "FLATTEN" ? std::nullopt : std::optional(wording.fullOnly(name));
    case Kind::UserTableFunction:
        return wording.fullOnly("table function " + displayName(name));
    case Kind::FlattenSequence:
        return wording.fullOnly("FLATTEN's SEQ");
    case Kind::Subquery:
        return wording.fullOnly("a subquery", " outside FROM");
    case Kind::Lateral:
    case Kind::AsOfJoin:
        return wording.fullOnly(name);
    case Kind::UnequalOuterJoin:
        return wording.fullOnly(name, " on anything but equalities");
    case Kind::OuterJoin:
        return grouped ? std::optional(wording.complex(name + " with GROUP BY")) : std::nullopt;
    case Kind::WholeWindow:
        return wording.complex(name + " without PARTITION BY");
    case Kind::SlidingWindow:
        if (!isAmong(name, {"RANK", "DENSE_RANK", "PERCENT_RANK"}))
            return {};
        return wording.fullOnly(name, " over a sliding frame");
    case Kind::GroupingSets: {
        const std::string word = wording.keyword({"GROUPING", "ROLLUP", "CUBE"});
        return wording.fullOnly(word == "GROUPING" ? "GROUPING SETS" : word);
    }
    case Kind::Difference: {
        const std::string word = wording.keyword({"EXCEPT", "MINUS", "INTERSECT"});
        return wording.fullOnly(word);
    }
    case Kind::Limit: {
        const std::string word = wording.keyword({"LIMIT", "TOP", "FETCH", "OFFSET"});
        return wording.fullOnly(word);
    }
    case Kind::Unpivot: {
        const std::string word = wording.keyword({"UNPIVOT"});
        return wording.fullOnly(word);
    }
    case Kind::Recursion:
        return wording.fullOnly("WITH RECURSIVE");
    case Kind::DynamicPivot:
        return wording.fullOnly("PIVOT", " without a fixed list of values");
    case Kind::Source:
    case Kind::GroupBy:
        break;
    }
    return {};
}

std::optional<Obstacle> ofUpstream(const Wording& wording, const std::string& name,
                                   const Verdict& upstream)
{
    if (upstream.snowflake == Outcome::Refused) {
        return wording.obstacle(Effect::Refusal, "a refused source",
                                fmt::format("It reads {}, which Snowflake refuses.", name));
    }
    if (upstream.snowflake != Outcome::Full)
        return {};
    if (upstream.hasKey || !upstream.table->as<catalog::DynamicTable>()->frozenWhere.empty()) {
        return wording.obstacle(
            Effect::FullUnderAuto, "a FULL source",
            fmt::format("It reads {}, which is FULL in Snowflake, so AUTO picks FULL. An explicit "
                        "REFRESH_MODE = INCREMENTAL overrides it.",
                        name));
    }
    return wording.obstacle(Effect::FullOnly, "a FULL source",
                            fmt::format("It reads {}, which is FULL in Snowflake and has neither a "
                                        "derived key nor a frozen region.",
                                        name));
}

const sql::Select* firstSelect(const sql::Query& query)
{
    if (const auto* operation = std::get_if<sql::SetOperation>(&query.body))
        return firstSelect(*operation->inputs.front());
    if (const auto* inner = std::get_if<sql::QueryPtr>(&query.body))
        return firstSelect(**inner);
    return std::get_if<sql::Select>(&query.body);
}

} // namespace

std::vector<Obstacle> obstaclesIn(const catalog::Catalog& catalog, const std::string& query,
                                  const std::vector<Construct>& constructs)
{
    const bool grouped = std::ranges::count(constructs, Kind::GroupBy, &Construct::kind) > 0;
    std::vector<Obstacle> obstacles;
    for (const Construct& construct : constructs) {
        if (auto obstacle = ofConstruct({catalog, query, construct}, construct, grouped))
            obstacles.push_back(std::move(*obstacle));
    }
    return obstacles;
}

std::optional<Obstacle> obstacleOfSource(const catalog::Catalog& catalog, const std::string& query,
                                         const Construct& source, const Verdict* upstream)
{
    const Wording wording(catalog, query, source);
    const std::string name = catalog.qualifiedName(*source.object);
    const bool inView = source.holder && source.holder->kind() == catalog::Kind::View;
    if (source.object->kind() == catalog::Kind::DynamicTable && inView && !source.behindBoundary) {
        return wording.obstacle(Effect::Refusal, "a view over a dynamic table",
                                fmt::format("Snowflake reads a view over {} only inside "
                                            "DYNAMIC_TABLE_REFRESH_BOUNDARY().",
                                            name));
    }
    if (source.object->builtIn) {
        return wording.obstacle(Effect::FullOnly, "sample data",
                                fmt::format("Snowflake shares {} without change tracking.", name));
    }
    if (auto obstacle = upstream ? ofUpstream(wording, name, *upstream) : std::nullopt)
        return obstacle;
    if (catalog.retentionDays(*source.object) == 0) {
        return wording.obstacle(
            Effect::FullOnly, "a source without retention",
            fmt::format("Snowflake cannot track the changes of {}, whose retention is 0.", name));
    }
    return {};
}

std::vector<Obstacle> unnamedColumns(const catalog::DynamicTable& table, const sql::Query& query,
                                     const plan::BoundQuery& bound)
{
    std::vector<Obstacle> obstacles;
    const sql::Select* select = firstSelect(query);
    if (!table.declared.empty() || !select || std::ranges::count(bound.named, false) == 0)
        return obstacles;
    for (const sql::SelectItem& item : select->items) {
        if (!item.alias && !item.expr->as<sql::Star>() && !item.expr->as<sql::ColumnRef>()) {
            obstacles.push_back({Effect::Refusal, "a column without a name",
                                 positionOf(table.query, item.expr->span.begin),
                                 fmt::format("Snowflake needs an alias for {}.", item.text)});
        }
    }
    return obstacles;
}

} // namespace freshet::session::check
