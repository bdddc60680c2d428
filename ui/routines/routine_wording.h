// How streams, tasks and alerts read, in the user's language.
#pragma once

#include "engine/monitor/routines.h"
#include "engine/monitor/streams.h"
#include "ui/widgets/trouble.h"

namespace freshet::ui {

class RoutineWording {
    Q_DECLARE_TR_FUNCTIONS(RoutineWording)

public:
    // What starts it: its schedule, another task, or new data.
    [[nodiscard]] static QString schedule(const monitor::Object& routine);
    [[nodiscard]] static QString warehouse(const monitor::RoutineState& routine);
    // Of a run of that kind of object, dynamic tables included.
    [[nodiscard]] static Look look(monitor::Kind kind, const monitor::Run& run);
    [[nodiscard]] static QString word(monitor::RoutineRun::Cause cause);
    [[nodiscard]] static QString word(monitor::StreamState::Mode mode);
    // Of a stream, a task or an alert.
    [[nodiscard]] static std::optional<Trouble> trouble(const monitor::Activity& activity,
                                                        Instant now);
};

} // namespace freshet::ui
