// Shows how a file would be read, by EXPLAIN IMPORT, and runs the same statement to import it.
#pragma once

#include "engine/monitor/import_preview.h"
#include "ui/dialogs/statement_dialog.h"

#include <set>

class QLineEdit;
class QTimer;

namespace freshet::ui {

class CellsModel;
class Grid;
class Label;
class Placeholder;
class ReadingFields;

class ImportDialog : public StatementDialog {
    Q_DECLARE_TR_FUNCTIONS(ImportDialog)

public:
    ImportDialog(Workbench& bench, QWidget* parent, QString file);
    ~ImportDialog() override;

    // Where the rows go, as writtenPath() spells it.
    [[nodiscard]] QString table() const;

private:
    [[nodiscard]] QWidget* makePreview();
    [[nodiscard]] bool tableExists() const;
    [[nodiscard]] QString readingOptions() const; // To end a statement with.
    void follow();
    void explain();
    void showPreview(const monitor::ImportPreview& preview);
    void showRows(const monitor::ImportPreview& preview);
    void toggleText(int column);

    Session& m_session;
    const QString m_file;
    QComboBox* m_schema;
    QLineEdit* m_name;
    QComboBox* m_mode;
    ReadingFields* m_reading;
    CellsModel* m_model;
    Grid* m_grid;
    Placeholder* m_placeholder;
    Label* m_summary;
    Banner* m_notes;
    QTimer* m_delay;

    std::vector<std::string> m_columnNames;
    std::set<std::string> m_textColumns;
    QString m_explained;    // What the preview is of, or will be.
    bool m_settled = false; // That preview has arrived, and has no question.
    Session::Seat m_seat;
    Job m_job;
};

} // namespace freshet::ui
