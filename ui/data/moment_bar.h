// Chooses the moment at which a table is read: now, or any within its Time Travel.
#pragma once

#include "ui/widgets/parts.h"

class QDateTimeEdit;
class QSlider;

namespace freshet::ui {

class MomentBar : public QWidget {
    Q_OBJECT

public:
    MomentBar();

    // Call this at every poll. The bar is hidden for what has no past.
    void follow(const monitor::Object& table, Instant now);
    void reset(); // To the present.
    [[nodiscard]] std::optional<Instant> moment() const { return m_moment; }

signals:
    void chosen();

private:
    void choose(std::optional<Instant> moment);
    void present();

    Switch* m_switch;
    QDateTimeEdit* m_field;
    QSlider* m_slider;
    Label* m_age;
    std::optional<Instant> m_moment;
    Instant m_earliest;
    Instant m_now;
};

} // namespace freshet::ui
