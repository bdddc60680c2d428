#include "engine/plan/expr_writer.h"

#include "engine/base/text.h"

#include <fmt/core.h>

namespace freshet::plan {
namespace {

using Arguments = std::vector<std::string>;

std::string expand(std::string_view pattern, const Arguments& args, const Type& type,
                   storage::Width width)
{
    std::string sql;
    for (std::size_t open = 0; (open = pattern.find('{')) != std::string_view::npos;) {
        const std::size_t close = pattern.find('}', open);
        const std::string field(pattern.substr(open + 1, close - open - 1));
        sql += pattern.substr(0, open);
        pattern.remove_prefix(close + 1);
        if (field == "T") {
            sql += storage::physicalType(type, width);
        } else if (field == "N") {
            sql +=
                fmt::format("fs_number_{}_{}", storage::physicalPrecision(type, width), type.scale);
        } else if (field.back() == '*') {
            const int first = field.size() == 1 ? 0 : std::stoi(field);
            sql += freshet::join({args.begin() + first, args.end()}, ", ");
        } else {
            sql += args.at(std::stoul(field));
        }
    }
    return sql.append(pattern);
}

std::string typed(const std::string& sql, const Type& type, storage::Width width)
{
    if (type.is(TypeKind::Number))
        return "CAST(" + sql + " AS " + storage::physicalType(type, width) + ")";
    return "(" + sql + ")";
}

std::string operatorSql(Operator op, const Arguments& args)
{
    switch (op) {
    case Operator::And:
        return freshet::join(args, " AND ");
    case Operator::Or:
        return freshet::join(args, " OR ");
    case Operator::Not:
        return "NOT " + args[0];
    case Operator::Equal:
        return freshet::join(args, " = ");
    case Operator::NotDistinct:
        return freshet::join(args, " IS NOT DISTINCT FROM ");
    case Operator::IsNull:
        return args[0] + " IS NULL";
    }
    return {};
}

std::string boundSql(const FrameBound& bound)
{
    std::string offset = decimalText(bound.offset, bound.scale);
    if (bound.unit != FrameBound::Unit::None) {
        offset = fmt::format("INTERVAL '{} {}'", offset,
                             bound.unit == FrameBound::Unit::Months ? "months" : "microseconds");
    }
    switch (bound.kind) {
    case FrameBound::Kind::UnboundedPreceding:
        return "UNBOUNDED PRECEDING";
    case FrameBound::Kind::Preceding:
        return offset + " PRECEDING";
    case FrameBound::Kind::CurrentRow:
        return "CURRENT ROW";
    case FrameBound::Kind::Following:
        return offset + " FOLLOWING";
    case FrameBound::Kind::UnboundedFollowing:
        return "UNBOUNDED FOLLOWING";
    }
    return {};
}

std::string aggregateSql(const ExprWriter& writer, const Aggregate& aggregate,
                         const Arguments& args)
{
    std::string sql = aggregate.function + (aggregate.distinct ? "(DISTINCT " : "(");
    sql +=
        args.empty() && aggregate.kind == Aggregate::Kind::Count ? "*" : freshet::join(args, ", ");
    if (!aggregate.order.empty())
        sql += " ORDER BY " + writer.write(aggregate.order);
    sql += aggregate.ignoreNulls ? " IGNORE NULLS)" : ")";
    if (!aggregate.over)
        return sql;
    const Over& over = *aggregate.over;
    sql += " OVER (";
    if (!over.partition.empty())
        sql += "PARTITION BY " + writer.write(over.partition);
    if (!over.order.empty())
        sql += " ORDER BY " + writer.write(over.order);
    if (over.frame) {
        sql += fmt::format(" {} BETWEEN {} AND {}", over.frame->rows ? "ROWS" : "RANGE",
                           boundSql(over.frame->start), boundSql(over.frame->end));
    }
    return sql + ")";
}

std::string subquerySql(const Subquery& subquery, const std::string& query, const Arguments& args)
{
    if (subquery.kind == Subquery::Kind::Scalar)
        return query;
    if (subquery.kind == Subquery::Kind::Exists)
        return "EXISTS (" + query + ")";
    constexpr const char* symbols[] = {"=", "<>", "<", "<=", ">", ">="};
    return fmt::format("{} {} ANY ({})", args[0], symbols[static_cast<int>(subquery.comparison)],
                       query);
}

} // namespace

std::string ExprWriter::write(const ExprPtr& expr) const
{
    if (const auto* ref = expr->as<ColumnRef>())
        return column(ref->id);
    if (const auto* constant = expr->as<Literal>())
        return storage::literalSql(constant->value, expr->type, width);
    if (expr->as<Now>())
        return storage::literalSql(instantValue(now), expr->type, width);

    Arguments args;
    args.reserve(expr->args.size());
    for (const ExprPtr& arg : expr->args)
        args.push_back(write(arg));
    if (const auto* op = expr->as<Operator>())
        return "(" + operatorSql(*op, args) + ")";
    if (const auto* scalar = expr->as<Call>())
        return typed(expand(scalar->sql, args, expr->type, width), expr->type, width);
    if (const auto* aggregate = expr->as<Aggregate>()) {
        std::string sql = aggregateSql(*this, *aggregate, args);
        if (!aggregate->finish.empty())
            sql = expand(aggregate->finish, {"(" + sql + ")"}, expr->type, width);
        return typed(sql, expr->type, width);
    }
    const auto& nested = std::get<Subquery>(expr->node);
    return "(" + subquerySql(nested, subquery(nested.plan), args) + ")";
}

std::string ExprWriter::write(const std::vector<ExprPtr>& list) const
{
    Arguments parts;
    for (const ExprPtr& expr : list)
        parts.push_back(write(expr));
    return freshet::join(parts, ", ");
}

std::string ExprWriter::write(const std::vector<SortKey>& keys) const
{
    Arguments parts;
    for (const SortKey& key : keys) {
        // DuckDB refuses to order by a bare string, and a constant orders nothing.
        parts.push_back((key.expr->as<Literal>() ? "CAST(0 AS BIGINT)" : write(key.expr)) +
                        (key.descending ? " DESC" : "") +
                        (key.nullsFirst ? " NULLS FIRST" : " NULLS LAST"));
    }
    return freshet::join(parts, ", ");
}

} // namespace freshet::plan
