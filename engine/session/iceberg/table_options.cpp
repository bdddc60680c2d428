#include "engine/base/text.h"
#include "engine/load/iceberg/iceberg_files.h"
#include "engine/session/definitions/ddl_text.h"
#include "engine/session/iceberg/columns.h"
#include "engine/session/iceberg/tables.h"
#include "engine/session/iceberg/volumes.h"

#include <QUuid>

#include <fmt/core.h>

#include <algorithm>

namespace freshet::session::iceberg {
namespace {

using catalog::IcebergTable;
using catalog::Object;
using Persistence = sql::CreateHeader::Persistence;

// The nearest setting of the schema, the database or the account, as if written at `span`.
std::optional<sql::Option> inheritedOption(const catalog::Catalog& catalog, const Object& table,
                                           const std::string& name, Span span)
{
    const catalog::ObjectPtr schema = catalog.get(table.parent);
    for (const auto& holder : {schema, catalog.get(schema->parent), catalog.accountObject()}) {
        if (holder && holder->properties.contains(name))
            return sql::Option{name, sql::Option::Form::Text, holder->properties.at(name), span,
                               span};
    }
    return {};
}

// Without slashes at its ends.
std::string relativePath(const sql::Option& option)
{
    std::string path = definitions::textOf(option);
    path.erase(path.find_last_not_of('/') + 1);
    path.erase(0, path.find_first_not_of('/'));
    if (path.find("://") != std::string::npos ||
        ("/" + path + "/").find("/../") != std::string::npos)
        definitions::refuseValue(option, "Write a path within the volume, such as 'sales/orders'.");
    return path;
}

// Names may hold what a URL may not.
std::string defaultStem(const catalog::Catalog& catalog, const Object& table, Span span)
{
    std::vector<std::string> path = catalog.path(table);
    for (std::string& name : path) {
        std::ranges::replace_if(
            name, [](char c) { return !isLetter(c) && !isDigit(c) && c != '-'; }, '_');
    }
    const auto prefix = inheritedOption(catalog, table, "BASE_LOCATION_PREFIX", span);
    if (const std::string folder = prefix ? relativePath(*prefix) : ""; !folder.empty())
        path = {folder, path.back()};
    return join(path, "/") + ".";
}

void checkKind(const sql::CreateHeader& header, const Object* cloned)
{
    if (cloned && header.iceberg != (cloned->iceberg != nullptr)) {
        throw SqlError(ErrorCode::Compilation,
                       "an Iceberg table is cloned to an Iceberg table, and no other is",
                       header.name.span,
                       header.iceberg ? "Copy its rows with CREATE ICEBERG TABLE ... AS SELECT."
                                      : "Write ICEBERG before TABLE.");
    }
    if (cloned)
        catalog::requireOwnRows(*cloned, header.name.span);
    if (header.iceberg && header.persistence == Persistence::Temporary) {
        throw SqlError(ErrorCode::Unsupported, "an Iceberg table cannot be temporary",
                       header.persistenceSpan);
    }
}

void checkWritten(const catalog::Catalog& catalog, const sql::CreateHeader& header,
                  const IcebergTable& iceberg)
{
    if (iceberg.volume == catalog::account)
        return;
    if (header.persistence == Persistence::Transient) {
        throw SqlError(ErrorCode::Unsupported,
                       "an Iceberg table on an external volume cannot be transient",
                       header.persistenceSpan, "It has no Fail-safe anyway. Leave out TRANSIENT.");
    }
    const catalog::ObjectPtr volume = liveVolume(catalog, iceberg.volume, header.name.span);
    if (!volume->as<catalog::ExternalVolume>()->allowWrites) {
        throw SqlError(ErrorCode::AccessDenied,
                       fmt::format("External volume '{}' does not allow writes", volume->name),
                       header.name.span, "Set its ALLOW_WRITES = TRUE.");
    }
}

catalog::IcebergSource sourceIn(const catalog::Catalog& catalog, ObjectId integration,
                                const sql::Option* path, const IcebergTable& iceberg, Span span)
{
    if (integration == catalog::account) {
        throw SqlError(ErrorCode::InvalidProperty,
                       "METADATA_FILE_PATH needs a catalog integration as its CATALOG", path->span,
                       "Run CREATE CATALOG INTEGRATION files CATALOG_SOURCE = OBJECT_STORE "
                       "TABLE_FORMAT = ICEBERG ENABLED = TRUE.");
    }
    if (!path || iceberg.volume == catalog::account) {
        throw SqlError(ErrorCode::InvalidProperty,
                       path ? "Missing option(s): EXTERNAL_VOLUME"
                            : "Missing option(s): METADATA_FILE_PATH",
                       span,
                       fmt::format("A table of catalog {} is read from files that exist. For a new "
                                   "one, write CATALOG = 'SNOWFLAKE'.",
                                   catalog.get(integration)->name));
    }
    return {integration, relativePath(*path)};
}

} // namespace

TableOptions::TableOptions(Context& context, const sql::CreateHeader& header,
                           const sql::Options& options, Object& table, const Object* cloned)
    : m_context(context), m_span(header.name.span), m_rest(options)
{
    checkKind(header, cloned);
    if (!header.iceberg)
        return;
    const catalog::Catalog& catalog = context.catalog();
    definitions::OptionReader reader(context, options, "ICEBERG_TABLE");
    const auto given = [&](const char* name) {
        const sql::Option* own = reader.take(name);
        return own ? *own : cloned ? std::nullopt : inheritedOption(catalog, table, name, m_span);
    };
    IcebergTable iceberg = cloned ? *cloned->iceberg : IcebergTable();
    iceberg.seed = QUuid::createUuid().toString().toStdString();
    if (const auto volume = given("EXTERNAL_VOLUME"))
        iceberg.volume = volumeNamed(context, *volume);
    if (const sql::Option* base = reader.take("BASE_LOCATION"))
        iceberg.baseLocation = relativePath(*base);
    const auto manager = given("CATALOG");
    const ObjectId integration = manager ? catalogNamed(context, *manager) : catalog::account;
    const sql::Option* path = reader.take("METADATA_FILE_PATH");
    if (path || integration != catalog::account) {
        if (table.kind() != catalog::Kind::Table || cloned)
            definitions::refuseValue(path ? *path : manager.value(),
                                     "Write CATALOG = 'SNOWFLAKE'.");
        iceberg.source = sourceIn(catalog, integration, path, iceberg, m_span);
    } else {
        checkWritten(catalog, header, iceberg);
        const std::optional<std::string>& base = iceberg.baseLocation;
        iceberg.folderStem =
            !base ? defaultStem(catalog, table, m_span) : *base + (base->empty() ? "" : ".");
        if (const sql::Option* partitioning = reader.take("PARTITION BY"))
            m_partitioning = {partitioning->value, partitioning->valueSpan};
    }
    if (const sql::Option* version = reader.take("ICEBERG_VERSION");
        version && version->value != "2")
        definitions::refuseValue(*version, "Freshet writes format version 2.");
    m_rest = reader.rest();
    table.iceberg = std::make_shared<const IcebergTable>(std::move(iceberg));
}

void TableOptions::finish(Object& table) const
{
    for (catalog::Column& column : table.columns)
        declareType(table, column, {"", m_span});
    if (!table.iceberg)
        return;
    IcebergTable iceberg = *table.iceberg;
    if (m_partitioning) {
        definitions::withinFragment(m_context, *m_partitioning, [&] {
            iceberg.partitioning = partitioningOf(table, m_partitioning->text);
        });
    }
    try {
        m_context.workspace.icebergFiles().requireWritable(m_context.catalog(), iceberg.volume,
                                                           m_context.cancellation);
    } catch (SqlError& error) {
        m_context.cancellation.check();
        error.message = "the external volume cannot be written: " + error.message;
        error.span = m_span;
        if (error.hint.empty())
            error.hint =
                "A folder can stand in for a bucket: see ALTER ACCOUNT SET BUCKET_FOLDERS.";
        throw;
    }
    table.iceberg = std::make_shared<const IcebergTable>(std::move(iceberg));
}

void takeInertOptions(definitions::OptionReader& options)
{
    options.inert({"TARGET_FILE_SIZE", "PATH_LAYOUT", "STORAGE_SERIALIZATION_POLICY",
                   "ENABLE_DATA_COMPACTION", "ENABLE_ICEBERG_MERGE_ON_READ",
                   "ICEBERG_MERGE_ON_READ_BEHAVIOR"},
                  "Freshet lays out the files of Iceberg tables in one way");
    options.inert({"CATALOG_SYNC", "REPLACE_INVALID_CHARACTERS"});
}

std::string optionsDdl(const catalog::Catalog& catalog, const Object& table)
{
    if (!table.iceberg)
        return {};
    const IcebergTable& iceberg = *table.iceberg;
    const auto named = [&](ObjectId id, const char* own) {
        const catalog::ObjectPtr object = catalog.get(id);
        return quoteText(object ? definitions::sqlName(object->name) : own);
    };
    std::string text = partitioningText(table);
    text = fmt::format(
        "{} external_volume = {} catalog = {}", text.empty() ? "" : " partition by (" + text + ")",
        named(iceberg.volume, ownVolume),
        named(iceberg.source ? iceberg.source->integration : catalog::account, ownCatalog));
    if (iceberg.baseLocation)
        text += " base_location = " + quoteText(*iceberg.baseLocation);
    if (iceberg.source)
        text += " metadata_file_path = " + quoteText(iceberg.source->metadataFile);
    return text;
}

} // namespace freshet::session::iceberg
