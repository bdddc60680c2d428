#include "engine/session/backup.h"

#include "engine/history/sqlite.h"
#include "engine/load/store/reach.h"
#include "engine/session/views/arguments.h"
#include "engine/storage/live_copy.h"

#include <QFile>
#include <QSaveFile>
#include <QScopeGuard>

#include <fmt/core.h>

#include <algorithm>

namespace freshet::session {
namespace {

namespace fs = std::filesystem;

// It is on the disk when this returns. A file that has gone meanwhile is no fault.
void copyDurably(const fs::path& from, const fs::path& to, const Cancellation& cancellation)
{
    constexpr qint64 blockBytes = 1 << 20;
    std::error_code gone;
    const fs::file_time_type written = fs::last_write_time(from, gone);
    QFile source(from);
    const auto failure = [&](const fs::path& file, const QFileDevice& device) {
        return SqlError(ErrorCode::Storage, fmt::format("cannot copy {}: {}", file.string(),
                                                        device.errorString().toStdString()));
    };
    if (!source.open(QFile::ReadOnly)) {
        if (source.exists())
            throw failure(from, source);
        return;
    }
    QSaveFile copy(QString::fromStdU16String(to.u16string()));
    if (!copy.open(QFile::WriteOnly))
        throw failure(to, copy);
    copy.setPermissions(source.permissions());
    while (!source.atEnd()) {
        cancellation.check();
        const QByteArray block = source.read(blockBytes);
        if (block.isEmpty())
            throw failure(from, source);
        copy.write(block);
    }
    if (!copy.commit())
        throw failure(to, copy);
    // COPY would take a file with another time for a changed one, and load it again.
    fs::last_write_time(to, written);
}

// Adds what `to` lacks, or holds in another state.
void mirror(const fs::path& from, const fs::path& to, const Cancellation& cancellation)
{
    std::error_code gone;
    if (fs::is_directory(from, gone)) {
        fs::create_directory(to, from, gone);
        for (const fs::directory_entry& entry : fs::directory_iterator(from, gone))
            mirror(entry.path(), to / entry.path().filename(), cancellation);
    } else if (fs::is_regular_file(from, gone) &&
               (!fs::exists(to) || fs::last_write_time(from, gone) != fs::last_write_time(to))) {
        copyDurably(from, to, cancellation);
    }
}

void copyWorkspace(Context& context, const fs::path& data, const fs::path& to)
{
    const fs::path from = data.parent_path();
    const auto copyFiles = [&] {
        for (const fs::directory_entry& entry : fs::directory_iterator(from)) {
            const fs::path name = entry.path().filename();
            if (entry.is_directory() ? name != "logs" && name.extension() != ".tmp"
                                     : name.extension() == ".json" || name == "simulated")
                mirror(entry.path(), to / name, context.cancellation);
        }
    };
    const storage::Spare spare(data);
    // A load may purge its file at any time. One that goes just after the moment was copied before
    // it, and one that came just before is copied after.
    copyFiles();
    spare.fill(*context.store().link(&context.cancellation), copyFiles);
    fs::permissions(spare.file, fs::status(data).permissions());
    std::error_code otherDisk;
    fs::rename(spare.file, to / data.filename(), otherDisk);
    if (otherDisk)
        copyDurably(spare.file, to / data.filename(), context.cancellation);
    try {
        history::Sqlite(from / "history.sqlite")
            .run("VACUUM INTO ?", (to / "history.sqlite").string());
    } catch (const history::SqliteError& error) {
        fs::remove(to / "history.sqlite");
        context.notice({}, fmt::format("The backup has no history: {}.", error.what()));
    }
}

} // namespace

plan::Constant backUp(Context& context, const sql::Name& procedure,
                      const std::vector<plan::Constant>& given)
{
    const views::Arguments arguments(context, procedure, {"FOLDER"}, given);
    const std::string named = arguments.text("FOLDER").value_or("");
    if (named.empty())
        throw arguments.error("FOLDER", "must name where the copy goes");
    context.requireOnAccount("MANAGE GRANTS", procedure.span);
    if (context.session.remote) {
        throw SqlError(ErrorCode::AccessDenied,
                       "a backup holds the workspace's secrets, so a driver cannot ask for one",
                       procedure.span, "Run freshet backup on the machine that has the workspace.");
    }
    static std::mutex oneAtATime;
    const std::unique_lock turn(oneAtATime, std::try_to_lock);
    if (!turn)
        throw SqlError(ErrorCode::Storage, "another backup is under way", procedure.span);

    try {
        const fs::path data = storage::fileOf(*context.store().link());
        const fs::path from = fs::canonical(data.parent_path());
        fs::path to = fs::weakly_canonical(fs::absolute(load::Reach::fromClient(named)));
        if (!to.has_filename())
            to = to.parent_path();
        if (fs::exists(to) && !(fs::is_directory(to) && fs::is_empty(to)))
            throw arguments.error("FOLDER", "must be new or empty, and " + to.string() + " is not");
        if (std::ranges::mismatch(from, to).in1 == from.end())
            throw arguments.error("FOLDER", "must lie outside the workspace");

        // Only a whole copy gets the name.
        const fs::path partial = fs::path(to) += ".partial-" + context.queryId;
        fs::create_directories(partial);
        const auto discard = qScopeGuard([&] {
            std::error_code ignored;
            fs::remove_all(partial, ignored);
        });
        fs::permissions(partial, fs::status(from).permissions());
        copyWorkspace(context, data, partial);
        fs::remove(to);
        fs::rename(partial, to);
        return {fmt::format("Backed up to {}.", to.string()), types::text};
    } catch (const fs::filesystem_error& error) {
        throw SqlError(ErrorCode::Storage,
                       fmt::format("cannot back up to {}: {}", named, error.code().message()),
                       procedure.span);
    }
}

} // namespace freshet::session
