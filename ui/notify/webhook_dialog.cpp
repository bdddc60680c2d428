#include "ui/notify/webhook_dialog.h"

#include "ui/dialogs/statement_dialog.h"
#include "ui/notify/messages_tab.h"
#include "ui/widgets/live_loader.h"
#include "ui/widgets/sql_words.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QRegularExpression>
#include <QUrl>

namespace freshet::ui {
namespace {

using monitor::Message;

// The integration, and the database that holds its secret.
constexpr const char* webhookName = "FRESHET_NOTIFY";

class WebhookDialog : public StatementDialog {
    Q_DECLARE_TR_FUNCTIONS(WebhookDialog)

public:
    WebhookDialog(Workbench& bench, QWidget* parent)
        : StatementDialog(bench, parent, tr("Tell Slack or Teams"), tr("Save"), 700),
          m_loader(new LiveLoader(bench.session())), m_address(new QLineEdit),
          m_onFailure(new QCheckBox(tr("When a refresh fails"))),
          m_onLag(new QCheckBox(tr("When a table is behind its target lag"))),
          m_sending(new QCheckBox(tr("Let this workspace send messages"))),
          m_test(new Button(tr("Save and send a test"), Button::Kind::Plain, "bell")),
          m_outcome(new Banner)
    {
        m_address->setObjectName("webhook");
        m_address->setEchoMode(QLineEdit::Password);
        m_onFailure->setObjectName("onFailure");
        m_onLag->setObjectName("onLag");
        m_sending->setObjectName("sending");
        m_test->setObjectName("sendTest");
        m_outcome->setObjectName("testOutcome");

        addText(tr("One message goes out for each incident, and one when it is over."));
        addWidget(m_loader);
        addFields({{tr("Address of the channel's incoming webhook or workflow"), m_address}});
        m_addressNote = addNote({});
        m_addressNote->setObjectName("addressNote");
        addWidget(holder(row({m_onFailure, m_onLag, {}}, space::xl)));
        addWidget(holder(row({m_sending, {}, m_test})));
        addNote(tr("This switch also holds for the alerts and integrations of your own scripts. "
                   "While it is off, messages are only recorded."));
        addWidget(m_outcome);
        setPreviewLines(4);

        connect(m_address, &QLineEdit::textChanged, this, &WebhookDialog::write);
        for (const QCheckBox* box : {m_onFailure, m_onLag, m_sending})
            connect(box, &QCheckBox::toggled, this, &WebhookDialog::write);
        connect(m_test, &QAbstractButton::clicked, this, &WebhookDialog::sendTest);
        connect(&bench, &Workbench::changed, this, &WebhookDialog::followTest);
        write();
        read(false);
    }

private:
    struct Stored {
        std::optional<monitor::Webhook> webhook;
        bool sending = false;
    };

    void read(bool tested)
    {
        m_loader->load([this, tested](client::Connection& connection) {
            return [this, tested,
                    stored = Stored{monitor::readWebhook(connection, webhookName),
                                    monitor::readSending(connection)}] {
                m_stored = stored;
                const auto& webhook = stored.webhook;
                m_onFailure->setChecked(!webhook || (webhook->enabled && webhook->onFailure));
                m_onLag->setChecked(!webhook || (webhook->enabled && webhook->onLag));
                m_sending->setChecked(stored.sending);
                m_address->setPlaceholderText(
                    webhook ? tr("The one that is stored, at %1").arg(QUrl(qs(webhook->url)).host())
                            : "https://hooks.slack.com/services/…");
                if (tested)
                    m_address->clear();
                m_testing = tested && webhook;
                write();
                followTest();
            };
        });
    }

    // Whoever has the address can post, so all but its host goes into a secret.
    [[nodiscard]] QStringList creation(const QString& origin, const QString& secret) const
    {
        const QString path = QString(webhookName) + ".PUBLIC.WEBHOOK_PATH";
        return {QString("CREATE DATABASE IF NOT EXISTS ") + webhookName,
                "CREATE OR REPLACE SECRET " + path +
                    " TYPE = GENERIC_STRING\n    SECRET_STRING = " + secret,
                QString("CREATE OR REPLACE NOTIFICATION INTEGRATION ") + webhookName +
                    " TYPE = WEBHOOK\n    WEBHOOK_URL = " +
                    writtenText(origin + "/SNOWFLAKE_WEBHOOK_SECRET") +
                    "\n    WEBHOOK_SECRET = " + path +
                    "\n    WEBHOOK_BODY_TEMPLATE = '{\"text\": \"SNOWFLAKE_WEBHOOK_MESSAGE\"}'"
                    "\n    WEBHOOK_HEADERS = ('Content-Type' = 'application/json')" +
                    occasions()};
    }

