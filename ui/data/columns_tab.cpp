#include "ui/data/columns_tab.h"

#include "engine/base/text.h"
#include "ui/widgets/grid.h"

#include <algorithm>

namespace freshet::ui {

ColumnsTab::ColumnsTab(Workbench& bench)
    : ObjectTab(bench, &monitor::Object::hasRows), m_model(new CellsModel({}, this))
{
    auto* grid = new Grid(m_model, tr("Columns"));
    grid->setObjectName("columns");
    grid->setSelectionMode(QAbstractItemView::ExtendedSelection);
    setLayout(column({loader(), {new Card(column({grid}), Card::flush), 1}}));
}

void ColumnsTab::startOver()
{
    m_model->setRows({});
}

Work ColumnsTab::work(const monitor::Object& relation)
{
    return
        [this, relation, snapshot = bench().session().snapshot()](client::Connection& connection) {
            return [this, columns = monitor::readColumns(connection, relation),
                    details = monitor::readColumnDetails(connection, *snapshot, relation)] {
                showColumns(columns, details);
            };
        };
}

void ColumnsTab::showColumns(const std::vector<monitor::ColumnInfo>& columns,
                             std::map<std::string, monitor::Details> details)
{
    using monitor::Aspect;
    using monitor::ColumnInfo;
    std::vector<Column> headings;
    std::vector<std::vector<Cell>> rows(columns.size());
    // A heading is left out if there is nothing under it.
    const auto add = [&](const QString& title, int stretch, const auto& cellOf) {
        if (std::ranges::all_of(columns,
                                [&](const ColumnInfo& c) { return cellOf(c).text.isEmpty(); }))
            return;
        headings.push_back({.title = title, .stretch = stretch});
        for (std::size_t i = 0; i < columns.size(); ++i)
            rows[i].push_back(cellOf(columns[i]));
    };
    const auto remark = [](const std::string& text, Tone tone, const char* icon = nullptr) {
        return Cell{
            .text = qs(text), .tone = tone, .icon = text.empty() ? nullptr : icon, .tip = qs(text)};
    };
    const auto listed = [&](Aspect aspect, Tone tone, const char* icon) {
        return [&details, remark, aspect, tone, icon](const ColumnInfo& c) {
            return remark(join(details[c.name][aspect], ", "), tone, icon);
        };
    };

    add(tr("Name"), 1,
        [](const ColumnInfo& c) { return Cell{.text = qs(c.name), .face = Cell::Face::Strong}; });
    add(tr("Type"), 1, [](const ColumnInfo& c) { return Cell{qs(c.type)}; });
    add(tr("Nullable"), 1,
        [](const ColumnInfo& c) { return Cell{c.nullable ? tr("Yes") : tr("No")}; });
    add(tr("Key"), 1, [](const ColumnInfo& c) {
        return c.primaryKey ? Cell{tr("Primary"), Tone::Text, "key"} : Cell();
    });
    add(tr("Default"), 1, [&](const ColumnInfo& c) { return remark(c.defaultValue, Tone::Text); });
    add(Wording::look(monitor::Kind::MaskingPolicy).word, 1,
        listed(Aspect::MaskingPolicies, Tone::Blocked, "mask"));
    add(Wording::plural(monitor::Kind::Tag), 1, listed(Aspect::Tags, Tone::Text, "tag"));
    add(tr("Comment"), 2, [&](const ColumnInfo& c) { return remark(c.comment, Tone::Muted); });

    if (!std::ranges::equal(headings, m_model->columns(), {}, &Column::title, &Column::title))
        m_model->setColumns(std::move(headings));
    m_model->setRows(std::move(rows));
}

} // namespace freshet::ui
