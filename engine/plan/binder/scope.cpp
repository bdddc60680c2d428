#include "engine/plan/binder/scope.h"

#include "engine/base/text.h"

#include <algorithm>
#include <map>

namespace freshet::plan {

bool Entry::isIn(const std::vector<std::string>& written) const
{
    if (written.empty())
        return !qualifiedOnly;
    return written.size() <= qualifier.size() &&
           std::equal(written.rbegin(), written.rend(), qualifier.rbegin());
}

Relation Relation::of(const PlanPtr& plan, const std::vector<std::string>& names)
{
    Relation relation{plan};
    for (std::size_t i = 0; i < names.size(); ++i)
        relation.entries.push_back({.name = names[i], .value = plan->columns[i].ref()});
    return relation;
}

const Entry* Relation::find(const sql::Name& name) const
{
    const std::vector<std::string> qualifier(name.parts.begin(), name.parts.end() - 1);
    const Entry* found = nullptr;
    for (const Entry& entry : entries) {
        if (entry.name != name.last() || !entry.isIn(qualifier))
            continue;
        if (found) {
            throw SqlError(ErrorCode::AmbiguousColumn,
                           "ambiguous column name '" + name.text() + "'", name.span,
                           "Qualify it with its table, or give the columns different aliases.");
        }
        found = &entry;
    }
    return found;
}

void Relation::append(const Relation& other)
{
    const std::size_t first = entries.size();
    for (const Entry& entry : other.entries)
        entries.emplace_back(entry).item += first;
}

void Relation::makeOneItem()
{
    for (Entry& entry : entries)
        entry.item = 0;
}

ExprPtr Relation::at(const sql::PositionalRef& ref, Span span) const
{
    std::map<std::size_t, std::size_t> widths;
    std::vector<Entry> found;
    std::size_t widest = 0;
    for (Entry& entry : expand(ref.qualifier)) {
        widest = std::max(widest, ++widths[entry.item]);
        if (widths[entry.item] == ref.position)
            found.push_back(std::move(entry));
    }
    const std::string name = "'$" + std::to_string(ref.position) + "'";
    if (found.empty()) {
        throw SqlError(ErrorCode::UndefinedColumn, "invalid identifier " + name, span,
                       "There are " + std::to_string(widest) + " columns here.");
    }
    if (!std::ranges::all_of(found, &Entry::expands))
        std::erase_if(found, [](const Entry& entry) { return entry.expands; });
    if (found.size() > 1) {
        throw SqlError(ErrorCode::AmbiguousColumn, "ambiguous column name " + name, span,
                       "Qualify it with its table's alias, as in t.$1.");
    }
    return found.front().value;
}

std::vector<Entry> Relation::expand(const std::vector<std::string>& qualifier) const
{
    std::vector<Entry> result;
    std::ranges::copy_if(entries, std::back_inserter(result), [&](const Entry& entry) {
        return !entry.hidden && entry.isIn(qualifier);
    });
    return result;
}

Scope Scope::over(const Relation* other) const
{
    Scope scope = *this;
    scope.relation = other;
    return scope;
}

std::vector<std::string> Scope::visibleNames() const
{
    std::vector<std::string> names = outer ? outer->visibleNames() : std::vector<std::string>();
    if (relation) {
        for (const Entry& entry : relation->entries)
            names.push_back(entry.name);
    }
    return names;
}

SqlError unknownColumn(const sql::Name& name, const std::vector<std::string>& candidates)
{
    std::string hint = suggestName(name.last(), candidates);
    if (name.parts.size() > 1 && std::ranges::count(candidates, name.last()) > 0)
        hint = "Another table has that column. Check the name before the dot.";
    // Lower case stays only in double quotes, which other dialects also put around text.
    const auto isMeant = [&](const std::string& column) {
        return equalsIgnoringCase(column, name.last());
    };
    if (name.parts.size() == 1 && name.last() != upper(name.last()) &&
        std::ranges::none_of(candidates, isMeant))
        hint += (hint.empty() ? "" : " ") +
                ("Text goes in single quotes: " + quoteText(name.last()) + ".");
    if (hint.empty() && !candidates.empty()) {
        constexpr std::size_t shown = 12;
        std::vector<std::string> first;
        for (std::size_t i = 0; i < std::min(shown, candidates.size()); ++i)
            first.push_back(displayName(candidates[i]));
        hint = "The columns here are " + freshet::join(first, ", ") +
               (candidates.size() > shown ? "..." : ".");
    }
    return {ErrorCode::UndefinedColumn, "invalid identifier '" + name.text() + "'", name.span,
            hint.empty() ? "Text goes in single quotes; a column needs a FROM clause." : hint};
}

} // namespace freshet::plan
