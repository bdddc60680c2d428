// The two ways to import a file: a command, and dropping it on the window.
#pragma once

#include "ui/session/workbench.h"

#include <QCoreApplication>

namespace freshet::ui {

// It lives as long as `desk`, which is the parent of its dialogs.
class ImportEntry : public QObject {
    Q_DECLARE_TR_FUNCTIONS(ImportEntry)

public:
    ImportEntry(Workbench& bench, QWidget& desk, QWidget& window);

    [[nodiscard]] QAction* action() const { return m_action; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void enqueue(const QStringList& files);
    void showNext();
    void revealImported();

    Workbench& m_bench;
    QWidget& m_desk;
    QAction* m_action;
    QStringList m_waiting; // The first is in the dialog.
    QString m_imported;    // The SQL name of a table to show once a poll has found it.
};

} // namespace freshet::ui
