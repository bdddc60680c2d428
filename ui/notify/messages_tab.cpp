#include "ui/notify/messages_tab.h"

#include "ui/widgets/log_view.h"

#include <QAction>

namespace freshet::ui {
namespace {

using monitor::Message;

Cell messageCell(const Message& message, Instant now, int column)
{
    enum Field { Created = 1, Words, Attempts };
    return column == Created    ? momentCell(message.created, now)
           : column == Attempts ? Cell{Wording::count(message.attempts)}
                                : Cell{qs(message.text).simplified()};
}

} // namespace

bool sendsMessages(const monitor::Object& object)
{
    return object.category == "NOTIFICATION";
}

MessagesTab::MessagesTab(Workbench& bench)
    : ObjectTab(bench, sendsMessages), m_off(new Banner),
      m_log(new LogView("sentMessages", tr("Messages"),
                        {{.title = tr("Status")},
                         {.title = tr("Created")},
                         {.title = tr("Message"), .stretch = 1, .width = scaled(200)},
                         {.title = tr("Attempts"), .numeric = true}},
                        monitor::mostMessages))
{
    m_off->setObjectName("sendingOff");
    // Turning sending on or off moves no cursor.
    connect(&bench.session(), &Session::statementRan, this, [this] {
        if (isVisible())
            load();
    });
    setLayout(column({loader(), m_off, {m_log, 1}}));
}

Look MessagesTab::look(Message::Delivery delivery)
{
    switch (delivery) {
    case Message::Delivery::Failed:
        return Wording::look(monitor::RunState::Failed);
    case Message::Delivery::Retrying:
        return {"arrows", tr("Will be tried again"), Tone::Warn};
    case Message::Delivery::Queued:
        return Wording::look(monitor::RunState::Scheduled);
    case Message::Delivery::OnlyRecorded:
        return {"pause", tr("Not sent"), Tone::Muted};
    case Message::Delivery::Delivered:
        break;
    }
    return {"check", tr("Delivered"), Tone::Ok};
}

void MessagesTab::startOver()
{
    m_log->setEntries({});
}

Work MessagesTab::work(const monitor::Object& integration)
{
    return [this, id = integration.id](client::Connection& connection) {
        return [this, messages = monitor::readMessages(connection, id),
                sending = monitor::readSending(connection)] { showMessages(messages, sending); };
    };
}

void MessagesTab::showMessages(const std::vector<Message>& messages, bool sending)
{
    std::vector<LogView::Entry> entries;
    entries.reserve(messages.size());
    for (const Message& message : messages) {
        const Look shown = look(message.delivery);
        entries.push_back({message.id, shown, std::bind_front(messageCell, message, bench().now()),
                           shown.word, qs(message.error), qs(message.text)});
    }
    m_log->setEntries(std::move(entries));
    if (messages.empty())
        m_log->placeholder().showMessage("bell", tr("No message so far"));
    if (sending)
        return m_off->hide();
    m_off->tell(look(Message::Delivery::OnlyRecorded),
                tr("Sending is off in this workspace, so messages are only recorded."), {},
                {tr("Change…"), [this] { bench().actions().setUpNotifications->trigger(); }});
}

} // namespace freshet::ui
