#include "engine/catalog/graph.h"

#include "engine/catalog/materialized_view.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace freshet::catalog {
namespace {

// `start` and all that `next` leads to from there.
template <typename Next>
std::set<ObjectId> reach(std::vector<ObjectId> start, const Next& next)
{
    std::set<ObjectId> seen;
    while (!start.empty()) {
        const ObjectId id = start.back();
        start.pop_back();
        if (!seen.insert(id).second)
            continue;
        const std::vector<ObjectId> more = next(id);
        start.insert(start.end(), more.begin(), more.end());
    }
    return seen;
}

std::vector<ObjectId> resolved(const Catalog& catalog, const std::vector<Input>& inputs)
{
    std::vector<ObjectId> ids;
    for (const Input& input : inputs) {
        if (const ObjectPtr object = input.refreshBoundary ? nullptr : catalog.find(input))
            ids.push_back(object->id);
    }
    return ids;
}

void checkDepth(const Catalog& catalog, const Object& table, Span span)
{
    constexpr int maxDepth = 200;
    std::set<ObjectId> passed;
    std::vector<ObjectId> level = upstreamOf(catalog, inputsOf(table));
    for (int depth = 1; !level.empty(); ++depth) {
        std::set<ObjectId> above;
        for (const ObjectId id : level) {
            passed.insert(id);
            for (const ObjectId source : upstreamOf(catalog, inputsOf(*catalog.get(id))))
                above.insert(source);
        }
        // A walk longer than its tables are many has met a cycle, which refreshes report.
        if (std::cmp_greater(depth, passed.size()))
            return;
        if (depth == maxDepth) {
            throw SqlError(
                ErrorCode::Compilation,
                fmt::format("a chain of dynamic tables can be at most {} long", maxDepth), span,
                "Merge some of its steps.");
        }
        level.assign(above.begin(), above.end());
    }
}

void checkCycle(const Catalog& catalog, const Object& table, Span span)
{
    const auto follow = [&](const Object& reader) {
        const std::vector<Input>& inputs = inputsOf(reader);
        for (const Input& input : inputs) {
            if (input.refreshBoundary || input.name != table.name ||
                catalog.path(table) != std::vector{input.database, input.schema, input.name})
                continue;
            const std::string way =
                &reader == &table ? "" : " through " + catalog.qualifiedName(reader);
            throw SqlError(ErrorCode::Compilation,
                           fmt::format("dynamic table {} would read itself{}, which is a cycle",
                                       catalog.qualifiedName(table), way),
                           span, "Give it a name that none of its sources has.");
        }
        return resolved(catalog, inputs);
    };
    reach(follow(table), [&](ObjectId id) { return follow(*catalog.get(id)); });
}

void checkLag(const Catalog& catalog, const DynamicTable& table, Span span)
{
    if (!table.scheduled || !table.targetLag)
        return;
    const std::chrono::seconds lag = *table.targetLag;
    reach(upstreamOf(catalog, table.inputs), [&](ObjectId id) {
        const ObjectPtr object = catalog.get(id);
        const auto& upstream = std::get<DynamicTable>(object->detail);
        if (upstream.scheduled && upstream.targetLag > lag) {
            throw SqlError(ErrorCode::InvalidLag,
                           fmt::format("the target lag of {} is shorter than that of {} ({}), "
                                       "which this table reads",
                                       lagText(lag), catalog.qualifiedName(*object),
                                       lagText(upstream.targetLag)),
                           span, "Lengthen it, or give that table TARGET_LAG = DOWNSTREAM.");
        }
        // A DOWNSTREAM table passes the lag on to those that it reads.
        return upstream.scheduled && !upstream.targetLag ? upstreamOf(catalog, upstream.inputs)
                                                         : std::vector<ObjectId>();
    });
}

} // namespace

const std::vector<Input>& inputsOf(const Object& object)
{
    static const std::vector<Input> none;
    if (const auto* table = object.as<DynamicTable>())
        return table->inputs;
    const View* view = viewIn(object);
    return view ? view->inputs : none;
}

std::vector<ObjectId> upstreamOf(const Catalog& catalog, const std::vector<Input>& inputs)
{
    std::vector<ObjectId> tables;
    reach(resolved(catalog, inputs), [&](ObjectId id) {
        const ObjectPtr object = catalog.get(id);
        if (object->kind() == Kind::DynamicTable)
            tables.push_back(id);
        const auto* view = object->as<View>();
        return view ? resolved(catalog, view->inputs) : std::vector<ObjectId>();
    });
    std::ranges::sort(tables);
    return tables;
}

