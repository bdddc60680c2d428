#include "engine/session/check/derived_key.h"

#include "engine/plan/functions/coercion.h"
#include "engine/plan/traverse.h"

#include <algorithm>

namespace freshet::session::check {
namespace {

using namespace plan;

// What the query's columns hold, over the columns of the node that the walk has come down to.
class Selected {
public:
    explicit Selected(const Columns& columns) : m_exprs(refs(columns)) {}

    [[nodiscard]] bool has(const ExprPtr& key) const
    {
        return std::ranges::any_of(m_exprs, [&](const ExprPtr& expr) {
            return sameExpr(expr, key) || sameExpr(equalityKey(expr), key);
        });
    }
    [[nodiscard]] bool hasAll(const std::vector<ExprPtr>& keys) const
    {
        return !keys.empty() && std::ranges::all_of(keys, [&](const auto& k) { return has(k); });
    }

    void passDown(const Plan& project)
    {
        for (ExprPtr& expr : m_exprs) {
            for (std::size_t i = 0; i < project.columns.size(); ++i) {
                if (sameExpr(expr, project.columns[i].ref())) {
                    expr = project.as<Project>()->exprs[i];
                    break;
                }
            }
        }
    }

private:
    std::vector<ExprPtr> m_exprs;
};

void addEqualToOne(const ExprPtr& condition, ColumnSet& columns)
{
    const auto isOne = [](const ExprPtr& side) {
        return side->as<Literal>() && side->as<Literal>()->value == integerValue(1);
    };
    for (const ExprPtr& test : conjuncts(condition)) {
        if (test->is(Operator::Equal) && std::ranges::any_of(test->args, isOne))
            columns.merge(freeColumns(test));
    }
}

bool keepsOneOfEach(const Plan& window, const ColumnSet& equalToOne, const Selected& selected)
{
    const std::vector<ExprPtr>& functions = window.as<Window>()->functions;
    const std::size_t first = window.columns.size() - functions.size();
    for (std::size_t i = 0; i < functions.size(); ++i) {
        const auto* function = functions[i]->as<Aggregate>();
        if (function && function->over && function->kind == Aggregate::Kind::RowNumber &&
            equalToOne.contains(window.columns[first + i].id) &&
            selected.hasAll(function->over->partition))
            return true;
    }
    return false;
}

std::vector<ExprPtr> reliedKey(const catalog::Catalog& catalog, const Plan& scan)
{
    const std::optional<ObjectId> id = scan.as<Scan>()->table;
    const auto* table = id ? catalog.get(*id)->as<catalog::Table>() : nullptr;
    if (!table)
        return {};
    const std::vector<std::string>& fields = scan.as<Scan>()->fields;
    std::vector<ExprPtr> key;
    for (const catalog::Constraint& constraint : table->constraints) {
        if (constraint.kind != catalog::Constraint::Kind::PrimaryKey || !constraint.rely)
            continue;
        for (const int column : constraint.columns) {
            const auto field = std::ranges::find(fields, storage::StoredColumn{column}.field());
            key.push_back(scan.columns.at(field - fields.begin()).ref());
        }
    }
    return key;
}

} // namespace

bool hasDerivedKey(const catalog::Catalog& catalog, const PlanPtr& query,
                   const std::vector<Construct>& constructs)
{
    Selected selected(query->columns);
    ColumnSet equalToOne;
    for (const Plan* node = query.get();; node = node->inputs.front().get()) {
        if (std::ranges::any_of(constructs, [&](const Construct& construct) {
                return construct.kind == Construct::Kind::GroupBy &&
                       selected.hasAll(refs(construct.columns));
            }))
            return true;
        if (node->as<Project>())
            selected.passDown(*node);
        else if (const auto* test = node->as<Filter>())
            addEqualToOne(test->condition, equalToOne);
        else if (node->as<Window>() && keepsOneOfEach(*node, equalToOne, selected))
            return true;
        else if (!node->as<Window>() && !node->as<Sort>() && !node->as<Shared>())
            return node->as<Scan>() && selected.hasAll(reliedKey(catalog, *node));
    }
}

} // namespace freshet::session::check
