// The Results tab: a statement's rows or its error, and the export of those rows.
#pragma once

#include "ui/widgets/states.h"
#include "ui/worksheet/extract.h"
#include "ui/worksheet/outcome.h"

#include <QCoreApplication>

namespace freshet::ui {

class ResultGrid;
class ThinBar;

class ResultsPage : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ResultsPage)

public:
    explicit ResultsPage(Session& session);

    // `offer` goes with an error, or with a result that stops at the limit.
    void present(const Outcome& outcome, int leftUnrun, const QStringList& notices,
                 const Offer& offer);
    [[nodiscard]] bool hasResult() const { return m_hasResult; }
    void chooseExport();

private:
    void exportAs(const QString& path, ExportFormat format);
    void endExport();

    Session& m_session;
    Banner* m_banner;
    Banner* m_exported;
    ThinBar* m_bar;
    QWidget* m_exporting;
    ResultGrid* m_grid;
    Placeholder* m_placeholder;
    bool m_hasResult = false;
    Job m_export;
    Job m_exportLeash; // Stops the writing, which cancelling a job's connection would not.
    QTimer* m_exportTicker;
};

// The banner that says why a statement failed.
void tellFailure(Banner& banner, const Outcome& outcome, const QString& more, const Offer& offer);

} // namespace freshet::ui
