// CREATE STREAM, and the clones of streams.
#include "engine/base/text.h"
#include "engine/catalog/stream.h"
#include "engine/plan/change_scan.h"
#include "engine/refresh/changes/changed_rows.h"
#include "engine/refresh/changes/stream_state.h"
#include "engine/session/definitions/objects.h"
#include "engine/session/loading/copy.h"
#include "engine/session/streams/streams.h"
#include "engine/session/time_travel/past.h"
#include "engine/sql/pipeline.h"

#include <fmt/core.h>

namespace freshet::session::streams {
namespace {

using catalog::Kind;
using catalog::Object;
using catalog::Stream;

// Its versions are left for the caller.
catalog::RefreshState offsetOn(Context& context, const catalog::SnapshotPtr& snapshot,
                               const Object& source, Span span)
try {
    catalog::RefreshState offset{.computedFor = context.now,
                                 .dependencies =
                                     refresh::streamDependencies(*snapshot->catalog, source)};
    std::vector<ObjectId> tables{source.id};
    if (source.kind() != Kind::ExternalTable) {
        plan::BindContext binding = context.binding();
        binding.snapshot = snapshot;
        binding.allowUninitialized = true;
        tables = refresh::trackedTables(plan::bindTracked(binding, source, span));
    }
    for (const ObjectId table : tables)
        offset.frontier[table] = 0;
    return offset;
} catch (SqlError& error) {
    error.span = error.span.empty() ? span : error.span;
    throw;
}

void checkStreamMode(Context& context, const Stream& stream, const Object& source, Span span)
{
    const bool external = source.kind() == Kind::ExternalTable;
    if (external != (stream.mode == Stream::Mode::InsertOnly)) {
        throw SqlError(ErrorCode::Compilation,
                       external ? "Streams on External Tables must have INSERT_ONLY set to true"
                                : "INSERT_ONLY is only for streams on external tables",
                       span, external ? "Add INSERT_ONLY = TRUE." : "Write APPEND_ONLY = TRUE.");
    }
    const auto* dynamic = source.as<catalog::DynamicTable>();
    if (stream.mode == Stream::Mode::AppendOnly && (dynamic || source.kind() == Kind::Stage)) {
        throw SqlError(
            ErrorCode::Compilation,
            fmt::format("a stream on a {} cannot be APPEND_ONLY", lower(kindName(source.kind()))),
            span, "Filter a standard stream on METADATA$ACTION = 'INSERT'.");
    }
    if (dynamic && dynamic->mode == catalog::RefreshMode::Full)
        context.notice(span, "Snowflake refuses a stream on a dynamic table that refreshes FULL");
}

catalog::Progress firstOffset(Context& context, const sql::CreateStream& statement,
                              const Stream& stream, const Object& source)
{
    const Span span = statement.source.name.span;
    if (source.kind() == Kind::ExternalTable) {
        context.require("SELECT", source, span);
        (void)loading::filesOfExternal(context, source);
        context.lookAgain();
    }
    catalog::RefreshState offset = offsetOn(context, context.snapshot(), source, span);
    const auto past = time_travel::Past::of(context, statement.past);
    for (auto& [table, version] : offset.frontier)
        version = time_travel::versionAt(context, *context.catalog().get(table), past);
    offset.computedFor = past ? past->time : context.now;
    offset.commit = past ? past->commit.value_or(0) : context.snapshot()->commit;
    offset.initialRows = stream.showInitialRows;

    // With nothing to read yet, it is as fresh as one that starts now.
    catalog::Progress first{offset.computedFor, std::make_shared<catalog::RefreshState>(offset)};
    if (!refresh::StreamState{first}.hasData(*context.snapshot()))
        first.dataTimestamp = context.now;
    return first;
}

void commitOrAlter(const definitions::Creation& creation, Span span)
{
    const auto settings = [](const Object& object) {
        const Stream& stream = *object.as<Stream>();
        return std::tuple(stream.source, stream.mode, stream.showInitialRows);
    };
    if (settings(creation.object) != settings(*creation.holder())) {
        throw SqlError(ErrorCode::Compilation, "OR ALTER can change only the comment of a stream",
                       span, "Use OR REPLACE, with AT(STREAM => 'its name') to keep its offset.");
    }
    creation.commit();
}

} // namespace

ResultSet run(Context& context, const sql::CreateStream& statement)
{
    definitions::Creation creation(context, statement.header, Stream());
    if (creation.keepsHolder())
        return creation.status();
    catalog::Transaction transaction(context.store(), &context.cancellation);
    creation.lockReplaced(transaction);
    const Span span = statement.source.name.span;
    const catalog::ObjectPtr source = definitions::lookUp(context, statement.source);
    if (source->kind() == Kind::View && statement.source.kind != Kind::View)
        definitions::refuseKind(*source, statement.source);

    Object& object = creation.object;
    catalog::Progress offset;
    if (source->kind() == Kind::Stream) {
        context.require("SELECT", *source, span);
        creation.model = source;
        object.detail = source->detail;
        object.comment = source->comment;
        const definitions::CommonOptions options = definitions::readProperties(
            context, Kind::Stream, statement.options, definitions::Occasion::Alter);
        options.apply(object);
        creation.copyGrants = options.copyGrants;
        offset = refresh::streamState(*context.snapshot(), *source, context.now).offset;
    } else {
        object.detail = Stream{source->id, source->kind(), context.catalog().path(*source)};
        creation.configure(statement.options);
        checkStreamMode(context, *object.as<Stream>(), *source, span);
        offset = firstOffset(context, statement, *object.as<Stream>(), *source);
    }
    if (creation.altersHolder()) {
        commitOrAlter(creation, statement.header.name.span);
        return creation.status();
    }
    transaction.setProgress(object.id, offset);
    transaction.commit([&](catalog::Catalog& catalog) { creation.addTo(catalog); });
    return creation.status();
}

void startClone(Context& context, catalog::Transaction& transaction,
                const catalog::SnapshotPtr& snapshot, const std::map<ObjectId, ObjectId>& clones,
                ObjectId original, Object& clone)
{
    const refresh::StreamState state =
        refresh::streamState(*context.snapshot(), *context.catalog().get(original), context.now);
    Stream stream = *clone.as<Stream>();
    if (!clones.contains(stream.source) || !state.fault.empty())
        return transaction.setProgress(clone.id, state.offset);

    const Object& source = *snapshot->catalog->get(clones.at(stream.source));
    stream.source = source.id;
    stream.sourcePath = snapshot->catalog->path(source);
    clone.detail = stream;
    catalog::RefreshState offset = offsetOn(context, snapshot, source, {});
    for (auto& [table, version] : offset.frontier)
        version = transaction.state(table).version;
    transaction.setProgress(
        clone.id, catalog::Progress{context.now, std::make_shared<catalog::RefreshState>(offset)});
}

} // namespace freshet::session::streams
