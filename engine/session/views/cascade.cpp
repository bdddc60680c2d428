// FRESHET_CASCADE: the tables that a SUSPEND, RESUME or REFRESH would act on. It changes nothing.
#include "engine/base/text.h"
#include "engine/catalog/graph.h"
#include "engine/schedule/scheduler.h"
#include "engine/schedule/suspension.h"
#include "engine/session/views/cells.h"
#include "engine/session/views/functions.h"

#include <algorithm>
#include <charconv>
#include <set>

namespace freshet::session::views {
namespace {

using catalog::Graph;

std::set<ObjectId> tablesNamed(const Graph& graph, const Arguments& arguments)
{
    const std::string text = arguments.text("TABLE_IDS").value_or("");
    std::set<ObjectId> tables;
    for (std::size_t start = 0, end = 0; start <= text.size(); start = end + 1) {
        end = std::min(text.find(',', start), text.size());
        const std::string_view word = trimmed(std::string_view(text).substr(start, end - start));
        std::int64_t id = 0;
        const auto read = std::from_chars(word.data(), word.data() + word.size(), id);
        if (read.ptr != word.data() + word.size() || !graph.find(ObjectId{id}))
            throw arguments.error("TABLE_IDS", "must list the ids of dynamic tables, as in '7,9'");
        tables.insert(ObjectId{id});
    }
    return tables;
}

std::vector<ObjectId> downstreamWhere(const Graph& graph, const std::set<ObjectId>& tables,
                                      const std::function<bool(ObjectId)>& changes)
{
    std::set<ObjectId> reached;
    for (const ObjectId table : tables) {
        for (const ObjectId reader : graph.withDownstream(table))
            reached.insert(reader);
    }
    std::erase_if(reached, [&](ObjectId id) { return !tables.contains(id) && !changes(id); });
    return graph.inOrder(reached);
}

} // namespace

ResultSet cascade(Context& context, const Arguments& arguments)
{
    const auto graph = context.workspace.scheduler().graph(context.snapshot());
    const std::string action = upper(arguments.text("ACTION").value_or(""));
    if (action != "SUSPEND" && action != "RESUME" && action != "REFRESH")
        throw arguments.error("ACTION", "must be 'SUSPEND', 'RESUME' or 'REFRESH'");
    const std::set<ObjectId> tables = tablesNamed(*graph, arguments);
    const auto running = [&](ObjectId id) { return !graph->at(id).table().suspension; };
    const auto freed = [&](ObjectId id) {
        return !running(id) &&
               std::ranges::all_of(schedule::suspensionRoots(*graph, id),
                                   [&](ObjectId root) { return tables.contains(root); });
    };
    const std::vector<ObjectId> affected =
        action == "SUSPEND"  ? downstreamWhere(*graph, tables, running)
        : action == "RESUME" ? downstreamWhere(*graph, tables, freed)
                             : graph->withUpstream({tables.begin(), tables.end()});
    return tabulate(affected, [&](ObjectId id) {
        const Graph::Node* node = graph->find(id);
        return Fields{{"TABLE_ID", id},
                      {"NAME", node ? context.catalog().qualifiedName(*node->object) : Cell()}};
    });
}

} // namespace freshet::session::views
