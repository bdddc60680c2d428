// The constructs that a query was written with. Its plan no longer shows them, since the binder
// lowers EXCEPT, ROLLUP and the rest to a few operators and inlines views and functions.
#pragma once

#include "engine/catalog/object.h"
#include "engine/plan/plan.h"

namespace freshet::plan {

enum class Clause : std::uint8_t { Other, SelectList, Filter }; // WHERE, HAVING and QUALIFY filter.

struct Construct {
    enum class Kind : std::uint8_t {
        Source, // A table or a view.
        Function,
        UserFunction,
        TableFunction,
        UserTableFunction,
        FlattenSequence,
        Subquery, // Outside FROM.
        Lateral,
        OuterJoin,
        UnequalOuterJoin,
        AsOfJoin,
        GroupBy,
        GroupingSets,
        WholeWindow, // Without PARTITION BY.
        SlidingWindow,
        Difference, // INTERSECT or EXCEPT.
        Limit,
        Recursion,
        DynamicPivot,
        Unpivot,
    };

    Kind kind = Kind::Source;
    std::string name;
    // In the text that holds it. For a keyword, a stretch in which it is the last of its kind.
    Span span;
    catalog::ObjectPtr object; // The source, or the user's function.
    Columns columns;           // FLATTEN's SEQ, or the keys of GROUP BY.
    bool behindBoundary = false;

    Clause clause = Clause::Other;
    catalog::ObjectPtr holder; // The view or function whose text holds it, if not the query's own.
    Span outerSpan;            // Where the query itself has it, or what leads to its holder.
};

struct Constructs {
    std::vector<Construct> found; // One that is bound twice is here twice.
    Clause clause = Clause::Other;
};

} // namespace freshet::plan
