#include "engine/catalog/governance.h"

#include <algorithm>

namespace freshet::catalog {

const Function* ruleOf(const Object& object)
{
    if (const auto* masking = object.as<MaskingPolicy>())
        return &masking->rule;
    const auto* rows = object.as<RowAccessPolicy>();
    return rows ? &rows->rule : nullptr;
}

std::vector<TagValue> tagsOf(const Catalog& catalog, const Object& object, const Column* column)
{
    std::vector<TagValue> found;
    const auto add = [&](const Tags& tags, std::optional<Kind> level) {
        for (const auto& [id, value] : tags) {
            const ObjectPtr tag = catalog.get(id);
            if (catalog.isLive(id) && std::ranges::count(found, tag, &TagValue::tag) == 0)
                found.push_back({tag, value, level});
        }
    };
    if (column)
        add(column->tags, {});
    for (const Object* level = &object; level; level = catalog.get(level->parent).get())
        add(level->tags, level->kind());
    if (const ObjectPtr whole = catalog.accountObject())
        add(whole->tags, Kind::Account);
    return found;
}

std::vector<Mask> masksOf(const Catalog& catalog, const Object& table, const Column& column)
{
    if (column.masking)
        return {{*column.masking}};
    std::vector<Mask> masks;
    std::optional<Kind> nearest;
    for (const TagValue& tagged : tagsOf(catalog, table, &column)) {
        if (tagged.level == Kind::Account || (!masks.empty() && tagged.level != nearest))
            break;
        nearest = tagged.level;
        for (const ObjectId id : tagged.tag->as<Tag>()->policies) {
            const auto same = [&](const Mask& mask) { return mask.use.policy == id; };
            // A policy that has gone might have been for this type, so the column stays closed.
            const Function* rule = catalog.isLive(id) ? ruleOf(*catalog.get(id)) : nullptr;
            if ((rule && rule->parameters[0].type.kind != column.type.kind) ||
                std::ranges::any_of(masks, same))
                continue;
            masks.push_back({{id}, tagged.tag});
            // Here the columns of a conditional policy go by the names of its parameters.
            for (std::size_t i = 1; rule && i < rule->parameters.size(); ++i)
                masks.back().use.columns.push_back(rule->parameters[i].name);
        }
    }
    return masks;
}

bool hasPolicies(const Catalog& catalog, const Object& table)
{
    const bool inherits = !tagsOf(catalog, table).empty();
    return table.rowAccess || std::ranges::any_of(table.columns, [&](const Column& column) {
               return (inherits || column.masking || !column.tags.empty()) &&
                      !masksOf(catalog, table, column).empty();
           });
}

std::vector<ObjectId> policiesSetOn(const Object& object)
{
    if (const auto* tag = object.as<Tag>())
        return tag->policies;
    std::vector<ObjectId> policies;
    if (object.rowAccess)
        policies.push_back(object.rowAccess->policy);
    for (const Column& column : object.columns) {
        if (column.masking)
            policies.push_back(column.masking->policy);
    }
    return policies;
}

} // namespace freshet::catalog
