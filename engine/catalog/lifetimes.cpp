#include "engine/catalog/lifetimes.h"

#include <algorithm>

namespace freshet::catalog {
namespace {

std::vector<FormerPlace> placesAfter(const Catalog& before, const Object& old, const Object& object,
                                     Instant now, std::int64_t commit)
{
    std::vector<FormerPlace> places = old.formerPlaces;
    const bool left = old.parent != object.parent || old.name != object.name ||
                      (old.droppedOn && !object.droppedOn);
    if (!left || old.parent == account)
        return places;
    int days = 1;
    for (const Object* level = &old; level; level = before.get(level->parent).get())
        days = std::max(days, before.retentionDays(*level));
    std::erase_if(places, [&](const FormerPlace& place) {
        return place.leftOn < now - std::chrono::days(days);
    });
    places.push_back({old.parent, old.name, old.droppedOn, old.droppedIn, now, commit});
    return places;
}

int formerPrecisionOf(const Column& column, const Object& old)
{
    const auto was = std::ranges::find(old.columns, column.id, &Column::id);
    if (old.kind() != Kind::Table || was == old.columns.end() || !was->type.is(TypeKind::Number))
        return 0;
    const int highest = std::max(was->formerPrecision, was->type.precision);
    return highest > column.type.precision ? highest : 0;
}

} // namespace

void stampLifetimes(const Catalog& before, Catalog& after, Instant now, std::int64_t commit)
{
    for (const ObjectId id : after.changedSince(before)) {
        const ObjectPtr old = before.get(id);
        if (!after.get(id))
            continue;
        after.update(id, [&](Object& object) {
            object.createdIn = old ? old->createdIn : commit;
            object.droppedIn = !object.droppedOn       ? 0
                               : old && old->droppedOn ? old->droppedIn
                                                       : commit;
            // What is new has no past, even if it was copied from something that has.
            object.formerPlaces =
                old ? placesAfter(before, *old, object, now, commit) : std::vector<FormerPlace>();
            for (Column& column : object.columns)
                column.formerPrecision = old ? formerPrecisionOf(column, *old) : 0;
        });
    }
}

} // namespace freshet::catalog
