// The frame of every dialog: a title, labelled fields, an inline error and the buttons.
#pragma once

#include <QCoreApplication>
#include <QDialog>

class QBoxLayout;
class QComboBox;
class QLabel;
class QPushButton;

namespace freshet::ui {

class Banner;

// Deletes itself once closed. Show it with open().
class FormDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(FormDialog)

public:
    struct Field {
        QString label;
        QWidget* widget;
        int stretch = 1;
    };

    FormDialog(QWidget* parent, const QString& title, const QString& verb, int width = 460);

    QLabel* addText(const QString& text);
    QLabel* addNote(const QString& text);                                 // Small print.
    void addFields(std::initializer_list<Field> fields, int stretch = 0); // Side by side.
    void addWidget(QWidget* widget, int stretch = 0);
    // Colours the button that goes ahead as a danger, and keeps Enter from pressing it.
    void setDestructive();
    void setAcceptable(bool acceptable);
    void setVerb(const QString& verb);
    void setDismissal(const QString& text); // In place of Cancel.

protected:
    void showEvent(QShowEvent* event) override;

    void showError(const QString& summary, const QString& detail);
    void grow(); // To make room for what has appeared.
    [[nodiscard]] Banner& banner() const { return *m_banner; }
    [[nodiscard]] QWidget& fields() const { return *m_fields; }
    [[nodiscard]] QBoxLayout& footer() const { return *m_footer; } // Left of the buttons.
    void addBelowFields(QWidget* widget);

private:
    QWidget* m_fields;
    Banner* m_banner;
    QBoxLayout* m_footer;
    QPushButton* m_accept;
    QPushButton* m_cancel;
};

// A combo box that a long item does not widen.
[[nodiscard]] QComboBox* choiceField(const char* name);
// Puts a text view, which has no frame of its own, in a rounded one.
[[nodiscard]] QWidget* framed(QWidget* view, int padding);

} // namespace freshet::ui
