// Regular expressions: POSIX extended, with \d \s \w \b, where the longest match wins.
#include "engine/base/json.h"
#include "engine/base/text.h"
#include "engine/runtime/characters.h"
#include "engine/runtime/families.h"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>

namespace freshet::runtime {
namespace {

// The whole match, then each group. One that took no part has no data.
using Groups = std::vector<re2::StringPiece>;

std::string_view viewOf(re2::StringPiece piece)
{
    return {piece.data(), piece.size()};
}

std::shared_ptr<const RE2> compile(std::string_view pattern, std::string_view parameters)
{
    RE2::Options options(RE2::POSIX);
    options.set_log_errors(false);
    options.set_perl_classes(true);
    options.set_word_boundary(true);
    options.set_one_line(parameters.find('m') == std::string_view::npos);
    options.set_dot_nl(parameters.find('s') != std::string_view::npos);
    for (const char flag : parameters) {
        if (flag == 'c' || flag == 'i') {
            options.set_case_sensitive(flag == 'c');
        } else if (flag != 'm' && flag != 's' && flag != 'e') {
            throw SqlError(ErrorCode::BadPattern,
                           "Invalid regular expression parameters: " + quoteText(parameters), {},
                           "The parameters are c, i, m, e and s.");
        }
    }
    auto compiled = std::make_shared<const RE2>(std::string(pattern), options);
    if (!compiled->ok()) {
        throw SqlError(ErrorCode::BadPattern, fmt::format("Invalid regular expression: '{}', {}",
                                                          pattern, compiled->error()));
    }
    return compiled;
}

const RE2& patternOf(const Args& args, std::size_t parametersAt)
{
    const std::string_view parameters = args.text(parametersAt, "");
    return *args.cached(args.text(1), parameters,
                        [&] { return compile(args.text(1), parameters); });
}

std::int64_t atLeast(std::int64_t least, std::int64_t value, std::string_view what)
{
    if (value < least) {
        throw SqlError(ErrorCode::InvalidValue,
                       fmt::format("Invalid parameter value: {}. The {} must be at least {}", value,
                                   what, least));
    }
    return value;
}

// Walks over the matches in the first argument, from the position in argument `positionAt`.
class Matches {
public:
    Matches(const Args& args, std::size_t positionAt, std::size_t parametersAt)
        : m_pattern(patternOf(args, parametersAt)),
          m_text(Characters(args, 0).from(atLeast(1, args.integer(positionAt, 1), "position") - 1)),
          m_groups(m_pattern.NumberOfCapturingGroups() + 1)
    {
    }

    bool next()
    {
        if (m_pattern.pattern().empty() || m_at > m_text.size() ||
            !m_pattern.Match({m_text.data(), m_text.size()}, m_at, m_text.size(), RE2::UNANCHORED,
                             m_groups.data(), static_cast<int>(m_groups.size())))
            return false;
        m_at = m_groups[0].data() + m_groups[0].size() - m_text.data();
        if (m_groups[0].empty())
            m_at += std::max<std::size_t>(1, Characters(m_text.substr(m_at)).offset(1));
        return true;
    }

    bool advanceTo(std::int64_t occurrence)
    {
        for (atLeast(1, occurrence, "occurrence"); occurrence > 0; --occurrence) {
            if (!next())
                return false;
        }
        return true;
    }

    // The group that `e`, or the argument after the parameters, asks for.
    [[nodiscard]] std::int64_t wantedGroup(const Args& args, std::size_t parametersAt) const
    {
        const bool extract = args.text(parametersAt, "").find('e') != std::string_view::npos;
        return args.integer(parametersAt + 1, extract && m_groups.size() > 1 ? 1 : 0);
    }

    [[nodiscard]] std::optional<std::string_view> group(std::int64_t number) const
    {
        if (number < 0 || number >= std::ssize(m_groups)) {
            throw SqlError(ErrorCode::BadPattern,
                           fmt::format("Invalid group number {}: the pattern has {} groups", number,
                                       m_groups.size() - 1));
        }
        return m_groups[number].data() ? std::optional(viewOf(m_groups[number])) : std::nullopt;
    }

    [[nodiscard]] std::string_view whole() const { return viewOf(m_groups[0]); }

private:
    const RE2& m_pattern;
    std::string_view m_text;
    Groups m_groups;
    std::size_t m_at = 0;
};

Value like(const Args& args)
{
    const RE2& pattern = patternOf(args, 2);
    return !args.text(1).empty() &&
           RE2::FullMatch({args.text(0).data(), args.text(0).size()}, pattern);
}

Value count(const Args& args)
{
    Int128 total = 0;
    for (Matches matches(args, 2, 3); matches.next();)
        ++total;
    return total;
}

Value substring(const Args& args)
{
    Matches matches(args, 2, 4);
    return matches.advanceTo(args.integer(3, 1))
               ? textValue(matches.group(matches.wantedGroup(args, 4)))
               : Value();
}

Value allSubstrings(const Args& args)
{
    Matches matches(args, 2, 4);
    std::vector<std::string> found;
    for (bool more = matches.advanceTo(args.integer(3, 1)); more; more = matches.next())
        found.push_back(json::fromText(matches.group(matches.wantedGroup(args, 4)).value_or("")));
    return json::fromElements({found.begin(), found.end()});
}

Value matchPosition(const Args& args)
{
    const std::int64_t after = args.integer(4, 0);
    if (after != 0 && after != 1)
        throw SqlError(ErrorCode::InvalidValue, "The option of REGEXP_INSTR must be 0 or 1");
    Matches matches(args, 2, 5);
    const auto found = matches.advanceTo(args.integer(3, 1))
                           ? matches.group(matches.wantedGroup(args, 5))
                           : std::nullopt;
    if (!found)
        return integerValue(0);
    const char* edge = found->data() + (after == 1 ? found->size() : 0);
    return Int128{characterCount({args.text(0).data(), edge}) + 1};
}

void appendReplacement(std::string& result, std::string_view replacement, const Matches& matches)
{
    for (std::size_t i = 0; i < replacement.size(); ++i) {
        const char next =
            replacement[i] == '\\' && i + 1 < replacement.size() ? replacement[i + 1] : ' ';
        if (isDigit(next))
            result += matches.group(next - '0').value_or("");
        else
            result += replacement[i];
        checkGrowth(result);
        i += isDigit(next) || next == '\\' ? 1 : 0;
    }
}

Value replace(const Args& args)
{
    const std::string_view text = args.text(0);
    const std::int64_t occurrence = atLeast(0, args.integer(4, 0), "occurrence");
    Matches matches(args, 3, 5);
    std::string result;
    const char* copied = text.data();
    for (std::int64_t seen = 1; matches.next(); ++seen) {
        if (occurrence != 0 && seen != occurrence)
            continue;
        result.append(copied, matches.whole().data());
        appendReplacement(result, args.text(2, ""), matches);
        copied = matches.whole().data() + matches.whole().size();
    }
    return result.append(copied, text.data() + text.size());
}

} // namespace

void addPatternNatives(Registry& registry)
{
    registry.add("fs_regexp_like", types::boolean, like);
    registry.add("fs_regexp_count", types::bigint, count);
    registry.add("fs_regexp_substr", types::text, substring);
    registry.add("fs_regexp_substr_all", types::array, allSubstrings);
    registry.add("fs_regexp_instr", types::bigint, matchPosition);
    registry.add("fs_regexp_replace", types::text, replace);
}

} // namespace freshet::runtime
