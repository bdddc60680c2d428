// A SQL editor: line numbers, indentation, and an error shown where it lies.
#pragma once

#include "ui/session/job.h"
#include "ui/worksheet/script.h"

#include <QPlainTextEdit>

namespace freshet::ui {

class SqlHighlighter;

class Editor : public QPlainTextEdit {
    Q_OBJECT

public:
    // Edits the highlighter's document, or without one a document of its own.
    explicit Editor(SqlHighlighter* highlighter = nullptr);

    [[nodiscard]] QString text() const { return exactText(*document()); }
    // Those in the selection, or else the one at the cursor, which a bar in the margin marks.
    [[nodiscard]] std::vector<Statement> chosenStatements() const;

    // Until the next edit. An empty range stands for the word there.
    void markError(TextRange range, const Problem& problem);
    void clearError();
    void goTo(int position);
    void toggleComment();

signals:
    void findRequested();

protected:
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    [[nodiscard]] bool canInsertFromMimeData(const QMimeData* source) const override;

private:
    void placeMargin();
    void paintMargin();
    void paintErrorNote();
    void decorate();
    void editLines(const std::function<void(QTextCursor& lineStart, const QString& line)>& edit);

    SqlHighlighter* m_highlighter;
    QWidget* m_margin;
    TextRange m_statement;
    QTextCursor m_errorSpan; // Null without an error.
    Problem m_error;
};

} // namespace freshet::ui
