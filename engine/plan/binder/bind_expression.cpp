// Names, literals, operators and CASE.
#include "engine/base/text.h"
#include "engine/plan/binder/binder_impl.h"
#include "engine/plan/functions/functions.h"
#include "engine/plan/traverse.h"
#include "engine/sql/parser.h"

#include <QScopedValueRollback>
#include <fmt/core.h>

#include <algorithm>

namespace freshet::plan {
namespace {

ExprPtr bindLiteral(const sql::Literal& node, Span span)
{
    switch (node.kind) {
    case sql::Literal::Kind::Null:
        return nullOf(types::null);
    case sql::Literal::Kind::Number:
        return numberLiteral(node.text, span);
    case sql::Literal::Kind::Text:
        return literal(node.text,
                       Type::text(std::max(1, static_cast<int>(characterCount(node.text)))));
    case sql::Literal::Kind::Binary:
        return literal(node.text, types::binary);
    default:
        return booleanLiteral(node.kind == sql::Literal::Kind::True);
    }
}

// Whether some of its operands are computed only for certain values of others.
bool skipsOperands(const sql::Expr& expr)
{
    constexpr std::string_view choosing[] = {"COALESCE", "DECODE", "IFF", "IFNULL", "NVL", "NVL2"};
    if (const auto* function = expr.as<sql::Call>())
        return std::ranges::count(choosing, function->name.last()) > 0;
    const auto* logic = expr.as<sql::Logic>();
    return expr.as<sql::Case>() ||
           (logic && (*logic == sql::Logic::And || *logic == sql::Logic::Or));
}

// Whether `parent` computes it only for some values of the operands before it.
bool isBranch(const sql::Expr& operand, const sql::Expr& parent)
{
    if (!skipsOperands(parent) || parent.as<sql::Logic>() || parent.args.empty())
        return false;
    const auto* shape = parent.as<sql::Case>();
    return &operand != parent.args[0].get() &&
           !(shape && shape->hasOperand && &operand == parent.args[1].get());
}

// Binds the nodes whose operands are plain values.
class OperatorBinder {
public:
    OperatorBinder(Binder& binder, const sql::Expr& expr, const Scope& scope)
        : m_binder(binder), m_expr(expr), m_scope(scope), m_site(binder.site(expr.span))
    {
    }

    ExprPtr operator()(sql::Logic logic)
    {
        if (logic == sql::Logic::IsNull)
            return operation(Operator::IsNull, {arg(0)});
        std::vector<ExprPtr> args;
        for (std::size_t i = 0; i < m_expr.args.size(); ++i)
            args.push_back(truth(i));
        // LIKE ANY and LIKE ALL give each pattern the same subject.
        const std::vector<sql::ExprPtr>& first = m_expr.args.front()->args;
        const std::vector<sql::ExprPtr>& last = m_expr.args.back()->args;
        if (args.size() > 1 && !first.empty() && !last.empty() && first[0] == last[0] &&
            findNode(args[0], isVolatile))
            refuseRandom(m_binder.expression(*first[0], m_scope), first[0]->span);
        return operation(logic == sql::Logic::And  ? Operator::And
                         : logic == sql::Logic::Or ? Operator::Or
                                                   : Operator::Not,
                         std::move(args));
    }

    ExprPtr operator()(sql::Comparison comparison)
    {
        if (!m_expr.args[0]->as<sql::Tuple>())
            return m_binder.compare(comparison, arg(0), arg(1), m_expr.span);
        if (comparison == sql::Comparison::NotEqual)
            return operation(Operator::Not, {sameRow(1, sql::Comparison::Equal)});
        if (comparison != sql::Comparison::Equal && comparison != sql::Comparison::NotDistinct)
            return (*this)(sql::Tuple{});
        return sameRow(1, comparison);
    }

    ExprPtr operator()(const sql::Between&)
    {
        const ExprPtr value = arg(0);
        if (findNode(value, isVolatile))
            return call(types::boolean, "{0} BETWEEN {1} AND {2}",
                        comparable({value, arg(1), arg(2)}, m_site));
        return allOf({m_binder.compare(sql::Comparison::GreaterOrEqual, value, arg(1), m_expr.span),
                      m_binder.compare(sql::Comparison::LessOrEqual, value, arg(2), m_expr.span)});
    }

