// Masking and row access policies, which are bound anew at each read and inlined there.
#include "engine/base/text.h"
#include "engine/catalog/governance.h"
#include "engine/plan/binder/binder_impl.h"
#include "engine/plan/policies.h"

#include <fmt/core.h>

#include <algorithm>

namespace freshet::plan {
namespace {

Entry& entryOf(Relation& rows, const std::string& column)
{
    const auto found = std::ranges::find(rows.entries, column, &Entry::name);
    if (found == rows.entries.end())
        throw SqlError(ErrorCode::Compilation, "it needs the column " + displayName(column));
    return *found;
}

// DuckDB orders conditions as it likes, so one of the query's own could run first and raise an
// error that quotes a hidden row. It gets to see only NULLs there.
void keepVisible(Relation& rows, const catalog::Object& table, const ExprPtr& condition)
{
    Definitions verdict;
    const ExprPtr visible = verdict.add(condition).ref();
    Definitions screened;
    for (Entry& entry : rows.entries) {
        if (table.column(entry.name))
            entry.value =
                screened.add(choose(visible, entry.value, nullOf(entry.value->type))).ref();
    }
    rows.plan = extend(filter(extend(rows.plan, verdict), visible), screened);
}

SqlError conflictOf(const catalog::Catalog& catalog, const catalog::Column& column,
                    const std::vector<catalog::Mask>& masks, Span span)
{
    return {ErrorCode::Compilation,
            fmt::format("Column {} is mapped to multiple masking policies by tags",
                        displayName(column.name)),
            span,
            fmt::format("Unset {} or {}, or set a policy on the column itself.",
                        catalog.qualifiedName(*masks[0].tag),
                        catalog.qualifiedName(*masks[1].tag))};
}

} // namespace

ExprPtr Binder::policyBody(const catalog::Object& policy, const Protected& subject,
                           const std::vector<ExprPtr>& args)
{
    m_protected = subject;
    m_insideView = m_insideBoundary = true; // Its mapping tables are no part of a pipeline.
    m_past.reset();
    return functionBody({.name = policy.name, .detail = *catalog::ruleOf(policy)}, args).first;
}

ExprPtr Binder::policyValue(const catalog::PolicyUse& use, const Protected& subject, Relation rows,
                            Span span)
{
    const catalog::Catalog& catalog = *context.snapshot->catalog;
    const std::string table = catalog.qualifiedName(*subject.table);
    if (!catalog.isLive(use.policy)) {
        throw SqlError(ErrorCode::UndefinedObject, "a policy on " + table + " has been dropped",
                       span, "Unset it, or set another with FORCE.");
    }
    const catalog::ObjectPtr policy = catalog.get(use.policy);
    const catalog::Function& rule = *catalog::ruleOf(*policy);
    std::vector<std::string> columns = use.columns;
    if (subject.column)
        columns.insert(columns.begin(), subject.column->name);
    context.usage.policies.push_back(policy);
    context.usage.governance +=
        fmt::format("{} ({}) by {};", static_cast<std::int64_t>(subject.table->id),
                    freshet::join(columns, ", "), rule.body);
    ExprPtr value;
    inside(*policy, span, [&](Binder& inner) {
        std::vector<ExprPtr> args;
        for (const std::string& column : columns) {
            const Type& wanted = rule.parameters.at(args.size()).type;
            args.push_back(entryOf(rows, column).value);
            if (args.back()->type.kind != wanted.kind) {
                throw SqlError(ErrorCode::ArgumentType,
                               fmt::format("column {} of {} is no {}", displayName(column), table,
                                           typeName(wanted)));
            }
        }
        value = inner.policyBody(*policy, subject, args);
        // The column keeps its type, unless the mask needs more room.
        if (subject.column)
            value = unify({value, args[0]}, site(span))[0];
    });
    return value;
}

Relation Binder::governed(Relation rows, const catalog::Object& table, Span span)
{
    const catalog::Catalog& catalog = *context.snapshot->catalog;
    if (!catalog::hasPolicies(catalog, table))
        return rows;
    if (m_protected) {
        throw SqlError(ErrorCode::Compilation,
                       "Policy body contains a UDF or Select statement that refers to a Table "
                       "attached to another Policy",
                       span, "Keep " + catalog.qualifiedName(table) + " free of policies.");
    }
    if (table.rowAccess)
        keepVisible(rows, table, policyValue(*table.rowAccess, {&table}, rows, span));
    const Relation unmasked = rows;
    Definitions masked;
    for (const catalog::Column& column : table.columns) {
        const std::vector<catalog::Mask> masks = catalog::masksOf(catalog, table, column);
        if (masks.size() > 1)
            throw conflictOf(catalog, column, masks, span);
        if (!masks.empty()) {
            const ExprPtr value = policyValue(masks[0].use, {&table, &column}, unmasked, span);
            entryOf(rows, column.name).value = masked.add(value).ref();
        }
    }
    rows.plan = extend(rows.plan, masked);
    return rows;
}

void checkPolicy(BindContext& context, const catalog::Object& policy)
{
    std::vector<ExprPtr> args;
    for (const auto& parameter : catalog::ruleOf(policy)->parameters)
        args.push_back(Column::fresh(parameter.type).ref());
    (void)Binder(context).policyBody(policy, {&policy}, args);
}

} // namespace freshet::plan
