// The commands that leave one workspace for another, and the list of recent ones.
#pragma once

#include "ui/session/session.h"

#include <QCoreApplication>

class QWidget;

namespace freshet::ui {

class Opener : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Opener)

public:
    // `isBusy` says whether leaving would stop a statement or roll a transaction back.
    Opener(Session& session, Sources sources, QWidget* window, std::function<bool()> isBusy);

    void create(const QString& folder = {});
    void choose();
    void open(const QString& folder, std::optional<Instant> simulatedStart = {});
    void openSample();
    void chooseHistory();
    [[nodiscard]] bool isBusy() const { return m_isBusy(); }
    // Asks first if it is busy.
    void leaveThen(const std::function<void()>& goOn);

private:
    Session& m_session;
    Sources m_sources;
    QWidget* m_window;
    std::function<bool()> m_isBusy;
};

} // namespace freshet::ui
