// The binder's state and rules. Each group of members is defined in the file that it names.
#pragma once

#include "engine/catalog/names.h"
#include "engine/plan/binder.h"
#include "engine/plan/binder/budget.h"
#include "engine/plan/binder/scope.h"
#include "engine/plan/constructs.h"

#include <list>
#include <utility>

namespace freshet::plan {

// Binds one text: a statement, or the body of one view or function.
class Binder {
public:
    explicit Binder(BindContext& context);

    // A moment to read tables at.
    struct Past {
        sql::TimeTravel clause;
        Constant value;
    };

    // What the policy that is being bound is set on.
    struct Protected {
        const catalog::Object* table = nullptr;
        const catalog::Column* column = nullptr; // Null for a row access policy.
    };

    // While one that `holds` lives, what is bound may be computed never, or many times.
    class Conditional {
    public:
        Conditional(Binder& binder, bool holds)
            : m_binder(binder),
              m_outer(std::exchange(binder.m_conditional, binder.m_conditional || holds))
        {
        }
        Conditional(const Conditional&) = delete;
        Conditional& operator=(const Conditional&) = delete;
        ~Conditional() { m_binder.m_conditional = m_outer; }

    private:
        Binder& m_binder;
        bool m_outer;
    };

    BindContext& context;
    // Set while the rows being bound are those whose changes will be read, and inside their views.
    struct Tracking {
        const catalog::Object* stream = nullptr;
    };
    std::optional<Tracking> tracking;

    [[nodiscard]] Site site(Span span) const { return {m_environment, span, m_inBranch}; }
    [[nodiscard]] catalog::Resolver resolver() const;
    [[nodiscard]] bool inFunction() const { return m_parameters != nullptr; }
    [[nodiscard]] Budget& budget() const { return *m_budget; }

    // binder.cpp
    // Inside a view, a function or a policy, it is its owner that needs the privilege.
    void require(std::string_view privilege, const catalog::Object& object, Span span) const;
    // Runs `bind` on a binder for a text that `owner` holds. Its errors are reported at `span`.
    void inside(const catalog::Object& owner, Span span, const std::function<void(Binder&)>& bind);
    // Notes the use of what no dynamic table may hold.
    void tieToSession(std::string what, Span span);
    [[nodiscard]] Constant constant(const sql::Expr& expr, const Scope& scope);
    [[nodiscard]] std::optional<std::int64_t> constantCount(const sql::Expr& expr);
    // Where the user wrote this reference to a column, if they did.
    [[nodiscard]] const sql::Name* mention(const Expr& reference) const;

    // note_constructs.cpp. These do nothing unless the context asks for constructs.
    void note(Construct construct) const;
    [[nodiscard]] std::size_t noteCount() const;
    // For a select item that another clause uses.
    void noteAgain(std::size_t from, std::size_t to) const;
    void noteHolder(std::size_t from, const catalog::Object& holder, Span span) const;
    void noteCall(const std::string& name, const std::optional<Over>& over, Span span) const;
    void noteJoin(const sql::Join& join) const;
    void noteGrouping(const sql::Query& query, const Columns& keys) const;

    // bind_expression.cpp
    [[nodiscard]] ExprPtr expression(const sql::Expr& expr, const Scope& scope);
    // A boolean of which only TRUE matters.
    [[nodiscard]] ExprPtr condition(const sql::Expr& expr, const Scope& scope);
    // The same, where `clause` allows no aggregate or window.
    [[nodiscard]] ExprPtr rowCondition(const sql::Expr& expr, const Scope& scope,
                                       std::string_view clause);
    [[nodiscard]] ExprPtr compare(sql::Comparison comparison, const ExprPtr& left,
                                  const ExprPtr& right, Span span) const;
    [[nodiscard]] ExprPtr function(const std::string& name, std::vector<ExprPtr> args,
                                   Span span) const;
    [[nodiscard]] std::vector<Entry> star(const sql::Expr& expr, const Scope& scope);

    // bind_subquery.cpp
    [[nodiscard]] ExprPtr subquery(const sql::Expr& expr, const Scope& scope,
                                   bool onlyTruthMatters);

    // bind_call.cpp
    [[nodiscard]] ExprPtr functionCall(const sql::Expr& expr, const Scope& scope);
    [[nodiscard]] std::vector<Constant> constantArguments(const sql::Expr& call,
                                                          const Scope& scope);
    [[nodiscard]] ExprPtr nextValue(ObjectId counter, const catalog::Sequence& sequence, Span span);

    // bind_user_function.cpp
    [[nodiscard]] ExprPtr userFunction(const sql::Expr& call, const Scope& scope);
    [[nodiscard]] std::optional<Relation> userTableFunction(const sql::Expr& call,
                                                            const Scope& scope);
    // The body over these arguments: one expression, or for a table function a plan.
    [[nodiscard]] std::pair<ExprPtr, PlanPtr> functionBody(const catalog::Object& function,
                                                           const std::vector<ExprPtr>& args);

    // bind_query.cpp
    [[nodiscard]] BoundQuery query(const sql::Query& query, const Scope* outer);
    [[nodiscard]] PlanPtr limited(const PlanPtr& plan, std::vector<SortKey> keys,
                                  const sql::Query& query);
    [[nodiscard]] std::optional<Relation> commonTable(const sql::Name& name);

