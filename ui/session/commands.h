// What Suspend, Resume, Refresh and Cancel mean for each kind of object. Refresh runs a task.
#pragma once

#include "engine/monitor/snapshot.h"
#include "ui/session/source.h"

namespace freshet::ui {

enum class Verb { Suspend, Resume, Refresh, Cancel };

// A command that would reach further than the selection.
struct Cascade {
    Verb verb = Verb::Suspend;
    Script script;
    std::vector<monitor::ObjectId> others; // Upstream first.
};

[[nodiscard]] const char* keyword(Verb verb);
// Whether the object takes any of the four.
[[nodiscard]] bool takesCommands(const monitor::Object& object);
[[nodiscard]] bool applies(Verb verb, const monitor::Object& object);
[[nodiscard]] Script scriptFor(Verb verb, const std::vector<const monitor::Object*>& objects);

} // namespace freshet::ui
