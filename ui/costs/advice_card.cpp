#include "ui/costs/advice_card.h"

#include "engine/sql/splitter.h"
#include "ui/dialogs/statement_dialog.h"
#include "ui/widgets/marks.h"

#include <QScrollArea>

#include <map>

namespace freshet::ui {
namespace {

using monitor::Advice;

constexpr std::size_t mostShown = 20;
// Some advice comes from history, which drifts slowly.
constexpr std::chrono::minutes adviceLifetime(5);

Look lookOf(Advice::Severity severity)
{
    if (severity == Advice::Severity::Error)
        return {"cross", AdviceCard::tr("Error"), Tone::Fail};
    return {"warning", AdviceCard::tr("Warning"), Tone::Warn};
}

QStringList statementsOf(const std::string& script)
{
    sql::Splitter splitter;
    QStringList statements;
    for (const sql::ScriptStatement& statement : splitter.feed(script))
        statements << qs(statement.text);
    for (const sql::ScriptStatement& statement : splitter.finish())
        statements << qs(statement.text);
    return statements;
}

QLabel* sentence(const QString& text, QPalette::ColorRole role)
{
    QLabel* label = paragraph(role);
    label->setText(text);
    return label;
}

} // namespace

LiveLoader::Version definitionsVersion(const monitor::Snapshot& snapshot)
{
    const std::hash<std::string> hash;
    LiveLoader::Version version = 0;
    for (const monitor::Object& object : snapshot.objects()) {
        version =
            qHashMulti(version, qint64{object.id}, hash(object.name), hash(object.definition));
        if (const auto& table = object.freshness) {
            version = qHashMulti(version, hash(table->targetLagText), hash(table->configuredMode),
                                 hash(table->warehouse), table->suspended);
        }
    }
    return version;
}

AdviceCard::AdviceCard(Workbench& bench, Scope scope)
    : Panel(bench), m_scope(scope), m_loader(new LiveLoader(bench.session())),
      m_count(new Label({}, TextSize::Body, Tone::Muted)), m_area(scrolling(new QWidget))
{
    m_area->setObjectName("advice");
    m_area->setAccessibleName(tr("Advice"));
    m_area->setFocusPolicy(Qt::TabFocus);
    m_area->setMinimumHeight(scaled(40));
    QLayout* heading =
        row({sectionTitle(tr("Advice")), {}, m_count}, space::s, {space::m, space::s, space::m, 0});
    setLayout(column({new Card(column({heading, m_loader, {m_area, 1}}, space::s), Card::flush)}));
}

void AdviceCard::lookAgain()
{
    ++m_looks;
    present();
}

void AdviceCard::present()
{
    std::optional<monitor::Object> table;
    if (m_scope == Scope::CurrentTable) {
        if (!bench().current() || !bench().current()->freshness)
            return;
        table = *bench().current();
    }
    const Work work = [this, table](client::Connection& connection) -> Finish {
        return [this, advice = monitor::readAdvice(connection, table)] { showAdvice(advice); };
    };
    const auto version = qHashMulti(definitionsVersion(bench().snapshot()), m_looks,
                                    qint64{bench().now().time_since_epoch() / adviceLifetime});
    if (!table || std::exchange(m_table, table->id) == table->id)
        return m_loader->follow(work, version);
    m_shown.reset();
    m_count->clear();
    m_area->setWidget(new QWidget);
    m_loader->restart(work, version);
}

void AdviceCard::showAdvice(const std::vector<Advice>& advice)
{
    if (std::exchange(m_shown, advice) == advice)
        return;
    m_count->setText(advice.empty() ? QString() : Wording::count(std::ssize(advice)));
    QBoxLayout* list = column({}, space::m, {space::m, 0, space::s, space::s});
    // What is said word for word of several tables is said once.
    std::vector<std::pair<const Advice*, QStringList>> entries;
    std::map<std::pair<std::string_view, std::string_view>, std::size_t> places;
    for (const Advice& one : advice) {
        const auto [place, added] = places.try_emplace({one.message, one.remedy}, entries.size());
        if (added)
            entries.push_back({&one, {}});
        const monitor::Object* object = bench().snapshot().find(one.object);
        entries[place->second].second << qs(object ? object->name : one.name);
    }
    for (std::size_t i = 0; i < std::min(entries.size(), mostShown); ++i)
        list->addWidget(entry(*entries[i].first, entries[i].second));
    if (advice.empty()) {
        list->addWidget(
            sentence(tr("The check found nothing to change."), QPalette::PlaceholderText));
    } else if (advice.size() > std::min(entries.size(), mostShown)) {
        auto* all = new Button(tr("List all in a worksheet"), Button::Kind::Quiet);
        connect(all, &QAbstractButton::clicked, this, [this] {
            emit bench().worksheetRequested(
                "SELECT * FROM TABLE(INFORMATION_SCHEMA.FRESHET_ADVICE());");
        });
        list->addWidget(all);
    }
    list->addStretch(1);
    m_area->setWidget(holder(list));
}

QWidget* AdviceCard::entry(const Advice& advice, const QStringList& names)
{
    constexpr int mostNamed = 30;
    const Look look = lookOf(advice.severity);
    const QString name =
        names.size() == 1
            ? names.first()
            : tr("%1 and %Ln more", nullptr, static_cast<int>(names.size()) - 1).arg(names.first());
    auto* title = new Label(m_scope == Scope::Workspace ? name : look.word, TextSize::Body,
                            Tone::Text, Weight::Semibold);
    title->setToolTip(plainTip(names.mid(0, mostNamed).join(", ")));
    QBoxLayout* heading = row({new Glyph(look.icon, look.tone), {title, 1}}, 6);
    if (!advice.remedy.empty()) {
        auto* fix = new Button(tr("Fix…"), Button::Kind::Quiet);
        fix->setObjectName("fix");
        heading->addWidget(fix);
        connect(fix, &QAbstractButton::clicked, this, [this, advice, name] {
            auto* dialog = new StatementDialog(bench(), this,
                                               tr("Follow the advice for %1").arg(name), tr("Run"));
            dialog->addText(capitalized(qs(advice.message)));
            dialog->setStatements(statementsOf(advice.remedy));
            connect(dialog, &QDialog::accepted, this, &AdviceCard::lookAgain);
            dialog->open();
        });
    }
    QLabel* message = sentence(capitalized(qs(advice.message)), QPalette::PlaceholderText);
    message->setContentsMargins(iconExtent() + 6, 0, 0, 0);
    QWidget* widget = holder(column({heading, message}, 0));
    widget->setAccessibleName(look.word);
    return widget;
}

} // namespace freshet::ui
