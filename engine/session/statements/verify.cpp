// SYSTEM$VERIFY_DYNAMIC_TABLES.
#include "engine/refresh/verify.h"
#include "engine/base/text.h"
#include "engine/catalog/access.h"
#include "engine/session/materialized/materialized_views.h"
#include "engine/session/statements/statements.h"
#include "engine/session/views/cells.h"

#include <algorithm>

namespace freshet::session::statements {

ResultSet verifyAll(Context& context)
{
    struct Checked {
        std::string name;
        std::optional<Instant> dataTimestamp;
        refresh::Verdict verdict;
    };
    auto all = context.catalog().liveObjects(catalog::Kind::DynamicTable);
    std::ranges::move(context.catalog().liveObjects(catalog::Kind::MaterializedView),
                      std::back_inserter(all));
    std::vector<Checked> tables;
    for (const catalog::ObjectPtr& table : all) {
        // The differences are rows, which neither grants nor policies would have kept back.
        if (!context.access()->hasRole(catalog::accountAdmin) &&
            !context.access()->holds(catalog::ownership, *table))
            continue;
        const catalog::Progress* progress = context.snapshot()->progress(table->id);
        tables.push_back({context.catalog().qualifiedName(*table),
                          progress ? std::optional(progress->dataTimestamp) : std::nullopt,
                          table->kind() == catalog::Kind::MaterializedView
                              ? materialized::verify(context, *table)
                              : refresh::verify(context.store(), context.snapshot(), *table,
                                                context.cancellation)});
    }
    return views::tabulate(tables, [](const Checked& table) -> views::Fields {
        constexpr const char* states[] = {"OK", "DIFFERS", "SKIPPED", "ERROR"};
        return {{"NAME", table.name},
                {"STATE", states[static_cast<int>(table.verdict.state)]},
                {"DATA_TIMESTAMP", table.dataTimestamp},
                {"DETAIL", views::nullIfEmpty(table.verdict.detail)},
                {"MISSING_ROWS", table.verdict.missing},
                {"EXTRA_ROWS", table.verdict.extra},
                {"DIFFERENCES", views::nullIfEmpty(join(table.verdict.differences, "\n"))}};
    });
}

} // namespace freshet::session::statements
