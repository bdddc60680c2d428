// PUT: local files into an internal stage.
#include "engine/base/text.h"
#include "engine/load/formats/compression.h"
#include "engine/load/stages/url.h"
#include "engine/load/store/folder_store.h"
#include "engine/session/definitions/options.h"
#include "engine/session/loading/handlers.h"
#include "engine/session/loading/transfer.h"
#include "engine/session/views/cells.h"

#include <QDir>

#include <fmt/core.h>

#include <array>

namespace freshet::session::loading {
namespace {

namespace fs = std::filesystem;

struct Upload {
    fs::path source;
    std::string target;
    std::string sourceCompression = "NONE";
    bool compress = false;
    std::int64_t sourceSize = 0;
    std::int64_t targetSize = 0;
    bool skipped = false;
};

// The files that a path names, with * and ? in any of its parts, in order.
std::vector<fs::path> expanded(const fs::path& pattern)
{
    std::vector<fs::path> found{pattern.root_path()};
    for (const fs::path& part : pattern.relative_path()) {
        const QString name = QString::fromStdString(load::pathText(part));
        std::vector<fs::path> next;
        for (const fs::path& folder : found) {
            if (!name.contains('*') && !name.contains('?')) {
                next.push_back(folder / part);
                continue;
            }
            const QDir entries(QString::fromStdString(load::pathText(folder)));
            for (const QString& entry : entries.entryList(
                     {name}, QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot | QDir::CaseSensitive,
                     QDir::Name))
                next.push_back(folder / load::pathFromText(entry.toStdString()));
        }
        found = std::move(next);
    }
    std::erase_if(found, [](const fs::path& path) {
        std::error_code ignored;
        return !fs::is_regular_file(path, ignored);
    });
    return found;
}

// Formats that pack their own contents count too, since gzip would only hide them.
std::string compressionOf(const fs::path& file, const Cancellation& cancellation)
{
    constexpr std::pair<std::string_view, std::string_view> marks[] = {
        {"PAR1", "PARQUET"}, {"ORC", "ORC"}, {"BZh", "BZIP2"}};
    std::array<char, 4> bytes{};
    const std::string_view start(bytes.data(),
                                 load::readFully(*load::openLocalFile(file, cancellation), bytes));
    for (const auto& [mark, name] : marks) {
        if (start.starts_with(mark) && (mark != "ORC" || file.extension() == ".orc"))
            return std::string(name);
    }
    return load::compressionName(load::detectCompression(start));
}

void send(Upload& upload, const load::FileStore& store, const std::string& key, bool overwrite,
          const Cancellation& cancellation)
{
    std::error_code ignored; // Reading it will tell.
    upload.sourceSize = static_cast<std::int64_t>(fs::file_size(upload.source, ignored));
    upload.skipped = !overwrite && store.find(key, cancellation);
    if (upload.skipped)
        return;
    const auto reader = load::openLocalFile(upload.source, cancellation);
    auto writer = store.create(key, cancellation);
    if (upload.compress)
        writer = compressed(std::move(writer), load::Compression::Gzip);
    transfer(*reader, *writer);
    upload.targetSize = store.find(key, cancellation).value_or(load::StoredFile()).size;
}

views::Fields uploadFields(const Upload& upload)
{
    return {{"source", load::pathText(upload.source.filename())},
            {"target", upload.target},
            {"source_size", upload.sourceSize},
            {"target_size", upload.targetSize},
            {"source_compression", upload.sourceCompression},
            {"target_compression", upload.compress ? "GZIP" : upload.sourceCompression},
            {"status", upload.skipped ? "SKIPPED" : "UPLOADED"},
            {"message", upload.skipped ? "A file of this name is staged already. OVERWRITE = TRUE "
                                         "replaces it."
                                       : ""}};
}

} // namespace

ResultSet run(Context& context, const sql::Put& statement)
{
    const load::Place place = placeOf(context, statement.to);
    requireInternal(place, statement.to);
    requireWrite(context, place, statement.to.span);
    definitions::OptionReader options(context, statement.options, "PUT");
    const bool compress = options.boolean("AUTO_COMPRESS").value_or(true);
    const bool overwrite = options.boolean("OVERWRITE").value_or(false);
    const definitions::OptionReader::Names compressions{
        "AUTO_DETECT", "GZIP", "BZ2", "BROTLI", "ZSTD", "DEFLATE", "RAW_DEFLATE", "NONE"};
    const std::size_t declared = options.choice("SOURCE_COMPRESSION", compressions).value_or(0);
    options.inert({"PARALLEL"});
    options.finish();

    const std::string folder =
        place.prefix + (place.prefix.empty() || place.prefix.ends_with('/') ? "" : "/");
    if (context.transfer) {
        *context.transfer = {.store = place.store,
                             .upload = true,
                             .clientPath = clientPath(statement.from),
                             .folder = folder,
                             .compress = compress,
                             .overwrite = overwrite,
                             .sourceCompression = std::string(compressions.begin()[declared])};
        return status();
    }

    const Span span = statement.from.span;
    const std::string path = load::reachableUrl(statement.from.path, span).path;
    std::vector<Upload> uploads;
    std::map<std::string, fs::path> sources;
    for (const fs::path& file : expanded(load::pathFromText(path))) {
        Upload upload{file, load::pathText(file.filename()),
                      declared == 0 ? compressionOf(file, context.cancellation)
                                    : std::string(compressions.begin()[declared])};
        upload.compress = compress && upload.sourceCompression == "NONE";
        upload.target += upload.compress ? ".gz" : "";
        if (const auto [held, fresh] = sources.emplace(upload.target, file); !fresh) {
            throw SqlError(ErrorCode::DuplicateName,
                           fmt::format("{} and {} would both be staged as {}",
                                       load::pathText(held->second), load::pathText(file),
                                       held->first),
                           span, "PUT drops folders. Put each under a path of its own.");
        }
        uploads.push_back(std::move(upload));
    }
    if (uploads.empty()) {
        std::error_code ignored;
        throw SqlError(ErrorCode::FileMissing, "File doesn't exist: " + path, span,
                       fs::is_directory(load::pathFromText(path), ignored)
                           ? "It is a folder. End the path in /* to take its files."
                           : "");
    }
    for (Upload& upload : uploads)
        send(upload, *place.store, folder + upload.target, overwrite, context.cancellation);
    return views::tabulate(uploads, uploadFields);
}

} // namespace freshet::session::loading
