// Materialized views: their statements, their upkeep and what it costs.
#pragma once

#include "engine/catalog/materialized_view.h"
#include "engine/refresh/verify.h"
#include "engine/session/definitions/kind_rules.h"
#include "engine/session/views/arguments.h"

namespace freshet::plan {
struct Constructs;
}

namespace freshet::session::materialized {

// statements.cpp
extern const definitions::KindRules rules;
void changeDetail(catalog::Object& view,
                  const std::function<void(catalog::MaterializedView&)>& change);
[[nodiscard]] ResultSet create(Context& context, const sql::CreateView& statement);
void suspend(Context& context, const catalog::Object& view, Span span);
void resume(Context& context, const catalog::Object& view, Span span);

// limits.cpp
// The one table that the query reads. Raises for what Snowflake allows in no materialized view.
[[nodiscard]] catalog::ObjectPtr baseTableOf(const sql::Query& query, const plan::PlanPtr& plan,
                                             const plan::Usage& usage,
                                             const plan::Constructs& constructs);

// upkeep.cpp
// Adds a new view to the catalog, given the highest column id that its stored rows have taken.
using Publish = std::function<void(catalog::Catalog&, int lastColumnId)>;
// Brings the stored rows up to date, or with `publish` stores a new view's first.
void store(Workspace& workspace, const catalog::Object& view, const Cancellation& cancellation,
           const Publish& publish = {});

// Compares the stored rows with the query, at the version of the base table that they are for.
[[nodiscard]] refresh::Verdict verify(const Context& context, const catalog::Object& view);

// The chore that keeps all views up to date.
class Upkeep {
public:
    explicit Upkeep(Workspace& workspace) : m_workspace(workspace) {}
    void operator()(const Cancellation& cancellation);

private:
    void keep(const catalog::Object& view, const Cancellation& cancellation);

    Workspace& m_workspace;
    // What each view last tried, so that one which fails waits for a change.
    std::map<ObjectId, std::pair<std::weak_ptr<const catalog::Catalog>, storage::Version>> m_tried;
};

[[nodiscard]] ResultSet refreshHistory(Context& context, const views::Arguments& arguments);
[[nodiscard]] ResultSet allRefreshHistory(Context& context);

} // namespace freshet::session::materialized
