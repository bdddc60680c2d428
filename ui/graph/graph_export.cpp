#include "ui/graph/graph_export.h"

#include "engine/graph/dot.h"
#include "ui/session/workbench.h"

#include <QBuffer>
#include <QPainter>
#include <QSaveFile>
#include <QSvgGenerator>

#include <cmath>

namespace freshet::ui {
namespace {

QRectF frameOf(const Canvas& canvas)
{
    return canvas.bounds().adjusted(-space::xl, -space::xl, space::xl, space::xl);
}

void paintScene(const Canvas& canvas, QPaintDevice& device, QSize size)
{
    QPainter painter(&device);
    painter.setRenderHints(canvas.renderHints());
    painter.fillRect(QRect({}, size), color(Tone::Surface));
    canvas.scene()->render(&painter, QRect({}, size), frameOf(canvas));
}

QByteArray svgOf(const Canvas& canvas)
{
    constexpr int detail = 3; // Icons are embedded as pixels, this many for each of the picture's.
    const QSize size = frameOf(canvas).size().toSize();
    QBuffer buffer;
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setResolution(canvas.logicalDpiY());
    svg.setSize(size);
    svg.setViewBox(QRect({}, size * detail));
    svg.setTitle(canvas.accessibleName());
    svg.setDescription({});
    paintScene(canvas, svg, size * detail);
    return buffer.data();
}

// At twice the size, unless that is more than viewers will open.
QImage imageOf(const Canvas& canvas)
{
    constexpr double longestSide = 16'000;
    constexpr double mostPixels = 40e6;
    const QSizeF size = frameOf(canvas).size();
    const double scale = std::min({2.0, longestSide / std::max(size.width(), size.height()),
                                   std::sqrt(mostPixels / (size.width() * size.height()))});
    QImage image((size * scale).toSize(), QImage::Format_RGB32);
    paintScene(canvas, image, image.size());
    return image;
}

QByteArray dotOf(const Canvas& canvas, const Workbench& bench)
{
    std::vector<graph::DotNode> nodes;
    for (const Drawing::Card& card : canvas.drawing().cards) {
        graph::DotNode& node = nodes.emplace_back(graph::DotNode{std::to_string(card.id)});
        const auto text = textOf(card, bench.snapshot(), bench.now());
        if (!text)
            continue;
        const QString state =
            text->look.word + (text->figure.isEmpty() ? "" : " · " + text->figure);
        const bool failing = text->look.tone == Tone::Fail || text->look.tone == Tone::Blocked;
        node = {bench.snapshot().find(card.id)->path(),
                {text->container.toStdString(), text->name.toStdString(), state.toStdString()},
                failing                         ? "red"
                : text->look.tone == Tone::Warn ? "orange"
                                                : "gray40",
                text->passive};
    }
    return QByteArray::fromStdString(graph::toDot(nodes, canvas.drawing().dag.links));
}

void save(const QString& path, const std::function<bool(QIODevice&)>& write)
{
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || !write(file) || !file.commit())
        throw std::runtime_error((path + ": " + file.errorString()).toStdString());
}

} // namespace

std::function<void()> exportGraph(const Canvas& canvas, const Workbench& bench, GraphFormat format,
                                  const QString& path)
{
    if (format == GraphFormat::Png) {
        return [path, image = imageOf(canvas)] {
            save(path, [&](QIODevice& file) { return image.save(&file, "PNG"); });
        };
    }
    return [path, text = format == GraphFormat::Svg ? svgOf(canvas) : dotOf(canvas, bench)] {
        save(path, [&](QIODevice& file) { return file.write(text) == text.size(); });
    };
}

} // namespace freshet::ui
