// The names that an expression can see.
#pragma once

#include "engine/plan/plan.h"
#include "engine/sql/ast.h"

namespace freshet::plan {

struct Entry {
    std::vector<std::string> qualifier; // An alias, or a table's full name.
    std::string name;
    ExprPtr value;
    bool qualifiedOnly = false; // One side of a column that USING has merged.
    bool hidden = false;        // Left out of `*`.
    std::size_t item = 0;       // Tells apart the tables of a join.
    bool expands = false;       // From a function of the tables before it, whose $n comes first.

    [[nodiscard]] bool isIn(const std::vector<std::string>& written) const;
};

// What a FROM item gives.
struct Relation {
    PlanPtr plan;
    std::vector<Entry> entries;

    [[nodiscard]] static Relation of(const PlanPtr& plan, const std::vector<std::string>& names);
    // Null if there is none. Raises AmbiguousColumn if there are several.
    [[nodiscard]] const Entry* find(const sql::Name& name) const;
    // Appends the entries of what is joined to it.
    void append(const Relation& other);
    void makeOneItem();
    // `$n` counts within each item. Raises unless exactly one has so many columns.
    [[nodiscard]] ExprPtr at(const sql::PositionalRef& ref, Span span) const;
    // What `*` or `qualifier.*` stands for.
    [[nodiscard]] std::vector<Entry> expand(const std::vector<std::string>& qualifier) const;
};

struct Scope {
    const Scope* outer = nullptr;
    const Relation* relation = nullptr;
    // The select item of that name, or null. A column of the same name wins, unless `aliasWins`.
    std::function<ExprPtr(const std::string&, const Scope&)> alias;
    std::function<bool(const sql::Name&)> aliasWins;
    const std::vector<std::pair<sql::Identifier, sql::Window>>* windows = nullptr;

    // This scope's aliases and outer queries, over another relation.
    [[nodiscard]] Scope over(const Relation* other) const;
    [[nodiscard]] std::vector<std::string> visibleNames() const;
};

[[nodiscard]] SqlError unknownColumn(const sql::Name& name,
                                     const std::vector<std::string>& candidates);

} // namespace freshet::plan
