// Saves the graph as it is shown, but whole and at full detail.
#pragma once

#include "ui/graph/canvas.h"

namespace freshet::ui {

enum class GraphFormat { Svg, Png, Dot };

// Draws at once. What it returns writes the file, on any thread, and raises if it cannot.
[[nodiscard]] std::function<void()> exportGraph(const Canvas& canvas, const Workbench& bench,
                                                GraphFormat format, const QString& path);

} // namespace freshet::ui