    // bind_select.cpp
    [[nodiscard]] BoundQuery select(const sql::Query& query, const Scope* outer);

    // bind_from.cpp
    // `scope` has the select list's aliases, and as its relation what stands to the left, if it
    // may. `where` is the query's, when this is all that it reads.
    [[nodiscard]] Relation table(const sql::TableRef& ref, const Scope& scope,
                                 const sql::Expr* where = nullptr);
    [[nodiscard]] Relation storedTable(const catalog::Object& object,
                                       const std::optional<Past>& past = {});
    // Over the rows of `left`, or alone. The entries are the function's own.
    [[nodiscard]] Relation tableFunction(const sql::TableRef& ref, const Scope& scope,
                                         const Relation* left);

    // bind_policies.cpp
    // What the policies on `table` leave of `rows`, whose entries have its columns' names. The plan
    // keeps its own columns beside the new ones.
    [[nodiscard]] Relation governed(Relation rows, const catalog::Object& table, Span span);
    [[nodiscard]] ExprPtr policyBody(const catalog::Object& policy, const Protected& subject,
                                     const std::vector<ExprPtr>& args);

    // bind_materialized.cpp
    // The view's query over its base table, whatever is stored for it.
    [[nodiscard]] BoundQuery materializedQuery(const catalog::Object& view, Span span);
    [[nodiscard]] Relation materializedView(const catalog::Object& view, Span span);

    // bind_past.cpp
    [[nodiscard]] Constant pastValue(const sql::TimeTravel& clause);
    [[nodiscard]] storage::Version versionToRead(const catalog::Object& table,
                                                 const std::optional<Past>& past);

    // bind_changes.cpp
    [[nodiscard]] Relation streamRows(const catalog::Object& stream, Span span);
    [[nodiscard]] Relation changedRows(const sql::NamedTable& table);
    [[nodiscard]] Relation newRows(const sql::NamedTable& table);

    // bind_join.cpp
    [[nodiscard]] Relation joined(const sql::Join& join, Span span, const Scope& scope);

    // bind_pivot.cpp
    [[nodiscard]] Relation pivot(const sql::Pivot& pivot, const Scope& scope);
    [[nodiscard]] Relation unpivot(const sql::Unpivot& unpivot, const Scope& scope);

private:
    struct CommonTable {
        std::string name;
        BoundQuery query; // Without a plan while its own first branch is being bound.
        int reads = 0;
    };

    ExprPtr column(const sql::Name& name, const Scope& scope);
    ExprPtr policyValue(const catalog::PolicyUse& use, const Protected& subject, Relation rows,
                        Span span);
    ExprPtr roleFunction(const sql::Expr& call, const Scope& scope); // Null if it is none.
    ExprPtr sessionValue(const ExprPtr& call);
    Relation namedTable(const sql::NamedTable& table, const Restrictions& where);
    BoundQuery queryBody(const sql::Query& query, const Scope* outer);
    BoundQuery defineCommonTable(const sql::CommonTable& table, const Scope* outer);
    BoundQuery ordered(BoundQuery rows, const sql::Query& query, const Scope* outer);
    BoundQuery unionOrRecursion(const sql::CommonTable& table, const Scope* outer);

    std::shared_ptr<Budget> m_budget = std::make_shared<Budget>();
    Environment m_environment;
    std::shared_ptr<const catalog::Access> m_access;
    std::shared_ptr<const catalog::Access>
        m_invoker; // The same, but that a policy leaves it alone.
    std::optional<Protected> m_protected;
    int m_depth = 0; // Of views and functions.
    bool m_conditional = false;
    bool m_inBranch = false;
    const sql::Expr* m_parent = nullptr; // The expression whose operands are being bound.
    bool m_insideView = false;
    bool m_insideBoundary = false;
    catalog::ObjectPtr m_baseTable; // Inside a materialized view, what its one table's name means.
    std::optional<Past> m_past;     // Inside a view that is read with AT or BEFORE.
    std::list<CommonTable> m_commonTables; // Innermost first.
    const Relation* m_parameters = nullptr;
    std::map<const Expr*, std::pair<ExprPtr, sql::Name>> m_mentions;
};

// While it lives, constructs are noted as standing in that clause.
class InClause {
public:
    InClause(const Binder& binder, Clause clause);
    InClause(const InClause&) = delete;
    InClause& operator=(const InClause&) = delete;
    ~InClause();

private:
    Constructs* m_notes;
    Clause m_outer = Clause::Other;
};

// The parts that AND joins. None for null.
[[nodiscard]] std::vector<const sql::Expr*> writtenConjuncts(const sql::Expr* condition);
// Rows of constants, by the quickest way that DuckDB has for them.
[[nodiscard]] PlanPtr valuesPlan(std::vector<std::vector<ExprPtr>> rows, Columns columns);
[[nodiscard]] PlanPtr rowsPlan(ResultSet rows);
[[nodiscard]] SortKey orderKey(const ExprPtr& value, const sql::OrderItem& item);
// The entries renamed as the FROM item's alias says.
[[nodiscard]] Relation aliased(Relation relation, const sql::TableRef& ref);
void refuseAggregates(const ExprPtr& expr, std::string_view clause, Span span);
// For a value that would be computed anew for each that it is compared with.
void refuseRandom(const ExprPtr& expr, Span span);

} // namespace freshet::plan
