#include "engine/session/definitions/objects.h"

#include "engine/base/text.h"
#include "engine/catalog/graph.h"
#include "engine/session/definitions/roles.h"
#include "engine/session/governance/lifecycle.h"
#include "engine/session/iceberg/volumes.h"

#include <fmt/core.h>

#include <algorithm>

namespace freshet::session::definitions {
namespace {

using catalog::Kind;
using catalog::Object;
using catalog::ObjectPtr;

bool takes(const Object& function, const std::vector<Type>& signature)
{
    return std::ranges::equal(
        function.routine()->parameters, signature, {},
        [](const catalog::Function::Parameter& parameter) { return parameter.type.kind; },
        &Type::kind);
}

ObjectPtr pickOverload(const Context& context, const Object& any, const sql::ObjectName& target)
{
    const std::string_view kind = kindName(any.kind());
    const std::string hint =
        fmt::format("Write the types of its parameters, which SHOW USER {}S lists.", upper(kind));
    if (!target.signature) {
        throw SqlError(
            ErrorCode::Syntax,
            fmt::format("Argument types of {} '{}' must be specified", lower(kind), any.name),
            target.name.span, hint);
    }
    ObjectPtr found = findOverload(context.catalog(), any, *target.signature, context.session.id);
    if (!found && !target.ifExists) {
        throw SqlError(ErrorCode::UndefinedObject,
                       fmt::format("{} '{}' does not exist with these argument types", kind,
                                   context.catalog().qualifiedName(any)),
                       target.name.span, hint);
    }
    if (found)
        context.access()->requireSight(*found, target.name.span);
    return found;
}

std::set<ObjectId> cyclicTables(const catalog::Catalog& catalog)
{
    const catalog::Graph graph(catalog);
    std::set<ObjectId> cyclic;
    for (const auto& [id, node] : graph.nodes()) {
        if (node->cyclic)
            cyclic.insert(id);
    }
    return cyclic;
}

} // namespace

ObjectPtr findOverload(const catalog::Catalog& catalog, const Object& namesake,
                       const std::vector<Type>& signature, catalog::SessionId session)
{
    ObjectPtr found;
    for (const ObjectPtr& function :
         catalog.findAll(namesake.parent, namesake.kind(), namesake.name)) {
        const bool own = function->session == session;
        if (takes(*function, signature) &&
            (own || (!found && function->session == catalog::SessionId{})))
            found = function;
    }
    return found;
}

std::string kindCode(Kind kind)
{
    std::string code = upper(kindName(kind));
    std::ranges::replace(code, ' ', '_');
    return code;
}

std::string formWord(const Object& object)
{
    return object.is(catalog::TableForm::Hybrid)  ? "HYBRID"
           : object.is(catalog::TableForm::Event) ? "EVENT"
           : object.iceberg                       ? "ICEBERG"
                                                  : "";
}

ObjectPtr lookUp(const Context& context, const sql::ObjectName& target, std::string_view wanted)
{
    const Kind kind = target.kind;
    const catalog::Resolver resolver = context.resolver();
    ObjectPtr found = resolver.find(target.name, kind);
    if (!found && !target.ifExists)
        found = resolver.require(target.name, kind, wanted);
    if (found && found->routine())
        return pickOverload(context, *found, target);
    if (found && found->kind() != kind && (kind != Kind::Table || found->kind() == Kind::Stream))
        refuseKind(*found, target);
    if (found && kind == Kind::Table && !target.category.empty() &&
        target.category != formWord(*found)) {
        throw SqlError(ErrorCode::Compilation,
                       fmt::format("'{}' is no {} table", found->name, lower(target.category)),
                       target.name.span,
                       target.category == "HYBRID"
                           ? "Only hybrid tables have indexes and enforced keys."
                           : "");
    }
    const auto* integration = found ? found->as<catalog::Integration>() : nullptr;
    if (integration && !target.category.empty() && target.category != integration->category) {
        throw SqlError(
            ErrorCode::Compilation,
            fmt::format("Integration {} is not a {} integration", found->name, target.category),
            target.name.span, fmt::format("Write {} INTEGRATION.", integration->category));
    }
    return found;
}

void refuseKind(const Object& found, const sql::ObjectName& target)
{
    throw SqlError(ErrorCode::Compilation,
                   fmt::format("Object found is of type '{}', not specified type '{}'",
                               kindCode(found.kind()), kindCode(target.kind)),
                   target.name.span, fmt::format("Write {}.", upper(kindName(found.kind()))));
}

void requireWritable(const Object& object, Span span)
{
    if (object.builtIn) {
        throw SqlError(
            ErrorCode::AccessDenied,
            fmt::format("{} '{}' is built in, and read-only", kindName(object.kind()), object.name),
            span, "Copy what you need with CREATE TABLE ... AS SELECT.");
    }
    if (isSystemRole(object)) {
        throw SqlError(ErrorCode::AccessDenied,
                       fmt::format("'{}' is a system role, which cannot be changed", object.name),
                       span);
    }
}

void requireDispensable(const Context& context, const Object& object, Span span)
{
    governance::requireUnattached(context.catalog(), object, span);
    iceberg::requireUnused(context.catalog(), object, span);
    const plan::Environment& environment = context.session.environment;
    if ((object.kind() == Kind::Role && object.name == environment.role) ||
        (object.kind() == Kind::User && object.name == environment.user)) {
        throw SqlError(ErrorCode::AccessDenied,
                       fmt::format("the session's current {} cannot be dropped or replaced",
                                   lower(kindName(object.kind()))),
                       span);
    }
}

bool isWithin(const catalog::Catalog& catalog, const Object& object, ObjectId container)
{
    if (object.id == container || object.parent == container)
        return true;
    const ObjectPtr parent = catalog.get(object.parent);
    return parent && isWithin(catalog, *parent, container);
}

bool isVisible(const Context& context, const Object& object)
{
    return (object.session == catalog::SessionId{} || object.session == context.session.id) &&
           context.access()->sees(object);
}

bool isRestorable(const Context& context, const Object& object)
{
    return object.droppedOn && isVisible(context, object) &&
           !object.is(catalog::TableForm::Hybrid) &&
           context.now <
               *object.droppedOn + std::chrono::days(context.catalog().retentionDays(object));
}

void requireLive(const catalog::Catalog& catalog, const Object& object, Span span)
{
    if (!catalog.isLive(object.id)) {
        throw SqlError(ErrorCode::UndefinedObject,
                       fmt::format("{} '{}' was dropped or replaced meanwhile",
                                   kindName(object.kind()), object.name),
                       span, "Run the statement again.");
    }
}

void commitChange(Context& context, const Object& object, Span span, const Change& change)
{
    context.store().commit([&](catalog::Catalog& catalog) {
        requireLive(catalog, object, span);
        catalog.update(object.id, [&](Object& latest) {
            change(latest);
            markAltered(context, latest);
        });
    });
}

void markAltered(const Context& context, Object& object)
{
    object.alteredOn = context.now;
    object.alteredBy = context.session.environment.user;
}

void place(catalog::Catalog& catalog, Object object, Span span)
{
    try {
        if (object.kind() == Kind::Schema && object.name == informationSchema)
            throw SqlError(ErrorCode::AlreadyExists, "Object 'INFORMATION_SCHEMA' already exists",
                           span);
        addObject(catalog, std::move(object), false, span);
    } catch (SqlError& error) {
        if (error.code == ErrorCode::AlreadyExists)
            error.hint = "Rename or drop the object that has the name.";
        throw;
    }
}

void editWithoutCycles(catalog::Catalog& catalog, Span span, const catalog::Edit& edit)
{
    const std::set<ObjectId> before = cyclicTables(catalog);
    edit(catalog);
    for (const ObjectId id : cyclicTables(catalog)) {
        if (!before.contains(id)) {
            throw SqlError(ErrorCode::Compilation,
                           fmt::format("Dynamic table '{}' would read itself: a cycle",
                                       catalog.qualifiedName(*catalog.get(id))),
                           span, "A definition reads whatever holds the names in its query.");
        }
    }
}

void withinFragment(const Context& context, const sql::Fragment& fragment,
                    const std::function<void()>& work)
{
    try {
        work();
    } catch (SqlError& error) {
        // A string with escapes differs from its source, so only the whole of it can be shown.
        const std::size_t start = context.text.find(fragment.text, fragment.span.begin);
        const bool exact = start < fragment.span.end && !error.span.empty() &&
                           error.span.end <= fragment.text.size();
        error.span = exact ? Span{start + error.span.begin, start + error.span.end} : fragment.span;
        throw;
    }
}

} // namespace freshet::session::definitions
