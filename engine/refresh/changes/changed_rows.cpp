#include "engine/refresh/changes/changed_rows.h"

#include "engine/plan/change_scan.h"
#include "engine/plan/limits.h"
#include "engine/refresh/interval.h"
#include "engine/refresh/stage_layout.h"

#include <algorithm>

namespace freshet::refresh {
namespace {

using namespace plan;
using storage::Images;

// Five sets of one node's rows, with the same columns. The last two are null when they are empty.
struct Versions {
    Columns identity;
    PlanPtr before;
    PlanPtr after;
    PlanPtr kept;
    PlanPtr lost;
    PlanPtr gained;
};
constexpr PlanPtr Versions::*everySet[] = {&Versions::before, &Versions::after, &Versions::kept,
                                           &Versions::lost, &Versions::gained};

PlanPtr unitedIfAny(std::vector<PlanPtr> parts)
{
    std::erase(parts, nullptr);
    return united(std::move(parts));
}

// DuckDB moves no condition beneath a LIMIT, where it could raise for a row that is then left out.
PlanPtr fenced(const PlanPtr& rows)
{
    return makePlan(Sort{.limit = std::int64_t{1} << 60}, {rows}, rows->columns);
}

const char* untrackedOperator(const Plan& node)
{
    if (const auto* details = node.as<Join>())
        return details->lateral                     ? "LATERAL"
               : details->kind == Join::Kind::Inner ? nullptr
                                                    : "outer joins";
    if (const auto* sort = node.as<Sort>())
        return sort->limit || sort->offset > 0 ? "LIMIT" : nullptr;
    if (node.inputs.empty())
        return node.as<Scan>() && node.as<Scan>()->table ? nullptr : "rows that no table stores";
    return node.as<Group>()       ? "GROUP BY, DISTINCT, aggregates or UNION"
           : node.as<Window>()    ? "window functions"
           : node.as<Expand>()    ? "FLATTEN"
           : node.as<Recursive>() ? "recursion"
                                  : nullptr;
}

class Tracker {
public:
    Tracker(const VersionSpans& spans, ChangeKind kind) : m_spans(spans), m_kind(kind) {}

    [[nodiscard]] Versions track(const PlanPtr& node) const
    {
        if (node->as<Scan>())
            return scanned(*node);
        if (node->as<UnionAll>())
            return stacked(*node);
        Versions rows = track(node->inputs[0]);
        if (const auto* details = node->as<Join>())
            return joined(rows, track(node->inputs[1]), details->on);
        if (node->as<Sort>() || node->as<Shared>())
            return rows;
        for (const auto set : everySet)
            rows.*set = rows.*set ? carrying(node, rows.*set, rows.identity) : nullptr;
        return rows;
    }

private:
    [[nodiscard]] Versions scanned(const Plan& node) const
    {
        Scan scan = std::get<Scan>(node.node);
        const VersionSpan& span = m_spans.at(scan.table.value());
        const Column rowId = Column::fresh(types::bigint);
        const Columns columns = node.columns + Columns{rowId};
        scan.fields.emplace_back(storage::rowIdField);
        const auto images = [&](Images::Kind kind, storage::Version from, storage::Version to) {
            scan.images = {kind, from, to};
            return makePlan(scan, {}, columns);
        };
        const bool moved = span.from < span.to;
        Versions rows{{rowId},
                      images(Images::Kind::At, span.from, span.from),
                      images(Images::Kind::At, span.to, span.to),
                      images(Images::Kind::Kept, span.from, span.to)};
        if (moved && span.written)
            rows.gained = images(Images::Kind::Gained, span.from, span.to);
        if (m_kind == ChangeKind::Appended) {
            if (rows.gained && span.retired)
                rows.gained = firstImages(scan, columns, span);
            rows.kept = rows.before;
            rows.after = unitedIfAny({rows.before, rows.gained});
        } else if (moved && span.retired) {
            rows.lost = images(Images::Kind::Lost, span.from, span.to);
        }
        return rows;
    }

    // Any later image of a row was written by the version that retired the one before.
    static PlanPtr firstImages(Scan scan, const Columns& columns, const VersionSpan& span)
    {
        const Column written = Column::fresh(types::bigint);
        const Columns key{columns.back(), written};
        const PlanPtr retired = makePlan(Scan{.table = scan.table,
                                              .images = {Images::Kind::Retired, span.from, span.to},
                                              .fields = {storage::rowIdField, R"("$to")"}},
                                         {}, freshCopies(key));
        scan.images = {Images::Kind::Written, span.from, span.to};
        scan.fields.emplace_back(R"("$from")");
        return fenced(
            select(join(Join::Kind::Anti, makePlan(std::move(scan), {}, columns + Columns{written}),
                        retired, matching(key, retired->columns, {})),
                   columns));
    }

