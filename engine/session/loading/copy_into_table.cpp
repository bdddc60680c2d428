#include "engine/load/copy/file_choice.h"
#include "engine/load/copy/table_load.h"
#include "engine/session/loading/copy.h"
#include "engine/session/statements/write.h"

#include <fmt/core.h>

#include <algorithm>

namespace freshet::session::loading {
namespace {

using load::FileLoad;
using load::LoadStatus;

constexpr std::size_t errorsNoticed = 5;

views::Fields resultRow(const std::string& name, const FileLoad& load)
{
    const load::LoadError first = load.errors.empty() ? load::LoadError() : load.errors[0];
    return {
        {"file", name},
        {"status", statusCode(load.status)},
        {"rows_parsed", load.rowsParsed},
        {"rows_loaded", load.rowsLoaded},
        {"error_limit", views::Cell(load.errorLimit).onlyIf(load.status != LoadStatus::Skipped)},
        {"errors_seen", load.errorsSeen},
        {"first_error", views::nullIfEmpty(first.message)},
        {"first_error_line", views::Cell(first.line).onlyIf(first.line > 0)},
        {"first_error_character", views::Cell(first.character).onlyIf(first.line > 0)},
        {"first_error_column_name", views::nullIfEmpty(first.column)}};
}

FileLoad skipped(const std::string& key, const char* why)
{
    return {
        .key = key, .status = LoadStatus::Skipped, .errorsSeen = 1, .errors = {{.message = why}}};
}

class Copy {
public:
    Copy(Context& context, const sql::CopyIntoTable& statement)
        : m_context(context), m_span(statement.from.span),
          m_write(context, statement.table, "COPY"), m_binding(context.binding()),
          m_load(context.store(), m_binding, statement, context.catalog().get(m_write.table().id),
                 placeOf(context, statement.from, statement.options), load::Loader::Copy),
          m_options(m_load.options())
    {
    }

    ResultSet run()
    {
        if (m_write.table().is(catalog::TableForm::Hybrid) &&
            m_options.onError.action != load::OnError::Action::Abort) {
            throw SqlError(ErrorCode::Unsupported,
                           "COPY into a hybrid table takes only ON_ERROR = ABORT_STATEMENT", m_span,
                           "Load a standard table first, and INSERT from there.");
        }
        const load::FileChoice choice = load::chooseFiles(
            *m_context.store().link(&m_context.cancellation), *m_context.snapshot(),
            m_write.table().id, m_load.place(), m_options, m_context.now, m_context.cancellation);
        explain(choice);
        ResultSet result =
            m_options.validation ? validate(choice.files, *m_options.validation) : copy(choice);
        for (const load::FormatNotice& notice : m_load.notices())
            m_context.notice(notice.span, notice.message);
        return result;
    }

private:
    void explain(const load::FileChoice& choice) const
    {
        if (!choice.unfinished.empty()) {
            m_context.notice(
                m_span,
                fmt::format("{} file(s), such as '{}', were skipped: a program has them open for "
                            "writing. FORCE = TRUE loads them as they are.",
                            choice.unfinished.size(), m_load.nameOf(choice.unfinished[0])));
        }
        if (!choice.uncertain.empty()) {
            m_context.notice(
                m_span,
                fmt::format("{} file(s), such as '{}', were skipped: they are older than the "
                            "64 days of load metadata. LOAD_UNCERTAIN_FILES = TRUE loads them.",
                            choice.uncertain.size(), m_load.nameOf(choice.uncertain[0])));
        } else if (choice.files.empty() && choice.loadedBefore.empty() &&
                   choice.unfinished.empty()) {
            m_context.notice(m_span, m_options.pattern
                                         ? "no file matches PATTERN, a regular expression for the "
                                           "whole path, such as '.*[.]csv'"
                                         : "there are no files here. Paths are case-sensitive.");
        }
    }

    ResultSet validate(const std::vector<load::StoredFile>& files, load::Validation mode) const
    {
        if (mode.kind == load::Validation::Kind::Rows)
            return m_load.firstRows(files, mode.rows, m_context.now, m_context.cancellation);
        std::vector<FileLoad> loads = m_load.validate(files, m_context.now, m_context.cancellation);
        noticeErrors(loads);
        for (FileLoad& load : loads)
            load.key = m_load.place().pathInBucket + load.key;
        return rejectedRecords(m_context, loads);
    }

    ResultSet copy(const load::FileChoice& choice)
    {
        m_context.session.lastCopy = m_context.queryId;
        std::vector<FileLoad> loads;
        if (!choice.files.empty()) {
            loads = m_load.run(m_write.transaction(), choice.files,
                               {m_context.now, m_context.queryId}, m_context.cancellation);
            m_write.enforceKeys();
            noticeErrors(loads);
            if (m_options.purge)
                purge(loads);
            m_write.finish();
        }
        if (m_options.files) {
            for (const std::string& key : choice.loadedBefore)
                loads.push_back(skipped(key, "File was loaded before."));
            for (const std::string& key : choice.uncertain)
                loads.push_back(skipped(key, "File load status is uncertain."));
            for (const std::string& key : choice.unfinished)
                loads.push_back(skipped(key, "File is still being written."));
        }
        const bool idle = loads.empty();
        std::int64_t loaded = 0;
        for (const FileLoad& load : loads)
            loaded += load.rowsLoaded;
        if (m_options.returnFailedOnly)
            std::erase_if(loads,
                          [](const FileLoad& load) { return load.status == LoadStatus::Loaded; });
        const auto row = [&](const FileLoad& load) {
            return resultRow(m_load.nameOf(load.key), load);
        };
        ResultSet result =
            idle ? status("Copy executed with 0 files processed.") : views::tabulate(loads, row);
        result.rowsCopied = m_context.unreportedInserts = loaded;
        return result;
    }

    // The result has no column for the hint.
    void noticeErrors(const std::vector<FileLoad>& loads) const
    {
        std::size_t count = 0;
        for (const FileLoad& load : loads) {
            if (!load.errors.empty() && ++count <= errorsNoticed)
                m_context.notice(m_span, load.errors[0].withHintIn(m_load.nameOf(load.key)));
        }
    }

    // A file goes only once all its rows are committed, and if it is still what was loaded.
    void purge(std::vector<FileLoad> loads) const
    {
        if (std::ranges::count(loads, LoadStatus::PartiallyLoaded, &FileLoad::status) > 0)
            m_context.notice(m_span, "PURGE keeps the files that were only partly loaded");
        std::erase_if(loads,
                      [](const FileLoad& load) { return load.status != LoadStatus::Loaded; });
        m_write.transaction().afterCommit([place = m_load.place(), loads = std::move(loads)] {
            const Cancellation never;
            for (const FileLoad& load : loads) {
                const auto file = place.store->find(load.key, never);
                if (file && file->etag == load.etag && !isBeingWritten(place, load.key))
                    place.store->remove(load.key, never);
            }
        });
    }

    Context& m_context;
    const Span m_span;
    const statements::Write m_write;
    plan::BindContext m_binding;
    load::TableLoad m_load;
    const load::LoadOptions& m_options;
};

} // namespace

ResultSet run(Context& context, const sql::CopyIntoTable& statement)
{
    return Copy(context, statement).run();
}

} // namespace freshet::session::loading
