#include "ui/import/import_dialog.h"

#include "engine/base/text.h"
#include "engine/load/import/names.h"
#include "engine/monitor/records.h"
#include "ui/dialogs/fields.h"
#include "ui/import/reading_fields.h"
#include "ui/widgets/grid.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/sql_words.h"
#include "ui/widgets/states.h"

#include <QComboBox>
#include <QFileInfo>
#include <QHeaderView>
#include <QLineEdit>
#include <QScrollArea>
#include <QTimer>

#include <algorithm>

namespace freshet::ui {

using monitor::ImportPreview;
using monitor::Object;

namespace {

QComboBox* schemaField(const Workbench& bench)
{
    QStringList chosen{"FRESHET", "PUBLIC"};
    if (const Object* current = bench.current(); current && current->kind == monitor::Kind::Schema)
        chosen = {qs(current->database), qs(current->name)};
    else if (current && !current->schema.empty())
        chosen = {qs(current->database), qs(current->schema)};
    return objectField("schema", bench.snapshot(), monitor::Kind::Schema, writtenPath(chosen));
}

// Unlike a banner, it cuts nothing short: any line may tell of a row that is left out.
QWidget* notesCard()
{
    QLabel* text = paragraph();
    text->setObjectName("importNotes");
    text->setAlignment(Qt::AlignTop);
    QWidget* area = scrolling(text);
    area->setFixedHeight(scaled(100));
    auto* title = new Label(ImportDialog::tr("Check how the file is read"), TextSize::Body,
                            Tone::Text, Weight::Semibold);
    auto* card = new Card(column({title, area}, space::xs), space::s);
    card->setObjectName("notesCard");
    card->hide();
    return card;
}

void showNotes(const QWidget& dialog, const std::vector<std::string>& notes)
{
    dialog.findChild<QLabel*>("importNotes")->setText(qs(join(notes, "\n")));
    dialog.findChild<QWidget*>("notesCard")->setHidden(notes.empty());
}

} // namespace

ImportDialog::ImportDialog(Workbench& bench, QWidget* parent, QString file)
    : StatementDialog(bench, parent, tr("Import %1").arg(QFileInfo(file).fileName()), tr("Import"),
                      960),
      m_session(bench.session()), m_file(std::move(file)), m_schema(schemaField(bench)),
      m_name(new QLineEdit(qs(load::importing::tableNameFor(m_file.toStdString())))),
      m_mode(choiceField("mode")), m_reading(new ReadingFields), m_model(new CellsModel({}, this)),
      m_grid(new Grid(m_model, tr("First rows"), scaled(24))),
      m_placeholder(new Placeholder(m_grid)),
      m_summary(new Label({}, TextSize::Caption, Tone::Muted)), m_notes(new Banner),
      m_delay(new QTimer(this)), m_seat(m_session.takeSeat())
{
    setObjectName("importDialog");
    m_name->setObjectName("name");
    m_notes->setObjectName("importObstacle");
    m_mode->addItem(tr("Choose…"));
    m_mode->addItem(tr("Add the rows to it"), "APPEND");
    m_mode->addItem(tr("Replace it"), "REPLACE");
    addFields(
        {{tr("Table"), m_name}, {tr("Schema"), m_schema}, {tr("If the table exists"), m_mode}});
    addWidget(holder(row({m_reading, {makePreview(), 1}}, space::l)), 1);
    setPreviewLines(2);

    m_delay->setSingleShot(true);
    m_delay->setInterval(200);
    connect(m_delay, &QTimer::timeout, this, &ImportDialog::explain);
    connect(m_name, &QLineEdit::textChanged, this, &ImportDialog::follow);
    connect(m_schema, &QComboBox::currentIndexChanged, this, &ImportDialog::follow);
    connect(m_mode, &QComboBox::currentIndexChanged, this, &ImportDialog::follow);
    connect(m_reading, &ReadingFields::edited, this, &ImportDialog::follow);
    follow();
    resize(scaled(1040), scaled(680));
}

ImportDialog::~ImportDialog()
{
    m_job.cancel();
    m_session.vacate(m_seat);
}

QWidget* ImportDialog::makePreview()
{
    m_grid->setObjectName("importPreview");
    m_grid->header()->setSectionsClickable(true);
    connect(m_grid->header(), &QHeaderView::sectionClicked, this, &ImportDialog::toggleText);
    return holder(column(
        {{new Card(column({m_placeholder}), Card::flush), 1}, m_summary, m_notes, notesCard()},
        space::s));
}

QString ImportDialog::table() const
{
    return m_schema->currentData().toString() + '.' +
           writtenName(nameMeantBy(m_name->text().trimmed()));
}

bool ImportDialog::tableExists() const
{
    return std::ranges::any_of(bench().snapshot().objects(),
                               [wanted = table()](const Object& object) {
                                   return object.hasRows() && writtenPath(object) == wanted;
                               });
}

QString ImportDialog::readingOptions() const
{
    QStringList options = m_reading->options();
    if (!m_textColumns.empty()) {
        std::vector<std::string> names;
        std::ranges::transform(m_textColumns, std::back_inserter(names), quoteText);
        options << "TEXT_COLUMNS = (" + qs(join(names, ", ")) + ")";
    }
    return options.isEmpty() ? QString() : ' ' + options.join(' ');
}

void ImportDialog::follow()
{
    const bool exists = tableExists();
    m_mode->setEnabled(exists);
    const QString mode = exists ? m_mode->currentData().toString() : QString();
    const QString start = "IMPORT " + writtenText(m_file);
    const QString into = " INTO " + table() + (mode.isEmpty() ? "" : " MODE = " + mode);
    const QString options = readingOptions();

    // The table matters to the preview only if its columns are to be kept.
    const QString explained = "EXPLAIN " + start + (mode == "APPEND" ? into : "") + options;
    if (std::exchange(m_explained, explained) != explained) {
        m_settled = false;
        m_job.cancel();
        m_delay->start();
    }
    setStatements({start + into + options}, m_settled && !m_name->text().trimmed().isEmpty() &&
                                                m_schema->count() > 0 && exists != mode.isEmpty());
}

void ImportDialog::explain()
{
    m_session.vacate(std::exchange(m_seat, m_session.takeSeat())); // It may be busy a while yet.
    if (m_model->columnCount() == 0) {
        m_placeholder->showMessage("hourglass", tr("Reading the file…"));
        m_placeholder->setBusy(true);
    }
    m_summary->setText(tr("Reading the file…"));
    const Work work = [this,
                       sql = m_explained.toStdString()](client::Connection& connection) -> Finish {
        return [this, preview = monitor::parseImportPreview(monitor::query(connection, sql))] {
            showPreview(preview);
        };
    };
    m_job = m_session.runIn(m_seat, work, [this](const Problem& problem) {
        m_placeholder->setBusy(false);
        m_placeholder->showMessage("warning", tr("The file cannot be read this way"));
        m_summary->clear();
        showNotes(*this, {});
        m_notes->tell(Wording::look(monitor::Status::Failed), capitalized(problem.message),
                      problem.hint);
        // They may name columns that other options have done away with.
        if (!m_textColumns.empty()) {
            m_textColumns.clear();
            follow();
        }
    });
}

void ImportDialog::showPreview(const ImportPreview& preview)
{
    banner().hide();
    m_placeholder->setBusy(false);
    m_placeholder->showContent();
    m_reading->showFindings(preview);
    showRows(preview);
    m_summary->setText(Wording::rows(qs(preview.setting("ROWS")).toLongLong()) + " · " +
                       tr("Click a column's name to keep it as text."));

    QStringList questions;
    for (const ImportPreview::Question& question : preview.questions)
        questions << capitalized(qs(question.text));
    if (questions.isEmpty())
        m_notes->hide();
    else
        m_notes->tell({"warning", {}, Tone::Warn},
                      tr("The file is ambiguous. Make the choice on the left."),
                      questions.join('\n'));
    showNotes(*this, preview.notes);
    m_settled = preview.questions.empty();
    follow();
}

// The first row holds the types.
void ImportDialog::showRows(const ImportPreview& preview)
{
    std::vector<Column> columns;
    std::vector<std::vector<Cell>> rows(1);
    m_columnNames.clear();
    for (const ImportPreview::Column& column : preview.columns) {
        m_columnNames.push_back(column.name);
        const QString type = qs(column.type);
        columns.push_back(
            {.title = qs(column.name), .numeric = type.startsWith("NUMBER") || type == "FLOAT"});
        rows.resize(column.values.size() + 1);
        rows[0].push_back({.text = type.startsWith("NUMBER") ? type : type.section('(', 0, 0),
                           .tone = m_textColumns.contains(column.name) ? Tone::Accent : Tone::Muted,
                           .tip = qs(column.header)});
        for (std::size_t i = 0; i < column.values.size(); ++i) {
            rows[i + 1].push_back(column.values[i] ? Cell{qs(*column.values[i])} : Cell::null());
        }
    }
    m_model->setRows({});
    m_model->setColumns(std::move(columns));
    m_model->setRows(std::move(rows));
}

void ImportDialog::toggleText(int column)
{
    const std::string& name = m_columnNames.at(column);
    if (m_textColumns.erase(name) == 0)
        m_textColumns.insert(name);
    follow();
}

} // namespace freshet::ui
