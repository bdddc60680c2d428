#include "ui/dialogs/dropped.h"

#include "engine/monitor/objects.h"
#include "ui/dialogs/fields.h"
#include "ui/dialogs/statement_dialog.h"
#include "ui/widgets/grid.h"
#include "ui/widgets/log_view.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/sql_words.h"

#include <QComboBox>
#include <QLineEdit>

namespace freshet::ui {
namespace {

using monitor::Dropped;
using monitor::Kind;
using monitor::Object;

class DroppedDialog : public StatementDialog {
    Q_DECLARE_TR_FUNCTIONS(DroppedDialog)

public:
    DroppedDialog(Workbench& bench, QWidget* parent)
        : StatementDialog(bench, parent, tr("Dropped objects"), tr("Undrop"), 780),
          m_loader(new Loader(bench.session())), m_search(searchField(tr("Filter by name"))),
          m_model(new CellsModel({{.title = tr("Name"), .stretch = 2},
                                  {.title = tr("Type"), .stretch = 1},
                                  {.title = tr("Dropped")},
                                  {.title = tr("Kept in")},
                                  {.title = tr("Until")},
                                  {.title = tr("Rows"), .numeric = true, .optional = true}},
                                 this)),
          m_grid(new Grid(m_model, tr("Dropped objects"))), m_placeholder(new Placeholder(m_grid)),
          m_schema(objectField("schema", bench.snapshot(), Kind::Schema, {})), m_name(new QLineEdit)
    {
        m_grid->setObjectName("dropped");
        m_name->setObjectName("copyName");
        m_placeholder->setMinimumHeight(scaled(200));
        addWidget(m_loader);
        addWidget(m_search);
        addWidget(new Card(column({m_placeholder}), Card::flush), 1);
        m_obstacle = addText({});
        m_obstacle->setObjectName("obstacle");
        addFields({{tr("Schema"), m_schema}, {tr("Name of the copy"), m_name}});
        setPreviewLines(2);

        connect(m_search, &QLineEdit::textChanged, this, &DroppedDialog::list);
        connect(m_grid, &Grid::picked, this, &DroppedDialog::pick);
        connect(m_name, &QLineEdit::textChanged, this, &DroppedDialog::write);
        connect(m_schema, &QComboBox::currentIndexChanged, this, &DroppedDialog::write);
        pick();
        // Read once, so that no row moves under a choice.
        m_loader->load([this](client::Connection& connection) {
            return [this, all = monitor::readDropped(connection)] {
                m_listed.clear();
                m_all = all;
                list();
            };
        });
    }

private:
    [[nodiscard]] static bool isTable(const Dropped& dropped)
    {
        return dropped.object.kind > Kind::Schema;
    }

    [[nodiscard]] const Dropped* picked() const
    {
        const std::vector<Grid::Key> keys = m_grid->selectedKeys();
        return keys.empty() || keys.front() >= std::ssize(m_listed) ? nullptr
                                                                    : m_listed[keys.front()];
    }

    void list()
    {
        const Instant now = bench().now();
        m_listed.clear();
        std::vector<std::vector<Cell>> rows;
        for (const Dropped& dropped : m_all) {
            const Object& object = dropped.object;
            if (!matches(object, m_search->text()))
                continue;
            const bool retained = now < dropped.retainedUntil;
            m_listed.push_back(&dropped);
            rows.push_back({{.text = qs(object.path()), .tip = qs(object.path())},
                            Cell::of(Wording::look(object.kind, object.variety)),
                            momentCell(dropped.time, now),
                            retained ? Cell{tr("Time Travel"), Tone::Blocked, "undo"}
                                     : Cell{tr("Fail-safe"), Tone::Warn, "shield"},
                            momentCell(retained ? dropped.retainedUntil : dropped.keptUntil, now),
                            {object.rowCount ? Wording::count(*object.rowCount) : QString()}});
        }
        m_model->setRows(std::move(rows));
        m_grid->setSelectedKeys({0});
        if (m_all.empty())
            m_placeholder->showMessage("undo", tr("Nothing that was dropped is still kept"));
        else if (m_listed.empty())
            offerClear(*m_placeholder, [this] { m_search->clear(); });
        else
            m_placeholder->showContent();
        pick();
    }

    [[nodiscard]] static QString explain(const Dropped& dropped)
    {
        if (dropped.obstacle == Dropped::Obstacle::ContainerDropped)
            return tr("Its schema or database was dropped. Undrop that first, if it is listed.");
        if (dropped.obstacle == Dropped::Obstacle::PastRetention)
            return tr("UNDROP cannot bring it back.");
        return tr(
            "A later object has its name, and must be renamed before UNDROP can reach this one.");
    }

    void pick()
    {
        const Dropped* dropped = picked();
        const bool blocked = dropped && dropped->obstacle;
        const bool copies = blocked && isTable(*dropped);
        m_obstacle->setVisible(blocked);
        m_name->parentWidget()->setVisible(copies);
        setVerb(copies ? tr("Recover a copy") : tr("Undrop"));
        if (blocked) {
            m_obstacle->setText(
                explain(*dropped) +
                (copies ? ' ' + tr("Its rows can be copied into a new table.") : QString()));
        }
        if (copies) {
            const Object& table = dropped->object;
            const int home =
                m_schema->findData(writtenPath({qs(table.database), qs(table.schema)}));
            m_schema->setCurrentIndex(std::max(home, 0));
            m_name->setText(writtenName(qs(table.name) + "_RECOVERED"));
        }
        write();
        if (isVisible())
            grow();
    }

    void write()
    {
        const Dropped* dropped = picked();
        const QString name = nameMeantBy(m_name->text().trimmed());
        if (dropped && !dropped->obstacle) {
            setStatements({"UNDROP " + qs(monitor::sqlWords(dropped->object.kind)) + ' ' +
                           writtenPath(dropped->object)});
        } else if (dropped && isTable(*dropped) && !name.isEmpty() && m_schema->count() > 0) {
            const QString path = m_schema->currentData().toString() + '.' + writtenName(name);
            setStatements({QString("CALL SYSTEM$FRESHET_RECOVER(ID => %1, NEW_NAME => %2)")
                               .arg(QString::number(dropped->object.id), writtenText(path))});
        } else {
            setStatements({}, false);
        }
    }

    Loader* m_loader;
    QLineEdit* m_search;
    CellsModel* m_model;
    Grid* m_grid;
    Placeholder* m_placeholder;
    QComboBox* m_schema;
    QLineEdit* m_name;
    QLabel* m_obstacle = nullptr;
    std::vector<Dropped> m_all;
    std::vector<const Dropped*> m_listed;
};

} // namespace

void showDropped(Workbench& bench, QWidget* parent)
{
    (new DroppedDialog(bench, parent))->open();
}

} // namespace freshet::ui
