// SQL text, highlighted and read-only.
#pragma once

#include <QPlainTextEdit>

namespace freshet::ui {

class SqlHighlighter;

class SqlView : public QPlainTextEdit {
public:
    SqlView();

    // The same text again leaves the selection and the scroll position alone.
    void setSql(const QString& sql);

protected:
    void changeEvent(QEvent* event) override;

private:
    SqlHighlighter* m_highlighter;
    QString m_sql;
};

} // namespace freshet::ui