    [[nodiscard]] QString occasions() const
    {
        const auto state = [](const QCheckBox* box) { return box->isChecked() ? "TRUE" : "FALSE"; };
        return QString("\n    ENABLED = TRUE NOTIFY_ON_REFRESH_FAILURE = %1 NOTIFY_ON_LAG = %2")
            .arg(state(m_onFailure), state(m_onLag));
    }

    void write()
    {
        static const QRegularExpression form(R"(^(https?://[^/\s@?#]+)/(\S+)$)");
        const QString typed = m_address->text().trimmed();
        const auto address = form.match(typed);
        const bool malformed = !typed.isEmpty() && !address.hasMatch();
        m_addressNote->setText(
            malformed ? tr("Paste the whole address, from https:// to its end.")
                      : tr("It is kept as a secret, out of query history and worksheets."));
        const QString secret = address.hasMatch() ? writtenText(address.captured(2)) : QString();
        setSecret(secret);

        m_changes.clear();
        const std::optional<monitor::Webhook> webhook = m_stored ? m_stored->webhook : std::nullopt;
        if (address.hasMatch()) {
            m_changes = creation(address.captured(1), secret);
        } else if (webhook &&
                   ((webhook->enabled && webhook->onFailure) != m_onFailure->isChecked() ||
                    (webhook->enabled && webhook->onLag) != m_onLag->isChecked())) {
            m_changes << QString("ALTER NOTIFICATION INTEGRATION ") + webhookName + " SET" +
                             occasions();
        }
        if (m_stored && m_stored->sending != m_sending->isChecked()) {
            m_changes << QString("CALL SYSTEM$FRESHET_SET('SEND_NOTIFICATIONS', %1)")
                             .arg(m_sending->isChecked() ? 1 : 0);
        }
        const bool complete = m_stored && !malformed;
        const bool addressed = webhook || address.hasMatch();
        setStatements(m_changes, complete);
        for (QWidget* box : {m_onFailure, m_onLag})
            box->setEnabled(addressed);
        m_test->setEnabled(complete && addressed);
    }

    void sendTest()
    {
        const QString test = QString("CALL SYSTEM$SEND_SNOWFLAKE_NOTIFICATION(\n"
                                     "    SNOWFLAKE.NOTIFICATION.TEXT_PLAIN(%1),\n"
                                     "    SNOWFLAKE.NOTIFICATION.INTEGRATION('%2'))")
                                 .arg(writtenText(tr("This is a test from Freshet.")), webhookName);
        m_testing = false;
        m_outcome->hide();
        QStringList statements = m_changes + QStringList{test};
        if (bench().session().pulse().simulated) // Its work is done only while something waits.
            statements << "CALL SYSTEM$WAIT(0)";
        runThen(statements, [this] { read(true); });
    }

    void followTest()
    {
        if (!m_testing)
            return;
        const Work work = [this, id = m_stored->webhook->id](client::Connection& connection) {
            return [this, latest = monitor::readMessages(connection, id, 1)] {
                if (m_testing && !latest.empty())
                    showOutcome(latest.front());
            };
        };
        m_loader->follow(work, ++m_polls);
    }

    void showOutcome(const Message& message)
    {
        using Delivery = Message::Delivery;
        const Look look = MessagesTab::look(message.delivery);
        m_testing = message.delivery == Delivery::Queued || message.delivery == Delivery::Retrying;
        m_outcome->tell(look, look.word,
                        message.delivery == Delivery::OnlyRecorded
                            ? tr("Sending is off in this workspace, so messages are only recorded.")
                            : qs(message.error));
        grow();
    }

    LiveLoader* m_loader;
    QLineEdit* m_address;
    QCheckBox* m_onFailure;
    QCheckBox* m_onLag;
    QCheckBox* m_sending;
    Button* m_test;
    Banner* m_outcome;
    QLabel* m_addressNote = nullptr;
    std::optional<Stored> m_stored; // Nothing until it has been read.
    QStringList m_changes;
    bool m_testing = false;
    LiveLoader::Version m_polls = 0;
};

} // namespace

void showWebhookDialog(Workbench& bench, QWidget* parent)
{
    (new WebhookDialog(bench, parent))->open();
}

} // namespace freshet::ui
