#include "engine/session/iceberg/volumes.h"

#include "engine/base/text.h"
#include "engine/catalog/iceberg.h"
#include "engine/load/iceberg/iceberg_files.h"
#include "engine/session/views/arguments.h"
#include "engine/sql/parser.h"

#include <fmt/core.h>

namespace freshet::session::iceberg {
namespace {

ObjectId accountObjectNamed(const Context& context, const sql::Option& option, catalog::Kind kind,
                            std::string_view own)
{
    const sql::Name name = sql::parseName(definitions::textOf(option), option.valueSpan);
    return name.text() == own ? catalog::account
                              : context.resolver().require(name, kind, "USAGE")->id;
}

} // namespace

ObjectId volumeNamed(const Context& context, const sql::Option& option)
{
    return accountObjectNamed(context, option, catalog::Kind::ExternalVolume, ownVolume);
}

catalog::ObjectPtr liveVolume(const catalog::Catalog& catalog, ObjectId volume, Span span)
{
    if (!catalog.isLive(volume)) {
        throw SqlError(ErrorCode::UndefinedObject, "the table's external volume was dropped", span,
                       "UNDROP it, or copy the rows with CREATE ICEBERG TABLE ... AS SELECT.");
    }
    return catalog.get(volume);
}

ObjectId catalogNamed(const Context& context, const sql::Option& option)
{
    const ObjectId id = accountObjectNamed(context, option, catalog::Kind::Integration, ownCatalog);
    if (id != catalog::account &&
        context.catalog().get(id)->as<catalog::Integration>()->category != "CATALOG")
        definitions::refuseValue(option, "Name a catalog integration, or 'SNOWFLAKE'.");
    return id;
}

definitions::Change takeDefaults(const Context& context, definitions::OptionReader& options)
{
    sql::Options taken;
    for (const std::string_view name : {"EXTERNAL_VOLUME", "CATALOG", "BASE_LOCATION_PREFIX"}) {
        const sql::Option* option = options.take(name);
        if (!option)
            continue;
        if (option->form != sql::Option::Form::None && name != "BASE_LOCATION_PREFIX")
            (void)(name == "CATALOG" ? catalogNamed : volumeNamed)(context, *option);
        taken.push_back(*option);
    }
    return definitions::recorded(std::move(taken));
}

sql::Options takeCatalogOptions(definitions::OptionReader& options)
{
    const sql::Option* source = options.take("CATALOG_SOURCE");
    if (!source)
        return {};
    const sql::Option* format = options.take("TABLE_FORMAT");
    if (!format)
        throw SqlError(ErrorCode::InvalidProperty, "Missing option(s): TABLE_FORMAT", source->span);
    sql::Options kept;
    for (const auto& [option, wanted] : {std::pair{source, "OBJECT_STORE"}, {format, "ICEBERG"}}) {
        if (!equalsIgnoringCase(option->value, wanted)) {
            throw SqlError(
                ErrorCode::Unsupported,
                fmt::format("Freshet does not support {} = {}", option->name, option->value),
                option->span,
                "It reads Iceberg tables by the path of their metadata file: write CATALOG_SOURCE "
                "= OBJECT_STORE TABLE_FORMAT = ICEBERG.");
        }
        kept.push_back({option->name, sql::Option::Form::Word, wanted});
    }
    options.inert({"REFRESH_INTERVAL_SECONDS"}, "ALTER ICEBERG TABLE ... REFRESH reads the files");
    return kept;
}

void requireUnused(const catalog::Catalog& catalog, const catalog::Object& object, Span span)
{
    if (object.parent != catalog::account)
        return;
    for (const auto& [id, table] : catalog.objects()) {
        const catalog::IcebergTable* iceberg = table->iceberg.get();
        if (iceberg && catalog.isLive(id) &&
            (iceberg->volume == object.id ||
             (iceberg->source && iceberg->source->integration == object.id))) {
            throw SqlError(ErrorCode::Compilation,
                           fmt::format("{} '{}' cannot be dropped or replaced: Iceberg table '{}' "
                                       "uses it",
                                       kindName(object.kind()), object.name,
                                       catalog.qualifiedName(*table)),
                           span, "Drop its tables first, or write CREATE ... IF NOT EXISTS.");
        }
    }
}

plan::Constant verifyVolume(Context& context, const sql::Name& function,
                            const std::vector<plan::Constant>& given)
{
    const views::Arguments arguments(context, function, {"NAME"}, given);
    const catalog::ObjectPtr object =
        arguments.object(context, "NAME", catalog::Kind::ExternalVolume, "USAGE");
    const auto& volume = *object->as<catalog::ExternalVolume>();
    const load::IcebergFiles& files = context.workspace.icebergFiles();
    bool success = true;
    const auto outcome = [&](const std::function<void()>& attempt) -> std::string {
        try {
            attempt();
            return "PASSED";
        } catch (const SqlError& error) {
            context.cancellation.check();
            success = false;
            return "FAILED with exception message " + error.message;
        }
    };
    const std::string listed = outcome([&] {
        (void)files.storeOf(context.catalog(), object->id)->list("verify_", context.cancellation);
    });
    const std::string written = !volume.allowWrites ? "SKIPPED" : outcome([&] {
        files.requireWritable(context.catalog(), object->id, context.cancellation);
    });
    return {views::object({{"success", success},
                           {"storageLocationName", volume.locations.front().name},
                           {"listResult", listed},
                           {"writeResult", written}})
                .value,
            types::text};
}

} // namespace freshet::session::iceberg
