#include "ui/costs/storage_list.h"

#include "engine/monitor/costs.h"
#include "ui/costs/money.h"
#include "ui/costs/storage_split.h"
#include "ui/widgets/grid.h"

#include <map>

namespace freshet::ui {

using monitor::TableStorage;

class StorageList::Model : public GridModel {
public:
    enum Field { Name, Bar, Active, TimeTravel, FailSafe, Cost };

    explicit Model(QObject* parent)
        : GridModel({{.title = StorageList::tr("Name"), .stretch = 2},
                     {.title = StorageList::tr("Size"), .stretch = 1, .width = scaled(80)},
                     {.title = StorageSplit::partNames()[0], .numeric = true},
                     {.title = StorageSplit::partNames()[1], .numeric = true},
                     {.title = StorageSplit::partNames()[2], .numeric = true},
                     {.title = StorageList::tr("A month"), .numeric = true, .optional = true}},
                    parent)
    {
    }

    void setTables(const std::vector<TableStorage>& tables, double terabyteMonth)
    {
        m_terabyteMonth = terabyteMonth;
        m_tables.clear();
        m_largest = 0;
        std::vector<Key> keys;
        for (const TableStorage& table : tables) {
            m_tables.emplace(table.id, table);
            m_largest = std::max(m_largest, totalOf(table.bytes));
            keys.push_back(table.id);
        }
        setKeys(std::move(keys));
    }

    void paintBar(QPainter& painter, const QRectF& track, Key key) const
    {
        if (m_tables.contains(key))
            paintSplit(painter, track, m_tables.at(key).bytes, m_largest);
    }

    [[nodiscard]] Cell cell(Key key, int column) const override
    {
        constexpr double terabyte = 1LL << 40;
        if (!m_tables.contains(key))
            return {};
        const TableStorage& table = m_tables.at(key);
        const std::int64_t bytes = bytesIn(table, column);
        if (column == Cost)
            return {Money::rounded(static_cast<double>(bytes) / terabyte * m_terabyteMonth)};
        if (column != Name)
            return {.text = Wording::bytes(bytes), .tone = bytes > 0 ? Tone::Text : Tone::Muted};
        const QString tip = qs(table.container + '.' + table.name);
        if (table.dropped)
            return {.text = StorageList::tr("%1 (dropped)").arg(qs(table.name)),
                    .tone = Tone::Muted,
                    .tip = tip};
        return {.text = qs(table.name), .face = Cell::Face::Strong, .tip = tip};
    }

protected:
    [[nodiscard]] Rank rank(Key key, int column) const override
    {
        return column == Name ? GridModel::rank(key, column)
                              : Rank(static_cast<double>(bytesIn(m_tables.at(key), column)));
    }

private:
    static std::int64_t bytesIn(const TableStorage& table, int column)
    {
        return column >= Active && column <= FailSafe ? table.bytes.at(column - Active)
                                                      : totalOf(table.bytes);
    }

    std::map<Key, TableStorage> m_tables;
    std::int64_t m_largest = 0;
    double m_terabyteMonth = 0;
};

class StorageList::Bars : public CellDelegate {
public:
    Bars(Grid* grid, const Model& model) : CellDelegate(grid), m_model(model) {}

protected:
    void paintCell(QPainter& painter, const QRect& rect, GridModel::Key key, int) const override
    {
        m_model.paintBar(painter, QRectF(rect.left(), rect.center().y() - 2, rect.width(), 6), key);
    }

private:
    const Model& m_model;
};

StorageList::StorageList(Workbench& bench)
    : Panel(bench), m_loader(new LiveLoader(bench.session())), m_split(new StorageSplit),
      m_model(new Model(this))
{
    auto* grid = new Grid(m_model, tr("Storage"));
    grid->setObjectName("storedTables");
    grid->setSortingEnabled(true);
    grid->sortByColumn(Model::Bar, Qt::DescendingOrder);
    grid->setItemDelegateForColumn(Model::Bar, new Bars(grid, *m_model));
    connect(grid, &QAbstractItemView::activated, this, [this, &bench](const QModelIndex& index) {
        if (const monitor::ObjectId id = m_model->keyAt(index.row()); bench.snapshot().find(id))
            bench.reveal(id, Place::Data);
        else
            bench.actions().showDropped->trigger();
    });
    setLayout(
        column({m_loader, column({m_split}, 0, {space::s, space::s, space::s, 0}), {grid, 1}}, 0));
}

void StorageList::present()
{
    const Work work = [this](client::Connection& connection) {
        return [this, tables = monitor::readStorage(connection),
                prices = monitor::readPrices(connection)] {
            m_split->setBytes(monitor::sumOf(tables));
            m_model->setTables(tables, prices.terabyteMonth);
        };
    };
    m_loader->follow(work, storageVersion(bench().session()));
}

LiveLoader::Version storageVersion(const Session& session)
{
    return qHashMulti(0, qint64{session.pulse().cursor},
                      qint64{session.now().time_since_epoch() / std::chrono::minutes(1)});
}

} // namespace freshet::ui
