// What tasks read and write, as far as their text tells. Nothing is bound, since a body may be a
// block, or name what it has yet to create.
#include "engine/catalog/graph.h"
#include "engine/catalog/procedure.h"
#include "engine/catalog/stream.h"
#include "engine/schedule/tasks/tasks.h"
#include "engine/session/tasks/tasks.h"
#include "engine/sql/cursor.h"

namespace freshet::session::tasks {
namespace {

using catalog::Kind;

class Mentions {
public:
    explicit Mentions(const catalog::Catalog& catalog) : m_catalog(catalog) {}

    // Names resolve in the schema of `holder`.
    void scan(const catalog::Object& holder, const std::string& text)
    try {
        const std::vector<std::string> path = m_catalog.path(holder);
        const catalog::Resolver names{m_catalog, path.at(0), path.at(1)};
        for (sql::Cursor in(text, {}); in.peek().kind != sql::TokenKind::End;) {
            if (in.acceptAny({"INTO", "UPDATE", "DELETE FROM", "TRUNCATE TABLE", "TRUNCATE",
                              "REPLACE TABLE"}))
                note(names, in, written);
            else if (in.acceptAny({"FROM", "JOIN", "USING"}))
                note(names, in, read);
            else if (in.accept("CALL"))
                follow(names, in);
            else if (in.accept("EXECUTE IMMEDIATE"))
                scan(holder, in.peek().kind == sql::TokenKind::Text ? in.take().text : "");
            else
                in.take();
        }
    } catch (const SqlError&) {
        return; // The task's own run will say what is wrong with the text.
    }

    std::set<ObjectId> read;
    std::set<ObjectId> written;

private:
    static std::optional<sql::Name> nameAt(sql::Cursor& in)
    {
        return in.seesIdentifier() && !in.sees("IDENTIFIER (") ? std::optional(in.name())
                                                               : std::nullopt;
    }

    static void note(const catalog::Resolver& names, sql::Cursor& in, std::set<ObjectId>& found)
    {
        const std::optional<sql::Name> name = nameAt(in);
        if (const catalog::ObjectPtr object = name ? names.find(*name, Kind::Table) : nullptr)
            found.insert(object->id);
    }

    void follow(const catalog::Resolver& names, sql::Cursor& in)
    {
        const std::optional<sql::Name> name = nameAt(in);
        const catalog::ObjectPtr procedure = name ? names.find(*name, Kind::Procedure) : nullptr;
        if (procedure && m_followed.insert(procedure->id).second)
            scan(*procedure, procedure->as<catalog::Procedure>()->body);
    }

    const catalog::Catalog& m_catalog;
    std::set<ObjectId> m_followed;
};

} // namespace

std::set<catalog::Edge> pipelineEdges(Context& context)
{
    const catalog::Catalog& catalog = context.catalog();
    std::set<catalog::Edge> edges;
    for (const catalog::ObjectPtr& stream : catalog.liveObjects(Kind::Stream)) {
        if (const ObjectId source = stream->as<catalog::Stream>()->source; catalog.isLive(source))
            edges.emplace(source, stream->id);
    }
    const schedule::TaskGraphPtr graph = context.workspace.tasks().graph(context.snapshot());
    for (const auto& [id, node] : graph->nodes()) {
        for (const ObjectId child : node.children)
            edges.emplace(id, child);
        if (node.finalizer != ObjectId{})
            edges.emplace(id, node.finalizer);
        for (const catalog::ObjectPtr& stream : node.streams)
            edges.emplace(stream->id, id);
        Mentions mentions(catalog);
        mentions.scan(*node.object, node.task.definition);
        for (const ObjectId table : mentions.written)
            edges.emplace(id, table);
        for (const ObjectId table : mentions.read) {
            if (!mentions.written.contains(table))
                edges.emplace(table, id);
        }
    }
    std::vector<catalog::ObjectPtr> views;
    for (const auto& [source, target] : edges) {
        if (catalog.get(source)->kind() == Kind::View)
            views.push_back(catalog.get(source));
    }
    edges.merge(edgesInto(catalog, std::move(views)));
    return edges;
}

} // namespace freshet::session::tasks
