#include "ui/dialogs/create_table.h"

#include "ui/dialogs/fields.h"
#include "ui/dialogs/statement_dialog.h"
#include "ui/widgets/sql_words.h"
#include "ui/worksheet/completer.h"
#include "ui/worksheet/editor.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

#include <algorithm>

namespace freshet::ui {
namespace {

using namespace std::chrono_literals;
using monitor::Kind;
using monitor::Object;

class CreateTable : public StatementDialog {
    Q_DECLARE_TR_FUNCTIONS(CreateTable)

public:
    CreateTable(Workbench& bench, QWidget* parent)
        : StatementDialog(bench, parent, tr("New dynamic table"), tr("Create"), 720),
          m_name(new QLineEdit), m_lag(new DurationField("lag", 5min)), m_mode(modeField("AUTO")),
          m_query(new Editor),
          m_fill(new QCheckBox(tr("Fill it now, not at its first scheduled refresh")))
    {
        const Object none;
        const Object& source = bench.current() ? *bench.current() : none;
        const QString schema = writtenPath(
            {qs(source.database), qs(source.kind == Kind::Schema ? source.name : source.schema)});
        m_schema = objectField("schema", bench.snapshot(), Kind::Schema, schema);
        m_warehouse =
            objectField("warehouse", bench.snapshot(), Kind::Warehouse,
                        source.freshness ? writtenPath({qs(source.freshness->warehouse)}) : "");
        m_name->setObjectName("tableName");
        m_lag->addChoice(tr("Downstream"), "DOWNSTREAM", false);
        m_fill->setObjectName("fill");
        m_fill->setChecked(true);
        m_query->setTabChangesFocus(true);
        m_query->setPlaceholderText("SELECT …");
        m_query->setMinimumHeight(scaled(56));
        if (source.hasRows())
            m_query->setPlainText("SELECT *\nFROM " + writtenPath(source));
        new Completer(m_query, bench.session(), [this] { return context(); });

        addFields({{tr("Name"), m_name}, {tr("Schema"), m_schema}});
        addFields({{tr("Target lag"), m_lag, 4},
                   {tr("Warehouse"), m_warehouse, 3},
                   {tr("Refresh mode"), m_mode, 3}});
        addFields({{tr("Query"), framed(m_query, space::xs)}}, 1);
        addWidget(m_fill);
        setPreviewLines(5);
        resize(minimumWidth(), std::min(scaled(640), parent->window()->height() - space::xl));

        for (const QComboBox* box : {m_schema, m_warehouse, m_mode})
            connect(box, &QComboBox::currentIndexChanged, this, &CreateTable::write);
        connect(m_name, &QLineEdit::textChanged, this, &CreateTable::write);
        connect(m_lag, &DurationField::changed, this, &CreateTable::write);
        connect(m_query, &Editor::textChanged, this, &CreateTable::write);
        connect(m_fill, &QCheckBox::toggled, this, &CreateTable::write);
        connect(this, &QDialog::accepted, this, &CreateTable::revealOnArrival);
        write();
    }

protected:
    void onFailure(const SqlError& error) override
    {
        const Statement whole{m_head + m_query->text(), -static_cast<int>(m_head.size())};
        const TextRange range = whole.rangeOf(error.span);
        if (range.begin < 0)
            return;
        m_query->markError(range, {qs(error.message), qs(error.hint)});
        m_query->goTo(range.begin);
        m_query->setFocus();
    }

private:
    // Names in the query resolve in the table's own schema.
    [[nodiscard]] SqlContext context() const
    {
        for (const Object& object : bench().snapshot().objects()) {
            if (object.kind == Kind::Schema && writtenPath(object) == m_schema->currentData())
                return {qs(object.database), qs(object.name)};
        }
        return {};
    }

    [[nodiscard]] QString path() const
    {
        const QString name = nameMeantBy(m_name->text().trimmed());
        return m_schema->currentData().toString() + '.' +
               (name.isEmpty() ? "…" : writtenName(name));
    }

    void write()
    {
        QString query = m_query->text();
        while (query.endsWith(';') || (!query.isEmpty() && query.back().isSpace()))
            query.chop(1);
        m_head = "CREATE DYNAMIC TABLE " + path() + "\n    TARGET_LAG = " + m_lag->asLag() +
                 " WAREHOUSE = " + m_warehouse->currentData().toString() +
                 " REFRESH_MODE = " + m_mode->currentData().toString() +
                 (m_fill->isChecked() ? "" : "\n    INITIALIZE = ON_SCHEDULE") + " AS\n";
        setStatements({m_head + query}, !m_name->text().trimmed().isEmpty() && !query.isEmpty());
    }

    void revealOnArrival()
    {
        Workbench* const workbench = &bench();
        const auto reveal = [workbench, wanted = path()] {
            for (const Object& object : workbench->snapshot().objects()) {
                if (object.freshness && writtenPath(object) == wanted)
                    return workbench->reveal(object.id, Place::Data);
            }
        };
        connect(&workbench->session(), &Session::polled, workbench, reveal,
                Qt::SingleShotConnection);
    }

    QLineEdit* m_name;
    QComboBox* m_schema;
    DurationField* m_lag;
    QComboBox* m_warehouse;
    QComboBox* m_mode;
    Editor* m_query;
    QCheckBox* m_fill;
    QString m_head; // All that comes before the query.
};

} // namespace

void showCreateTable(Workbench& bench, QWidget* parent)
{
    (new CreateTable(bench, parent))->open();
}

} // namespace freshet::ui
