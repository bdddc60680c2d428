// What the catalog says of a pipe: where it reads, where it writes, and whether it may run.
#pragma once

#include "engine/load/pipes/ledger.h"
#include "engine/load/stages/pattern.h"
#include "engine/load/stages/stages.h"
#include "engine/sql/loading.h"

namespace freshet::load {

// Why a pipe is not loading.
struct Halt {
    std::string state; // STOPPED_ or STALLED_, and the cause, as SYSTEM$PIPE_STATUS gives it.
    std::string reason;
};

struct Route {
    // Raises only if the pipe's text is no COPY.
    Route(std::shared_ptr<const catalog::Catalog> catalog, const Stages& stages,
          catalog::ObjectPtr pipe);

    std::shared_ptr<const catalog::Catalog> catalog;
    catalog::ObjectPtr pipe;
    sql::CopyIntoTable copy;
    Pattern pattern;
    std::optional<Place> place; // It may be there in spite of a halt: files then keep queueing.
    catalog::ObjectPtr table;
    std::optional<Halt> halt;

    [[nodiscard]] const catalog::Pipe& detail() const { return *pipe->as<catalog::Pipe>(); }
    [[nodiscard]] catalog::Resolver names() const;
    // Raises unless the pipe's owner may read its stage and write its table.
    void requireOwnersRights() const;
    // Whether PATTERN matches what follows the path in FROM.
    [[nodiscard]] bool takes(std::string_view key) const;
};

// The object whose PIPE_EXECUTION_PAUSED counts for `object`: itself, or else the nearest that
// holds it. Null if none has it set.
[[nodiscard]] const catalog::Object* pauseHolder(const catalog::Catalog& catalog,
                                                 const catalog::Object& object);
// Nothing unless it is paused.
[[nodiscard]] std::optional<Instant> pausedSince(const catalog::Catalog& catalog,
                                                 const catalog::Object& pipe);
[[nodiscard]] bool isStale(const catalog::Catalog& catalog, const catalog::Object& pipe,
                           Instant now);

} // namespace freshet::load
