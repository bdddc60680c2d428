#include "ui/data/moment_bar.h"

#include "ui/widgets/time_zone.h"

#include <QDateTimeEdit>
#include <QSlider>

#include <algorithm>

namespace freshet::ui {

using namespace std::chrono_literals;

MomentBar::MomentBar()
    : m_switch(new Switch(tr("Moment"), {tr("Now"), tr("As of")}, 0)), m_field(new QDateTimeEdit),
      m_slider(new QSlider(Qt::Horizontal)), m_age(new Label({}, TextSize::Body, Tone::Muted))
{
    m_switch->setObjectName("asOf");
    m_field->setObjectName("moment");
    m_field->setAccessibleName(tr("Moment"));
    m_field->setTimeSpec(Qt::UTC); // It holds what a clock shows in the window's time zone.
    m_field->setDisplayFormat("yyyy-MM-dd HH:mm:ss");
    m_field->setKeyboardTracking(false);
    m_slider->setObjectName("momentSlider");
    m_slider->setAccessibleName(tr("Moment"));
    m_age->setFixedWidth(scaled(130));
    m_age->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    QBoxLayout* layout =
        row({m_switch, m_field, {m_slider, 1}, m_age}, space::s, {space::s, space::s, space::m, 0});
    layout->addStretch(0);
    setLayout(layout);

    connect(m_switch, &Switch::chosen, this, [this](int index) {
        choose(index == 0 ? std::nullopt : std::optional(m_moment.value_or(m_now - 5min)));
    });
    connect(m_field, &QDateTimeEdit::dateTimeChanged, this, [this](const QDateTime& shown) {
        const QDateTime time(shown.date(), shown.time(), displayTimeZone());
        choose(Instant(std::chrono::milliseconds(time.toMSecsSinceEpoch())));
    });
    // The slider counts seconds up to the present, which is 0.
    connect(m_slider, &QSlider::valueChanged, this,
            [this](int seconds) { choose(m_now + std::chrono::seconds(seconds)); });
    present();
}

void MomentBar::follow(const monitor::Object& table, Instant now)
{
    setVisible(table.hasPast());
    if (!table.hasPast())
        return;
    // The margin keeps the earliest moment within reach for as long as it takes to look at it.
    m_earliest = std::chrono::ceil<std::chrono::seconds>(
        std::max(table.createdOn.value_or(Instant()) + 1ms,
                 now - std::chrono::days(*table.retentionDays) + 1min));
    m_now = now;
    present();
}

void MomentBar::reset()
{
    m_moment.reset();
    present();
}

void MomentBar::choose(std::optional<Instant> moment)
{
    if (moment) {
        const Instant whole = std::chrono::floor<std::chrono::seconds>(*moment);
        moment = std::min(std::max(whole, m_earliest), m_now);
    }
    m_moment = moment;
    if (moment) {
        const QSignalBlocker blocker(m_field);
        const QDateTime local = localTime(*moment);
        m_field->setDateTime(QDateTime(local.date(), local.time(), Qt::UTC));
    }
    present();
    emit chosen();
}

void MomentBar::present()
{
    m_switch->setChoice(m_moment ? 1 : 0);
    for (QWidget* part : std::initializer_list<QWidget*>{m_field, m_slider, m_age})
        part->setVisible(m_moment.has_value());
    if (!m_moment)
        return;
    const auto seconds = [this](Instant time) { return static_cast<int>((time - m_now) / 1s); };
    m_age->setText(tr("%1 ago").arg(Wording::lag(m_now - *m_moment)));
    if (m_slider->isSliderDown())
        return;
    const QSignalBlocker blocker(m_slider);
    m_slider->setRange(std::min(seconds(m_earliest), 0), 0);
    m_slider->setSingleStep(std::max(1, -m_slider->minimum() / 100));
    m_slider->setPageStep(10 * m_slider->singleStep());
    m_slider->setValue(seconds(*m_moment));
}

} // namespace freshet::ui
