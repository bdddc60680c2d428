// Where a stream stands, found without a query.
#pragma once

#include "engine/base/error.h"
#include "engine/catalog/snapshot.h"

namespace freshet::refresh {

struct StreamState {
    // When it stands, and since when it is known to have been there with nothing to read.
    catalog::Progress offset;
    Instant staleAfter;
    std::string fault; // Why it is stale. Empty if it is not.

    // Whether `snapshot` has a version that it has not given. The net change may yet be empty.
    [[nodiscard]] bool hasData(const catalog::Snapshot& snapshot) const;
};

[[nodiscard]] StreamState streamState(const catalog::Snapshot& snapshot,
                                      const catalog::Object& stream, Instant now);
[[nodiscard]] SqlError staleError(const catalog::Catalog& catalog, const catalog::Object& stream,
                                  std::string_view fault, Span span);

// The source, and all that its views read. A stream goes stale when these differ.
[[nodiscard]] std::vector<catalog::Dependency> streamDependencies(const catalog::Catalog& catalog,
                                                                  const catalog::Object& source);

} // namespace freshet::refresh
