#include "engine/refresh/changes/stream_state.h"

#include "engine/catalog/stream.h"
#include "engine/refresh/housekeeping.h"

#include <fmt/core.h>

#include <algorithm>

namespace freshet::refresh {
namespace {

void addDependency(const catalog::Catalog& catalog, const catalog::Object& object,
                   std::vector<catalog::Dependency>& found)
{
    if (std::ranges::count(found, object.id, &catalog::Dependency::id) > 0)
        return;
    const auto* view = object.as<catalog::View>();
    found.push_back({object.id, catalog.qualifiedName(object), view ? view->query : ""});
    if (!view)
        return;
    for (const catalog::Input& input : view->inputs) {
        if (const catalog::ObjectPtr read = catalog.find(input))
            addDependency(catalog, *read, found);
    }
}

std::string sourceFault(const catalog::Catalog& catalog, ObjectId source,
                        const std::vector<catalog::Dependency>& then)
{
    std::vector<catalog::Dependency> now;
    if (catalog.isLive(source))
        now = streamDependencies(catalog, *catalog.get(source));
    for (std::size_t i = 0; i < then.size(); ++i) {
        if (i >= now.size() || now[i].id != then[i].id)
            return then[i].name + " was dropped or replaced";
        if (now[i].shape != then[i].shape)
            return "the definition of " + now[i].name + " changed";
    }
    return {};
}

} // namespace

bool StreamState::hasData(const catalog::Snapshot& snapshot) const
{
    return offset.state->initialRows ||
           std::ranges::any_of(offset.state->frontier, [&](const auto& read) {
               return snapshot.table(read.first).version > read.second;
           });
}

StreamState streamState(const catalog::Snapshot& snapshot, const catalog::Object& stream,
                        Instant now)
{
    const catalog::Catalog& catalog = *snapshot.catalog;
    const catalog::Progress* offset = snapshot.progress(stream.id);
    if (!offset)
        return {{now, std::make_shared<catalog::RefreshState>()}, now, "it has been dropped"};

    StreamState state{*offset, Instant::max()};
    bool purged = false;
    for (const auto& [id, version] : offset->state->frontier) {
        const catalog::ObjectPtr table = catalog.get(id);
        const std::chrono::days kept =
            table ? std::max(std::chrono::days(catalog.retentionDays(*table)),
                             extensionOf(catalog, *table))
                  : std::chrono::days(0);
        state.staleAfter = std::min(state.staleAfter, offset->dataTimestamp + kept);
        purged = purged || version < snapshot.table(id).oldest;
    }
    state.fault =
        sourceFault(catalog, stream.as<catalog::Stream>()->source, offset->state->dependencies);
    if (state.fault.empty() && (purged || now > state.staleAfter))
        state.fault = "it was not consumed within the retention of its source";
    return state;
}

SqlError staleError(const catalog::Catalog& catalog, const catalog::Object& stream,
                    std::string_view fault, Span span)
{
    return {
        ErrorCode::StreamStale,
        fmt::format("Stream '{}' is stale: {}", catalog.qualifiedName(stream), fault), span,
        "Create it again. The changes that it had not given are lost, so reload what it feeds."};
}

std::vector<catalog::Dependency> streamDependencies(const catalog::Catalog& catalog,
                                                    const catalog::Object& source)
{
    std::vector<catalog::Dependency> found;
    addDependency(catalog, source, found);
    return found;
}

} // namespace freshet::refresh
