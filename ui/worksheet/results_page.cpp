#include "ui/worksheet/results_page.h"

#include "ui/widgets/thin_bar.h"
#include "ui/worksheet/result_grid.h"
#include "ui/worksheet/runner.h"

#include <QFileDialog>

#include <atomic>

namespace freshet::ui {
namespace {

// In the order of ExportFormat.
const QStringList suffixes{"xlsx", "csv", "json"};

} // namespace

void tellFailure(Banner& banner, const Outcome& outcome, const QString& more, const Offer& offer)
{
    if (outcome.state == Outcome::State::Cancelled) {
        return banner.tell(Wording::look(monitor::RunState::Cancelled),
                           ResultsPage::tr("The statement was stopped."), more);
    }
    const QString& message = outcome.problem.message;
    QStringList details{message.section('\n', 1), outcome.problem.hint, more};
    details.removeAll(QString());
    banner.tell(Wording::look(monitor::Status::Failed), message.section('\n', 0, 0),
                details.join('\n'), offer);
}

ResultsPage::ResultsPage(Session& session)
    : m_session(session), m_banner(new Banner), m_exported(new Banner(Banner::Dismissal::ByUser)),
      m_bar(new ThinBar), m_grid(new ResultGrid(session)), m_placeholder(new Placeholder(m_grid)),
      m_exportTicker(new QTimer(this))
{
    auto* cancel = new Button(BusyBar::tr("Cancel"), Button::Kind::Quiet);
    m_exporting = holder(
        row({new Label(tr("Exporting…")), {m_bar, 1}, cancel}, space::m, {space::s, 0, 0, 0}));
    m_exporting->hide();
    m_banner->setObjectName("outcome");
    m_exported->setObjectName("exported");
    setLayout(column({m_banner, m_exported, m_exporting, {m_placeholder, 1}}, space::xs,
                     {0, space::xs, 0, 0}));
    const QString keys = QKeySequence("Ctrl+Return").toString(QKeySequence::NativeText);
    m_placeholder->showMessage(
        nullptr, tr("Results appear here"), {},
        tr("%1 runs the statement at the cursor, or the selection.").arg(keys));

    connect(cancel, &QAbstractButton::clicked, this, &ResultsPage::endExport);
    connect(m_grid, &ResultGrid::tooMuchToCopy, this, [this] {
        m_exported->tell({"warning", {}, Tone::Warn}, tr("This is too much for the clipboard."), {},
                         {tr("Export…"), [this] { chooseExport(); }});
    });
}

void ResultsPage::present(const Outcome& outcome, int leftUnrun, const QStringList& notices,
                          const Offer& offer)
{
    m_hasResult = outcome.result != nullptr;
    m_exported->hide();
    m_banner->hide();
    if (outcome.state != Outcome::State::Succeeded) {
        const QString rest = tr("%n later statement(s) did not run.", nullptr, leftUnrun);
        tellFailure(*m_banner, outcome, leftUnrun > 0 ? rest : QString(), offer);
        return m_placeholder->showMessage(nullptr, {});
    }
    if (outcome.rowCount == Runner::rowLimit) {
        m_banner->tell({"warning", {}, Tone::Warn},
                       tr("The result stops at the limit of %1. There may be more.")
                           .arg(Wording::rows(outcome.rowCount)),
                       {}, offer);
    } else if (!notices.isEmpty()) {
        m_banner->tell({"info", {}, Tone::Accent},
                       tr("%n notice(s)", nullptr, static_cast<int>(notices.size())),
                       notices.join('\n'));
    }
    m_grid->setResult(outcome.result);
    if (m_hasResult)
        m_placeholder->showContent();
    else
        m_placeholder->showMessage(nullptr,
                                   tr("These rows are no longer held. Run the statement again."));
}

void ResultsPage::chooseExport()
{
    if (!m_hasResult || m_export.running())
        return;
    const QStringList filters{tr("Excel workbook") + " (*.xlsx)", "CSV (*.csv)", "JSON (*.json)"};
    auto* dialog = new QFileDialog(this, tr("Export the result"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    dialog->setDefaultSuffix(suffixes.first());
    dialog->selectFile("result");
    const auto chosenKind = [=] {
        return std::max<qsizetype>(0, filters.indexOf(dialog->selectedNameFilter()));
    };
    connect(dialog, &QFileDialog::filterSelected, this,
            [=] { dialog->setDefaultSuffix(suffixes[chosenKind()]); });
    connect(dialog, &QFileDialog::fileSelected, this, [=, this](const QString& path) {
        const qsizetype named = suffixes.indexOf(QFileInfo(path).suffix().toLower());
        exportAs(path, static_cast<ExportFormat>(named < 0 ? chosenKind() : named));
    });
    dialog->open();
}

void ResultsPage::exportAs(const QString& path, ExportFormat format)
{
    const Extract all = m_grid->everything();
    const auto count = std::ssize(all.rows);
    const auto done = std::make_shared<std::atomic<std::int64_t>>();
    const std::stop_source leash;
    const auto succeed = [this, path, count](int guarded) {
        endExport();
        const QString note = tr("%n value(s) that a spreadsheet would take for a formula now start "
                                "with an apostrophe. Excel and JSON files keep them unchanged.",
                                nullptr, guarded);
        m_exported->tell(
            Wording::look(monitor::RunState::Succeeded),
            tr("Exported %1 to %2").arg(Wording::rows(count), QDir::toNativeSeparators(path)),
            guarded > 0 ? note : QString());
    };
    const Work work = [=, stop = leash.get_token()](client::Connection&) -> Finish {
        const std::int64_t guarded = exportTo(path, format, all, [&] {
            if (stop.stop_requested())
                throw SqlError(ErrorCode::Cancelled, "the export was cancelled");
            ++*done;
        });
        return [=] { succeed(static_cast<int>(guarded)); };
    };
    m_exportLeash = Job(leash);
    m_export = m_session.read(work, [this](const Problem& problem) {
        endExport();
        m_exported->tell(tr("The result could not be exported."), problem,
                         [this] { chooseExport(); });
    });

    m_exported->hide();
    m_exportTicker->disconnect(this);
    connect(m_exportTicker, &QTimer::timeout, this, [this, done, count] {
        m_bar->setProgress(static_cast<double>(*done) / static_cast<double>(count + 1));
        m_exporting->show();
    });
    m_exportTicker->start(200);
}

void ResultsPage::endExport()
{
    m_export.cancel();
    m_exportLeash.cancel();
    m_exportTicker->stop();
    m_exporting->hide();
}

} // namespace freshet::ui