    ExprPtr operator()(const sql::InList&)
    {
        const bool rows = m_expr.args[0]->as<sql::Tuple>() != nullptr;
        std::vector<ExprPtr> items;
        for (std::size_t i = rows ? 1 : 0; i < m_expr.args.size(); ++i)
            items.push_back(rows ? sameRow(i, sql::Comparison::Equal) : arg(i));
        return rows ? anyOf(std::move(items))
                    : call(types::boolean, "{0} IN ({1*})", comparable(items, m_site));
    }

    ExprPtr operator()(const sql::Case& shape)
    {
        const ExprPtr operand = shape.hasOperand ? arg(0) : nullptr;
        // DECODE draws a random operand once for all branches. To it NULL equals NULL, so that goes
        // first.
        if (operand && findNode(operand, isVolatile)) {
            std::vector<ExprPtr> args{operand, nullOf(types::null),
                                      shape.hasElse ? arg(m_expr.args.size() - 1)
                                                    : nullOf(types::null)};
            for (std::size_t i = 1; i < m_expr.args.size(); ++i)
                args.push_back(arg(i));
            return m_binder.function("DECODE", std::move(args), m_expr.span);
        }
        std::vector<ExprPtr> tests;
        std::vector<ExprPtr> results;
        for (std::size_t i = operand ? 1 : 0; i + 1 < m_expr.args.size(); i += 2) {
            tests.push_back(operand ? m_binder.compare(sql::Comparison::Equal, operand, arg(i),
                                                       m_expr.args[i]->span)
                                    : truth(i));
            results.push_back(arg(i + 1));
        }
        results.push_back(shape.hasElse ? arg(m_expr.args.size() - 1) : nullOf(types::null));
        results = unify(results, m_site);
        std::string sql = "CASE";
        for (std::size_t i = 0; i < tests.size(); ++i)
            sql += fmt::format(" WHEN {{{}}} THEN {{{}}}", i, tests.size() + i);
        sql += fmt::format(" ELSE {{{}}} END", 2 * tests.size());
        tests.insert(tests.end(), results.begin(), results.end());
        return call(results[0]->type, std::move(sql), std::move(tests));
    }

    ExprPtr operator()(const sql::Cast& cast)
    {
        return convert(arg(0), cast.type, cast.isTry ? CastMode::Try : CastMode::Explicit, m_site);
    }

    ExprPtr operator()(const sql::Literal& node) { return bindLiteral(node, m_expr.span); }
    ExprPtr operator()(const sql::Call&) { return m_binder.functionCall(m_expr, m_scope); }
    ExprPtr operator()(const sql::Subquery&) { return m_binder.subquery(m_expr, m_scope, false); }

    ExprPtr operator()(const sql::PositionalRef& ref)
    {
        return m_scope.relation ? m_scope.relation->at(ref, m_expr.span)
                                : Relation().at(ref, m_expr.span);
    }

    ExprPtr operator()(const sql::VariableRef& ref)
    {
        const std::optional<Constant> value = m_binder.context.provider.variable(ref);
        if (!value || (ref.bound && m_binder.inFunction())) // It would be its caller's.
            throw sql::missingVariable(ref, m_expr.span);
        m_binder.tieToSession(ref.bound ? "a bind variable" : "a session variable", m_expr.span);
        return literal(value->value, value->type);
    }

    ExprPtr operator()(const sql::Interval&) const
    {
        misplaced("an INTERVAL", "It can only be added to or subtracted from a date or time.");
    }
    ExprPtr operator()(const sql::Tuple&) const
    {
        misplaced("a list of values", "Lists can be compared with =, <> and IN.");
    }
    ExprPtr operator()(const sql::Star&) const { misplaced("*", "Name a column instead."); }
    ExprPtr operator()(const sql::DefaultValue&) const
    {
        misplaced("DEFAULT", "It stands for a column's default in INSERT and UPDATE.");
    }
    ExprPtr operator()(const sql::ColumnRef&) { return m_binder.expression(m_expr, m_scope); }

private:
    [[noreturn]] void misplaced(const std::string& what, const std::string& hint) const
    {
        throw SqlError(ErrorCode::Compilation, what + " cannot be used here", m_expr.span, hint);
    }

