#include "ui/data/plan_view.h"

#include "ui/theme/style.h"
#include "ui/widgets/marks.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <map>

namespace freshet::ui {
namespace {

using monitor::Stage;

constexpr int arrowLength = space::l;
constexpr int laneWidth = space::s;
constexpr int mostLanes = 4;

class Box : public QWidget {
public:
    Box(QLayout* content, Tone edge, Qt::PenStyle line) : m_edge(edge), m_line(line)
    {
        content->setContentsMargins(space::s, 6, space::s, 6);
        setLayout(content);
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(color(m_edge), 1, m_line));
        painter.setBrush(color(m_line == Qt::SolidLine ? Tone::Surface : Tone::Window));
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), space::radius,
                                space::radius);
    }

private:
    Tone m_edge;
    Qt::PenStyle m_line;
};

class ShareBar : public QWidget {
public:
    explicit ShareBar(double share) : m_share(share)
    {
        setFixedHeight(space::s);
        setAccessibleName(Wording::percent(share));
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        paintShare(painter, rect().adjusted(0, 2, 0, -2), m_share, Tone::Accent);
    }

private:
    double m_share;
};

QLayout* tableLine(const char* icon, const QString& name, std::int64_t inserted,
                   std::int64_t deleted)
{
    auto* label = new Label(name, TextSize::Caption, Tone::Text, Weight::Semibold);
    label->setToolTip(plainTip(name));
    const QString change =
        inserted + deleted > 0 ? Wording::change(inserted, deleted) : PlanView::tr("no change");
    return row({new Glyph(icon, Tone::Muted),
                {label, 1},
                rigid(new Label(change, TextSize::Caption, Tone::Muted))},
               6);
}

QWidget* sourcesBox(const Stage& stage)
{
    QBoxLayout* lines = column({}, 2);
    for (const monitor::StageSource& source : stage.sources)
        lines->addLayout(
            tableLine("table", qs(source.name), source.rowsInserted, source.rowsDeleted));
    return new Box(lines, Tone::Outline, Qt::DashLine);
}

} // namespace

PlanView::PlanView(const QString& table, const monitor::Run& run, const std::vector<Stage>& stages)
{
    Duration total(1);
    for (const Stage& stage : stages)
        total += stage.took;
    const auto slowest = std::ranges::max_element(stages, {}, &Stage::took);

    QBoxLayout* layout = column({}, arrowLength);
    std::map<std::int64_t, QWidget*> boxes;
    int detours = 0;
    for (const Stage& stage : stages) {
        QWidget* box = stageBox(stage, total, stages.size() > 1 && &stage == &*slowest);
        boxes.emplace(stage.number, box);
        bool followsLast = false;
        for (const std::int64_t earlier : stage.earlierStages) {
            const bool next = earlier + 1 == stage.number;
            followsLast = followsLast || next;
            if (boxes.contains(earlier))
                m_arrows.push_back({boxes[earlier], box, next ? 0 : detours++ % mostLanes + 1});
        }
        if (!stage.sources.empty()) {
            // Set in, to let the arrow from the stage above pass.
            m_arrows.push_back({sourcesBox(stage), box});
            layout->addLayout(
                row({m_arrows.back().from}, 0, {followsLast ? 2 * space::l : 0, 0, 0, 0}));
        }
        layout->addWidget(box);
    }
    if (run.succeeded() && !boxes.empty()) {
        auto* result = new Box(tableLine("dynamic-table", table, run.rowsInserted, run.rowsDeleted),
                               Tone::Ok, Qt::SolidLine);
        layout->addWidget(result);
        m_arrows.push_back({boxes.rbegin()->second, result});
    }
    const int lanes = std::min(detours, mostLanes);
    layout->setContentsMargins(lanes == 0 ? 0 : (lanes + 1) * laneWidth, 0, 0, 0);
    setLayout(layout);
}

QWidget* PlanView::stageBox(const Stage& stage, Duration total, bool slowest)
{
    const auto text = [](const QString& words, QPalette::ColorRole role) {
        QLabel* label = paragraph(role);
        label->setFont(textFont(TextSize::Caption));
        label->setText(capitalized(words));
        return label;
    };
    QLabel* title = paragraph();
    title->setFont(textFont(TextSize::Body, Weight::Semibold));
    title->setText(QString::number(stage.number) + " · " + capitalized(qs(stage.description)));
    auto* took = new Label(Wording::took(stage.took), TextSize::Body,
                           slowest ? Tone::Accent : Tone::Text, Weight::Semibold);
    took->setAlignment(Qt::AlignTop);

    const QString written = Wording::change(stage.rowsInserted, stage.rowsDeleted);
    QBoxLayout* lines = column(
        {row({{title, 1}, rigid(took)}),
         new ShareBar(std::chrono::duration<double>(stage.took) / total),
         text(tr("Read %1, wrote %2").arg(Wording::rows(stage.rowsIn.value_or(0)), written),
              QPalette::WindowText),
         text(Wording::word(stage.kind) + " · " + qs(stage.method), QPalette::PlaceholderText)},
        1);
    if (!stage.reason.empty())
        lines->addWidget(text(qs(stage.reason), QPalette::PlaceholderText));
    auto* box = new Box(lines, slowest ? Tone::Accent : Tone::Outline, Qt::SolidLine);
    box->setObjectName("stage");
    box->setAccessibleName(tr("Stage %1").arg(stage.number));
    return box;
}

void PlanView::paintEvent(QPaintEvent*)
{
    constexpr double head = 5;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Arrow& arrow : m_arrows) {
        const QRectF from = arrow.from->geometry();
        const QRectF to = arrow.to->geometry();
        QPainterPath line;
        QPolygonF tip;
        if (arrow.lane == 0) {
            const QPointF end(from.left() + space::l, to.top());
            line.moveTo(end.x(), from.bottom());
            line.lineTo(end - QPointF(0, head));
            tip << end << end - QPointF(head * 0.8, head + 1)
                << end - QPointF(-head * 0.8, head + 1);
        } else {
            const double x = to.left() - (arrow.lane + 0.5) * laneWidth;
            const QPointF end(to.left(), to.top() + (arrow.lane + 1) * laneWidth);
            line.moveTo(from.left(), from.bottom() - space::l);
            line.lineTo(x, from.bottom() - space::l);
            line.lineTo(x, end.y());
            line.lineTo(end - QPointF(head, 0));
            tip << end << end - QPointF(head + 1, head * 0.8)
                << end - QPointF(head + 1, -head * 0.8);
        }
        painter.strokePath(
            line, QPen(color(Tone::Outline), 1.4, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
        painter.setPen(Qt::NoPen);
        painter.setBrush(color(Tone::Outline));
        painter.drawPolygon(tip);
    }
}

} // namespace freshet::ui
