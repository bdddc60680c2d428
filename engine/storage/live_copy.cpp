#include "engine/storage/live_copy.h"

#include "engine/storage/physical.h"

#include <QScopeGuard>

#include <fmt/core.h>

namespace freshet::storage {

std::filesystem::path fileOf(Link& link)
{
    const auto rows =
        link.query("SELECT path FROM duckdb_databases() WHERE database_name = current_database()");
    return std::filesystem::absolute(std::get<std::string>(rows.at(0).at(0)));
}

Spare::Spare(const std::filesystem::path& original) : file(folderFor(original) / "spare.duckdb")
{
    std::filesystem::remove_all(file.parent_path());
    std::filesystem::create_directory(file.parent_path());
}

Spare::~Spare()
{
    std::error_code ignored;
    std::filesystem::remove_all(file.parent_path(), ignored);
}

std::filesystem::path Spare::folderFor(const std::filesystem::path& original)
{
    return std::filesystem::weakly_canonical(std::filesystem::absolute(original))
        .replace_filename("spare.tmp");
}

void Spare::fill(Link& link, const std::function<void()>& atMoment) const
{
    link.run(fmt::format("ATTACH {} AS spare", stringSql(file.string())));
    const auto detach = qScopeGuard([&] {
        for (const char* sql :
             {"ROLLBACK", "SET SESSION enable_optimistic_write = false", "DETACH spare"})
            duckdb_query(link.handle(), sql, nullptr);
    });
    // A copy that is cut short is thrown away, so it can go straight into its file.
    link.run("SET SESSION enable_optimistic_write = true");
    link.run("BEGIN; SELECT version FROM format");
    atMoment();
    link.run(fmt::format("COPY FROM DATABASE {} TO spare", fileOf(link).stem().string()));
    link.run("COMMIT; CHECKPOINT spare");
}

} // namespace freshet::storage