std::set<Edge> edgesInto(const Catalog& catalog, std::vector<ObjectPtr> readers)
{
    std::set<Edge> edges;
    while (!readers.empty()) {
        const ObjectPtr reader = readers.back();
        readers.pop_back();
        for (const Input& input : inputsOf(*reader)) {
            const ObjectPtr source = catalog.find(input);
            if (source && edges.emplace(source->id, reader->id).second &&
                source->kind() == Kind::View)
                readers.push_back(source);
        }
    }
    return edges;
}

void checkProposed(const Catalog& catalog, const Object& table, Span span)
{
    checkCycle(catalog, table, span);
    checkDepth(catalog, table, span);
    checkLag(catalog, std::get<DynamicTable>(table.detail), span);
}

Graph::Graph(const Catalog& catalog)
{
    for (const ObjectPtr& object : catalog.liveObjects(Kind::DynamicTable))
        m_nodes[object->id] = {object, upstreamOf(catalog, inputsOf(*object))};
    for (const auto& [id, node] : m_nodes) {
        for (const ObjectId source : node.upstream)
            m_nodes.at(source).downstream.push_back(id);
    }
    sort();
    deriveLags();
}

void Graph::sort()
{
    std::map<ObjectId, std::size_t> waiting;
    const auto place = [&](ObjectId id) {
        if (m_positions.try_emplace(id, m_order.size()).second)
            m_order.push_back(id);
    };
    std::size_t released = 0;
    const auto release = [&] {
        for (; released < m_order.size(); ++released) {
            for (const ObjectId reader : at(m_order[released]).downstream) {
                if (--waiting[reader] == 0)
                    place(reader);
            }
        }
    };

    for (const auto& [id, node] : m_nodes) {
        waiting[id] = node.upstream.size();
        if (node.upstream.empty())
            place(id);
    }
    release();
    // What is left lies on a cycle, or downstream of one.
    for (auto& [id, node] : m_nodes) {
        if (m_positions.contains(id))
            continue;
        node.cyclic =
            reach(node.upstream, [&](ObjectId each) { return at(each).upstream; }).contains(id);
        if (node.cyclic)
            place(id);
    }
    release();
}

void Graph::deriveLags()
{
    for (auto it = m_order.rbegin(); it != m_order.rend(); ++it) {
        Node& node = m_nodes.at(*it);
        if (!node.table().scheduled)
            continue;
        node.effectiveLag = node.table().targetLag;
        if (node.effectiveLag)
            continue;
        for (const ObjectId id : node.downstream) {
            const Node& reader = at(id);
            // A suspended consumer asks for nothing, unless it only waits for this table.
            const bool asks = !reader.table().suspension || node.table().suspension;
            if (asks && reader.effectiveLag &&
                (!node.effectiveLag || reader.effectiveLag < node.effectiveLag))
                node.effectiveLag = reader.effectiveLag;
        }
    }
}

const Graph::Node* Graph::find(ObjectId id) const
{
    const auto found = m_nodes.find(id);
    return found == m_nodes.end() ? nullptr : &found->second;
}

std::vector<ObjectId> Graph::scheduledAmong(const std::vector<ObjectId>& tables) const
{
    std::vector<ObjectId> result = tables;
    std::erase_if(result, [&](ObjectId id) { return !at(id).table().scheduled; });
    return result;
}

std::vector<ObjectId> Graph::pipelined(ObjectId table) const
{
    const Node& node = at(table);
    return node.table().scheduled ? scheduledAmong(node.upstream) : std::vector<ObjectId>();
}

std::vector<ObjectId> Graph::withUpstream(const std::vector<ObjectId>& tables) const
{
    return inOrder(reach(tables, [&](ObjectId id) { return pipelined(id); }));
}

std::vector<ObjectId> Graph::withDownstream(ObjectId table) const
{
    return inOrder(reach({table}, [&](ObjectId id) {
        const Node& node = at(id);
        return node.table().scheduled ? scheduledAmong(node.downstream) : std::vector<ObjectId>();
    }));
}

std::vector<ObjectId> Graph::connected(ObjectId table) const
{
    return inOrder(reach({table}, [&](ObjectId id) {
        std::vector<ObjectId> neighbours = at(id).upstream;
        neighbours.insert(neighbours.end(), at(id).downstream.begin(), at(id).downstream.end());
        return neighbours;
    }));
}

std::vector<ObjectId> Graph::inOrder(const std::set<ObjectId>& tables) const
{
    std::vector<ObjectId> result(tables.begin(), tables.end());
    std::ranges::sort(result, {}, [&](ObjectId id) { return m_positions.at(id); });
    return result;
}

} // namespace freshet::catalog
