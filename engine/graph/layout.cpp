#include "engine/graph/layout.h"

#include <fmt/core.h>
#include <gvc.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <memory>
#include <mutex>
#include <numeric>
#include <stdexcept>
#include <string>

extern "C" gvplugin_library_t gvplugin_dot_layout_LTX_library;

namespace freshet::graph {
namespace {

constexpr double rankGap = 56;
constexpr double nodeGap = 28;
constexpr double partGap = 64;
constexpr double arrowLength = 10;
// Above this many nodes, dot's searches are cut short and it routes no edges: a few more crossings,
// many times sooner.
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
        setDefault(graph, AGRAPH, "splines", "none");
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
    if (!routed || routed->size == 0) { // Also where dot gives up on an edge.
        Point from = flipped(ND_coord(agtail(edge)));
        Point to = flipped(ND_coord(aghead(edge)));
        from.x += ND_rw(agtail(edge));
        to.x -= ND_lw(aghead(edge));
        const Point base{to.x - arrowLength, to.y};
        const double middle = (from.x + base.x) / 2;
        return {{from, {middle, from.y}, {middle, to.y}, base}, to};
    }
    const bezier& spline = routed->list[0];
    Curve curve;
    for (decltype(spline.size) i = 0; i < spline.size; ++i)
        curve.points.push_back(flipped(spline.list[i]));
    curve.tip = spline.eflag ? flipped(spline.ep) : curve.points.back();
    return curve;
}

Layout layOutConnected(const Dag& dag)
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

// Nodes that edges join to one another and to no others.
struct Part {
    Dag dag;
    std::vector<std::size_t> nodes; // Their places in the whole, as for the links.
    std::vector<std::size_t> links;
    Layout layout;
    Point corner;
    Size size;
};

std::vector<Part> partsOf(const Dag& dag)
{
    std::vector<std::size_t> leader(dag.nodes.size());
    std::iota(leader.begin(), leader.end(), 0);
    const auto leaderOf = [&](std::size_t node) {
        while (leader.at(node) != node)
            node = leader[node] = leader[leader[node]];
        return node;
    };
    for (const Link& link : dag.links) {
        const std::size_t joined = leaderOf(link.source);
        leader[leaderOf(link.target)] = joined;
    }

    std::vector<Part> parts(dag.nodes.size());
    std::vector<std::size_t> places;
    for (std::size_t node = 0; node < dag.nodes.size(); ++node) {
        Part& part = parts[leaderOf(node)];
        places.push_back(part.nodes.size());
        part.nodes.push_back(node);
        part.dag.nodes.push_back(dag.nodes[node]);
    }
    for (std::size_t i = 0; i < dag.links.size(); ++i) {
        Part& part = parts[leaderOf(dag.links[i].source)];
        part.links.push_back(i);
        part.dag.links.push_back({places[dag.links[i].source], places[dag.links[i].target]});
    }
    std::erase_if(parts, [](const Part& part) { return part.nodes.empty(); });
    return parts;
}

void measure(Part& part)
{
    constexpr double endless = std::numeric_limits<double>::infinity();
    Point low{endless, endless};
    Point high{-endless, -endless};
    const auto cover = [&](Point centre, Size size) {
        low = {std::min(low.x, centre.x - size.width / 2),
               std::min(low.y, centre.y - size.height / 2)};
        high = {std::max(high.x, centre.x + size.width / 2),
                std::max(high.y, centre.y + size.height / 2)};
    };
    for (std::size_t i = 0; i < part.nodes.size(); ++i)
        cover(part.layout.centres[i], part.dag.nodes[i]);
    for (const Curve& curve : part.layout.curves) {
        for (const Point point : curve.points)
            cover(point, {});
    }
    part.corner = low;
    part.size = {high.x - low.x, high.y - low.y};
}

void put(const Part& part, Point corner, Layout& whole)
{
    const auto moved = [&](Point point) {
        return Point{point.x - part.corner.x + corner.x, point.y - part.corner.y + corner.y};
    };
    for (std::size_t i = 0; i < part.nodes.size(); ++i)
        whole.centres[part.nodes[i]] = moved(part.layout.centres[i]);
    for (std::size_t i = 0; i < part.links.size(); ++i) {
        Curve& curve = whole.curves[part.links[i]] = part.layout.curves[i];
        std::ranges::transform(curve.points, curve.points.begin(), moved);
        curve.tip = moved(curve.tip);
    }
}

} // namespace

// dot would stack unrelated pipelines in one column, which no window fits once there are many.
Layout layOut(const Dag& dag)
{
    constexpr double screenShape = 1.5;

    std::vector<Part> parts = partsOf(dag);
    double area = 0;
    for (Part& part : parts) {
        part.layout = layOutConnected(part.dag);
        measure(part);
        area += (part.size.width + partGap) * (part.size.height + nodeGap);
    }
    std::stable_sort(parts.begin(), parts.end(),
                     [](const Part& a, const Part& b) { return a.size.width > b.size.width; });

    const double height = std::max(std::sqrt(area / screenShape), 800.0);
    Layout whole{std::vector<Point>(dag.nodes.size()), std::vector<Curve>(dag.links.size())};
    Point corner;
    double right = 0;
    for (const Part& part : parts) {
        if (corner.y > 0 && corner.y + part.size.height / 2 > height)
            corner = {right + partGap, 0};
        put(part, corner, whole);
        corner.y += part.size.height + nodeGap;
        right = std::max(right, corner.x + part.size.width);
    }
    return whole;
}

} // namespace freshet::graph
