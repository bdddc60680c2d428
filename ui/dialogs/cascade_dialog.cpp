#include "ui/dialogs/cascade_dialog.h"

#include "ui/dialogs/form_dialog.h"
#include "ui/widgets/grid.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/sql_view.h"

#include <QAction>

namespace freshet::ui {
namespace {

struct CascadeText {
    Q_DECLARE_TR_FUNCTIONS(Cascade)
};

struct Words {
    QString title;
    QString why;
    QAction* action;
};

Words wordsFor(const Workbench& bench, const Cascade& cascade)
{
    const auto count = static_cast<int>(cascade.others.size());
    if (cascade.verb == Verb::Suspend) {
        return {CascadeText::tr("This also suspends %Ln other table(s)", nullptr, count),
                CascadeText::tr("A table cannot stay fresh while one that it reads is suspended."),
                bench.actions().suspend};
    }
    if (cascade.verb == Verb::Resume) {
        return {CascadeText::tr("This also resumes %Ln other table(s)", nullptr, count),
                CascadeText::tr("A table that was suspended through another resumes with it."),
                bench.actions().resume};
    }
    return {CascadeText::tr("This also refreshes %Ln other table(s)", nullptr, count),
            CascadeText::tr("The tables upstream refresh first, so that all show the same moment."),
            bench.actions().refresh};
}

QWidget* affectedList(const Workbench& bench, const Cascade& cascade)
{
    constexpr int mostRows = 6;
    std::vector<std::vector<Cell>> rows;
    for (const monitor::ObjectId id : cascade.others) {
        if (const monitor::Object* table = bench.snapshot().find(id)) {
            rows.push_back({{.text = qs(table->name), .face = Cell::Face::Strong},
                            {qs(table->container()), Tone::Muted},
                            Cell::of(Wording::look(*table, bench.now()))});
        }
    }
    auto* model = new CellsModel({{.stretch = 1}, {.stretch = 1, .optional = true}, {}}, nullptr);
    auto* grid = new Grid(model, CascadeText::tr("Affected tables"));
    model->setParent(grid);
    grid->setObjectName("affected");
    grid->setHeaderHidden(true);
    grid->setFocusPolicy(Qt::TabFocus);
    grid->setProperty("readOnly", true);
    grid->setFixedHeight(std::clamp(static_cast<int>(rows.size()), 1, mostRows) * rowExtent());
    model->setRows(std::move(rows));
    return framed(grid, Card::flush);
}

} // namespace

void confirmCascade(Workbench& bench, QWidget* parent, const Cascade& cascade)
{
    const Words words = wordsFor(bench, cascade);
    auto* dialog = new FormDialog(parent, words.title, words.action->text(), 540);
    dialog->setObjectName("cascade");
    dialog->addText(words.why);
    dialog->addWidget(affectedList(bench, cascade));

    QStringList statements;
    for (const std::string& statement : cascade.script)
        statements << qs(statement) + ';';
    auto* sql = new SqlView;
    sql->setSql(statements.join('\n'));
    sql->setFixedHeight(2 * sql->fontMetrics().lineSpacing() + space::xs);
    dialog->addFields({{CascadeText::tr("SQL that will run"), framed(sql, space::s)}});

    QObject::connect(dialog, &QDialog::accepted, &bench,
                     [&bench, script = cascade.script] { bench.session().run(script); });
    dialog->open();
    dialog->findChild<QWidget*>("accept")->setFocus(); // So that Enter goes ahead.
}

} // namespace freshet::ui
