#include "ui/costs/storage_split.h"

#include "ui/widgets/marks.h"

#include <QPainter>
#include <QPainterPath>

#include <numeric>

namespace freshet::ui {
namespace {

constexpr std::array partTones{Tone::Accent, Tone::Blocked, Tone::Warn};
constexpr std::array partIcons{"table", "undo", "shield"};
constexpr int splitBarHeight = 8;

} // namespace

StorageSplit::StorageSplit()
{
    constexpr std::array names{"activeBytes", "timeTravelBytes", "failSafeBytes"};
    const std::array tips{tr("The rows that there are now."),
                          tr("Old and dropped rows that AT and UNDROP still reach."),
                          tr("Old and dropped rows that are kept for 7 more days, for recovery.")};
    QBoxLayout* layout = row({}, space::m, {0, scaled(splitBarHeight) + space::s, 0, 0});
    for (std::size_t part = 0; part < m_figures.size(); ++part) {
        Figure* figure = m_figures.at(part) = new Figure(partNames().at(part), TextSize::Body);
        figure->setObjectName(names.at(part));
        QWidget* legend =
            holder(row({new Glyph(partIcons.at(part), partTones.at(part)), {figure, 1}}));
        legend->setToolTip(plainTip(tips.at(part) + '\n' + tr("An estimate, before compression.")));
        layout->addWidget(legend, 1);
    }
    setLayout(layout);
}

std::array<QString, 3> StorageSplit::partNames()
{
    return {tr("Active"), tr("Time Travel"), tr("Fail-safe")};
}

void StorageSplit::setBytes(const std::optional<monitor::StoredBytes>& bytes)
{
    m_bytes = bytes.value_or(monitor::StoredBytes());
    for (std::size_t part = 0; part < m_figures.size(); ++part)
        m_figures.at(part)->setValue(bytes ? Wording::bytes(m_bytes.at(part)) : Wording::none());
    update();
}

void StorageSplit::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    paintSplit(painter, QRectF(0, 0, width(), scaled(splitBarHeight)), m_bytes, totalOf(m_bytes));
}

void paintSplit(QPainter& painter, const QRectF& track, const monitor::StoredBytes& bytes,
                std::int64_t whole)
{
    QPainterPath outline;
    outline.addRoundedRect(track, track.height() / 2, track.height() / 2);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillPath(outline, tint(Tone::Outline, 0.25F));
    double left = track.left();
    for (std::size_t part = 0; part < bytes.size() && whole > 0; ++part) {
        const double width =
            track.width() * static_cast<double>(bytes.at(part)) / static_cast<double>(whole);
        QPainterPath piece;
        piece.addRect(left, track.top() - 1, width, track.height() + 2);
        painter.fillPath(outline.intersected(piece), color(partTones.at(part)));
        left += width;
    }
}

std::int64_t totalOf(const monitor::StoredBytes& bytes)
{
    return std::accumulate(bytes.begin(), bytes.end(), std::int64_t{0});
}

} // namespace freshet::ui
