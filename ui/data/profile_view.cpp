#include "ui/data/profile_view.h"

#include <QEvent>
#include <QTextBrowser>

namespace freshet::ui {
namespace {

// All text passes through here, so none of it is read as markup.
QString span(const QString& text, Tone tone, bool strong = false)
{
    return QString("<span style='white-space:pre-wrap; color:%1; font-weight:%2'>%3</span>")
        .arg(color(tone).name(), strong ? "600" : "400", text.toHtmlEscaped());
}

QString line(const QString& text, Tone tone)
{
    return text.isEmpty()
               ? text
               : "<div style='margin-top:2px'>" + span(capitalized(text), tone) + "</div>";
}

QString bar(int percent)
{
    const auto part = [](int width, const QColor& fill) {
        return width <= 0
                   ? QString()
                   : QString("<td width='%1%' bgcolor='%2' style='font-size:3px'>&nbsp;</td>")
                         .arg(QString::number(width), fill.name());
    };
    return "<table width='100%' cellspacing='0' style='margin-top:3px; margin-bottom:3px'><tr>" +
           part(percent, color(Tone::Accent)) + part(100 - percent, color(Tone::Divider)) +
           "</tr></table>";
}

} // namespace

ProfileView::ProfileView(Session& session)
    : m_time(new Label({}, TextSize::Body, Tone::Muted)), m_loader(new Loader(session)),
      m_text(new QTextBrowser)
{
    m_text->setObjectName("profile");
    m_text->setAccessibleName(tr("Profile"));
    m_text->setFrameShape(QFrame::NoFrame);
    m_text->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_text->setMinimumSize(scaled(170), scaled(40));
    m_text->document()->setDocumentMargin(0);
    setLayout(column({new Card(
        column({row({sectionTitle(tr("Profile")), {}, m_time}), m_loader, m_text}, space::xs),
        space::m)}));
    render();
}

void ProfileView::showRun(const monitor::Run* run)
{
    if (run ? m_run && m_run->id == run->id && m_run->state == run->state : !m_run)
        return;
    m_run = run ? std::optional(*run) : std::nullopt;
    m_stages.clear();
    render();
    if (!run)
        return;
    m_loader->load([this, id = run->id](client::Connection& connection) -> Finish {
        return [this, id, stages = monitor::readProfile(connection, id)] {
            if (m_run && m_run->id == id)
                m_stages = stages;
            render();
        };
    });
}

void ProfileView::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        render();
}

QString ProfileView::runHtml() const
{
    const Look look = Wording::look(m_run->state);
    QString facts = " · " + Wording::word(m_run->trigger);
    if (m_run->action)
        facts += " · " + Wording::word(m_run->action);
    QString html = "<div>" + span(look.word, look.tone, true) + span(facts, Tone::Muted) +
                   "</div>" + line(qs(m_run->error), Tone::Text) +
                   line(qs(m_run->reason), Tone::Muted);
    if (m_run->succeeded() && m_run->action == monitor::Action::NoData)
        html += line(tr("No source had changed, so no query ran."), Tone::Muted);
    return html;
}

QString ProfileView::stageHtml(const monitor::Stage& stage, Duration total)
{
    const QString title = tr("Stage %1").arg(stage.number);
    const QString written = Wording::change(stage.rowsInserted, stage.rowsDeleted);
    const QString rows = stage.rowsIn
                             ? tr("Read %1, wrote %2").arg(Wording::rows(*stage.rowsIn), written)
                             : tr("Wrote %1").arg(written);
    return "<table width='100%' cellspacing='0' style='margin-top:12px'><tr><td>" +
           span(title, Tone::Text, true) + span(" · " + Wording::word(stage.kind), Tone::Muted) +
           "</td><td align='right'>" + span(Wording::took(stage.took), Tone::Text) +
           "</td></tr></table>" + bar(static_cast<int>(stage.took * 100 / total)) +
           line(qs(stage.description), Tone::Text) + line(qs(stage.method), Tone::Muted) +
           line(qs(stage.reason), Tone::Muted) + line(rows, Tone::Muted);
}

void ProfileView::render()
{
    if (!m_run) {
        m_time->clear();
        return m_text->setHtml(line(tr("Select a refresh to see what it did."), Tone::Muted));
    }
    m_time->setText(Wording::time(m_run->dataTimestamp, m_run->dataTimestamp));
    m_time->setToolTip(Wording::exactTime(m_run->dataTimestamp));
    Duration total(1);
    for (const monitor::Stage& stage : m_stages)
        total += stage.took;
    QString html = runHtml();
    for (const monitor::Stage& stage : m_stages)
        html += stageHtml(stage, std::max(total, m_run->took.value_or(total)));
    m_text->setHtml(html);
}

} // namespace freshet::ui
