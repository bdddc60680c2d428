// A dialog that shows the SQL which its fields amount to, and runs exactly that.
#pragma once

#include "ui/dialogs/form_dialog.h"
#include "ui/session/workbench.h"

namespace freshet {
class SqlError;
}

namespace freshet::ui {

class Button;
class SqlView;

// It stays open while the statements run, and after one has failed or been cancelled.
class StatementDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(StatementDialog)

public:
    StatementDialog(Workbench& bench, QWidget* parent, const QString& title, const QString& verb,
                    int width = 520);
    ~StatementDialog() override;

    void setStatements(const QStringList& statements, bool complete = true);
    // This literal is masked wherever the statements are shown, and they cannot go to a worksheet.
    void setSecret(const QString& secret) { m_secret = secret; }
    void setPreviewLines(int lines); // None hides the SQL.

    void accept() override;
    void reject() override;

protected:
    virtual void onFailure(const SqlError&) {}
    // Runs these in place of the dialog's statements, and stays open.
    void runThen(const QStringList& statements, std::function<void()> then);

    [[nodiscard]] Workbench& bench() const { return m_bench; }

private:
    [[nodiscard]] QString masked(QString sql) const;
    void runFrom(qsizetype index);
    void setRunning(bool running);

    Workbench& m_bench;
    Session& m_session;
    Session::Seat m_seat;
    QStringList m_statements;
    QString m_secret;
    std::function<void()> m_then;
    bool m_complete = false;
    SqlView* m_sql;
    QWidget* m_preview;
    Button* m_toWorksheet;
    QWidget* m_progress;
    Job m_job;
};

} // namespace freshet::ui