    ExprPtr arg(std::size_t index) { return m_binder.expression(*m_expr.args[index], m_scope); }
    ExprPtr truth(std::size_t index)
    {
        return convert(arg(index), types::boolean, CastMode::Implicit,
                       m_binder.site(m_expr.args[index]->span));
    }

    // Compares the first operand, a tuple, with the one at `index`.
    ExprPtr sameRow(std::size_t index, sql::Comparison comparison)
    {
        const sql::Expr& left = *m_expr.args[0];
        const sql::Expr& right = *m_expr.args[index];
        if (!right.as<sql::Tuple>() || right.args.size() != left.args.size()) {
            throw SqlError(ErrorCode::ArgumentType, "the two lists differ in length", right.span,
                           fmt::format("Give {} values in parentheses.", left.args.size()));
        }
        std::vector<ExprPtr> pairs;
        for (std::size_t i = 0; i < left.args.size(); ++i) {
            const ExprPtr value = m_binder.expression(*left.args[i], m_scope);
            if (index > 1)
                refuseRandom(value, left.args[i]->span);
            pairs.push_back(m_binder.compare(
                comparison, value, m_binder.expression(*right.args[i], m_scope), right.span));
        }
        return allOf(std::move(pairs));
    }

    Binder& m_binder;
    const sql::Expr& m_expr;
    const Scope& m_scope;
    Site m_site;
};

} // namespace

ExprPtr Binder::column(const sql::Name& name, const Scope& scope)
{
    const bool bare = name.parts.size() == 1;
    if (const Entry* parameter = m_parameters ? m_parameters->find(name) : nullptr)
        return parameter->value;
    for (const Scope* level = &scope; level; level = level->outer) {
        const auto alias = [&] {
            ExprPtr item = bare && level->alias ? level->alias(name.last(), *level) : nullptr;
            // Written out here, it would be computed over the rows of this query.
            if (item && level != &scope &&
                findNode(item, [](const Expr& node) { return node.as<Aggregate>(); })) {
                throw SqlError(
                    ErrorCode::Unsupported,
                    "a subquery cannot use '" + name.text() +
                        "', the alias of an aggregate or a window function of the query around it",
                    name.span, "Compute it in a WITH query first.");
            }
            return item;
        };
        if (ExprPtr item = level->aliasWins && level->aliasWins(name) ? alias() : nullptr)
            return item;
        if (const Entry* entry = level->relation ? level->relation->find(name) : nullptr) {
            ExprPtr reference = std::make_shared<const Expr>(*entry->value);
            m_mentions[reference.get()] = {reference, name};
            return reference;
        }
        if (ExprPtr item = alias())
            return item;
    }
    if (!bare && name.last() == "NEXTVAL") {
        const catalog::ObjectPtr sequence =
            resolver().require({{name.parts.begin(), name.parts.end() - 1}, name.span},
                               catalog::Kind::Sequence, "USAGE");
        return nextValue(sequence->id, *sequence->as<catalog::Sequence>(), name.span);
    }
    throw unknownColumn(name, scope.visibleNames());
}

ExprPtr Binder::expression(const sql::Expr& expr, const Scope& scope)
{
    const Budget::Level level(budget(), expr.span);
    limits::expressionSize.check(expr.args.size(), expr.span);
    budget().spend(expr.args.size(), expr.span);
    const Conditional conditional(*this, skipsOperands(expr));
    const QScopedValueRollback branch(m_inBranch,
                                      m_inBranch || (m_parent && isBranch(expr, *m_parent)));
    const QScopedValueRollback parent(m_parent, &expr);
    try {
        const auto* ref = expr.as<sql::ColumnRef>();
        ExprPtr bound = ref ? column(ref->name, scope)
                            : std::visit(OperatorBinder(*this, expr, scope), expr.node);
        // A name or a call of constants may have come to much more than the part that it was
        // counted as.
        if (expr.args.empty() || bound->args.empty())
            budget().spend(bound->size - 1, expr.span);
        return bound;
    } catch (SqlError& error) {
        if (error.span.empty())
            error.span = expr.span;
        throw;
    }
}

ExprPtr Binder::condition(const sql::Expr& expr, const Scope& scope)
{
    if (const auto* logic = expr.as<sql::Logic>(); logic && *logic == sql::Logic::And) {
        budget().spend(expr.args.size(), expr.span);
        std::vector<ExprPtr> parts;
        for (const sql::ExprPtr& part : expr.args)
            parts.push_back(condition(*part, scope));
        return allOf(std::move(parts));
    }
    return convert(expr.as<sql::Subquery>() ? subquery(expr, scope, true) : expression(expr, scope),
                   types::boolean, CastMode::Implicit, site(expr.span));
}

ExprPtr Binder::rowCondition(const sql::Expr& expr, const Scope& scope, std::string_view clause)
{
    ExprPtr bound = condition(expr, scope);
    refuseAggregates(bound, clause, expr.span);
    return bound;
}

ExprPtr Binder::compare(sql::Comparison comparison, const ExprPtr& left, const ExprPtr& right,
                        Span span) const
{
    using enum sql::Comparison;

    std::vector<ExprPtr> sides = comparable({left, right}, site(span));
    if (comparison == Equal || comparison == NotDistinct)
        return operation(comparison == Equal ? Operator::Equal : Operator::NotDistinct,
                         std::move(sides));
    constexpr const char* forms[] = {"",           "{0} <> {1}", "{0} < {1}",
                                     "{0} <= {1}", "{0} > {1}",  "{0} >= {1}"};
    return call(types::boolean, forms[static_cast<int>(comparison)], std::move(sides));
}

ExprPtr Binder::function(const std::string& name, std::vector<ExprPtr> args, Span span) const
{
    return bindFunction({name, std::move(args), site(span)});
}

std::vector<Entry> Binder::star(const sql::Expr& expr, const Scope& scope)
{
    const auto& star = std::get<sql::Star>(expr.node);
    std::vector<Entry> entries =
        scope.relation ? scope.relation->expand(star.qualifier) : std::vector<Entry>();
    if (entries.empty()) {
        throw SqlError(ErrorCode::UndefinedObject,
                       star.qualifier.empty()
                           ? "* needs a FROM clause"
                           : "there is no table '" + sql::Name{star.qualifier}.text() + "' here",
                       expr.span, "Name a table or alias of the FROM clause.");
    }
    const auto named = [&](const sql::Identifier& column) {
        const auto found = std::ranges::find(entries, column.text, &Entry::name);
        if (found == entries.end())
            throw unknownColumn({{column.text}, column.span}, scope.visibleNames());
        return found;
    };
    if (star.ilike)
        std::erase_if(entries,
                      [&](const Entry& entry) { return !matchesLike(entry.name, *star.ilike); });
    for (const sql::Identifier& column : star.exclude) {
        named(column);
        std::erase_if(entries, [&](const Entry& entry) { return entry.name == column.text; });
    }
    for (const sql::Star::Replacement& replacement : star.replace)
        named(replacement.column)->value = expression(*replacement.value, scope);
    std::vector<Entry*> renamed;
    for (const auto& [from, to] : star.rename)
        renamed.push_back(&*named(from));
    for (std::size_t i = 0; i < renamed.size(); ++i)
        renamed[i]->name = star.rename[i].second.text;
    if (entries.empty())
        throw SqlError(ErrorCode::Compilation, "no column is left of *", expr.span,
                       "Keep at least one.");
    budget().spend(entries.size(), expr.span);
    for (Entry& entry : entries) {
        entry.value = std::make_shared<const Expr>(*entry.value);
        m_mentions[entry.value.get()] = {entry.value, {{entry.name}, expr.span}};
    }
    return entries;
}

} // namespace freshet::plan
