// How pipes and their loads read, in the user's language.
#pragma once

#include "engine/monitor/loading.h"
#include "ui/widgets/trouble.h"

namespace freshet::ui {

class LoadWording {
    Q_DECLARE_TR_FUNCTIONS(LoadWording)

public:
    // What a pipe's counts cover.
    [[nodiscard]] static QString period();
    // Empty if nothing waits.
    [[nodiscard]] static QString backlog(const monitor::PipeState& pipe, Instant now);
    [[nodiscard]] static Look look(monitor::FileLoad::Outcome outcome);
    // Its first error, with the line and column, and then the advice.
    [[nodiscard]] static QString error(const monitor::FileLoad& load);
    [[nodiscard]] static std::optional<Trouble> trouble(const monitor::Activity& pipe);
};

} // namespace freshet::ui
