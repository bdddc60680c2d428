#include "ui/window/clock_control.h"

#include "ui/dialogs/fields.h"
#include "ui/dialogs/statement_dialog.h"
#include "ui/widgets/parts.h"

#include <QMenu>
#include <QPointer>

namespace freshet::ui {
namespace {

using namespace std::chrono_literals;

struct Text {
    Q_DECLARE_TR_FUNCTIONS(ClockControl)
};

void showSkip(Workbench& bench, QWidget* parent)
{
    auto* dialog =
        new StatementDialog(bench, parent, Text::tr("Skip ahead"), Text::tr("Skip"), 460);
    auto* amount = new DurationField("amount", 7 * 24h);
    auto* arrival = new Label({}, TextSize::Body, Tone::Muted);
    dialog->addText(Text::tr("Every refresh that falls due on the way runs, in order. The clock "
                             "cannot go back."));
    dialog->addFields({{Text::tr("By"), amount}, {Text::tr("To"), arrival}});
    dialog->setPreviewLines(1);
    const auto write = [=, &bench] {
        arrival->setText(Wording::exactTime(bench.now() + *amount->duration()));
        dialog->setStatements({"CALL SYSTEM$WAIT(" + amount->asWait() + ")"});
    };
    QObject::connect(amount, &DurationField::changed, dialog, write);
    QObject::connect(&bench, &Workbench::changed, dialog, write); // The clock moves meanwhile.
    write();
    dialog->open();
}

} // namespace

QWidget* makeClockControl(Workbench& bench, QMenu* menu, QWidget* dialogParent)
{
    Session& session = bench.session();
    QBoxLayout* buttons = row({}, 0);
    const auto add = [&](const QString& text, const QString& brief, const QString& keys,
                         const auto& perform) {
        QAction* action = makeAction(menu, text, keys);
        action->setIconText(brief);
        QObject::connect(action, &QAction::triggered, menu, perform);
        menu->addAction(action);
        auto* button = new Button(action, Button::Kind::Quiet);
        button->setObjectName(QString("skip%1").arg(buttons->count() + 1));
        button->setAccessibleName(text);
        button->setFont(textFont(TextSize::Caption, Weight::Semibold));
        buttons->addWidget(button);
    };
    for (const Duration step : std::initializer_list<Duration>{1min, 10min, 1h, 24h}) {
        const std::string sql = "CALL SYSTEM$WAIT(" + std::to_string(step / 1min) + ", 'MINUTES')";
        add(Text::tr("Skip %1").arg(Wording::lag(step)), '+' + Wording::lag(step),
            QString("Ctrl+Shift+F%1").arg(buttons->count() + 1),
            [&session, sql] { session.run({sql}); });
    }
    add(Text::tr("Skip ahead…"), Text::tr("More…"), "Ctrl+J",
        [&bench, dialogParent] { showSkip(bench, dialogParent); });

    QWidget* control = holder(buttons);
    // When the window is rebuilt, its menus go at once and its status bar a moment later.
    const auto present = [&session, menu = QPointer(menu), control] {
        if (!menu)
            return;
        const bool simulated = session.state() == Session::State::Open && session.pulse().simulated;
        menu->menuAction()->setVisible(simulated);
        control->setVisible(simulated);
        for (QAction* action : menu->actions())
            action->setEnabled(simulated && !session.isRunningScripts());
    };
    QObject::connect(&session, &Session::runningChanged, control, present);
    control->hide();
    menu->menuAction()->setVisible(false);
    // Not before it has a parent, or it would show as a window.
    QMetaObject::invokeMethod(control, present, Qt::QueuedConnection);
    return control;
}

} // namespace freshet::ui
