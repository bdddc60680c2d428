// Finds and replaces text in an editor, without regard to case.
#pragma once

#include <QCoreApplication>
#include <QWidget>

class QLineEdit;
class QPlainTextEdit;

namespace freshet::ui {

class Label;

class FindBar : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(FindBar)

public:
    explicit FindBar(QPlainTextEdit* editor);

    void start();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void find(bool backward, bool again);
    void replace();
    void replaceAll();
    void finish();

    QPlainTextEdit* m_editor;
    QLineEdit* m_wanted;
    QLineEdit* m_replacement;
    Label* m_count;
};

} // namespace freshet::ui
