// A DAG in Graphviz's DOT language, for other tools to draw.
#pragma once

#include "engine/graph/layout.h"

#include <string>

namespace freshet::graph {

struct DotNode {
    std::string name; // Unique.
    std::vector<std::string> lines;
    std::string colour;
    bool dashed = false;
};

// Every text stays text, whatever it holds.
[[nodiscard]] std::string toDot(const std::vector<DotNode>& nodes, const std::vector<Link>& links);

} // namespace freshet::graph
