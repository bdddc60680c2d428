#include "engine/session/definitions/dependency_order.h"

#include "engine/catalog/governance.h"
#include "engine/catalog/materialized_view.h"
#include "engine/catalog/stream.h"
#include "engine/catalog/task.h"
#include "engine/session/definitions/ddl_text.h"
#include "engine/session/definitions/objects.h"
#include "engine/session/governance/authorize.h"
#include "engine/session/governance/ddl.h"
#include "engine/sql/cursor.h"

#include <utility>

namespace freshet::session::definitions {
namespace {

using catalog::Kind;
using catalog::Object;
using catalog::ObjectPtr;

class DependencyWalk {
public:
    DependencyWalk(const Context& context, const ObjectPtr& root)
        : ordered{{root}}, m_catalog(context.catalog())
    {
        for (const auto& [id, object] : m_catalog.objects()) {
            if (id != root->id && m_catalog.isLive(id) && object->session == catalog::SessionId{} &&
                isWithin(m_catalog, *object, root->id) && isVisible(context, *object) &&
                governance::mayReadDefinition(context, *object))
                m_contents.emplace(object->name, object);
        }
        for (const Kind first : {Kind::Schema, Kind::FileFormat, Kind::Stage})
            addEach([&](Kind kind) { return kind == first; });
        addEach([](Kind kind) { return !runsStatements(kind); });
        addEach([](Kind) { return true; });
    }

    std::vector<Defined> ordered;

private:
    void addEach(const std::function<bool(Kind)>& wanted)
    {
        for (const auto& [name, object] : m_contents) {
            if (wanted(object->kind()))
                add(object);
        }
    }

    void add(const ObjectPtr& object)
    {
        if (!m_added.insert(object->id).second)
            return;
        std::set<ObjectId> outer = std::exchange(m_needs, {});
        addNeedsOf(*object);
        ordered.push_back({object, std::exchange(m_needs, std::move(outer))});
    }

    void addNeedsOf(const Object& object)
    {
        const catalog::View* view = catalog::viewIn(object);
        const auto* table = object.as<catalog::DynamicTable>();
        if (view || table) {
            for (const catalog::Input& input : view ? view->inputs : table->inputs)
                addNamed(input.name,
                         [&](const Object& o) { return m_catalog.find(input).get() == &o; });
        }
        if (const auto* stream = object.as<catalog::Stream>())
            addById(stream->source);
        if (const auto* task = object.as<catalog::Task>()) {
            addById(task->finalizes);
            for (const ObjectId predecessor : task->predecessors)
                addById(predecessor);
        }
        for (const ObjectPtr& set : governance::namedInClauses(m_catalog, object))
            addNamed(set->name, [&](const Object& o) { return o.id == set->id; });
        const auto* function = ruleOf(object) ? ruleOf(object) : object.as<catalog::Function>();
        if (object.kind() != Kind::Procedure) // Its names mean nothing until it runs.
            addMentioned(function ? function->body
                                  : ddlText(m_catalog, object, sqlName(object.name)),
                         function != nullptr);
    }

    // The catalog lists no uses of functions, sequences or foreign keys, so the text must tell.
    void addMentioned(const std::string& text, bool anyTable)
    {
        bool referenced = false;
        for (sql::Cursor in(text, {}); in.peek().kind != sql::TokenKind::End; in.take()) {
            const bool last = !in.sees(".") && !in.sees(".", 1);
            addNamed(in.peek().text, [&](const Object& object) {
                return object.kind() == Kind::Function   ? in.sees("(", 1)
                       : object.kind() == Kind::Sequence ? in.sees(". NEXTVAL", 1)
                                                         : last && (anyTable || referenced);
            });
            referenced = in.sees("REFERENCES") || (referenced && !last);
        }
    }

    void addById(ObjectId id)
    {
        if (const ObjectPtr object = m_catalog.get(id))
            addNamed(object->name, [&](const Object& other) { return other.id == id; });
    }

    void addNamed(const std::string& name, const std::function<bool(const Object&)>& needed)
    {
        for (auto [it, end] = m_contents.equal_range(name); it != end; ++it) {
            if (!needed(*it->second))
                continue;
            m_needs.insert(it->second->id);
            add(it->second);
        }
    }

    const catalog::Catalog& m_catalog;
    std::multimap<std::string, ObjectPtr> m_contents;
    std::set<ObjectId> m_added;
    std::set<ObjectId> m_needs; // Of the object that is being added.
};

} // namespace

bool runsStatements(Kind kind)
{
    return kind == Kind::Pipe || kind == Kind::Task || kind == Kind::Alert;
}

std::vector<Defined> inDependencyOrder(const Context& context, const ObjectPtr& root)
{
    return DependencyWalk(context, root).ordered;
}

} // namespace freshet::session::definitions
