#include "engine/load/stages/stages.h"

#include "engine/base/text.h"
#include "engine/catalog/iceberg.h"
#include "engine/catalog/store.h"
#include "engine/load/stages/allowance.h"
#include "engine/load/stages/pattern.h"
#include "engine/load/stages/vault.h"
#include "engine/load/store/folder_store.h"
#include "engine/load/store/s3_store.h"
#include "engine/load/store/writers.h"
#include "engine/sql/option_text.h"
#include "engine/sql/parser.h"

#include <QByteArray>
#include <fmt/core.h>

#include <algorithm>
#include <mutex>

namespace freshet::load {
namespace {

namespace fs = std::filesystem;
using catalog::Kind;
using catalog::ObjectPtr;

constexpr std::size_t mostBucketsKept = 64;

// What reaching a URL takes.
struct Access {
    ObjectPtr integration;
    std::string endpoint;
    sql::Options credentials;
};

const sql::Options& checkedCredentials(const sql::Option& option)
{
    const std::vector<std::string> names{"AWS_KEY_ID", "AWS_SECRET_KEY", "AWS_TOKEN", "AWS_ROLE",
                                         "AZURE_SAS_TOKEN"};
    const auto has = [&](const char* name) {
        return sql::findOption(option.items, name) != nullptr;
    };
    const auto isKnown = [&](const sql::Option& item) {
        return item.form == sql::Option::Form::Text && std::ranges::count(names, item.name) > 0;
    };
    if (option.form != sql::Option::Form::List || !std::ranges::all_of(option.items, isKnown) ||
        has("AWS_KEY_ID") != has("AWS_SECRET_KEY")) {
        throw SqlError(ErrorCode::InvalidValue, "invalid value for parameter 'CREDENTIALS'",
                       option.valueSpan,
                       "Write AWS_KEY_ID and AWS_SECRET_KEY, and any AWS_TOKEN, as strings in "
                       "parentheses.");
    }
    return option.items;
}

std::string valueOf(const sql::Options& options, std::string_view name)
{
    const sql::Option* option = sql::findOption(options, name);
    return option ? option->value : "";
}

// The local folder that stands in for `root`, by the longest mapping that holds it.
std::optional<fs::path> mappedFolder(const catalog::Catalog& catalog, const Url& root)
{
    std::optional<fs::path> found;
    if (const ObjectPtr account = catalog.accountObject()) {
        for (const auto& [from, folder] : account->as<catalog::Account>()->bucketFolders) {
            if (const Url mapped = parseUrl(from); mapped.holds(root))
                found = pathFromText(folder + "/" + root.path.substr(mapped.path.size()));
        }
    }
    return found;
}

// A stage's URL is a folder's, with or without its slash, unless it ends in a file's name.
bool namesFile(const Url& url)
{
    std::error_code ignored;
    return url.isLocal() ? fs::is_regular_file(pathFromText(url.path), ignored)
                         : pathFromText(url.path).has_extension();
}

std::string withoutIdleSteps(std::string_view path)
{
    std::string kept;
    for (std::size_t end = 0; (end = path.find('/')) != std::string_view::npos;
         path.remove_prefix(end + 1)) {
        if (end > 0 && !path.starts_with("./"))
            kept += path.substr(0, end + 1);
    }
    return kept.append(path);
}

std::string_view withoutLeadingSlashes(std::string_view path)
{
    return path.substr(std::min(path.find_first_not_of('/'), path.size()));
}

} // namespace

struct Stages::Parts {
    Parts(const fs::path& workspace, catalog::Store& store)
        : folder(workspace / "stages"), store(store), vault(workspace)
    {
    }

    [[nodiscard]] Place internal(const std::string& name, std::string_view path) const;
    [[nodiscard]] Place external(const catalog::Catalog& catalog, const Url& root,
                                 std::string_view prefix, const Access& access);
    [[nodiscard]] Place atUrl(const catalog::Catalog& catalog, Url url, const Access& access);
    [[nodiscard]] std::shared_ptr<FileStore> bucket(const Url& root, const Access& access);

