// LIST, REMOVE and GET, and the refresh of a directory table.
#include "engine/base/text.h"
#include "engine/load/stages/directory.h"
#include "engine/load/stages/url.h"
#include "engine/load/store/folder_store.h"
#include "engine/session/definitions/objects.h"
#include "engine/session/iceberg/tables.h"
#include "engine/session/loading/handlers.h"
#include "engine/session/loading/transfer.h"
#include "engine/session/views/cells.h"

#include <QDateTime>
#include <QLocale>

#include <fmt/core.h>

namespace freshet::session::loading {
namespace {

using definitions::OptionReader;
using load::StoredFile;
using views::Fields;

std::vector<StoredFile> matchingFiles(Context& context, const load::Place& place,
                                      OptionReader& options)
{
    const sql::Option* pattern = options.take("PATTERN");
    options.finish();
    return listFiles(place, pattern, context.cancellation);
}

// Tue, 3 Mar 2026 09:00:00 GMT
std::string listedTime(Instant time)
{
    const auto seconds = std::chrono::floor<std::chrono::seconds>(time).time_since_epoch().count();
    return QLocale::c()
        .toString(QDateTime::fromSecsSinceEpoch(seconds).toUTC(), "ddd, d MMM yyyy HH:mm:ss 'GMT'")
        .toStdString();
}

std::string baseName(const StoredFile& file)
{
    return file.key.substr(file.key.rfind('/') + 1);
}

ResultSet refreshDirectory(Context& context, const catalog::ObjectPtr& stage,
                           const sql::RefreshFiles& statement)
{
    OptionReader options(context, statement.options, "REFRESH");
    const std::string subpath = options.text("SUBPATH").value_or("");
    options.finish();
    if (!stage->as<catalog::Stage>()->directory) {
        const sql::Name& name = statement.target.name;
        throw SqlError(ErrorCode::Compilation, "DIRECTORY not enabled for the stage " + name.text(),
                       name.span,
                       "Run ALTER STAGE " + name.text() + " SET DIRECTORY = (ENABLE = TRUE).");
    }
    const load::Directory directory(context.store(), context.workspace.stages(), stage,
                                    context.cancellation);
    return views::tabulate(directory.refresh(subpath), [](const load::Directory::Change& change) {
        constexpr const char* states[] = {"REGISTERED_NEW", "REGISTERED_UPDATE", "UNREGISTERED",
                                          "REGISTER_FAILED"};
        const bool removed = change.kind == load::Directory::Change::Kind::Removed;
        return Fields{{"file", change.file},
                      {"status", states[static_cast<int>(change.kind)]},
                      {"description", !change.error.empty() ? change.error
                                      : removed             ? "File unregistered successfully."
                                                            : "File registered successfully."}};
    });
}

} // namespace

ResultSet run(Context& context, const sql::ListFiles& statement)
{
    const load::Place place = placeOf(context, statement.location);
    OptionReader options(context, statement.options, "LIST");
    const auto digest = [&](const StoredFile& file) -> views::Cell {
        try {
            return file.key.empty() ? "" : place.store->checksum(file, context.cancellation);
        } catch (const SqlError& error) {
            context.cancellation.check();
            context.notice(statement.location.span, error.message);
            return {};
        }
    };
    const std::vector<StoredFile> files = matchingFiles(context, place, options);
    if (const auto folder = place.store->localPath("");
        folder && files.empty() && !place.internal) {
        if (std::error_code ignored; !is_directory(*folder, ignored))
            context.notice(statement.location.span,
                           "There is no folder " + load::pathText(*folder));
    }
    return views::tabulate(files, [&](const StoredFile& file) {
        return Fields{{"name", place.label + file.key},
                      {"size", file.size},
                      {"md5", digest(file)},
                      {"last_modified", listedTime(file.modified)}};
    });
}

ResultSet run(Context& context, const sql::RemoveFiles& statement)
{
    const load::Place place = placeOf(context, statement.location);
    requireWrite(context, place, statement.location.span);
    OptionReader options(context, statement.options, "REMOVE");
    const std::vector<StoredFile> files = matchingFiles(context, place, options);
    for (const StoredFile& file : files)
        place.store->remove(file.key, context.cancellation);
    return views::tabulate(files, [&](const StoredFile& file) {
        return Fields{{"name", place.label + file.key}, {"result", "removed"}};
    });
}

void requireInternal(const load::Place& place, const sql::Location& location)
{
    if (!place.internal) {
        throw SqlError(ErrorCode::Unsupported,
                       "GET and PUT commands are not supported with external stage", location.span,
                       "Its files are at " + place.store->url("") + ".");
    }
}

std::string clientPath(const sql::Location& location)
{
    return location.path.substr(location.path.find("://") + 3);
}

ResultSet run(Context& context, const sql::Get& statement)
{
    const load::Place place = placeOf(context, statement.from);
    requireInternal(place, statement.from);
    OptionReader options(context, statement.options, "GET");
    options.inert({"PARALLEL"});
    const std::vector<StoredFile> files = matchingFiles(context, place, options);
    if (files.empty()) {
        throw SqlError(ErrorCode::FileMissing, "no staged file matches", statement.from.span,
                       "LIST shows the files.");
    }
    std::map<std::string, std::string> keys;
    for (const StoredFile& file : files) {
        if (const auto [held, fresh] = keys.emplace(baseName(file), file.key); !fresh) {
            throw SqlError(ErrorCode::DuplicateName,
                           fmt::format("{} and {} would both be saved as {}", held->second,
                                       file.key, held->first),
                           statement.from.span, "GET drops folders. Get each of them by itself.");
        }
    }
    if (context.transfer) {
        *context.transfer = {
            .store = place.store, .clientPath = clientPath(statement.to), .files = files};
        return status();
    }
    const auto folder = load::folderStore(
        load::pathFromText(load::reachableUrl(statement.to.path, statement.to.span).path));
    for (const auto& [name, key] : keys) {
        const auto reader = place.store->open(key, context.cancellation);
        transfer(*reader, *folder->create(name, context.cancellation));
    }
    return views::tabulate(files, [&](const StoredFile& file) {
        return Fields{{"file", baseName(file)},
                      {"size", file.size},
                      {"status", "DOWNLOADED"},
                      {"message", ""}};
    });
}

ResultSet run(Context& context, const sql::RefreshFiles& statement)
{
    context.beginDefinition();
    const catalog::ObjectPtr object = definitions::lookUp(
        context, statement.target, statement.target.kind == catalog::Kind::Pipe ? "OPERATE" : "");
    if (!object)
        return status();
    if (statement.target.kind == catalog::Kind::Table)
        return iceberg::refresh(context, *object,
                                statement.options.empty() ? nullptr : &statement.options.front(),
                                statement.target.name.span);
    const auto* stage = object->as<catalog::Stage>();
    context.require(!stage               ? "OPERATE"
                    : stage->url.empty() ? "WRITE"
                                         : "USAGE",
                    *object, statement.target.name.span);
    return stage ? refreshDirectory(context, object, statement)
                 : refreshPipe(context, object, statement);
}

} // namespace freshet::session::loading
