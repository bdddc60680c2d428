// Above the editor: the session's schema and warehouse, to choose, and its open transaction.
#pragma once

#include "ui/widgets/parts.h"

namespace freshet::ui {

class Runner;
class Session;

class ContextBar : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ContextBar)

public:
    ContextBar(Session& session, Runner& runner);

private:
    Button* chooser(monitor::Kind kind, const char* name);
    void present();

    Session& m_session;
    Runner& m_runner;
    Button* m_schema;
    Button* m_warehouse;
    QWidget* m_transaction;
};

} // namespace freshet::ui
