#include "engine/session/check/verdict.h"

#include "engine/plan/traverse.h"
#include "engine/refresh/definition.h"
#include "engine/session/check/derived_key.h"
#include "engine/session/check/snowflake_rules.h"
#include "engine/sql/parser.h"

#include <fmt/core.h>

#include <algorithm>

namespace freshet::session::check {
namespace {

using catalog::DynamicTable;

using catalog::RefreshMode;
using plan::Construct;
using Effect = Obstacle::Effect;

bool isRead(const plan::PlanPtr& plan, plan::ColumnId column)
{
    return std::ranges::any_of(plan::nodesOf(plan::prune(plan)), [&](const plan::PlanPtr& node) {
        return plan::findInNode(*node, [&](const plan::Expr& expr) {
            return expr.as<plan::ColumnRef>() && expr.as<plan::ColumnRef>()->id == column;
        });
    });
}

// Keeps the obstacles that decide the outcome.
void conclude(Verdict& verdict)
{
    const RefreshMode mode = verdict.table->as<DynamicTable>()->configuredMode;
    const bool demanded = mode == RefreshMode::Incremental || mode == RefreshMode::Adaptive;
    const auto outcomeOf = [&](const Obstacle& obstacle) {
        if (obstacle.effect == Effect::FullUnderAuto)
            return mode == RefreshMode::Auto ? Outcome::Full : Outcome::Incremental;
        return obstacle.effect == Effect::Refusal || demanded ? Outcome::Refused : Outcome::Full;
    };
    std::vector<Obstacle>& obstacles = verdict.obstacles;
    verdict.snowflake = mode == RefreshMode::Full ? Outcome::Full : Outcome::Incremental;
    for (const Obstacle& obstacle : obstacles)
        verdict.snowflake = std::max(verdict.snowflake, outcomeOf(obstacle));
    // What AUTO merely dislikes is beside the point while something else rules INCREMENTAL out.
    const bool ruledOut = std::ranges::count(obstacles, Effect::FullOnly, &Obstacle::effect) > 0;
    std::erase_if(obstacles, [&](const Obstacle& obstacle) {
        return outcomeOf(obstacle) < std::max(verdict.snowflake, Outcome::Full) ||
               (ruledOut && obstacle.effect == Effect::FullUnderAuto);
    });
    for (Obstacle& obstacle : obstacles) {
        if (obstacle.effect == Effect::FullOnly && demanded)
            obstacle.reason += fmt::format(" It refuses REFRESH_MODE = {}.", modeName(mode));
    }

    const auto order = [](const Obstacle& obstacle) {
        const Position at = obstacle.position.value_or(Position());
        return std::tuple(at.line, at.column, std::string_view(obstacle.reason));
    };
    std::ranges::sort(obstacles, {}, order);
    const auto repeats =
        std::unique(obstacles.begin(), obstacles.end(),
                    [&](const auto& a, const auto& b) { return order(a) == order(b); });
    obstacles.erase(repeats, obstacles.end());
}

class Judge {
public:
    explicit Judge(Context& context) : m_context(context) {}

    // Null while the table is being judged, which only a cycle can find.
    const Verdict* of(const catalog::ObjectPtr& table)
    {
        if (m_started.insert(table->id).second) {
            m_context.cancellation.check();
            Verdict verdict{table};
            examine(verdict);
            conclude(verdict);
            verdicts.emplace(table->id, std::move(verdict));
        }
        const auto found = verdicts.find(table->id);
        return found == verdicts.end() ? nullptr : &found->second;
    }

    std::map<ObjectId, Verdict> verdicts;

private:
    void examine(Verdict& verdict)
    {
        const DynamicTable& table = *verdict.table->as<DynamicTable>();
        plan::Constructs constructs;
        plan::BindContext binding = m_context.bindingIn(verdict.table->parent);
        binding.environment.settings = table.settings;
        binding.session = {};
        binding.constructs = &constructs;
        plan::BoundQuery bound;
        try {
            const sql::QueryPtr query = sql::parseQuery(table.query);
            plan::BindContext trial = binding;
            trial.constructs = nullptr;
            (void)refresh::define(trial, *verdict.table, *query);
            binding.allowUninitialized = true;
            bound = plan::bindQuery(binding, *query);
            verdict.obstacles = unnamedColumns(table, *query, bound);
        } catch (const SqlError& error) {
            m_context.cancellation.check();
            verdict.freshet = Outcome::Refused;
            verdict.obstacles = {{Effect::Refusal, "an error",
                                  positionOf(table.query, error.span.begin),
                                  "Its query no longer compiles: " + error.message}};
            return;
        }
        verdict.freshet = table.mode == RefreshMode::Full ? Outcome::Full : Outcome::Incremental;

        std::erase_if(constructs.found, [&](const Construct& construct) {
            return construct.kind == Construct::Kind::FlattenSequence &&
                   !isRead(bound.plan, construct.columns.at(0).id);
        });
        std::ranges::move(obstaclesIn(m_context.catalog(), table.query, constructs.found),
                          std::back_inserter(verdict.obstacles));
        for (const Construct& construct : constructs.found) {
            if (construct.kind == Construct::Kind::Source &&
                construct.object->kind() != catalog::Kind::View)
                addSource(verdict, construct);
        }
        if (verdict.sources.empty()) {
            verdict.obstacles.push_back({Effect::Refusal, "no table", Position(),
                                         "Snowflake needs a dynamic table to read a table."});
        }
        verdict.hasKey = hasDerivedKey(m_context.catalog(), bound.plan, constructs.found);
    }

    void addSource(Verdict& verdict, const Construct& source)
    {
        if (std::ranges::count(verdict.sources, source.object) == 0)
            verdict.sources.push_back(source.object);
        const Verdict* upstream =
            source.object->kind() == catalog::Kind::DynamicTable ? of(source.object) : nullptr;
        const std::string& query = verdict.table->as<DynamicTable>()->query;
        if (auto obstacle = obstacleOfSource(m_context.catalog(), query, source, upstream))
            verdict.obstacles.push_back(std::move(*obstacle));
    }

    Context& m_context;
    std::set<ObjectId> m_started;
};

} // namespace

std::string_view outcomeName(Outcome outcome)
{
    constexpr std::string_view names[] = {"INCREMENTAL", "FULL", "REFUSED"};
    return names[static_cast<std::size_t>(outcome)];
}

std::map<ObjectId, Verdict> judge(Context& context, const std::vector<ObjectId>& tables)
{
    Judge judge(context);
    for (const ObjectId id : tables)
        (void)judge.of(context.catalog().get(id));
    return std::move(judge.verdicts);
}

} // namespace freshet::session::check
