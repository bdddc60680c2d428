#include "ui/window/server_control.h"

#include "ui/dialogs/form_dialog.h"
#include "ui/session/hosting.h"
#include "ui/session/workbench.h"
#include "ui/widgets/states.h"

#include <QApplication>
#include <QClipboard>
#include <QFile>
#include <QLineEdit>
#include <QMenu>
#include <QPointer>
#include <QSettings>
#include <QSpinBox>
#include <QUrl>

namespace freshet::ui {
namespace {

class ServerButton : public Button {
    Q_DECLARE_TR_FUNCTIONS(ServerControl)

public:
    using Change = std::function<void(const Hosting&)>;

    explicit ServerButton(Session& session)
        : Button(QString(), Kind::Quiet, "server"), m_session(session)
    {
        setObjectName("server");
        setFont(textFont(TextSize::Caption, Weight::Semibold));
        hide();
    }

    [[nodiscard]] const Hosting::State& state() const { return m_state; }

    // The button keeps the job, so it ends up right even if the dialog is closed meanwhile.
    void change(const Change& work, const std::function<void()>& done, const Fail& fail)
    {
        m_job = m_session.read(
            [=, this, hosting = m_session.source().hosting](client::Connection&) -> Finish {
                work(*hosting);
                return [this, done, found = hosting->state()] {
                    m_state = found;
                    setText(found.guest               ? tr("Client of another program")
                            : found.address.isEmpty() ? tr("Server off")
                                                      : QUrl(found.address).authority());
                    show();
                    done();
                };
            },
            fail);
    }

private:
    Session& m_session;
    Hosting::State m_state;
    Job m_job;
};

class ServerDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(ServerControl)

public:
    ServerDialog(ServerButton& button, QWidget* parent)
        : FormDialog(parent, tr("Server"), {}, 620), m_button(button), m_pill(new Pill),
          m_port(new QSpinBox), m_address(new QLineEdit), m_token(new QLineEdit)
    {
        m_pill->setObjectName("serverState");
        m_port->setObjectName("port");
        m_port->setRange(0, 65'535);
        m_port->setSpecialValueText(tr("Any that is free"));
        m_port->setValue(QSettings().value("serverPort", server::defaultPort).toInt());
        m_address->setObjectName("address");
        m_token->setObjectName("tokenSource");
        setDismissal(tr("Close"));

        addWidget(holder(row({m_pill, {}})));
        m_purpose = addText({});
        addFields({{tr("Port"), m_port}});
        addFields({{tr("Address"), copyable(m_address, "copyAddress", tr("Copy"),
                                            [this] { return m_address->text(); })}});
        addFields(
            {{tr("The password is the workspace's token, which is in"),
              copyable(m_token, "copyToken", tr("Copy the token"), [this] { return token(); })}});
        m_reach = addNote({});
        present();
    }

    void accept() override
    {
        const bool on = !m_button.state().address.isEmpty();
        const int port = m_port->value();
        QSettings().setValue("serverPort", port);
        setAcceptable(false);
        banner().hide();
        const QPointer self(this);
        m_button.change(
            [on, port](const Hosting& hosting) {
                on ? hosting.stopListening() : hosting.listen(port);
            },
            [self] {
                if (self)
                    self->present();
            },
            [self](const Problem& problem) {
                if (!self)
                    return;
                self->present();
                self->showError(capitalized(problem.message), problem.hint);
            });
    }

private:
    QWidget* copyable(QLineEdit* field, const char* name, const QString& verb,
                      const std::function<QString()>& text)
    {
        auto* copy = new Button(verb, Button::Kind::Plain, "copy");
        copy->setObjectName(name);
        field->setReadOnly(true);
        connect(copy, &QAbstractButton::clicked, this,
                [text] { QApplication::clipboard()->setText(text()); });
        QWidget* line = holder(row({{field, 1}, copy}));
        line->setFocusProxy(field);
        return line;
    }

    [[nodiscard]] QString token()
    {
        QFile file(m_button.state().tokenFile);
        if (file.fileName().isEmpty())
            return qEnvironmentVariable("FRESHET_TOKEN");
        if (!file.open(QIODevice::ReadOnly))
            showError(tr("The token could not be read."), file.errorString());
        return file.isOpen() ? QString::fromUtf8(file.readAll()).trimmed() : QString();
    }

    void present()
    {
        const Hosting::State& state = m_button.state();
        const bool on = !state.address.isEmpty();
        m_pill->setLook(state.guest ? Look{"plug", m_button.text(), Tone::Accent}
                        : on        ? Look{"check", tr("Server on"), Tone::Ok}
                                    : Look{"pause", m_button.text(), Tone::Muted});
        m_purpose->setText(
            state.guest
                ? tr("Another window or “freshet serve” has this workspace open. That program runs "
                     "this window's statements and the refreshes, and only it can be the server.")
                : tr("While the server is on, Snowflake's drivers and dbt can connect from this "
                     "computer, with any account and user name. It stops when the workspace "
                     "closes."));
        m_port->parentWidget()->setVisible(!state.guest && !on);
        for (const QWidget* field : {m_address, m_token})
            field->parentWidget()->parentWidget()->setVisible(on);
        m_address->setText(state.address);
        m_token->setText(state.tokenFile.isEmpty() ? "FRESHET_TOKEN" : state.tokenFile);
        m_reach->setText(
            state.allowedFolders.isEmpty()
                ? tr("Their SQL can reach no folder of this computer.")
                : tr("Their SQL can reach these folders: %1").arg(state.allowedFolders.join(", ")));
        m_reach->setVisible(!state.guest);
        setVerb(on ? tr("Turn off") : tr("Turn on"));
        setAcceptable(!state.guest);
        if (isVisible()) {
            layout()->activate();
            resize(width(), heightForWidth(width()));
        }
    }

    ServerButton& m_button;
    Pill* m_pill;
    QSpinBox* m_port;
    QLineEdit* m_address;
    QLineEdit* m_token;
    QLabel* m_purpose = nullptr;
    QLabel* m_reach = nullptr;
};

} // namespace

QWidget* makeServerControl(Session& session, QMenu* menu, QWidget* dialogParent)
{
    auto* button = new ServerButton(session);
    QAction* action = makeAction(menu, ServerButton::tr("Server…"), {}, "server");
    action->setEnabled(false);
    menu->addAction(action);
    QObject::connect(button, &QAbstractButton::clicked, action, &QAction::trigger);
    QObject::connect(action, &QAction::triggered, button,
                     [=] { (new ServerDialog(*button, dialogParent))->open(); });

    // When the window is rebuilt, its menus go at once and its status bar a moment later.
    const auto look = [&session, button, command = QPointer(action)] {
        if (session.state() != Session::State::Open || !session.source().hosting)
            return;
        const auto enable = [command] {
            if (command)
                command->setEnabled(true);
        };
        button->change([](const Hosting&) {}, enable, [](const Problem&) {});
    };
    QObject::connect(&session, &Session::stateChanged, button, look);
    look();
    return button;
}

} // namespace freshet::ui