    const fs::path folder;
    catalog::Store& store;
    Vault vault;
    std::mutex mutex;
    std::map<std::string, std::shared_ptr<FileStore>> buckets; // For their open connections.
};

Place Stages::Parts::internal(const std::string& name, std::string_view path) const
{
    return {.store = ownFolderStore(folder / name),
            .prefix = withoutIdleSteps(path),
            .location = "stages/" + name + "/",
            .internal = true};
}

Place Stages::Parts::external(const catalog::Catalog& catalog, const Url& root,
                              std::string_view prefix, const Access& access)
{
    const auto folder = root.isLocal() ? pathFromText(root.path) : mappedFolder(catalog, root);
    const std::string path = folder ? withoutIdleSteps(prefix) : std::string(prefix);
    if (access.integration)
        requireAllowed(*access.integration, {root.scheme, root.bucket, root.path + path});
    Place place{.prefix = path,
                .label = root.text(),
                .location = root.text(),
                .pathInBucket = root.isLocal() ? "" : root.path};
    place.store = folder ? folderStore(*folder) : bucket(root, access);
    if (access.integration)
        place.store = withoutBlocked(place.store, root, *access.integration);
    return place;
}

Place Stages::Parts::atUrl(const catalog::Catalog& catalog, Url url, const Access& access)
{
    const std::string prefix = url.path.substr(url.path.rfind('/') + 1);
    url.path.resize(url.path.size() - prefix.size());
    return external(catalog, url, prefix, access);
}

std::shared_ptr<FileStore> Stages::Parts::bucket(const Url& root, const Access& access)
{
    if (!root.isS3()) {
        throw SqlError(ErrorCode::Unsupported,
                       fmt::format("Freshet does not connect to {}:// storage", root.scheme), {},
                       fmt::format("Let a folder stand in: ALTER ACCOUNT SET BUCKET_FOLDERS = "
                                   "('{}://{}' = '/a/folder').",
                                   root.scheme, root.bucket));
    }
    S3Location location{.bucket = root.bucket, .root = root.path, .endpoint = access.endpoint};
    if (sql::findOption(access.credentials, "AWS_KEY_ID")) {
        location.credentials = {valueOf(access.credentials, "AWS_KEY_ID"),
                                valueOf(access.credentials, "AWS_SECRET_KEY"),
                                valueOf(access.credentials, "AWS_TOKEN")};
    }
    const std::lock_guard lock(mutex);
    if (buckets.size() >= mostBucketsKept)
        buckets.clear();
    auto& kept =
        buckets[join({root.text(), access.endpoint, sql::optionsText(access.credentials)}, "\n")];
    if (!kept)
        kept = s3Store(std::move(location));
    return kept;
}

bool isOpenFolder(const Place& place)
{
    return !place.internal && place.store->localPath("");
}

bool isBeingWritten(const Place& place, const std::string& key)
{
    return isOpenFolder(place) &&
           writersOf(place.store->localPath("").value_or("") / pathFromText(key)) == Writers::Some;
}

std::string keyIn(const Place& place, std::string_view path)
{
    return place.store->localPath("") ? withoutIdleSteps(path) : std::string(path);
}

std::vector<StoredFile> listFiles(const Place& place, const sql::Option* pattern,
                                  const Cancellation& cancellation)
{
    const Pattern wanted(pattern);
    std::vector<StoredFile> files = place.store->list(place.prefix, cancellation);
    std::erase_if(files, [&](const StoredFile& file) {
        return !wanted.matches(place.label + file.key) &&
               !wanted.matches(place.pathInBucket + file.key);
    });
    return files;
}

Stages::Stages(const fs::path& workspace, catalog::Store& store)
    : m_parts(std::make_unique<Parts>(fs::absolute(workspace), store))
{
    removeUnfinishedFiles(m_parts->folder);
}

Stages::~Stages() = default;

Place Stages::resolve(const catalog::Catalog& catalog, const ObjectPtr& stage,
                      std::string_view path) const
{
    const auto& detail = std::get<catalog::Stage>(stage->detail);
    Place place;
    if (detail.url.empty()) {
        place = m_parts->internal(std::to_string(static_cast<std::int64_t>(stage->id)), path);
        place.label = lower(stage->name) + "/";
    } else {
        Access access{catalog.get(detail.integration), detail.endpoint};
        const std::string name = catalog.qualifiedName(*stage);
        if (detail.integration != ObjectId{} &&
            !(access.integration && !access.integration->droppedOn)) {
            throw SqlError(ErrorCode::StageAccess,
                           "the storage integration of stage " + name + " was dropped or replaced",
                           {}, "Run ALTER STAGE " + name + " SET STORAGE_INTEGRATION = ....");
        }
        if (detail.credentials != ObjectId{}) {
            const auto secret = m_parts->vault.find(detail.credentials);
            if (!secret) {
                throw SqlError(ErrorCode::StageAccess,
                               "the credentials of stage " + name + " are not in this workspace",
                               {}, "Set them again with ALTER STAGE.");
            }
            access.credentials = sql::parseOptions(*secret);
        }
        const Url url = parseUrl(detail.url);
        place =
            path.empty() && namesFile(url)
                ? m_parts->atUrl(catalog, url, access)
                : m_parts->external(catalog, url.asFolder(), withoutLeadingSlashes(path), access);
    }
    place.owner = stage;
    place.defaults = detail.defaults;
    return place;
}

Place Stages::resolve(const catalog::Resolver& names, const std::string& user,
                      const sql::Location& location, const sql::Options& options) const
try {
    if (location.kind == sql::Location::Kind::Named) {
        const ObjectPtr stage = names.require(location.name, Kind::Stage);
        const char* privilege = stage->as<catalog::Stage>()->url.empty() ? "READ" : "USAGE";
        return resolve(names.catalog, names.require(location.name, Kind::Stage, privilege),
                       location.path);
    }
    if (location.kind == sql::Location::Kind::User) {
        const QByteArray name = QByteArray::fromStdString(user).toPercentEncoding();
        return m_parts->internal("user-" + name.toStdString(), location.path);
    }
    if (location.kind == sql::Location::Kind::Table) {
        const ObjectPtr table = names.require(location.name, Kind::Table, "OWNERSHIP");
        if (table->kind() != Kind::Table || table->builtIn || table->iceberg) {
            throw SqlError(ErrorCode::Compilation, "only an ordinary table has a stage", {},
                           "Use a named stage.");
        }
        Place place =
            m_parts->internal(std::to_string(static_cast<std::int64_t>(table->id)), location.path);
        place.owner = table;
        place.defaults = table->as<catalog::Table>()->stage;
        return place;
    }
    Access access{.endpoint = valueOf(options, "ENDPOINT")};
    if (const sql::Option* name = sql::findOption(options, "STORAGE_INTEGRATION"))
        access.integration =
            names.require(sql::parseName(name->value, name->valueSpan), Kind::Integration);
    if (const sql::Option* credentials = sql::findOption(options, "CREDENTIALS"))
        access.credentials = checkedCredentials(*credentials);
    return m_parts->atUrl(names.catalog, parseUrl(location.path), access);
} catch (SqlError& error) {
    error.span = error.span.empty() ? location.span : error.span;
    throw;
}

ObjectId Stages::keepCredentials(const sql::Option& credentials)
{
    const std::string secret = sql::optionsText(checkedCredentials(credentials));
    if (secret.empty())
        return {};
    const ObjectId key = m_parts->store.newId();
    m_parts->vault.keep(key, secret);
    return key;
}

void Stages::sweep()
{
    // Listed first, so that the catalog read next knows the owner of each.
    const auto folders = entriesById(m_parts->folder);
    const auto catalog = m_parts->store.snapshot()->catalog;
    for (const auto& [id, path] : folders) {
        const ObjectPtr owner = catalog->get(id);
        std::error_code ignored; // The next sweep tries again.
        if (!owner || (owner->kind() == Kind::Stage && owner->droppedOn))
            fs::remove_all(path, ignored);
    }
    std::set<ObjectId> used;
    for (const auto& [id, object] : catalog->objects()) {
        if (const auto* stage = object->as<catalog::Stage>(); stage && !object->droppedOn)
            used.insert(stage->credentials);
        if (const auto* volume = object->as<catalog::ExternalVolume>()) {
            for (const catalog::StorageLocation& location : volume->locations)
                used.insert(location.credentials);
        }
    }
    m_parts->vault.sweep(std::move(used));
}

} // namespace freshet::load
