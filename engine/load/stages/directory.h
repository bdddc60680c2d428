// A stage's directory table: its files as they were when it was last refreshed.
#pragma once

#include "engine/load/stages/stages.h"

namespace freshet::load {

class Directory {
public:
    struct Change {
        enum class Kind { Added, Updated, Removed, Failed };
        std::string file; // With the stage's label.
        Kind kind = Kind::Added;
        std::string error; // Why it could not be read. Its row, if any, stays as it was.
    };

    Directory(catalog::Store& store, const Stages& stages, catalog::ObjectPtr stage,
              const Cancellation& cancellation);

    // Gives the stage its columns and an empty table, unless it has them.
    void create() const;
    // Brings the rows whose paths start with `subpath` up to date. Only changed files are read.
    [[nodiscard]] std::vector<Change> refresh(const std::string& subpath,
                                              bool noteTime = true) const;

private:
    catalog::Store& m_store;
    const Stages& m_stages;
    catalog::ObjectPtr m_stage;
    const Cancellation& m_cancellation;
};

// Refreshes each directory table that has AUTO_REFRESH. A failure is logged.
void refreshDirectories(catalog::Store& store, const Stages& stages,
                        const Cancellation& cancellation);

} // namespace freshet::load
