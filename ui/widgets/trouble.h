// Why an object is not doing its work, in the user's language.
#pragma once

#include "ui/widgets/wording.h"

namespace freshet::ui {

struct Trouble {
    Look look;
    QString summary;
    QString error; // Its own, or that of the object that holds it back.
    const monitor::Object* cause = nullptr;
};

[[nodiscard]] std::optional<Trouble> troubleOf(const monitor::Snapshot& snapshot,
                                               const monitor::Object& object, Instant now);

} // namespace freshet::ui