    static Versions joined(const Versions& left, const Versions& right, const ExprPtr& on)
    {
        const auto pair = [&](const PlanPtr& a, const PlanPtr& b) {
            return a && b ? join(Join::Kind::Inner, a, b, on) : nullptr;
        };
        return {left.identity + right.identity,
                pair(left.before, right.before),
                pair(left.after, right.after),
                pair(left.kept, right.kept),
                unitedIfAny({pair(left.lost, right.before), pair(left.kept, right.lost)}),
                unitedIfAny({pair(left.gained, right.after), pair(left.kept, right.gained)})};
    }

    [[nodiscard]] Versions stacked(const Plan& node) const
    {
        std::vector<Versions> branches;
        for (const PlanPtr& input : node.inputs)
            branches.push_back(track(input));
        Versions rows{{Column::fresh(types::text)}};
        for (const auto set : everySet) {
            std::vector<PlanPtr> parts;
            for (std::size_t i = 0; i < branches.size(); ++i) {
                if (!(branches[i].*set))
                    continue;
                Definitions outputs{freshCopies(node.columns), refs(node.inputs[i]->columns)};
                outputs.add(call(types::text, "concat_ws('/', " + std::to_string(i) + ", {*})",
                                 refs(branches[i].identity)));
                parts.push_back(project(branches[i].*set, std::move(outputs)));
            }
            if (!parts.empty())
                rows.*set = unionAll(std::move(parts), node.columns + rows.identity);
        }
        return rows;
    }

    const VersionSpans& m_spans;
    ChangeKind m_kind;
};

PlanPtr netChanges(const Versions& rows, const Columns& values, ObjectId source)
{
    const Columns key = rows.identity + values;
    const Column sign = Column::fresh(types::bigint);
    const auto signedRows = [&](const PlanPtr& images, std::int64_t value) {
        Definitions outputs{key, refs(key)};
        outputs.define(sign, integerLiteral(value));
        return project(images, std::move(outputs));
    };
    const PlanPtr net = cancelled(united({signedRows(rows.lost, -1), signedRows(rows.gained, 1)}));

    Aggregate count = *countRows()->as<Aggregate>();
    count.over = Over{refs(rows.identity)};
    Definitions images;
    const Column imagesOfRow = images.add(makeExpr(types::bigint, std::move(count)));
    return withChangeMetadata(window(fenced(net), std::move(images)), values, source, rows.identity,
                              call(types::boolean, "{0} > 0", {sign.ref()}),
                              call(types::boolean, "{0} > 1", {imagesOfRow.ref()}));
}

} // namespace

std::vector<ObjectId> trackedTables(const PlanPtr& rows)
{
    std::set<ObjectId> tables;
    std::size_t scans = 0; // A WITH query is tracked anew for each of its readers.
    for (std::vector<PlanPtr> open{rows}; !open.empty();) {
        const PlanPtr node = open.back();
        open.pop_back();
        if (const char* what = untrackedOperator(*node))
            throw untrackable(what);
        if (const auto* scan = node->as<Scan>()) {
            tables.insert(scan->table.value());
            limits::queries.check(++scans);
        }
        open.insert(open.end(), node->inputs.begin(), node->inputs.end());
    }
    return {tables.begin(), tables.end()};
}

PlanPtr changedRows(const PlanPtr& rows, ObjectId source, const VersionSpans& spans,
                    ChangeKind kind)
{
    const Versions versions = Tracker(spans, kind).track(rows);
    const auto all = [&](const PlanPtr& images, bool inserted) {
        return withChangeMetadata(images, rows->columns, source, versions.identity,
                                  booleanLiteral(inserted), booleanLiteral(false));
    };
    if (kind == ChangeKind::Initial)
        return all(versions.before, true);
    if (versions.lost && versions.gained)
        return netChanges(versions, rows->columns, source);
    if (versions.lost || versions.gained)
        return all(versions.lost ? versions.lost : versions.gained, !versions.lost);
    return all(filter(versions.before, booleanLiteral(false)), true);
}

} // namespace freshet::refresh
