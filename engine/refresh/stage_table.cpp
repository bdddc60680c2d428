#include "engine/refresh/stage_table.h"

namespace freshet::refresh {
namespace {

using namespace plan;

// One side of the comparison: the stored columns, then what pairs its rows with the other side's.
struct Compared {
    PlanPtr rows;
    Columns values;
    Columns key;
    Column present = Column::fresh(types::boolean);
};

Compared prepare(const Stage& stage, const PlanPtr& rows, const Columns& extra)
{
    Compared side{.values = freshCopies(stage.stored)};
    Definitions outputs{side.values, refs(stage.stored)};
    outputs.keep(extra);
    outputs.define(side.present, booleanLiteral(true));
    side.rows = project(rows, std::move(outputs));
    if (!stage.identity) {
        // Equal rows pair up by occurrence.
        Definitions occurrence;
        side.key = side.values + Columns{occurrence.add(rowNumber({refs(side.values)}))};
        side.rows = window(side.rows, std::move(occurrence));
        return side;
    }
    for (const Column& id : *stage.identity)
        side.key.push_back(side.values[stage.positions.at(id.id)]);
    if (side.key.empty())
        side.key = {side.present};
    return side;
}

} // namespace

StageTable::StageTable(const Interval& interval, const Stage& stage, storage::Table table,
                       ActiveTest active)
    : m_interval(interval), m_stage(stage), m_table(std::move(table)), m_active(std::move(active))
{
    Scan scan{.table = m_table.id,
              .images = storage::Images::at(interval.transaction.state(m_table.id).version),
              .fields = {storage::positionField, storage::rowIdField}};
    Columns columns{m_position, m_rowId};
    for (const auto& [id, position] : stage.positions) {
        scan.fields.push_back(m_table.columns[position].field());
        columns.push_back({id, stage.stored[position].type});
    }
    m_rows = this->active(makePlan(std::move(scan), {}, std::move(columns)));
}

PlanPtr StageTable::active(const PlanPtr& rows) const
{
    const auto visible = static_cast<std::ptrdiff_t>(m_stage.visible);
    return m_active
               ? filter(rows, m_active({m_stage.stored.begin(), m_stage.stored.begin() + visible}))
               : rows;
}

std::int64_t StageTable::append(const PlanPtr& fresh)
{
    return m_interval.transaction.append(
        m_table, m_interval.sql(select(active(fresh), m_stage.stored)), m_interval.width);
}

std::int64_t StageTable::retire(const PlanPtr& stale)
{
    const Held positions = m_interval.hold(select(stale, {m_position}));
    m_interval.transaction.apply(m_table, positions.scratch, {0, positions.scratch.rows},
                                 m_interval.width);
    return positions.scratch.rows;
}

std::int64_t StageTable::size() const
{
    return m_interval.transaction.state(m_table.id).rows;
}

Pairs StageTable::paired(const PlanPtr& stale, const PlanPtr& fresh) const
{
    const Compared before = prepare(m_stage, stale, {m_position, m_rowId});
    const Compared after = prepare(m_stage, active(fresh), {});
    return {join(Join::Kind::Full, after.rows, before.rows, matchingNulls(after.key, before.key)),
            m_position,
            m_rowId,
            before.values,
            isNotNull(after.present.ref()),
            after.values};
}

// In storage::ChangeLayout, with a last column that says whether readers see a difference.
PlanPtr StageTable::difference(const Pairs& pairs) const
{
    const auto differ = [&](std::size_t count) {
        // Rows without an identity were paired by their values.
        const auto compared = static_cast<std::ptrdiff_t>(m_stage.identity ? count : 0);
        const ExprPtr same = matchingNulls({pairs.before.begin(), pairs.before.begin() + compared},
                                           {pairs.after.begin(), pairs.after.begin() + compared});
        return choose(isNotNull(pairs.position.ref()),
                      operation(Operator::Not, {allOf({pairs.present, same})}), pairs.present);
    };
    Definitions outputs;
    outputs.keep({pairs.position, pairs.rowId});
    outputs.add(pairs.present);
    outputs.keep(pairs.after);
    outputs.add(m_stage.visible == m_stage.stored.size() ? booleanLiteral(true)
                                                         : differ(m_stage.visible));
    return project(filter(pairs.rows, differ(m_stage.stored.size())), std::move(outputs));
}

storage::WriteCounts StageTable::replace(const PlanPtr& stale, const PlanPtr& fresh)
{
    if (!stale || size() == 0)
        return {fresh ? append(fresh) : 0, 0};
    if (!fresh)
        return {0, retire(stale)};
    return replace(paired(stale, fresh));
}

storage::WriteCounts StageTable::replace(const Pairs& pairs)
{
    const Held change = m_interval.hold(difference(pairs));
    if (change.empty())
        return {};
    const ExprPtr retires = isNotNull(pairs.position.ref());
    const ExprPtr writes = change.columns[storage::ChangeLayout::writes].ref();
    const ExprPtr seen = change.columns.back().ref();
    const auto counts = m_interval.count(
        change.scan(), {writes, retires, allOf({writes, seen}), allOf({retires, seen})});
    m_interval.transaction.apply(m_table, change.scratch, {counts[0], counts[1]}, m_interval.width);
    return {counts[2], counts[3]};
}

storage::WriteCounts StageTable::exchange(const PlanPtr& stale, const PlanPtr& fresh)
{
    // A wide run may have to widen the table first, for which it must see the fresh rows.
    if (!stale || !fresh || m_interval.width == storage::Width::Wide)
        return replace(stale, fresh);
    const Columns& identity = m_stage.identity.value();
    const Held old =
        m_interval.hold(select(stale, Columns{m_position, m_rowId} + identity)).renamed();
    Definitions outputs;
    outputs.keep({old.columns[0], old.columns[1]});
    outputs.add(booleanLiteral(true));
    outputs.keep(m_stage.stored);
    const PlanPtr rows = join(Join::Kind::Left, active(fresh), old.scan(),
                              matching(identity, {old.columns.begin() + 2, old.columns.end()}, {}));
    const std::string change = m_interval.sql(project(rows, std::move(outputs)));
    catalog::Transaction& transaction = m_interval.transaction;
    transaction.apply(m_table, old.scratch, {0, old.scratch.rows}, m_interval.width);
    return {transaction.appendChange(m_table, change), old.scratch.rows};
}

storage::WriteCounts StageTable::rebuild(const PlanPtr& fresh)
{
    if (!m_active)
        return m_interval.transaction.overwrite(
            m_table, m_interval.sql(select(fresh, m_stage.stored)), m_interval.width);
    // Appending may widen the table, which must come before any other write to it.
    const std::int64_t inserted = append(fresh);
    return {inserted, retire(m_rows)};
}

} // namespace freshet::refresh
