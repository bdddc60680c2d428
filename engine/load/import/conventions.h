// The decimal mark and the order of day and month, which a column may not show by itself.
#pragma once

#include "engine/load/import/survey.h"

#include <set>

namespace freshet::load::importing {

// An option decides first, then the column's own values, then the other columns if they agree.
// Failing those, it leaves a question and goes on with a guess, so that there can be a preview.
class Conventions {
public:
    Conventions(const Sheet& sheet, const Survey& survey, const Options& options,
                Findings& findings);

    // If none suits every value, these give the one that suits most.
    [[nodiscard]] char likelyMark(const ColumnProfile& column) const;
    [[nodiscard]] DateOrder likelyOrder(const ColumnProfile& column) const;

    // For a column that is to be read as numbers, or as dates.
    [[nodiscard]] char settleMark(const ColumnProfile& column, const std::string& name);
    [[nodiscard]] DateOrder settleOrder(const ColumnProfile& column, const std::string& name);

    // Adds the settings that were used.
    void report() const;

private:
    void ask(const char* option, const Tally& example, const std::string& name,
             const std::string& doubt, const char* hint);

    const Sheet& m_sheet;
    const Options& m_options;
    Findings& m_findings;
    std::set<char> m_shownMarks;
    std::set<DateOrder> m_shownOrders;
    std::set<char> m_usedMarks;
    std::set<DateOrder> m_usedOrders;
};

} // namespace freshet::load::importing
