#include "ui/monitoring/painted_cells.h"

#include "engine/monitor/reader.h"
#include "ui/routines/routine_wording.h"
#include "ui/widgets/marks.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace freshet::ui {
namespace {

using monitor::Run;

// The place of the run that is `age` runs old.
QRect slotOf(const QRect& strip, int age)
{
    const int pitch = std::min(strip.width() / monitor::recentRunCount, scaled(9));
    const int height = scaled(18);
    return {strip.left() + (monitor::recentRunCount - 1 - age) * pitch,
            strip.top() + (strip.height() - height) / 2, pitch, height};
}

void paintCross(QPainter& painter, const QRectF& slot, const QColor& ink)
{
    const double side = slot.width() - 3;
    const QRectF box(slot.left() + 0.5, slot.bottom() - side - 1, side, side);
    painter.setPen(QPen(ink, 1.6, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(box.topLeft(), box.bottomRight());
    painter.drawLine(box.topRight(), box.bottomLeft());
}

} // namespace

void LagBarDelegate::paintCell(QPainter& painter, const QRect& rect, GridModel::Key key, int) const
{
    constexpr double targetPlace = 0.7; // The rest of the track is for being late.
    const auto share = m_tables.shareOfTarget(key);
    if (!share)
        return;
    const QRectF track(rect.left(), rect.center().y() - 2, std::min(rect.width(), scaled(140)), 6);
    paintShare(painter, track, *share * targetPlace, *share > 1 ? Tone::Warn : Tone::Accent);
    const QRect tick(qRound(track.left() + track.width() * targetPlace), qRound(track.top()) - 3, 2,
                     12);
    painter.fillRect(tick.adjusted(-1, 3, 1, -3), color(Tone::Surface));
    painter.fillRect(tick, color(Tone::Muted));
}

RunStripDelegate::RunStripDelegate(Grid* grid, const ObjectsModel& objects, Open open)
    : CellDelegate(grid), m_grid(*grid), m_objects(objects), m_open(std::move(open))
{
}

void RunStripDelegate::paintCell(QPainter& painter, const QRect& rect, GridModel::Key key,
                                 int) const
{
    constexpr int shortest = 3;
    const monitor::Object* object = m_objects.object(key);
    if (!object)
        return;
    Duration longest(1);
    for (const Run& run : object->recentRuns())
        longest = std::max(longest, run.took.value_or(Duration()));

    painter.setRenderHint(QPainter::Antialiasing);
    int age = 0;
    for (const Run& run : object->recentRuns()) {
        const QRect slot = slotOf(rect, age++);
        const Tone tone = RoutineWording::look(object->kind, run).tone;
        if (run.failed()) {
            paintCross(painter, slot, color(tone));
            continue;
        }
        const auto height =
            shortest + (slot.height() - shortest) * run.took.value_or(Duration()) / longest;
        painter.setPen(Qt::NoPen);
        painter.setBrush(tint(tone, run.action == monitor::Action::NoData ? 0.5F : 0.85F));
        painter.drawRoundedRect(slot.adjusted(0, slot.height() - static_cast<int>(height), -2, 0),
                                1, 1);
    }
}

const Run* RunStripDelegate::runAt(QPoint point, const QModelIndex& index) const
{
    const monitor::Object* object = m_objects.object(m_objects.keyAt(index.row()));
    const QRect strip = m_grid.contentRect(m_grid.visualRect(index));
    for (int age = 0; object && age < std::ssize(object->recentRuns()); ++age) {
        if (slotOf(strip, age).contains(point))
            return &object->recentRuns()[age];
    }
    return nullptr;
}

bool RunStripDelegate::helpEvent(QHelpEvent* event, QAbstractItemView* view,
                                 const QStyleOptionViewItem& option, const QModelIndex& index)
{
    const Run* run = index.isValid() ? runAt(event->pos(), index) : nullptr;
    if (!run)
        return CellDelegate::helpEvent(event, view, option, index);
    const QStringList facts{RoutineWording::look(m_objects.kind(), *run).word,
                            Wording::time(run->dataTimestamp, m_objects.now()),
                            Wording::took(run->took)};
    QToolTip::showText(event->globalPos(), facts.join(" · "), view);
    return true;
}

bool RunStripDelegate::editorEvent(QEvent* event, QAbstractItemModel*, const QStyleOptionViewItem&,
                                   const QModelIndex& index)
{
    if (event->type() != QEvent::MouseButtonRelease)
        return false;
    const auto* mouse = static_cast<QMouseEvent*>(event);
    const Run* run = runAt(mouse->pos(), index);
    if (!run || mouse->button() != Qt::LeftButton || mouse->modifiers() != Qt::NoModifier)
        return false;
    m_open(*run);
    return true;
}

} // namespace freshet::ui
