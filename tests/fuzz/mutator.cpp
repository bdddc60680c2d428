#include "tests/fuzz/mutator.h"

#include "engine/base/text.h"

namespace freshet::fuzz {
namespace {

constexpr std::string_view edgeNumbers[] = {"0",
                                            "-1",
                                            "1",
                                            "38",
                                            "39",
                                            "-40",
                                            "256",
                                            "65536",
                                            "2147483647",
                                            "-2147483648",
                                            "4294967296",
                                            "999999999999999999",
                                            "9223372036854775807",
                                            "-9223372036854775808",
                                            "18446744073709551616",
                                            "99999999999999999999999999999999999999",
                                            "-99999999999999999999999999999999999999",
                                            "0.0000000000000000000000000000000000001",
                                            "1e308",
                                            "-1e308",
                                            "1e-320",
                                            "1e2147483647"};

constexpr std::string_view edgeValues[] = {"NULL",
                                           "''",
                                           "' '",
                                           "'\xF0\x9F\x8C\x8A'",
                                           "'\\0'",
                                           "'%'",
                                           "'\"'",
                                           "'nan'::FLOAT",
                                           "'-inf'::FLOAT",
                                           "'0001-01-01'::DATE",
                                           "'9999-12-31 23:59:59.999999'::TIMESTAMP_NTZ",
                                           "'0001-01-01 00:00:00 +1400'::TIMESTAMP_TZ",
                                           "'23:59:59.999999'::TIME",
                                           "[]",
                                           "{}",
                                           "[NULL, [1e0], {'': 1.5}]",
                                           "PARSE_JSON('null')",
                                           "X''",
                                           "X'FF00'",
                                           "TRUE"};

bool isInWord(char c)
{
    return isLetter(c) || isDigit(c) || c == '_';
}

// Numbers and words, strings in single quotes, and each other byte but a space.
std::vector<std::string_view> wordsOf(std::string_view text)
{
    std::vector<std::string_view> words;
    for (std::size_t at = 0, end = 1; at < text.size(); at = end++) {
        if (text[at] == '\'' && text.find('\'', end) != std::string_view::npos)
            end = text.find('\'', end) + 1;
        while (isInWord(text[at]) && end < text.size() && isInWord(text[end]))
            ++end;
        if (text[at] != ' ')
            words.push_back(text.substr(at, end - at));
    }
    return words;
}

} // namespace

std::string mutated(std::string input, std::string_view donor, std::mt19937& random)
{
    const auto anyOf = [&](const auto& choices) { return choices[random() % std::size(choices)]; };
    const auto stretchOf = [&](const std::vector<std::string_view>& words) {
        const std::size_t first = random() % words.size();
        const std::string_view last =
            words[std::min<std::size_t>(first + random() % 8, words.size() - 1)];
        return std::string_view(words[first].data(), last.data() + last.size());
    };
    const std::vector<std::string_view> own = wordsOf(input);
    const std::vector<std::string_view> given = wordsOf(donor);
    if (own.empty() || given.empty())
        return std::string(donor);
    std::vector<std::string_view> literals = own;
    std::erase_if(literals,
                  [](std::string_view word) { return !isDigit(word[0]) && word[0] != '\''; });

    const auto replaced = [&](std::string_view part, std::string_view with) {
        return input.replace(part.data() - input.data(), part.size(), std::string(with));
    };
    const unsigned choice = random() % 10;
    if (choice < 4 && !literals.empty()) {
        const std::string_view literal = anyOf(literals);
        return replaced(literal, choice < 3 ? anyOf(edgeNumbers) : anyOf(edgeValues));
    }
    const std::string_view part = choice < 7 ? anyOf(own) : stretchOf(own);
    switch (choice) {
    case 6:
        return replaced(part.substr(random() % part.size(), 1),
                        std::string(1, static_cast<char>(random())));
    case 7:
        return replaced(part, {});
    case 8:
        return replaced(part.substr(0, 0), part);
    case 9:
        return replaced(part, stretchOf(given));
    default:
        return replaced(part, anyOf(given));
    }
}

} // namespace freshet::fuzz
