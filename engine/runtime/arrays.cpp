// Arrays. Elements compare by value, and a SQL NULL among them is `undefined`.
#include "engine/base/json.h"
#include "engine/runtime/characters.h"
#include "engine/runtime/families.h"

#include <algorithm>
#include <map>

namespace freshet::runtime {
namespace {

using json::Elements;
using json::Kind;
// How often each value occurs, by its sort key.
using Counts = std::map<std::string, std::int64_t>;

Elements arrayAt(const Args& args, std::size_t i)
{
    return json::elements(args.text(i));
}

std::string_view elementAt(const Args& args, std::size_t i)
{
    return args.isNull(i) ? json::undefined : args.text(i);
}

Counts countsOf(const Elements& elements)
{
    Counts counts;
    for (const std::string_view element : elements)
        ++counts[json::sortKey(element)];
    return counts;
}

// The array without the elements for which `drop` holds, which sees them in order.
template <typename Drop>
Value without(const Elements& elements, Drop&& drop)
{
    Elements kept;
    for (const std::string_view element : elements) {
        if (!drop(element))
            kept.push_back(element);
    }
    return json::fromElements(kept);
}

// A negative index counts from the end.
Int128 fromStart(Int128 index, const Elements& elements)
{
    return index < 0 ? index + std::ssize(elements) : index;
}

Value construct(const Args& args)
{
    Elements elements;
    for (std::size_t i = 0; i < args.size(); ++i)
        elements.push_back(elementAt(args, i));
    return json::fromElements(elements);
}

Value range(const Args& args)
{
    const Int128 step = args.integer(2, 1);
    if (step == 0)
        throw SqlError(ErrorCode::InvalidValue, "The step of ARRAY_GENERATE_RANGE cannot be 0");
    checkLength(2 * ((args.wide(1) - args.wide(0)) / step));
    std::vector<std::string> numbers;
    for (Int128 n = args.wide(0); step > 0 ? n < args.wide(1) : n > args.wide(1); n += step)
        numbers.push_back(decimalText(n, 0));
    return json::fromElements({numbers.begin(), numbers.end()});
}

Value elementPosition(const Args& args)
{
    if (args.isNull(1))
        return {};
    const Elements elements = arrayAt(args, 1);
    const auto found =
        std::ranges::find(elements, json::sortKey(elementAt(args, 0)), json::sortKey);
    return found == elements.end() ? Value() : integerValue(found - elements.begin());
}

Value contains(const Args& args)
{
    const bool found = !isNull(elementPosition(args));
    return found || (!args.isNull(0) && !args.isNull(1)) ? Value(found) : Value();
}

Value slice(const Args& args)
{
    const Elements elements = arrayAt(args, 0);
    const auto bound = [&](std::size_t i) {
        return elements.begin() + static_cast<std::int64_t>(std::clamp<Int128>(
                                      fromStart(args.wide(i), elements), 0, elements.size()));
    };
    return json::fromElements({bound(1), std::max(bound(1), bound(2))});
}

// A place beyond either end leaves NULLs between.
Value inserted(const Args& args, std::optional<Int128> index, std::string_view element)
{
    if (args.isNull(0))
        return {};
    Elements elements = arrayAt(args, 0);
    const Int128 place = index ? fromStart(*index, elements) : std::ssize(elements);
    checkLength(std::max(place, -place) * std::ssize(json::undefined));
    const auto at = static_cast<std::int64_t>(place);
    if (at < 0)
        elements.insert(elements.begin(), -at, json::undefined);
    elements.resize(std::max<std::int64_t>(std::ssize(elements), at), json::undefined);
    elements.insert(elements.begin() + std::max<std::int64_t>(at, 0), element);
    return json::fromElements(elements);
}

Value removeAt(const Args& args)
{
    const Elements elements = arrayAt(args, 0);
    return without(elements, [left = fromStart(args.wide(1), elements)](std::string_view) mutable {
        return left-- == 0;
    });
}

Value removeAll(const Args& args)
{
    return without(arrayAt(args, 0), [key = json::sortKey(args.text(1))](std::string_view element) {
        return json::sortKey(element) == key;
    });
}

Value distinct(const Args& args)
{
    return without(arrayAt(args, 0), [seen = Counts()](std::string_view element) mutable {
        return seen[json::sortKey(element)]++ > 0;
    });
}

// Each element of the second array matches one of the first.
Value byMatch(const Args& args, bool keepMatched)
{
    Counts others = countsOf(arrayAt(args, 1));
    return without(arrayAt(args, 0), [&](std::string_view element) {
        return (others[json::sortKey(element)]-- > 0) != keepMatched;
    });
}

// Each value as often as in the array that has it most.
Value unionOf(const Args& args)
{
    Elements result;
    Counts taken;
    for (const std::string_view array : arrayAt(args, 0)) {
        Counts own;
        for (const std::string_view element : json::elements(array)) {
            const std::string key = json::sortKey(element);
            if (element != json::undefined && ++own[key] > taken[key]) {
                ++taken[key];
                result.push_back(element);
            }
        }
    }
    return json::fromElements(result);
}

Value concatenated(const Elements& arrays)
{
    Elements result;
    for (const std::string_view array : arrays) {
        if (json::kindOf(array) >= Kind::Null)
            return {};
        if (json::kindOf(array) != Kind::Array) {
            throw SqlError(ErrorCode::BadData,
                           "Not an array: the input of ARRAY_FLATTEN is not an array of arrays");
        }
        std::ranges::copy(json::elements(array), std::back_inserter(result));
    }
    return json::fromElements(result);
}

Value zip(const Args& args)
{
    std::vector<json::Members> rows(1);
    for (std::size_t i = 0; i < args.size(); ++i)
        rows.resize(std::max(rows.size(), arrayAt(args, i).size()));
    for (std::size_t i = 0; i < args.size(); ++i) {
        const Elements elements = arrayAt(args, i);
        for (std::size_t row = 0; row < rows.size(); ++row) {
            const bool present = row < elements.size() && elements[row] != json::undefined;
            rows[row].push_back(
                {"$" + std::to_string(i + 1), present ? elements[row] : json::null});
        }
    }
    std::vector<std::string> objects;
    std::ranges::transform(rows, std::back_inserter(objects), json::fromMembers);
    return json::fromElements({objects.begin(), objects.end()});
}

// Equal values, such as 1 and 1e0, go by their text, so that the input's order never shows.
Elements sorted(Elements elements)
{
    std::vector<std::pair<std::string, std::string_view>> keyed;
    for (const std::string_view element : elements)
        keyed.emplace_back(json::sortKey(element), element);
    std::ranges::sort(keyed);
    std::ranges::transform(keyed, elements.begin(), [](const auto& pair) { return pair.second; });
    return elements;
}

Value sort(const Args& args)
{
    const bool ascending = args.size() < 2 || args.boolean(1);
    const bool nullsFirst = args.size() < 3 ? !ascending : args.boolean(2);
    Elements elements = sorted(arrayAt(args, 0));
    if (!ascending)
        std::ranges::reverse(elements);
    std::stable_partition(elements.begin(), elements.end(), [&](std::string_view element) {
        return (element == json::undefined) == nullsFirst;
    });
    return json::fromElements(elements);
}

Value extremeElement(const Args& args, bool greatest)
{
    Elements elements = sorted(arrayAt(args, 0));
    std::erase(elements, json::undefined);
    return elements.empty() ? Value() : textValue(greatest ? elements.back() : elements.front());
}

Value joined(const Elements& elements, std::string_view separator)
{
    std::string text;
    for (std::size_t i = 0; i < elements.size(); ++i) {
        checkGrowth(text);
        text += i > 0 ? separator : "";
        if (json::kindOf(elements[i]) == Kind::Double)
            text += doubleText(parseDouble(elements[i]).value_or(0));
        else if (json::kindOf(elements[i]) < Kind::Null)
            text += json::toText(elements[i]);
    }
    return text;
}

Value joinPairs(const Args& args)
{
    Elements seconds;
    for (const std::string_view pair : arrayAt(args, 0))
        seconds.push_back(json::elements(pair).at(1));
    return joined(seconds, args.text(1));
}

} // namespace

void addArrayNatives(Registry& registry)
{
    using In = const Args&;
    using types::array;
    registry.add("fs_array_construct", array, construct, Nulls::Pass);
    registry.add("fs_pair", array, construct);
    registry.add("fs_array_generate_range", array, range);
    registry.add("fs_array_size", types::bigint, [](In args) {
        return args.text(0).starts_with('[') ? integerValue(std::ssize(arrayAt(args, 0))) : Value();
    });
    registry.add("fs_array_position", types::bigint, elementPosition, Nulls::Pass);
    registry.add("fs_array_contains", types::boolean, contains, Nulls::Pass);
    registry.add("fs_array_slice", array, slice);

    registry.add(
        "fs_array_append", array, [](In args) { return inserted(args, {}, elementAt(args, 1)); },
        Nulls::Pass);
    registry.add(
        "fs_array_prepend", array, [](In args) { return inserted(args, 0, elementAt(args, 1)); },
        Nulls::Pass);
    registry.add(
        "fs_array_insert", array,
        [](In args) {
            return args.isNull(1) ? Value() : inserted(args, args.wide(1), elementAt(args, 2));
        },
        Nulls::Pass);
    registry.add("fs_array_remove", array, removeAll);
    registry.add("fs_array_remove_at", array, removeAt);
    registry.add("fs_array_compact", array, [](In args) {
        return without(arrayAt(args, 0), [](std::string_view element) {
            return json::kindOf(element) >= Kind::Null;
        });
    });
    registry.add("fs_array_distinct", array, distinct);

    registry.add("fs_array_cat", array, [](In args) {
        return concatenated({args.text(0), args.text(1)});
    });
    registry.add("fs_array_flatten", array, [](In args) { return concatenated(arrayAt(args, 0)); });
    registry.add("fs_array_intersection", array, [](In args) { return byMatch(args, true); });
    registry.add("fs_array_except", array, [](In args) { return byMatch(args, false); });
    registry.add("fs_arrays_overlap", types::boolean,
                 [](In args) { return byMatch(args, true) != textValue("[]"); });
    registry.add("fs_array_union", array, unionOf);
    registry.add("fs_arrays_zip", array, zip);

    registry.add("fs_array_sort", array, sort);
    registry.add("fs_array_reverse", array, [](In args) {
        const Elements elements = arrayAt(args, 0);
        return json::fromElements({elements.rbegin(), elements.rend()});
    });
    registry.add("fs_array_min", types::variant,
                 [](In args) { return extremeElement(args, false); });
    registry.add("fs_array_max", types::variant,
                 [](In args) { return extremeElement(args, true); });
    registry.add("fs_array_to_string", types::text,
                 [](In args) { return joined(arrayAt(args, 0), args.text(1)); });
    registry.add("fs_join_pairs", types::text, joinPairs);
}

} // namespace freshet::runtime
