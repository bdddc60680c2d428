// Which column of a table each of a file's is appended to.
#include "engine/base/text.h"
#include "engine/load/import/names.h"
#include "engine/load/import/reading.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace freshet::load::importing {
namespace {

// Several headers can come to one name, and are then numbered in the order of each file.
bool wasMadeFrom(const TargetColumn& column, const std::string& header)
{
    if (column.comment != header)
        return false;
    const std::string plain = plainName(header);
    return column.name == plain ||
           (column.name.starts_with(plain + "_") &&
            std::ranges::all_of(column.name.substr(plain.size() + 1), isDigit));
}

SqlError unmatched(const Reading& reading, const std::vector<TargetColumn>& target)
{
    std::vector<std::string> names;
    std::ranges::transform(target, std::back_inserter(names), &TargetColumn::name);
    if (std::ranges::count(names, reading.name, plainName) > 1) {
        return {
            ErrorCode::AmbiguousColumn,
            fmt::format("the header {} fits several columns of the table", excerpt(reading.header)),
            {},
            "Write the column's exact name in the file."};
    }
    const std::string near = suggestName(reading.name, names);
    return {
        ErrorCode::UndefinedColumn,
        fmt::format("the table has no column {}, which the file has", displayName(reading.name)),
        {},
        near.empty() ? "Add it to the table, or import the file as a new one." : near};
}

} // namespace

std::vector<const TargetColumn*> counterparts(const std::vector<Reading>& readings,
                                              const Layout& layout,
                                              const std::vector<TargetColumn>& target)
{
    using Likeness = bool (*)(const TargetColumn&, const Reading&);
    constexpr Likeness likenesses[] = {
        [](const TargetColumn& c, const Reading& r) {
            return !r.header.empty() && wasMadeFrom(c, r.header);
        },
        [](const TargetColumn& c, const Reading& r) {
            return c.name == r.header && c.name != plainName(c.name);
        },
        [](const TargetColumn& c, const Reading& r) { return c.name == r.name; },
        [](const TargetColumn& c, const Reading& r) { return c.name == r.header; },
        [](const TargetColumn& c, const Reading& r) { return plainName(c.name) == r.name; }};
    std::vector<const TargetColumn*> found(readings.size());
    if (target.empty())
        return found;
    for (std::size_t i = 0; layout.headers.empty() && i < found.size(); ++i)
        found[i] = &target[i];
    std::multiset<std::string_view> headers;
    for (const Reading& reading : readings)
        headers.insert(reading.header);
    std::set<const TargetColumn*> taken;
    for (const Likeness isAlike : likenesses) {
        for (std::size_t i = 0; i < found.size(); ++i) {
            const auto fits = [&](const TargetColumn& column) {
                return isAlike(column, readings[i]) && !taken.contains(&column);
            };
            // A comment cannot tell which of two equal headers its column was made from.
            const bool ambiguous =
                isAlike == likenesses[0] && headers.count(readings[i].header) > 1;
            if (!found[i] && !ambiguous && std::ranges::count_if(target, fits) == 1)
                taken.insert(found[i] = &*std::ranges::find_if(target, fits));
        }
    }
    if (const auto lacking = std::ranges::find(found, nullptr); lacking != found.end())
        throw unmatched(readings[lacking - found.begin()], target);
    return found;
}

} // namespace freshet::load::importing
