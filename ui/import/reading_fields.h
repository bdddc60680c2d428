// The options that say how a file is read. Each shows what was worked out until the user sets it.
#pragma once

#include "engine/monitor/import_preview.h"

#include <QWidget>

class QComboBox;
class QSpinBox;

namespace freshet::ui {

class Label;

class ReadingFields : public QWidget {
    Q_OBJECT

public:
    ReadingFields();

    void showFindings(const monitor::ImportPreview& preview);
    // Those that the user has set, as SQL: "DATE_ORDER = 'DMY'".
    [[nodiscard]] QStringList options() const;

signals:
    void edited();

private:
    struct Field {
        const char* option;
        Label* caption;
        QWidget* box;
        QComboBox* choice = nullptr; // One of these two.
        QSpinBox* count = nullptr;
    };
    using Choices = std::initializer_list<std::pair<QString, const char*>>;

    QWidget* add(const char* option, const QString& caption, QWidget* input);
    QWidget* addChoice(const char* option, const QString& caption, Choices choices);
    QWidget* addCount(const char* option, const QString& caption, int most);

    std::vector<Field> m_fields;
};

} // namespace freshet::ui
