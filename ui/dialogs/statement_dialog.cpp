#include "ui/dialogs/statement_dialog.h"

#include "engine/client/connection.h"
#include "ui/widgets/sql_view.h"
#include "ui/widgets/states.h"
#include "ui/widgets/thin_bar.h"

namespace freshet::ui {
namespace {

QString scriptOf(const QStringList& statements)
{
    return statements.isEmpty() ? QString() : statements.join(";\n") + ';';
}

} // namespace

StatementDialog::StatementDialog(Workbench& bench, QWidget* parent, const QString& title,
                                 const QString& verb, int width)
    : FormDialog(parent, title, verb, width), m_bench(bench), m_session(bench.session()),
      m_seat(m_session.takeSeat()), m_sql(new SqlView),
      m_toWorksheet(new Button(tr("Open in a worksheet"), Button::Kind::Quiet)),
      m_progress(new ThinBar)
{
    auto* caption = new Label(tr("SQL that will run"), TextSize::Caption, Tone::Muted);
    m_sql->setObjectName("sqlPreview");
    m_sql->setAccessibleName(caption->text());
    m_sql->setPlaceholderText(tr("None so far."));
    m_toWorksheet->setObjectName("toWorksheet");
    m_toWorksheet->setFont(caption->font());
    m_preview = holder(column({row({{caption, 1}, m_toWorksheet}), framed(m_sql, space::s)}, 0));
    addBelowFields(m_preview);
    footer().addWidget(m_progress, 1);
    footer().addStretch();
    setPreviewLines(3);
    setRunning(false);

    connect(m_toWorksheet, &QAbstractButton::clicked, this, [this] {
        FormDialog::reject();
        emit m_bench.worksheetRequested(scriptOf(m_statements));
    });
}

StatementDialog::~StatementDialog()
{
    m_job.cancel();
    m_session.vacate(m_seat);
}

void StatementDialog::setStatements(const QStringList& statements, bool complete)
{
    m_statements = statements;
    m_complete = complete;
    m_sql->setSql(masked(scriptOf(statements)));
    setRunning(m_job.running());
}

void StatementDialog::setPreviewLines(int lines)
{
    m_sql->setFixedHeight(lines * (m_sql->fontMetrics().lineSpacing() + 1) + 2);
    m_sql->parentWidget()->updateGeometry(); // Hidden, it would not pass its new size on.
    m_preview->updateGeometry();
    m_preview->setHidden(lines == 0);
}

void StatementDialog::setRunning(bool running)
{
    fields().setEnabled(!running);
    m_progress->setVisible(running);
    m_toWorksheet->setEnabled(!running && !m_statements.isEmpty() && m_secret.isEmpty());
    setAcceptable(!running && m_complete);
}

QString StatementDialog::masked(QString sql) const
{
    return m_secret.isEmpty() ? sql : sql.replace(m_secret, "'••••••••'");
}

void StatementDialog::accept()
{
    runThen(m_statements, [this] { FormDialog::accept(); });
}

void StatementDialog::runThen(const QStringList& statements, std::function<void()> then)
{
    if (m_job.running() || !m_complete)
        return;
    setStatements(statements);
    m_then = std::move(then);
    banner().hide();
    emit m_session.scriptStarted();
    setRunning(true);
    runFrom(0);
}

void StatementDialog::reject()
{
    if (!m_job.running())
        return FormDialog::reject();
    m_job.cancel();
    m_session.vacate(std::exchange(m_seat, m_session.takeSeat())); // It may be busy a while yet.
    setRunning(false);
}

void StatementDialog::runFrom(qsizetype index)
{
    if (index >= m_statements.size()) {
        setRunning(false);
        return m_then();
    }
    const QString sql = m_statements[index];
    const auto fail = [this, index](const Problem& problem) {
        setStatements(m_statements.mid(index)); // Those before it must not run twice.
        showError(capitalized(problem.message), problem.hint);
    };
    const auto finish = [this, index, sql, fail](const client::Reply& reply) {
        m_session.poll();
        if (reply.failure) {
            const SqlError& error = reply.failure->error;
            fail({qs(error.message), qs(error.hint)});
            return onFailure(error);
        }
        QStringList notices;
        for (const std::string& notice : reply.notices)
            notices << qs(notice);
        emit m_session.statementRan(masked(sql), notices);
        runFrom(index + 1);
    };
    const Work work = [sql, finish](client::Connection& connection) -> Finish {
        return [finish, reply = connection.execute({sql.toStdString()})] { finish(reply); };
    };
    m_job = m_session.runIn(m_seat, work, fail);
}

} // namespace freshet::ui
