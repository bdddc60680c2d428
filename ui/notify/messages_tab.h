// The messages that have gone to a notification integration, or would have.
#pragma once

#include "engine/monitor/notifications.h"
#include "ui/data/object_tab.h"

namespace freshet::ui {

class LogView;

[[nodiscard]] bool sendsMessages(const monitor::Object& object);

class MessagesTab : public ObjectTab {
    Q_DECLARE_TR_FUNCTIONS(MessagesTab)

public:
    explicit MessagesTab(Workbench& bench);

    [[nodiscard]] static Look look(monitor::Message::Delivery delivery);

protected:
    void startOver() override;
    [[nodiscard]] Work work(const monitor::Object& integration) override;

private:
    void showMessages(const std::vector<monitor::Message>& messages, bool sending);

    Banner* m_off;
    LogView* m_log;
};

} // namespace freshet::ui
