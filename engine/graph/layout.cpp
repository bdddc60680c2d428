#include "engine/graph/layout.h"

#include <fmt/core.h>
#include <gvc.h>

#include <array>
#include <memory>
#include <mutex>
#include <stdexcept>
#include <string>

extern "C" gvplugin_library_t gvplugin_dot_layout_LTX_library;

namespace freshet::graph {
namespace {

constexpr double rankGap = 56;
constexpr double nodeGap = 28;
// Above this many nodes, dot's searches are cut short: a few more crossings, many times sooner.
constexpr std::size_t largeGraph = 150;

// The plugin is linked in, so nothing is looked up on disk and no config file is needed.
GVC_t* context()
{
    static const std::array<lt_symlist_t, 2> plugins{
        {{"gvplugin_dot_layout_LTX_library", &gvplugin_dot_layout_LTX_library},
         {nullptr, nullptr}}};
    static const std::unique_ptr<GVC_t, decltype(&gvFreeContext)> shared(
        gvContextPlugins(plugins.data(), 0), gvFreeContext);
    return shared.get();
}

struct CloseGraph {
    void operator()(Agraph_t* graph) const
    {
        gvFreeLayout(context(), graph);
        agclose(graph);
    }
};

// By value, because cgraph takes mutable strings.
void setDefault(Agraph_t* graph, int kind, std::string name, std::string value)
{
    agattr(graph, kind, name.data(), value.data());
}

void set(Agnode_t* node, std::string name, std::string value)
{
    agset(node, name.data(), value.data());
}

// Graphviz takes inches and answers in points, which stand for pixels here.
std::string inches(double pixels)
{
    return fmt::format("{:.4f}", pixels / 72);
}

void configure(Agraph_t* graph, std::size_t nodeCount)
{
    setDefault(graph, AGRAPH, "rankdir", "LR");
    setDefault(graph, AGRAPH, "ranksep", inches(rankGap));
    setDefault(graph, AGRAPH, "nodesep", inches(nodeGap));
    if (nodeCount > largeGraph) {
        setDefault(graph, AGRAPH, "nslimit", "1");
        setDefault(graph, AGRAPH, "mclimit", "0.2");
    }
    setDefault(graph, AGNODE, "shape", "box");
    setDefault(graph, AGNODE, "fixedsize", "true");
    setDefault(graph, AGNODE, "label", "");
    setDefault(graph, AGNODE, "width", "1");
    setDefault(graph, AGNODE, "height", "1");
    setDefault(graph, AGEDGE, "tailport", "e");
    setDefault(graph, AGEDGE, "headport", "w");
}

Point flipped(pointf point)
{
    return {point.x, -point.y};
}

Curve curveOf(Agedge_t* edge)
{
    const splines* routed = ED_spl(edge);
    if (!routed || routed->size == 0) { // dot gives up on some edges of a crowded graph.
        Point from = flipped(ND_coord(agtail(edge)));
        Point to = flipped(ND_coord(aghead(edge)));
        from.x += ND_rw(agtail(edge));
        to.x -= ND_lw(aghead(edge));
        return {{from, from, to, to}, to};
    }
    const bezier& spline = routed->list[0];
    Curve curve;
    for (decltype(spline.size) i = 0; i < spline.size; ++i)
        curve.points.push_back(flipped(spline.list[i]));
    curve.tip = spline.eflag ? flipped(spline.ep) : curve.points.back();
    return curve;
}

} // namespace

Layout layOut(const Dag& dag)
{
    static std::mutex graphviz;
    const std::scoped_lock lock(graphviz);

    GVC_t* const engine = context();
    const std::unique_ptr<Agraph_t, CloseGraph> graph(agopen(nullptr, Agdirected, nullptr));
    configure(graph.get(), dag.nodes.size());

    std::vector<Agnode_t*> nodes;
    for (const Size& size : dag.nodes) {
        nodes.push_back(agnode(graph.get(), std::to_string(nodes.size()).data(), 1));
        set(nodes.back(), "width", inches(size.width));
        set(nodes.back(), "height", inches(size.height));
    }
    std::vector<Agedge_t*> edges;
    edges.reserve(dag.links.size());
    for (const Link& link : dag.links)
        edges.push_back(
            agedge(graph.get(), nodes.at(link.source), nodes.at(link.target), nullptr, 1));

    if (gvLayout(engine, graph.get(), "dot") != 0)
        throw std::runtime_error("Graphviz could not lay out the graph");

    Layout layout;
    for (Agnode_t* node : nodes)
        layout.centres.push_back(flipped(ND_coord(node)));
    for (Agedge_t* edge : edges)
        layout.curves.push_back(curveOf(edge));
    return layout;
}

} // namespace freshet::graph
