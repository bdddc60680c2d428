#include "engine/catalog/governance.h"
#include "engine/refresh/housekeeping.h"
#include "engine/session/definitions/columns.h"
#include "engine/session/definitions/listing.h"
#include "engine/session/definitions/objects.h"
#include "engine/session/governance/references.h"
#include "engine/session/governance/rules.h"
#include "engine/sql/definition_grammar.h"

#include <algorithm>

namespace freshet::session::governance {
namespace {

using catalog::Kind;
using catalog::Object;
using catalog::ObjectPtr;
using definitions::Place;
using views::nullIfEmpty;

struct TagReference {
    Referent on{std::make_shared<const Object>()};
    catalog::TagValue tagged{on.object};

    [[nodiscard]] bool isInherited() const
    {
        return on.column ? tagged.level.has_value() : tagged.level != on.object->kind();
    }
};
using TagReferences = std::vector<TagReference>;

// Views and all kinds of table are in the domain TABLE. No kind is a column.
std::string domainOf(std::optional<Kind> kind)
{
    if (!kind)
        return "COLUMN";
    return definitions::kindCode(kind == Kind::Stream ? *kind : sql::traitsOf(*kind).nameGroup);
}

void addTagReferences(const catalog::Catalog& catalog, const Referent& on, TagReferences& found)
{
    for (catalog::TagValue& tagged : tagsOf(catalog, *on.object, on.column))
        found.push_back({on, std::move(tagged)});
}

void addColumnTags(const catalog::Catalog& catalog, const ObjectPtr& table, TagReferences& found)
{
    for (const catalog::Column& column : table->columns)
        addTagReferences(catalog, {table, &column}, found);
}

views::Fields describeTagged(const catalog::Catalog& catalog, const TagReference& reference)
{
    const Place tag(catalog, *reference.tagged.tag);
    const Object& object = *reference.on.object;
    const Place place(catalog, object);
    const catalog::Column* column = reference.on.column;
    return {{"TAG_DATABASE", tag.database},
            {"TAG_SCHEMA", tag.schema},
            {"TAG_NAME", reference.tagged.tag->name},
            {"TAG_VALUE", reference.tagged.value},
            {"APPLY_METHOD", reference.isInherited() ? "INHERITED" : "MANUAL"},
            {"LEVEL", domainOf(reference.tagged.level)},
            {"OBJECT_DATABASE", nullIfEmpty(place.database)},
            {"OBJECT_SCHEMA", nullIfEmpty(place.schema)},
            {"OBJECT_NAME", object.name},
            {"DOMAIN", domainOf(column ? std::nullopt : std::optional(object.kind()))},
            {"COLUMN_NAME", column ? column->name : views::Cell()}};
}

// Reading a tag takes no privilege on the tag itself, only on what holds it.
ObjectPtr tagArgument(const Context& context, const views::Arguments& arguments)
{
    const sql::Name name = arguments.requiredName("TAG_NAME");
    catalog::Resolver names = context.resolver();
    (void)names.requireParent(name, Kind::Tag);
    names.access = nullptr;
    return names.require(name, Kind::Tag);
}

plan::Constant getTag(const Context& context, const views::Arguments& arguments)
{
    const ObjectPtr tag = tagArgument(context, arguments);
    const Referent on = referentOf(context, arguments, "OBJECT_NAME", "OBJECT_DOMAIN");
    const auto tags = tagsOf(context.catalog(), *on.object, on.column);
    const auto found = std::ranges::find(tags, tag, &catalog::TagValue::tag);
    return {found == tags.end() ? Value() : Value(found->value), types::text};
}

plan::Constant getAllowedValues(const Context& context, const views::Arguments& arguments)
{
    const auto& allowed = tagArgument(context, arguments)->as<catalog::Tag>()->allowedValues;
    return {allowed ? Value(textArray(*allowed)) : Value(), types::text};
}

Referent parseReferent(const Context& context, const std::string& name, std::string domain)
{
    std::ranges::replace(domain, '_', ' ');
    sql::Cursor words(domain, {});
    sql::Cursor in(name, {});
    if (words.accept("ACCOUNT")) {
        const ObjectPtr whole = context.catalog().accountObject();
        return {whole ? whole : std::make_shared<const Object>()};
    }
    const bool column = words.accept("COLUMN");
    sql::ObjectName target = sql::grammar::objectName(
        in, column ? Kind::Table : sql::grammar::objectKind(words, "tags on"));
    if (!in.atEnd() || (column && target.name.parts.size() < 2))
        in.fail(column ? "a column as table.column" : "the end of the name");
    if (sql::traitsOf(target.kind).nameGroup == Kind::Table && target.kind != Kind::Stream)
        target.kind = Kind::Table;
    target.ifExists = false;
    if (!column)
        return {definitions::lookUp(context, target)};
    const sql::Identifier last{target.name.last()};
    target.name.parts.pop_back();
    const ObjectPtr table = definitions::lookUp(context, target);
    Object copy = *table;
    return {table, table->column(definitions::requireColumn(copy, last).name)};
}

} // namespace

Referent referentOf(const Context& context, const views::Arguments& arguments,
                    const std::string& name, const std::string& domain)
{
    for (const std::string& parameter : {name, domain}) {
        if (!arguments.has(parameter))
            throw arguments.error(parameter, "is required");
    }
    try {
        return parseReferent(context, arguments.text(name).value(), arguments.text(domain).value());
    } catch (SqlError& error) {
        error.span = arguments.option(name).value().span;
        throw;
    }
}

ResultSet tagReferences(Context& context, const views::Arguments& arguments)
{
    TagReferences found;
    addTagReferences(context.catalog(),
                     referentOf(context, arguments, "OBJECT_NAME", "OBJECT_DOMAIN"), found);
    return views::tabulate(found, std::bind_front(describeTagged, std::cref(context.catalog())));
}

ResultSet columnTagReferences(Context& context, const views::Arguments& arguments)
{
    TagReferences found;
    addColumnTags(context.catalog(),
                  referentOf(context, arguments, "OBJECT_NAME", "OBJECT_DOMAIN").object, found);
    return views::tabulate(found, std::bind_front(describeTagged, std::cref(context.catalog())));
}

ResultSet allTagReferences(Context& context)
{
    const catalog::Catalog& catalog = context.catalog();
    const auto hasOwn = [](const auto& tagged) { return !tagged.tags.empty(); };
    TagReferences found;
    for (const auto& [id, object] : catalog.objects()) {
        if (hasOwn(*object))
            addTagReferences(catalog, {object}, found);
        if (std::ranges::any_of(object->columns, hasOwn))
            addColumnTags(catalog, object, found);
    }
    std::erase_if(found, std::mem_fn(&TagReference::isInherited));
    return views::tabulate(found, [&](const TagReference& reference) {
        const catalog::Column* column = reference.on.column;
        views::Fields fields = describeTagged(catalog, reference);
        std::erase_if(fields, [](const auto& field) { return field.name == std::string("LEVEL"); });
        fields.insert(
            fields.end(),
            {{"TAG_ID", reference.tagged.tag->id},
             {"OBJECT_ID", reference.on.object->id},
             {"OBJECT_DELETED", refresh::droppedOn(catalog, *reference.on.object)},
             {"COLUMN_ID", column ? std::optional<std::int64_t>(column->id) : std::nullopt}});
        return fields;
    });
}

ResultSet allTags(Context& context)
{
    std::vector<Object> tags;
    for (const auto& [id, object] : context.catalog().objects()) {
        if (object->kind() == Kind::Tag)
            tags.push_back(*object);
    }
    return views::tabulate(tags, [&](const Object& tag) {
        const Place place(context.catalog(), tag);
        const auto* detail = tag.as<catalog::Tag>();
        const bool limited = detail && detail->allowedValues;
        return views::Fields{
            {"TAG_ID", tag.id},
            {"TAG_NAME", tag.name},
            {"TAG_SCHEMA", place.schema},
            {"TAG_DATABASE", place.database},
            {"TAG_OWNER", tag.owner},
            {"TAG_COMMENT", nullIfEmpty(tag.comment)},
            {"CREATED", tag.createdOn},
            {"LAST_ALTERED", tag.alteredOn.value_or(tag.createdOn)},
            {"DELETED", tag.droppedOn},
            {"ALLOWED_VALUES",
             {types::array, limited ? Value(textArray(*detail->allowedValues)) : Value()}},
            {"OWNER_ROLE_TYPE", "ROLE"}};
    });
}

plan::Provider::ScalarFunction tagFunction(Context& context, const sql::Name& name)
{
    using Given = std::vector<plan::Constant>;
    if (name.text() == "SYSTEM$GET_TAG") {
        return {[&context, name](const Given& given) {
            return getTag(context,
                          {context, name, {"TAG_NAME", "OBJECT_NAME", "OBJECT_DOMAIN"}, given});
        }};
    }
    if (name.text() == "SYSTEM$GET_TAG_ALLOWED_VALUES") {
        return {[&context, name](const Given& given) {
            return getAllowedValues(context, {context, name, {"TAG_NAME"}, given});
        }};
    }
    return {};
}

} // namespace freshet::session::governance
