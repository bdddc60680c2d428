#include "ui/window/welcome.h"

#include "engine/client/engine.h"
#include "ui/theme/icons.h"
#include "ui/theme/style.h"
#include "ui/widgets/grid.h"
#include "ui/widgets/states.h"
#include "ui/window/preferences.h"

#include <QAction>
#include <QDir>
#include <QKeyEvent>
#include <QPainter>

namespace freshet::ui {
namespace {

class Logo : public QWidget {
public:
    Logo() { setFixedSize(scaled(64), scaled(64)); }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        paintIcon(painter, rect(), "freshet", QColor());
    }
};

// One way to begin: an icon, a title and a sentence.
class Choice : public QAbstractButton {
public:
    Choice(QAction* action, const char* name, const char* iconName, const QString& sentence)
        : m_iconName(iconName)
    {
        setObjectName(name);
        setText(action->text().remove("…"));
        setAccessibleDescription(sentence);
        setToolTip(action->toolTip());
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
        QLabel* title = paragraph();
        QLabel* detail = paragraph(QPalette::PlaceholderText);
        title->setFont(textFont(TextSize::Section, Weight::Semibold));
        title->setText(text());
        detail->setText(sentence);
        for (QLabel* label : {title, detail})
            label->setAttribute(Qt::WA_TransparentForMouseEvents);
        setLayout(column({title, detail, {}}, space::xs,
                         {space::l, space::l + badge() + space::m, space::l, space::l}));
        connect(this, &QAbstractButton::clicked, action, &QAction::trigger);
    }

protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
            click();
        else
            QAbstractButton::keyPressEvent(event);
    }

    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        paintBox(painter, rect(), tint(Tone::Accent, isDown() ? 0.08F : 0.0F),
                 color(underMouse() ? Tone::Accent : Tone::Divider));
        const QRect square(space::l, space::l, badge(), badge());
        paintBox(painter, square, color(Tone::Selected));
        paintIcon(painter, square.adjusted(space::s, space::s, -space::s, -space::s), m_iconName,
                  color(Tone::Accent));
        if (needsFocusRing(*this))
            paintFocusRing(painter, rect());
    }

private:
    static int badge() { return scaled(36); }

    const char* m_iconName;
};

} // namespace

Welcome::Welcome(Session& session, const Commands& commands)
{
    setObjectName("welcome");
    auto* failure = new Banner;
    failure->setObjectName("openFailure");
    QLayout* name = column({{},
                            new Label("Freshet", TextSize::Tile, Tone::Text, Weight::Semibold),
                            new Label(tr("Snowflake's Dynamic Tables on your own machine."),
                                      TextSize::Body, Tone::Muted),
                            {}},
                           0);
    auto* sample = new Choice(commands.sample, "sampleChoice", "play",
                              tr("Explore a live shop, break a table and find the cause."));
    QLayout* choices = row({{sample, 1},
                            {new Choice(commands.create, "newChoice", "plus",
                                        tr("Start empty, and run your own scripts.")),
                             1},
                            {new Choice(commands.open, "openChoice", "folder",
                                        tr("Carry on in a folder that you made before.")),
                             1}},
                           space::m);
    QWidget* content = holder(column({row({new Logo, {name, 1}}, space::l, {0, 0, 0, space::s}),
                                      failure, choices, recentList(commands.reopen)},
                                     space::l));
    content->setFixedWidth(scaled(780));
    setLayout(
        column({{}, row({{}, content, {}}), {}}, 0, {space::l, space::l, space::l, space::l}));
    setFocusProxy(sample);

    if (const auto& problem = session.problem()) {
        failure->tell(session.source().readOnly ? tr("The history could not be read")
                                                : tr("The workspace could not be opened"),
                      {capitalized(problem->message), problem->hint},
                      [&session] { session.open(session.source()); });
    }
}

QWidget* Welcome::recentList(const OpenWorkspace& reopen)
{
    constexpr int mostShown = 5;
    const auto recent = preferences::recentWorkspaces();
    std::vector<std::vector<Cell>> rows;
    for (const QString& folder : recent) {
        const bool simulated = client::isSimulated(QDir(folder).filesystemPath());
        const QString path = QDir::toNativeSeparators(folder);
        rows.push_back({{QDir(folder).dirName(), Tone::Text, "database"},
                        {.text = path, .tone = Tone::Muted, .tip = path},
                        simulated ? Cell{tr("Simulated clock"), Tone::Muted, "clock"} : Cell()});
    }
    auto* model = new CellsModel({{}, {.stretch = 1, .width = scaled(120)}, {}}, this);
    auto* list = new Grid(model, tr("Recent workspaces"));
    model->setRows(std::move(rows));
    list->setObjectName("recent");
    list->setHeaderHidden(true);
    list->setFixedHeight(std::min(model->rowCount(), mostShown) * rowExtent());
    const auto open = [reopen, recent](const QModelIndex& index) {
        reopen(recent.at(index.row()));
    };
    connect(list, &QAbstractItemView::clicked, this, open);
    connect(list, &QAbstractItemView::activated, this, open);
    QWidget* section = holder(
        column({new Label(list->accessibleName(), TextSize::Caption, Tone::Muted, Weight::Semibold),
                new Card(column({list}), Card::flush)},
               space::s));
    if (recent.empty())
        section->hide();
    return section;
}

} // namespace freshet::ui
