#include "ui/monitoring/tables_model.h"

namespace freshet::ui {

using monitor::Freshness;
using monitor::Object;

TablesModel::TablesModel(QObject* parent)
    : ObjectsModel(monitor::Kind::DynamicTable,
                   {{.title = tr("Name"), .stretch = 2},
                    {.title = tr("Status"), .stretch = 1},
                    {.title = tr("Lag / target"), .numeric = true},
                    {.title = tr("Share of target"), .stretch = 1, .width = scaled(110)},
                    {.title = tr("Recent runs"), .stretch = 1, .width = scaled(140)},
                    {.title = tr("Mode"), .stretch = 1, .optional = true},
                    {.title = tr("Schema"), .stretch = 1, .optional = true},
                    {.title = tr("Rows"), .numeric = true, .optional = true},
                    {.title = Wording::look(monitor::Kind::Warehouse).word, .optional = true}},
                   parent)
{
}

const Freshness* TablesModel::find(Key key) const
{
    const Object* found = object(key);
    return found && found->freshness ? &*found->freshness : nullptr;
}

std::optional<double> TablesModel::shareOfTarget(Key key) const
{
    const Freshness* table = find(key);
    if (!table || !table->dataTimestamp || !table->effectiveLag)
        return {};
    return std::chrono::duration<double>(*table->lag(now())) / *table->effectiveLag;
}

Cell TablesModel::cell(Key key, int column) const
{
    const Freshness* table = find(key);
    if (!table)
        return {};
    switch (column) {
    case Lag:
        return {.text = Wording::lagOfTarget(*table, now()),
                .tone = shareOfTarget(key) > 1 ? Tone::Warn : Tone::Text,
                .tip = table->dataTimestamp
                           ? tr("Data as of %1").arg(Wording::exactTime(*table->dataTimestamp))
                           : QString()};
    case LagBar: {
        const QString share = Wording::percent(shareOfTarget(key));
        return {.text = share, .tip = share};
    }
    case RecentRuns:
        return runsCell(*object(key));
    case Mode:
        return {.text = Wording::mode(*table), .tip = qs(table->modeReason)};
    case Schema:
        return {qs(object(key)->container()), Tone::Muted};
    case Rows:
        return {object(key)->rowCount ? Wording::count(*object(key)->rowCount) : Wording::none()};
    case Warehouse:
        return {qs(table->warehouse), Tone::Muted};
    default:
        return ObjectsModel::cell(key, column);
    }
}

GridModel::Rank TablesModel::rank(Key key, int column) const
{
    const Freshness& table = *find(key);
    switch (column) {
    case Lag:
        return static_cast<double>(table.lag(now()).value_or(Duration::max()).count());
    case LagBar:
        return shareOfTarget(key).value_or(-1);
    case RecentRuns:
        return static_cast<double>(failedRuns(*object(key)));
    case Rows:
        return static_cast<double>(object(key)->rowCount.value_or(-1));
    default:
        return ObjectsModel::rank(key, column);
    }
}

} // namespace freshet::ui
