#include "engine/graph/dot.h"

#include "engine/base/text.h"

#include <fmt/core.h>

namespace freshet::graph {
namespace {

// In a label, Graphviz reads backslashes as commands and ampersands as the start of entities.
std::string escaped(std::string_view text)
{
    std::string result;
    for (const char c : text) {
        if (c == '"' || c == '\\')
            result += '\\';
        result += c == '&' ? "&amp;" : c == '\n' ? "\\n" : std::string(1, c);
    }
    return result;
}

} // namespace

std::string toDot(const std::vector<DotNode>& nodes, const std::vector<Link>& links)
{
    std::string text = "digraph freshet {\n  rankdir=LR;\n"
                       "  node [shape=box, style=rounded, fontname=\"sans-serif\"];\n";
    for (const DotNode& node : nodes) {
        text += fmt::format("  \"{}\" [label=\"{}\", color=\"{}\"{}];\n", escaped(node.name),
                            escaped(join(node.lines, "\n")), escaped(node.colour),
                            node.dashed ? ", style=\"rounded,dashed\"" : "");
    }
    for (const Link& link : links) {
        text += fmt::format("  \"{}\" -> \"{}\";\n", escaped(nodes.at(link.source).name),
                            escaped(nodes.at(link.target).name));
    }
    return text + "}\n";
}

} // namespace freshet::graph
