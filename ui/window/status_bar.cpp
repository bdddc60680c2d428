#include "ui/window/status_bar.h"

#include <QPainter>
#include <QTimer>

#include <algorithm>

namespace freshet::ui {

class StatusBar::Mark : public QWidget {
public:
    Mark() { setFont(textFont(TextSize::Caption)); }

    void setLook(const Look& look)
    {
        if (look.word == m_look.word)
            return;
        m_look = look;
        setAccessibleName(look.word);
        setFixedWidth(lookWidth(fontMetrics(), look) + space::l);
        update();
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        paintLook(painter, rect().adjusted(space::s, 0, 0, 0), m_look);
    }

private:
    Look m_look{"dash", {}, Tone::Muted};
};

StatusBar::StatusBar(Session& session, QWidget* serverControl, QWidget* clockControl)
    : m_session(session), m_scheduler(new Mark), m_failures(new Mark),
      m_statement(new Label({}, TextSize::Caption, Tone::Muted)),
      m_busy(new BusyBar([&session] { session.cancelScripts(); })),
      m_updated(new Label({}, TextSize::Caption, Tone::Muted))
{
    constexpr std::chrono::seconds statementLifetime(8);

    setSizeGripEnabled(false);
    m_updated->setObjectName("clock");
    QWidget* content = holder(row(
        {m_scheduler, m_failures, {m_statement, 1}, m_busy, serverControl, m_updated, clockControl},
        space::s, {0, 0, space::m, 0}));
    content->setFixedHeight(scaled(24));
    addPermanentWidget(content, 1);

    auto* fade = new QTimer(this);
    connect(fade, &QTimer::timeout, m_statement, &QLabel::clear);
    const auto mention = [=, this](const QString& text, Tone tone) {
        m_statement->setText(text.simplified());
        m_statement->setTone(tone);
        fade->start(statementLifetime);
    };
    connect(&session, &Session::statementRan, this, [mention](const QString& statement) {
        mention(tr("Ran %1").arg(statement), Tone::Muted);
    });
    connect(&session, &Session::scriptFailed, this, [mention](const Script& remainder) {
        mention(tr("This statement failed: %1").arg(qs(remainder.front())), Tone::Fail);
    });
    connect(&session, &Session::runningChanged, this,
            [this] { m_busy->setBusy(m_session.isRunningScripts()); });
    connect(&session, &Session::polled, this, &StatusBar::present);
    present();
}

void StatusBar::present()
{
    const bool open = m_session.state() == Session::State::Open;
    const monitor::Pulse& pulse = m_session.pulse();
    const auto failed =
        std::ranges::count_if(m_session.snapshot()->objects(), &monitor::Object::failing);
    const bool live = !m_session.source().readOnly;
    m_scheduler->setVisible(open && live && !m_session.problem()); // Otherwise it is not known.
    m_failures->setVisible(failed > 0);
    if (!open)
        return;
    if (!pulse.schedulerRunning && !pulse.simulated)
        m_scheduler->setLook({"pause", tr("Scheduler stopped"), Tone::Warn});
    else if (pulse.simulated)
        m_scheduler->setLook({"clock", tr("Simulated clock"), Tone::Muted});
    else
        m_scheduler->setLook({"pulse", tr("Scheduler running"), Tone::Muted});
    m_failures->setLook({"cross", tr("%n failed", nullptr, static_cast<int>(failed)), Tone::Fail});
    m_updated->setText(pulse.simulated || !live
                           ? Wording::exactTime(pulse.now)
                           : tr("Updated %1").arg(Wording::time(pulse.now, pulse.now)));
}

} // namespace freshet::ui
