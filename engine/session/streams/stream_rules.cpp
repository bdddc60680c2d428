// The options of a stream, and what lists it.
#include "engine/base/text.h"
#include "engine/catalog/stream.h"
#include "engine/refresh/changes/stream_state.h"
#include "engine/session/definitions/ddl_text.h"
#include "engine/session/definitions/objects.h"
#include "engine/session/streams/streams.h"

#include <fmt/core.h>

namespace freshet::session::streams {
namespace {

using namespace definitions;
using catalog::Object;
using catalog::Stream;

std::string_view streamModeName(const Stream& stream)
{
    constexpr std::string_view names[] = {"DEFAULT", "APPEND_ONLY", "INSERT_ONLY"};
    return names[static_cast<int>(stream.mode)];
}

std::vector<std::string> sourcePath(const catalog::Catalog& catalog, const Stream& stream)
{
    const catalog::ObjectPtr source = catalog.get(stream.source);
    return source ? catalog.path(*source) : stream.sourcePath;
}

Change streamOptions(Context&, OptionReader& reader, Occasion occasion)
{
    if (occasion != Occasion::Create)
        return [](Object&) {};
    const bool appends = reader.boolean("APPEND_ONLY").value_or(false);
    const bool inserts = reader.boolean("INSERT_ONLY").value_or(false);
    const bool initial = reader.boolean("SHOW_INITIAL_ROWS").value_or(false);
    if (appends && inserts)
        refuseValue(*reader.take("INSERT_ONLY"), "It does not go with APPEND_ONLY.");
    return [=](Object& object) {
        Stream stream = *object.as<Stream>();
        stream.mode = appends   ? Stream::Mode::AppendOnly
                      : inserts ? Stream::Mode::InsertOnly
                                : Stream::Mode::Default;
        stream.showInitialRows = initial;
        object.detail = stream;
    };
}

Record streamRecord(const Context& context, const Object& object)
{
    const catalog::Catalog& catalog = context.catalog();
    const Stream& stream = *object.as<Stream>();
    const refresh::StreamState state =
        refresh::streamState(*context.snapshot(), object, context.now);
    std::vector<std::string> tables;
    for (const auto& [id, version] : state.offset.state->frontier) {
        if (const catalog::ObjectPtr table = catalog.get(id))
            tables.push_back(catalog.qualifiedName(*table));
    }
    const Place place(catalog, object);
    return {{"created_on", object.createdOn},
            {"name", object.name},
            {"database_name", place.database},
            {"schema_name", place.schema},
            {"owner", object.owner},
            {"comment", object.comment},
            {"table_name", qualifiedSqlName(sourcePath(catalog, stream))},
            {"source_type", stream.sourceKind == catalog::Kind::DynamicTable ? "Dynamic Table"
                            : stream.sourceKind == catalog::Kind::ExternalTable
                                ? "External Table"
                                : kindName(stream.sourceKind)},
            {"base_tables", join(tables, ", ")},
            {"type", "DELTA"},
            trueFalse("stale", !state.fault.empty()),
            {"mode", streamModeName(stream)},
            {"stale_after", state.staleAfter},
            {"invalid_reason", state.fault.empty() ? "N/A" : state.fault},
            {"owner_role_type", "ROLE"}};
}

ResultSet describeStream(Context& context, const Object& object)
{
    const Record listed = streamRecord(context, object);
    return tabulate(listed, {listed});
}

std::string streamDdl(const catalog::Catalog& catalog, const Object& object,
                      const std::string& common)
{
    const Stream& stream = *object.as<Stream>();
    return fmt::format(
        " on {} {}{}{}{}", lower(kindName(stream.sourceKind)),
        qualifiedSqlName(sourcePath(catalog, stream)),
        stream.mode == Stream::Mode::Default ? "" : " " + lower(streamModeName(stream)) + " = true",
        stream.showInitialRows ? " show_initial_rows = true" : "", common);
}

} // namespace

const KindRules streamRules{streamOptions, streamRecord, describeStream, streamDdl, {"SELECT"}};

ResultSet states(Context& context, const views::Arguments&)
{
    const catalog::Snapshot& snapshot = *context.snapshot();
    const auto describe = [&](const Object& object) {
        const refresh::StreamState state = refresh::streamState(snapshot, object, context.now);
        return Record{{"ID", object.id},
                      {"SOURCE_ID", object.as<Stream>()->source},
                      {"MODE", streamModeName(*object.as<Stream>())},
                      {"HAS_DATA", state.hasData(snapshot)},
                      {"STALE", !state.fault.empty()},
                      {"STALE_AFTER", state.staleAfter},
                      {"OFFSET_TIME", state.offset.state->computedFor},
                      orNull("INVALID_REASON", state.fault)};
    };
    ResultSet result = views::withColumnsOf(describe({.detail = Stream()}));
    for (const catalog::ObjectPtr& stream : context.catalog().liveObjects(catalog::Kind::Stream)) {
        if (isVisible(context, *stream))
            views::addRow(result, describe(*stream));
    }
    return result;
}

} // namespace freshet::session::streams
