#include "ui/widgets/panel.h"

#include "ui/widgets/trouble.h"

#include <QAction>
#include <QComboBox>
#include <QScrollArea>
#include <QShowEvent>

namespace freshet::ui {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Panel)
};

class ZoomButtons : public QWidget {
public:
    explicit ZoomButtons(const Workbench::Actions& actions)
        : m_actions{actions.zoomOut, actions.zoomIn, actions.fit}
    {
        QBoxLayout* layout = row({}, 0);
        for (QAction* action : m_actions)
            layout->addWidget(new Button(action, Button::Kind::IconOnly));
        setLayout(layout);
    }

protected:
    bool event(QEvent* event) override
    {
        if (event->type() == QEvent::Show || event->type() == QEvent::Hide) {
            for (QAction* action : m_actions)
                action->setEnabled(event->type() == QEvent::Show);
        }
        return QWidget::event(event);
    }

private:
    QList<QAction*> m_actions;
};

} // namespace

Panel::Panel(Workbench& bench) : m_bench(bench)
{
    connect(&bench, &Workbench::changed, this, [this] {
        if (isVisible())
            present();
    });
}

// A pane names its main view as its focus proxy, so that keys work there at once.
void Panel::showEvent(QShowEvent* event)
{
    present();
    if (focusProxy() && !event->spontaneous())
        setFocus();
}

void showTrouble(Banner& banner, Workbench& bench)
{
    const monitor::Object* table = bench.current();
    const auto trouble = table ? troubleOf(bench.snapshot(), *table, bench.now()) : std::nullopt;
    if (!trouble)
        return banner.hide();
    Offer offer;
    if (QAction* action = bench.actions().goToCause; trouble->cause)
        offer = {action->text(), [action] { action->trigger(); }};
    else if (!trouble->error.isEmpty() && table->kind != monitor::Kind::Pipe &&
             bench.actions().refresh->isEnabled())
        offer = {Banner::tr("Retry"), [&bench] { bench.actions().refresh->trigger(); }};
    banner.tell(trouble->look, trouble->summary, trouble->error, std::move(offer));
}

QWidget* tableButtons(Workbench& bench, Buttons shown)
{
    if (bench.session().source().readOnly)
        return new QWidget;
    const Workbench::Actions& actions = bench.actions();
    const auto lesser = shown == Buttons::AllNarrow ? Button::Kind::IconOnly : Button::Kind::Plain;
    auto* suspend = new Button(actions.suspend, lesser);
    auto* resume = new Button(actions.resume, lesser);
    auto* cancel = new Button(actions.cancelRefresh, lesser);
    auto* refresh = new Button(actions.refresh, Button::Kind::Primary);
    suspend->setObjectName("suspend");
    resume->setObjectName("resume");
    cancel->setObjectName("cancelRefresh");
    refresh->setObjectName("refresh");
    QWidget* buttons = holder(row({suspend, resume, cancel, refresh}));
    if (shown != Buttons::WhatApplies)
        return buttons;
    const auto showWhatApplies = [=] {
        for (const auto& [usual, other] : {std::pair(suspend, resume), {refresh, cancel}}) {
            const bool otherApplies = other->defaultAction()->isEnabled();
            other->setVisible(otherApplies);
            usual->setVisible(usual->defaultAction()->isEnabled() || !otherApplies);
        }
    };
    QObject::connect(&bench, &Workbench::changed, buttons, showWhatApplies);
    showWhatApplies();
    return buttons;
}

QWidget* zoomButtons(Workbench& bench, const std::function<void(double)>& zoom,
                     const std::function<void()>& fit)
{
    constexpr double step = 1.4;
    auto* buttons = new ZoomButtons(bench.actions());
    const auto bind = [buttons](QAction* action, const std::function<void()>& apply) {
        QObject::connect(action, &QAction::triggered, buttons, [buttons, apply] {
            if (buttons->isVisible())
                apply();
        });
    };
    bind(bench.actions().zoomIn, [zoom] { zoom(step); });
    bind(bench.actions().zoomOut, [zoom] { zoom(1 / step); });
    bind(bench.actions().fit, fit);
    return buttons;
}

QComboBox* filterBox(const char* name, const QString& accessibleName, const QStringList& choices)
{
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setAccessibleName(accessibleName);
    box->addItems(choices);
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    box->setMinimumWidth(scaled(90));
    box->setMaximumWidth(scaled(220));
    return box;
}

QScrollArea* scrolling(QWidget* content, QPalette::ColorRole ground)
{
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setBackgroundRole(ground);
    area->setWidget(content);
    return area;
}

void offerSample(Placeholder& placeholder, Workbench& bench)
{
    placeholder.showMessage(
        "dynamic-table", Text::tr("No dynamic tables yet"),
        {Text::tr("Load sample"), [&bench] { bench.actions().openSample->trigger(); }},
        Text::tr("Write your own in Worksheet, or drop a file here to import it. The sample opens "
                 "in a workspace of its own."));
}

void offerClear(Placeholder& placeholder, const std::function<void()>& clear)
{
    placeholder.showMessage("search", Text::tr("Nothing matches"), {Text::tr("Clear"), clear});
}

} // namespace freshet::ui
