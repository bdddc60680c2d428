#include "engine/client/export.h"

#include "engine/base/text.h"
#include "engine/load/store/folder_store.h"

#include <QScopeGuard>
#include <QUuid>
#include <fmt/core.h>

#include <map>

namespace freshet::client {
namespace {

using Ask = std::function<Reply(const std::string&)>;

std::vector<Row> rowsOrError(const Ask& ask, const std::string& sql)
{
    Reply reply = ask(sql);
    if (reply.failure)
        throw SqlError(reply.failure->error);
    return std::move(reply.result.rows);
}

// By way of the user's stage. Gives a PUT for each file, so that no other is ever loaded.
std::string unloadTo(const Ask& ask, const std::filesystem::path& folder, const std::string& query,
                     const std::string& stage)
{
    const std::string staged =
        "@~/freshet_export_" + QUuid::createUuid().toString(QUuid::Id128).toStdString() + "/";
    const auto tidy = qScopeGuard([&] { (void)ask("REMOVE " + staged); });
    if (rowsOrError(ask,
                    fmt::format("COPY INTO {} FROM ({}) FILE_FORMAT = (TYPE = PARQUET) HEADER = "
                                "TRUE DETAILED_OUTPUT = TRUE MAX_FILE_SIZE = 134217728",
                                staged, query))
            .empty())
        return {};
    const std::string url = "file://" + load::pathText(absolute(folder).lexically_normal()) + "/";
    std::string puts;
    for (const Row& file : rowsOrError(ask, "GET " + staged + " " + quoteText(url))) {
        puts += fmt::format("put {} {} auto_compress = false;\n",
                            quoteText(url + std::get<std::string>(file[0])), stage);
    }
    return puts;
}

void checkExportFolder(const ExportRequest& request)
{
    const std::filesystem::path& folder = request.folder;
    if (folder.empty() || !exists(folder))
        return;
    if (!is_directory(folder))
        throw SqlError(ErrorCode::AlreadyExists, load::pathText(folder) + " is no folder");
    if (!request.overwrite && !is_empty(folder)) {
        throw SqlError(ErrorCode::AlreadyExists, load::pathText(folder) + " is not empty", {},
                       "Name a new folder, or add --force to write over its files.");
    }
}

} // namespace

// session/export/export.h explains the rows.
Exported exportDatabase(const Ask& ask, const ExportRequest& request)
{
    checkExportFolder(request);
    Exported exported;
    for (const char* name : {"NAME", "SEVERITY", "RULE", "MESSAGE"})
        exported.findings.columns.push_back({name, types::text});
    std::map<std::string, std::string> files;
    for (const Row& row : rowsOrError(
             ask,
             fmt::format("SELECT file, text, unload_query, folder, stage, name, severity, rule "
                         "FROM TABLE(INFORMATION_SCHEMA.FRESHET_EXPORT({}, {}, {}))",
                         request.database.empty() ? "NULL" : quoteText(request.database),
                         request.dbt, request.data))) {
        const auto text = [&](std::size_t column) { return std::get<std::string>(row[column]); };
        if (isNull(row[0])) {
            exported.findings.rows.push_back({row[5], row[6], row[7], row[1]});
        } else if (isNull(row[2])) {
            files[text(0)] += text(1);
        } else if (const std::string puts =
                       unloadTo(ask, request.folder / text(3), text(2), text(4));
                   !puts.empty()) {
            files[text(0)] += puts + text(1);
        }
    }
    if (request.folder.empty()) {
        exported.script = std::move(files.begin()->second);
        return exported;
    }
    const Cancellation never;
    const auto folder = load::folderStore(request.folder);
    for (const auto& [name, text] : files) {
        const auto file = folder->create(name, never);
        file->write(text);
        file->commit();
    }
    return exported;
}

} // namespace freshet::client
