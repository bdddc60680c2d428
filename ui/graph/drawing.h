// Which cards and arrows a graph has, and what a card says.
#pragma once

#include "engine/graph/layout.h"
#include "ui/widgets/wording.h"

#include <functional>
#include <map>

namespace freshet::ui {

struct Drawing {
    struct Card {
        monitor::ObjectId id = 0;
        std::vector<monitor::ObjectId> members; // If it is a schema, standing for these.

        bool operator==(const Card&) const = default;
    };

    std::vector<Card> cards; // In the order of the Dag's nodes.
    graph::Dag dag;
    std::map<monitor::ObjectId, std::size_t> places; // Of the card that shows each object.

    // The cards that show any of `ids`.
    [[nodiscard]] std::set<monitor::ObjectId> cardsOf(const std::set<monitor::ObjectId>& ids) const;
    bool operator==(const Drawing&) const = default;
};

// The objects in the pipeline that are `wanted`. Those of a `collapsed` schema share its card.
[[nodiscard]] Drawing drawingOf(const monitor::Snapshot& snapshot,
                                const std::function<bool(monitor::ObjectId)>& wanted,
                                const std::function<bool(monitor::ObjectId)>& collapsed);

struct CardText {
    QString container;
    QString name;
    Look look;
    QString figure;
    bool passive = false; // It does no work of its own, like a base table.
};

// Nothing if the object is gone.
[[nodiscard]] std::optional<CardText> textOf(const Drawing::Card& card,
                                             const monitor::Snapshot& snapshot, Instant now);

} // namespace freshet::ui
