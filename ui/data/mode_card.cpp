#include "ui/data/mode_card.h"

#include "ui/costs/advice_card.h"

namespace freshet::ui {
namespace {

using monitor::Verdict;

Look lookOf(Verdict::Mode mode)
{
    if (mode == Verdict::Mode::Incremental)
        return {"check", Wording::word(monitor::Action::Incremental), Tone::Ok};
    if (mode == Verdict::Mode::Full)
        return {"warning", Wording::word(monitor::Action::Full), Tone::Warn};
    return {"cross", ModeCard::tr("Refused"), Tone::Fail};
}

} // namespace

ModeCard::ModeCard(Workbench& bench)
    : ObjectTab(bench, [](const monitor::Object& object) { return object.freshness.has_value(); }),
      m_mode(new Pill), m_reason(paragraph(QPalette::PlaceholderText)), m_verdict(new Pill),
      m_verdictReason(paragraph(QPalette::PlaceholderText))
{
    m_verdict->setObjectName("verdict");
    m_verdictReason->setObjectName("verdictReason");
    const auto side = [](const QString& caption, Pill* pill, QLabel* reason) {
        auto* title = new Label(caption, TextSize::Body, Tone::Text, Weight::Semibold);
        title->setMinimumHeight(pill->sizeHint().height());
        return column({row({title, pill, {}}), reason, {}}, space::xs);
    };
    QLayout* sides = row({{side(tr("Refresh mode"), m_mode, m_reason), 1},
                          {side(tr("In Snowflake"), m_verdict, m_verdictReason), 1}},
                         space::xl);
    setLayout(column({new Card(column({sides, loader()}, space::s))}));
}

void ModeCard::present()
{
    ObjectTab::present();
    if (!bench().current() || !bench().current()->freshness)
        return;
    const monitor::Freshness& table = *bench().current()->freshness;
    m_mode->setLook(lookOf(table.incremental ? Verdict::Mode::Incremental : Verdict::Mode::Full));
    m_reason->setText(!table.modeReason.empty() ? capitalized(qs(table.modeReason))
                      : table.incremental
                          ? tr("Each refresh works only on what has changed in the sources.")
                          : tr("Each refresh recomputes the whole query, as its definition asks."));
}

void ModeCard::startOver()
{
    m_verdict->hide();
    m_verdictReason->clear();
}

LiveLoader::Version ModeCard::version(const monitor::Object&) const
{
    return definitionsVersion(bench().snapshot());
}

Work ModeCard::work(const monitor::Object& table)
{
    return [this, table](client::Connection& connection) -> Finish {
        return [this, verdict = monitor::readVerdict(connection, table)] {
            QString reason = capitalized(qs(verdict.reason));
            if (verdict.line)
                reason += " " + tr("See line %1 of the definition.").arg(*verdict.line);
            m_verdict->setLook(lookOf(verdict.mode));
            m_verdict->show();
            m_verdictReason->setText(
                reason.isEmpty() ? tr("Snowflake would refresh it in this mode.") : reason);
        };
    };
}

} // namespace freshet::ui
