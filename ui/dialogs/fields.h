// The fields that several dialogs have. Each gives its value as SQL.
#pragma once

#include "engine/monitor/snapshot.h"

#include <QWidget>

class QComboBox;
class QSpinBox;

namespace freshet::ui {

// A number and its unit.
class DurationField : public QWidget {
    Q_OBJECT

public:
    DurationField(const char* name, Duration initial);

    // One more among the units, which takes no number.
    void addChoice(const QString& text, const QString& sql, bool chosen);

    [[nodiscard]] std::optional<Duration> duration() const; // Nothing for an added choice.
    [[nodiscard]] QString asLag() const;                    // '5 minutes'
    [[nodiscard]] QString asWait() const;                   // 5, 'MINUTES'

signals:
    void changed();

private:
    QSpinBox* m_count;
    QComboBox* m_unit;
};

// The schemas that can take a new object, or the warehouses. An item's data is its name in SQL.
[[nodiscard]] QComboBox* objectField(const char* name, const monitor::Snapshot& snapshot,
                                     monitor::Kind kind, const QString& chosen);
// An item's data is the value of REFRESH_MODE.
[[nodiscard]] QComboBox* modeField(const QString& chosen);

} // namespace freshet::ui
