#include "ui/dialogs/settings.h"

#include "engine/monitor/records.h"
#include "ui/dialogs/statement_dialog.h"
#include "ui/widgets/parts.h"
#include "ui/window/preferences.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCompleter>
#include <QDoubleSpinBox>
#include <QSystemTrayIcon>
#include <QTimeZone>

namespace freshet::ui {
namespace {

class Settings : public StatementDialog {
    Q_DECLARE_TR_FUNCTIONS(Settings)

public:
    Settings(Workbench& bench, QWidget* parent)
        : StatementDialog(bench, parent, tr("Settings"), tr("Save"), 660),
          m_theme(choiceField("theme")), m_language(choiceField("language")),
          m_zone(choiceField("timeZone")),
          m_notify(new QCheckBox(tr("Notify me when a table fails"))),
          m_tray(new QCheckBox(tr("Keep refreshing from the tray when the window is closed")))
    {
        const QString system = tr("As the system");
        m_theme->addItems({system, tr("Light"), tr("Dark")}); // In the order of Theme.
        m_theme->setCurrentIndex(static_cast<int>(preferences::theme()));
        m_language->addItem(system, QString());
        for (const QString& language : preferences::languages())
            m_language->addItem(preferences::ownName(language), language);
        m_language->setCurrentIndex(m_language->findData(preferences::language()));
        listZones(system);
        m_notify->setObjectName("notify");
        m_notify->setChecked(preferences::notifies());
        m_tray->setObjectName("tray");
        m_tray->setChecked(preferences::staysInTray());

        addFields(
            {{tr("Theme"), m_theme}, {tr("Language"), m_language}, {tr("Time zone"), m_zone}});
        addWidget(m_notify);
        addWidget(m_tray);
        if (!QSystemTrayIcon::isSystemTrayAvailable())
            addNote(tr("This desktop shows no tray now, so closing the window quits."));
        if (bench.session().isWritable())
            addPrices();
        else
            setPreviewLines(0);
        connect(m_zone, &QComboBox::editTextChanged, this, &Settings::write);
        write();
    }

    void store() const
    {
        preferences::setTheme(static_cast<Theme>(m_theme->currentIndex()));
        preferences::setLanguage(m_language->currentData().toString());
        preferences::setTimeZone(m_zone->itemData(zoneIndex()).toString());
        preferences::setNotifies(m_notify->isChecked());
        preferences::setStaysInTray(m_tray->isChecked());
    }

private:
    struct Price {
        const char* setting;
        QDoubleSpinBox* field;
        double stored = 0;
    };

    [[nodiscard]] int zoneIndex() const
    {
        return m_zone->findText(m_zone->currentText().trimmed(), Qt::MatchFixedString);
    }

    void listZones(const QString& system)
    {
        m_zone->addItem(system, QString());
        m_zone->addItem("UTC", "UTC");
        for (const QByteArray& id : QTimeZone::availableTimeZoneIds()) {
            if (id.contains('/'))
                m_zone->addItem(QString::fromUtf8(id).replace('_', ' '), QString::fromUtf8(id));
        }
        m_zone->setEditable(true);
        m_zone->setInsertPolicy(QComboBox::NoInsert);
        m_zone->completer()->setCompletionMode(QCompleter::PopupCompletion);
        m_zone->completer()->setFilterMode(Qt::MatchContains);
        m_zone->setCurrentIndex(std::max(0, m_zone->findData(preferences::timeZone())));
    }

    QWidget* priceField(const char* setting)
    {
        auto* field = new QDoubleSpinBox;
        field->setObjectName(setting);
        field->setRange(0, 1'000'000);
        field->setSingleStep(0.1);
        field->setEnabled(false); // Until its value has been read.
        connect(field, &QDoubleSpinBox::valueChanged, this, &Settings::write);
        m_prices.push_back({setting, field});
        return field;
    }

    void addPrices()
    {
        auto* title =
            new Label(tr("Prices in this workspace"), TextSize::Body, Tone::Text, Weight::Semibold);
        addWidget(holder(row({title}, 0, {0, space::s, 0, 0})));
        addFields({{tr("A credit"), priceField("CREDIT_PRICE")},
                   {tr("A terabyte for a month"), priceField("STORAGE_PRICE_PER_TB_MONTH")},
                   {tr("Cloud services, credits an hour"),
                    priceField("CLOUD_SERVICES_CREDITS_PER_HOUR")}});
        addNote(tr("Costs are estimates, in the currency of these prices. A change also reprices "
                   "the past."));

        const Work work = [this](client::Connection& connection) -> Finish {
            const char* sql = "SELECT * FROM TABLE(INFORMATION_SCHEMA.FRESHET_SETTINGS())";
            return [this, settings = monitor::query(connection, sql)] { showPrices(settings); };
        };
        m_reading = bench().session().read(work, [this](const Problem& problem) {
            showError(tr("The prices could not be read."), problem.text());
        });
    }

    void showPrices(const ResultSet& settings)
    {
        for (const Row& row : settings.rows) {
            const monitor::Record record(settings, row);
            for (Price& price : m_prices) {
                if (record.text("NAME") != price.setting)
                    continue;
                price.field->setValue(record.real("VALUE").value_or(0));
                price.field->setEnabled(true);
                price.stored = price.field->value();
            }
        }
        write();
    }

    void write()
    {
        QStringList statements;
        for (const Price& price : m_prices) {
            if (price.field->value() != price.stored)
                statements << QString("CALL SYSTEM$FRESHET_SET('%1', %2)")
                                  .arg(price.setting)
                                  .arg(price.field->value(), 0, 'f', 2);
        }
        setStatements(statements, zoneIndex() >= 0);
    }

    QComboBox* m_theme;
    QComboBox* m_language;
    QComboBox* m_zone;
    QCheckBox* m_notify;
    QCheckBox* m_tray;
    std::vector<Price> m_prices;
    Job m_reading;
};

} // namespace

void showSettings(Workbench& bench, QWidget* parent, const std::function<void()>& applied)
{
    auto* dialog = new Settings(bench, parent);
    QObject::connect(dialog, &QDialog::accepted, dialog, [dialog, applied] {
        dialog->store();
        applied();
    });
    dialog->open();
}

} // namespace freshet::ui
