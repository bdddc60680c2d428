#include "ui/graph/drawing.h"

#include <QFontMetrics>

#include <algorithm>

namespace freshet::ui {
namespace {

using monitor::Object;
using monitor::ObjectId;

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Drawing)
};

// Cards grow to show a whole name, up to a point.
graph::Size sizeOf(const Object& object, const QFontMetrics& names)
{
    const bool wide = object.freshness || object.activity || object.kind == monitor::Kind::Schema;
    const int least = scaled(wide ? 240 : 160);
    // Measuring is slow, and most names are plainly short enough.
    const bool fits = std::ssize(object.name) * names.height() * 3 / 4 < least - 2 * space::l;
    const int name = fits ? 0 : names.horizontalAdvance(qs(object.name)) + 2 * space::l;
    return {static_cast<double>(std::clamp(name, least, scaled(400))),
            static_cast<double>(scaled(76))};
}

// A schema looks like the worst off of its members.
CardText groupText(const Object& schema, const Drawing::Card& card,
                   const monitor::Snapshot& snapshot, Instant now)
{
    std::optional<monitor::Status> worst;
    for (const ObjectId id : card.members) {
        const Object* member = snapshot.find(id);
        if (const auto health = member ? member->health(now) : std::nullopt)
            worst = std::min(*health, worst.value_or(*health));
    }
    return {qs(schema.container()), qs(schema.name),
            worst ? Wording::look(*worst) : Wording::look(schema.kind),
            Text::tr("%Ln object(s)", nullptr, static_cast<int>(card.members.size())), !worst};
}

} // namespace

std::set<ObjectId> Drawing::cardsOf(const std::set<ObjectId>& ids) const
{
    std::set<ObjectId> shown;
    for (const ObjectId id : ids) {
        if (const auto place = places.find(id); place != places.end())
            shown.insert(cards[place->second].id);
    }
    return shown;
}

Drawing drawingOf(const monitor::Snapshot& snapshot, const std::function<bool(ObjectId)>& wanted,
                  const std::function<bool(ObjectId)>& collapsed)
{
    std::map<std::pair<std::string_view, std::string_view>, const Object*> groups;
    for (const Object& object : snapshot.objects()) {
        if (object.kind == monitor::Kind::Schema && collapsed(object.id))
            groups[{object.database, object.name}] = &object;
    }

    const QFontMetrics names(textFont(TextSize::Section, Weight::Semibold));
    Drawing drawing;
    for (const Object& object : snapshot.objects()) {
        if (!snapshot.isInPipeline(object) || !wanted(object.id))
            continue;
        const auto group = groups.find({object.database, object.schema});
        const Object& shown = group == groups.end() ? object : *group->second;
        const auto [place, added] = drawing.places.emplace(shown.id, drawing.cards.size());
        if (added) {
            drawing.cards.push_back({shown.id});
            drawing.dag.nodes.push_back(sizeOf(shown, names));
        }
        if (&shown != &object) {
            drawing.cards[place->second].members.push_back(object.id);
            drawing.places.emplace(object.id, place->second);
        }
    }

    std::set<std::pair<std::size_t, std::size_t>> linked;
    for (const monitor::Edge& edge : snapshot.edges()) {
        const auto source = drawing.places.find(edge.source);
        const auto target = drawing.places.find(edge.target);
        if (source != drawing.places.end() && target != drawing.places.end() &&
            source->second != target->second &&
            linked.emplace(source->second, target->second).second)
            drawing.dag.links.push_back({source->second, target->second});
    }
    return drawing;
}

std::optional<CardText> textOf(const Drawing::Card& card, const monitor::Snapshot& snapshot,
                               Instant now)
{
    const Object* object = snapshot.find(card.id);
    if (!object)
        return {};
    if (!card.members.empty())
        return groupText(*object, card, snapshot, now);
    const QString figure = object->freshness  ? Wording::lagOfTarget(*object->freshness, now)
                           : object->activity ? Wording::look(object->kind).word
                           : object->rowCount ? Wording::rows(*object->rowCount)
                                              : QString();
    return CardText{qs(object->container()), qs(object->name), Wording::look(*object, now), figure,
                    !object->health(now)};
}

} // namespace freshet::ui
