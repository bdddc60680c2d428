// What `freshet check` finds. To add a rule, write a function like those below and list it in
// advice.cpp.
#pragma once

#include "engine/catalog/graph.h"
#include "engine/session/check/verdict.h"

namespace freshet::session::check {

enum class Severity : std::uint8_t { Error, Warning };

struct Advice {
    catalog::ObjectPtr object;
    std::string_view rule;
    std::string message;
    std::string remedy; // Statements that run here and in Snowflake, or nothing.
    Severity severity = Severity::Warning;
    std::optional<Position> position; // In a dynamic table's query.
};

// What the rules look at.
struct Survey {
    Context& context;
    std::shared_ptr<const catalog::Graph> graph;
    std::vector<Verdict> verdicts; // Of the tables that were asked about, upstream first.
    catalog::ObjectPtr only;       // Null when the whole workspace was.

    [[nodiscard]] static Survey of(Context& context, catalog::ObjectPtr only);
};

// Errors first.
[[nodiscard]] std::vector<Advice> advise(const Survey& survey);

// definition_rules.cpp
[[nodiscard]] std::vector<Advice> differences(const Survey& survey);
[[nodiscard]] std::vector<Advice> unconsumedTables(const Survey& survey);
[[nodiscard]] std::vector<Advice> lagsOverRetention(const Survey& survey);
[[nodiscard]] std::vector<Advice> lagsUnderUpstream(const Survey& survey);
[[nodiscard]] std::vector<Advice> autoModes(const Survey& survey);

// history_rules.cpp
[[nodiscard]] std::vector<Advice> largeChanges(const Survey& survey);
[[nodiscard]] std::vector<Advice> needlessLags(const Survey& survey);

// pipe_rules.cpp
[[nodiscard]] std::vector<Advice> failingPipes(const Survey& survey);
[[nodiscard]] std::vector<Advice> smallFiles(const Survey& survey);

// ALTER DYNAMIC TABLE ... SET TARGET_LAG.
[[nodiscard]] std::string settingLag(const Survey& survey, const catalog::Object& table,
                                     std::chrono::seconds lag);

} // namespace freshet::session::check
