#include "engine/catalog/graph.h"

#include "engine/catalog/materialized_view.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <stdexcept>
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

using Levels = std::vector<std::pair<std::size_t, ObjectId>>;

std::vector<ObjectId> byLevel(Levels levels)
{
    std::ranges::sort(levels);
    std::vector<ObjectId> ids(levels.size());
    std::ranges::transform(levels, ids.begin(), &Levels::value_type::second);
    return ids;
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

struct Sources {
    std::vector<ObjectId> tables; // The dynamic ones.
    bool resolved = true;
};

Sources sourcesOf(const Catalog& catalog, const std::vector<Input>& inputs)
{
    Sources sources;
    std::vector<ObjectId>& tables = sources.tables;
    std::set<ObjectId> views;
    std::vector<const View*> unread;
    const auto read = [&](const std::vector<Input>& named) {
        for (const Input& input : named) {
            const ObjectPtr object = input.refreshBoundary ? nullptr : catalog.find(input);
            sources.resolved = sources.resolved && (object || input.refreshBoundary);
            if (object && object->kind() == Kind::DynamicTable)
                tables.push_back(object->id);
            else if (object && object->kind() == Kind::View && views.insert(object->id).second)
                unread.push_back(object->as<View>());
        }
    };
    read(inputs);
    while (!unread.empty()) {
        const View* view = unread.back();
        unread.pop_back();
        read(view->inputs);
    }
    std::ranges::sort(tables);
    tables.erase(std::unique(tables.begin(), tables.end()), tables.end());
    return sources;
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
    return sourcesOf(catalog, inputs).tables;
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
    add(catalog, catalog.liveObjects(Kind::DynamicTable));
}

Graph::Graph(const Catalog& catalog, const Graph& earlier, const Catalog& earlierCatalog)
{
    std::vector<ObjectPtr> added;
    // Within a cycle, what a table's lag comes to depends on where the walk starts.
    bool extends = earlier.m_resolved && !earlier.m_hasCycle;
    for (const ObjectId id : catalog.changedSince(earlierCatalog)) {
        extends = extends && !earlierCatalog.get(id) && id > earlier.m_lastId;
        if (extends && catalog.isLive(id) && catalog.get(id)->kind() == Kind::DynamicTable)
            added.push_back(catalog.get(id));
    }
    if (extends)
        *this = earlier;
    add(catalog, extends ? added : catalog.liveObjects(Kind::DynamicTable));
}

Graph::Node& Graph::edit(ObjectId id)
{
    const auto copy = std::make_shared<Node>(at(id));
    m_nodes[id] = copy;
    return *copy;
}

void Graph::add(const Catalog& catalog, const std::vector<ObjectPtr>& tables)
{
    std::vector<ObjectId> added;
    std::map<ObjectId, std::vector<ObjectId>> readers;
    for (const ObjectPtr& table : tables) {
        Sources sources = sourcesOf(catalog, inputsOf(*table));
        m_resolved = m_resolved && sources.resolved;
        m_hasSuspended = m_hasSuspended || table->as<DynamicTable>()->suspension;
        for (const ObjectId source : sources.tables)
            readers[source].push_back(table->id);
        m_nodes[table->id] = std::make_shared<const Node>(Node{table, std::move(sources.tables)});
        m_lastId = added.emplace_back(table->id);
    }
    for (const auto& [source, ids] : readers)
        std::ranges::copy(ids, std::back_inserter(edit(source).downstream));
    level({added.begin(), added.end()});
    markCycles(added);
    deriveLags(added);
}

void Graph::level(std::set<ObjectId> candidates)
{
    const auto levelOf = [&](ObjectId id) { return at(id).level; };
    while (!candidates.empty()) {
        const ObjectId id = candidates.extract(candidates.begin()).value();
        if (levelOf(id) > 0 || !std::ranges::all_of(at(id).upstream, levelOf))
            continue;
        Node& node = edit(id);
        node.level = 1;
        for (const ObjectId source : node.upstream)
            node.level = std::max(node.level, levelOf(source) + 1);
        candidates.insert(node.downstream.begin(), node.downstream.end());
    }
}

// What has no level yet lies on a cycle, or downstream of one.
void Graph::markCycles(const std::vector<ObjectId>& added)
{
    const auto sources = [&](ObjectId id) { return at(id).upstream; };
    std::set<ObjectId> downstream;
    for (const ObjectId id : added) {
        if (at(id).level > 0)
            continue;
        if (!reach(sources(id), sources).contains(id)) {
            downstream.insert(id);
            continue;
        }
        Node& node = edit(id);
        node.cyclic = m_hasCycle = true;
        node.level = m_nodes.size();
    }
    level(std::move(downstream));
}

// A new table's lag passes upstream as far as the tables there have none of their own.
void Graph::deriveLags(const std::vector<ObjectId>& added)
{
    const std::vector<ObjectId> affected = inOrder(reach(added, [&](ObjectId id) {
        std::vector<ObjectId> sources = at(id).upstream;
        std::erase_if(sources,
                      [&](ObjectId source) { return at(source).table().targetLag.has_value(); });
        return sources;
    }));
    for (auto id = affected.rbegin(); id != affected.rend(); ++id) {
        const Node& node = at(*id);
        if (!node.table().scheduled)
            continue;
        std::optional<std::chrono::seconds> lag = node.table().targetLag;
        if (!lag)
            lag = askedLag(node);
        if (lag != node.effectiveLag)
            edit(*id).effectiveLag = lag;
    }
}

std::optional<std::chrono::seconds> Graph::askedLag(const Node& node) const
{
    std::optional<std::chrono::seconds> lag;
    for (const ObjectId id : node.downstream) {
        const Node& reader = at(id);
        // A suspended consumer asks for nothing, unless it only waits for this table.
        const bool asks = !reader.table().suspension || node.table().suspension;
        if (asks && reader.effectiveLag && (!lag || reader.effectiveLag < lag))
            lag = reader.effectiveLag;
    }
    return lag;
}

const Graph::Node* Graph::find(ObjectId id) const
{
    const NodePtr* node = m_nodes.find(id);
    return node ? node->get() : nullptr;
}

const Graph::Node& Graph::at(ObjectId id) const
{
    const Node* node = find(id);
    if (!node)
        throw std::out_of_range("the graph has no such dynamic table");
    return *node;
}

std::vector<ObjectId> Graph::order() const
{
    Levels levels;
    for (const auto& [id, node] : m_nodes)
        levels.emplace_back(node->level, id);
    return byLevel(std::move(levels));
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
    Levels levels;
    for (const ObjectId id : tables)
        levels.emplace_back(at(id).level, id);
    return byLevel(std::move(levels));
}

} // namespace freshet::catalog
