#include "ui/dialogs/fields.h"

#include "ui/dialogs/form_dialog.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/sql_words.h"

#include <QComboBox>
#include <QSpinBox>

#include <array>

namespace freshet::ui {
namespace {

using namespace std::chrono_literals;

struct Unit {
    const char* sql;
    Duration length;
};

constexpr std::array<Unit, 4> units{{{"second", 1s}, {"minute", 1min}, {"hour", 1h}, {"day", 24h}}};

} // namespace

DurationField::DurationField(const char* name, Duration initial)
    : m_count(new QSpinBox), m_unit(choiceField("unit"))
{
    m_count->setObjectName(name);
    m_count->setRange(1, 999'999);
    m_count->setFixedWidth(scaled(84));
    m_unit->setAccessibleName(tr("Unit"));
    for (const Unit& unit : units) {
        m_unit->addItem(QString(), unit.sql);
        if (initial % unit.length == Duration()) {
            m_unit->setCurrentIndex(m_unit->count() - 1);
            m_count->setValue(static_cast<int>(initial / unit.length));
        }
    }
    setLayout(row({m_count, {m_unit, 1}}, space::xs));
    setFocusProxy(m_count);

    const auto follow = [this] {
        const int n = m_count->value();
        const std::array words{tr("second(s)", nullptr, n), tr("minute(s)", nullptr, n),
                               tr("hour(s)", nullptr, n), tr("day(s)", nullptr, n)};
        for (int i = 0; i < std::ssize(words); ++i)
            m_unit->setItemText(i, words.at(i));
        m_count->setVisible(duration().has_value());
        emit changed();
    };
    connect(m_count, &QSpinBox::valueChanged, this, follow);
    connect(m_unit, &QComboBox::currentIndexChanged, this, follow);
    follow();
}

void DurationField::addChoice(const QString& text, const QString& sql, bool chosen)
{
    m_unit->addItem(text, sql);
    if (chosen)
        m_unit->setCurrentIndex(m_unit->count() - 1);
}

std::optional<Duration> DurationField::duration() const
{
    if (m_unit->currentIndex() >= std::ssize(units))
        return {};
    return m_count->value() * units.at(m_unit->currentIndex()).length;
}

QString DurationField::asLag() const
{
    const QString unit = m_unit->currentData().toString();
    const int count = m_count->value();
    return duration() ? QString("'%1 %2%3'").arg(count).arg(unit, count == 1 ? "" : "s") : unit;
}

QString DurationField::asWait() const
{
    return QString("%1, '%2S'")
        .arg(m_count->value())
        .arg(m_unit->currentData().toString().toUpper());
}

QComboBox* objectField(const char* name, const monitor::Snapshot& snapshot, monitor::Kind kind,
                       const QString& chosen)
{
    QStringList paths;
    for (const monitor::Object& object : snapshot.objects()) {
        if (object.kind == kind && !object.builtIn)
            paths << writtenPath(object);
    }
    if (!chosen.isEmpty() && !paths.contains(chosen) && kind == monitor::Kind::Warehouse)
        paths << chosen; // A table still names one that has been dropped.
    paths.sort();
    QComboBox* box = choiceField(name);
    for (const QString& path : std::as_const(paths))
        box->addItem(path, path);
    box->setCurrentIndex(std::max(0, box->findData(chosen)));
    return box;
}

QComboBox* modeField(const QString& chosen)
{
    QComboBox* box = choiceField("mode");
    box->addItem(DurationField::tr("Automatic"), "AUTO");
    box->addItem(Wording::word(monitor::Action::Incremental), "INCREMENTAL");
    box->addItem(Wording::word(monitor::Action::Full), "FULL");
    box->setCurrentIndex(box->findData(chosen));
    return box;
}

} // namespace freshet::ui
