#include "ui/data/object_tree.h"

#include "ui/theme/icons.h"

#include <QLineEdit>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStandardItemModel>
#include <QTreeView>

#include <algorithm>

namespace freshet::ui {
namespace {

using monitor::Kind;
using monitor::Object;

constexpr int idRole = Qt::UserRole;
constexpr int keyRole = Qt::UserRole + 1;

// Looks an object's status up when it is drawn or read out, so that a poll touches no item.
class LiveModel : public QStandardItemModel {
public:
    LiveModel(const Workbench& bench, QObject* parent) : QStandardItemModel(parent), m_bench(bench)
    {
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override
    {
        const bool live =
            role == Qt::DecorationRole || role == Qt::ToolTipRole || role == Qt::AccessibleTextRole;
        const QVariant id = live ? index.data(idRole) : QVariant();
        const Object* object = id.isValid() ? m_bench.snapshot().find(id.toLongLong()) : nullptr;
        if (!object)
            return QStandardItemModel::data(index, role);
        const Look look = Wording::look(*object, m_bench.now());
        if (role == Qt::DecorationRole)
            return icon(look.icon, look.tone);
        const QString spoken = qs(object->name) + ", " + look.word;
        return role == Qt::ToolTipRole ? plainTip(spoken) : spoken;
    }

private:
    const Workbench& m_bench;
};

bool samePlaces(const monitor::Snapshot& a, const monitor::Snapshot& b)
{
    return std::ranges::equal(a.objects(), b.objects(), [](const Object& x, const Object& y) {
        return std::tie(x.id, x.database, x.schema, x.name) ==
               std::tie(y.id, y.database, y.schema, y.name);
    });
}

// No name holds a NUL, so different paths never share a key.
QString keyOf(const QString& parentKey, const QString& step)
{
    return parentKey + QChar(0) + step;
}

// Each container comes before what it holds, and what belongs to no database comes last.
auto position(const Object& object)
{
    const std::string& database = object.kind == Kind::Database ? object.name : object.database;
    const std::string& schema = object.kind == Kind::Schema ? object.name : object.schema;
    return std::tuple<bool, std::string_view, std::string_view, Kind, std::string_view>(
        object.kind >= Kind::Integration, database, schema, object.kind, object.name);
}

} // namespace

ObjectTree::ObjectTree(Workbench& bench)
    : Panel(bench), m_search(searchField(tr("Search objects"))),
      m_model(new LiveModel(bench, this)), m_view(new QTreeView),
      m_placeholder(new Placeholder(m_view))
{
    // Their tables would push the user's own out of sight.
    for (const char* builtIn : {".SNOWFLAKE", ".SNOWFLAKE_SAMPLE_DATA"})
        m_collapsed.insert(keyOf({}, builtIn));
    m_view->setObjectName("objects");
    m_view->setAccessibleName(tr("Objects"));
    m_view->setModel(m_model);
    m_view->setHeaderHidden(true);
    m_view->setFrameShape(QFrame::NoFrame);
    m_view->setUniformRowHeights(true);
    m_view->setIndentation(scaled(14));
    m_view->setTextElideMode(Qt::ElideMiddle);
    m_view->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_view->addActions(bench.tableActions());
    m_view->setContextMenuPolicy(Qt::ActionsContextMenu);
    setLayout(column({new Card(column({m_search, {m_placeholder, 1}}, space::s), space::s)}));

    connect(m_search, &QLineEdit::textChanged, this, [this] {
        m_built.reset();
        present();
    });
    connect(m_search, &QLineEdit::returnPressed, this, &ObjectTree::selectFirstMatch);
    connect(m_view->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this, &bench](const QModelIndex& index) {
                if (const QVariant id = index.data(idRole); id.isValid() && !m_adjusting)
                    bench.select({id.toLongLong()});
            });
    const auto remember = [this](const QModelIndex& index) {
        if (m_adjusting || !m_search->text().isEmpty())
            return;
        if (m_view->isExpanded(index))
            m_collapsed.remove(index.data(keyRole).toString());
        else
            m_collapsed.insert(index.data(keyRole).toString());
    };
    connect(m_view, &QTreeView::expanded, this, remember);
    connect(m_view, &QTreeView::collapsed, this, remember);
}

void ObjectTree::present()
{
    const QScopedValueRollback adjusting(m_adjusting, true);
    const auto& snapshot = bench().session().snapshot();
    if (!m_built || (m_built != snapshot && !samePlaces(*m_built, *snapshot)))
        rebuild();
    m_built = snapshot;
    m_view->viewport()->update();
    showSelection();
    if (m_items.isEmpty() && !m_search->text().isEmpty())
        offerClear(*m_placeholder, [this] { m_search->clear(); });
    else
        m_placeholder->showContent();
}

QStandardItem* ObjectTree::branch(QStandardItem* parent, const QString& text, const QString& key)
{
    const QString path = keyOf(parent->data(keyRole).toString(), key);
    QStandardItem*& item = m_branches[path];
    if (!item) {
        item = new QStandardItem(text);
        item->setData(path, keyRole);
        parent->appendRow(item);
    }
    return item;
}

void ObjectTree::rebuild()
{
    const int scroll = m_view->verticalScrollBar()->value();
    m_model->clear();
    m_items.clear();
    m_branches.clear();
    m_shownSelection.reset();

    std::vector<const Object*> objects;
    for (const Object& object : bench().snapshot().objects()) {
        if (matches(object, m_search->text()))
            objects.push_back(&object);
    }
    std::ranges::sort(objects, {}, [](const Object* object) { return position(*object); });

    const auto container = [&](QStandardItem* parent, const std::string& name, Kind kind) {
        QStandardItem* item = branch(parent, qs(name), "." + qs(name));
        item->setIcon(icon(Wording::look(kind).icon, Tone::Muted));
        return item;
    };
    for (const Object* object : objects) {
        QStandardItem* item = m_model->invisibleRootItem();
        if (!object->database.empty())
            item = container(item, object->database, Kind::Database);
        if (!object->schema.empty())
            item = container(item, object->schema, Kind::Schema);
        if (object->kind == Kind::Database || object->kind == Kind::Schema) {
            item = container(item, object->name, object->kind);
        } else {
            QStandardItem* group =
                branch(item, Wording::plural(object->kind), Wording::plural(object->kind));
            group->setSelectable(false);
            group->setFont(textFont(TextSize::Caption, Weight::Semibold));
            item = new QStandardItem(qs(object->name + object->signature));
            group->appendRow(item);
        }
        item->setData(qlonglong{object->id}, idRole);
        m_items.insert(object->id, item);
    }

    m_view->expandAll();
    for (const QString& key : m_search->text().isEmpty() ? m_collapsed : QSet<QString>()) {
        if (const QStandardItem* item = m_branches.value(key))
            m_view->collapse(item->index());
    }
    m_view->verticalScrollBar()->setValue(scroll);
}

void ObjectTree::selectFirstMatch()
{
    QModelIndex index = m_model->index(0, 0);
    while (index.isValid() && !index.data(idRole).isValid())
        index = m_view->indexBelow(index);
    m_view->setCurrentIndex(index);
    m_view->setFocus(Qt::TabFocusReason);
}

void ObjectTree::showSelection()
{
    const Object* current = bench().current();
    const auto id = current ? std::optional(current->id) : std::nullopt;
    if (std::exchange(m_shownSelection, id) == id)
        return;
    const QStandardItem* item = id ? m_items.value(*id) : nullptr;
    m_view->setCurrentIndex(item ? item->index() : QModelIndex());
}

} // namespace freshet::ui
