// A loader that reads again when its source changes, for at most a tenth of the time.
#pragma once

#include "ui/widgets/states.h"

namespace freshet::ui {

class LiveLoader : public Loader {
public:
    // Any number that changes when what `work` reads may have.
    using Version = std::size_t;

    using Loader::Loader;

    // What the user asked for: it starts at once.
    void restart(const Work& work, Version version);
    // Call this at every poll. It does nothing while a read is under way or `version` is the same.
    void follow(const Work& work, Version version);

private:
    [[nodiscard]] Work timed(const Work& work, Version version);

    std::optional<Version> m_version;
    Stopwatch m_rested;
    Duration m_took{};
};

} // namespace freshet::ui
