// A table has too few words for the statistics that libraries use, and often names from several
// countries. So each word with an accent is judged alone: could some language have written it?
#include "engine/load/import/charset.h"

#include "engine/base/text.h"
#include "engine/load/formats/encoding.h"
#include "engine/load/import/sheet.h"

#include <QStringList>
#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace freshet::load::importing {
namespace {

constexpr std::size_t mostWords = 2000;

using Vocabulary = std::set<std::string>;

struct Candidate {
    const char* encoding;
    // For an alphabet: the letters beyond ASCII of each language, with spaces between languages.
    QStringView alphabets;
    // For two bytes a character: whether a pair is among those in common use.
    bool (*isCommon)(int lead, int trail) = nullptr;
    double handicap = 0.03; // Western Europe's is the usual one, and is kept unless clearly beaten.
};

constexpr QStringView western =
    u"àâæçéèêëîïôœùûü äöüßé áéíñóúüàèòï áàâãçéêíóôõú àèéìòù åäöéšž æøåé";
constexpr QStringView central =
    u"ąćęłńóśźż áčďéěíňóřšťúůýž áäčďéíĺľňóôŕšťúýž áéíóöőúüű ăâîşţ čćđšž äöüß";
constexpr QStringView cyrillic = u"абвгдеёжзийклмнопрстуфхцчшщъыьэюяіїєґўђјљњћџ";

constexpr bool within(int byte, int least, int most)
{
    return byte >= least && byte <= most;
}

const std::vector<Candidate> candidates{
    {"WINDOWS1252", western, nullptr, 0},
    {"WINDOWS1250", central},
    {"ISO88592", central},
    {"WINDOWS1254", u"çğıöşüâîû"},
    {"WINDOWS1252", u"áðéíóúýþæö"},
    {"MACINTOSH", western},
    {"IBM850", western},
    {"IBM852", central},
    {"WINDOWS1251", cyrillic},
    {"IBM949", {}, [](int a, int b) { return within(a, 0xB0, 0xC8) && b >= 0xA1; }},
    {"GB18030",
     {},
     [](int a, int b) { return (within(a, 0xB0, 0xD7) || within(a, 0xA1, 0xA3)) && b >= 0xA1; }},
    {"BIG5", {}, [](int a, int) { return within(a, 0xA4, 0xC6) || within(a, 0xA1, 0xA2); }},
    {"SHIFTJIS", {}, [](int a, int) { return within(a, 0x81, 0x83) || within(a, 0x88, 0x98); }},
    {"WINDOWS1253", u"αβγδεζηθικλμνξοπρστυφχψωςάέήίόύώϊϋ"},
    {"WINDOWS1257", u"ąčęėįšųūž āčēģīķļņšūž õäöüšž"},
};

bool isAscii(std::string_view bytes)
{
    return std::ranges::all_of(bytes, [](unsigned char c) { return c < 0x80; });
}

// Bytes below '@' are digits and punctuation in every candidate.
void collect(std::string_view bytes, Vocabulary& words)
{
    for (auto at = bytes.begin(); at != bytes.end() && words.size() < mostWords;) {
        const auto end = std::find_if(at, bytes.end(), [](unsigned char c) { return c < '@'; });
        if (const std::string_view word(at, end); !isAscii(word))
            words.emplace(word);
        at = end == bytes.end() ? end : end + 1;
    }
}

// Each word on a line.
std::vector<std::string> decodeAll(const Vocabulary& words, const char* encoding)
{
    const std::string text =
        readAll(*decoded(readerOf(join({words.begin(), words.end()}, "\n")), encoding));
    std::vector<std::string> lines(1);
    for (const char c : text) {
        if (c == '\n')
            lines.emplace_back();
        else
            lines.back() += c;
    }
    lines.resize(words.size(), "\xFF");
    return lines;
}

// Spellings that tell apart the letters which share a byte in Western and Central Europe.
bool isMisspelt(QChar letter, QChar next)
{
    const bool vowel = QStringView(u"aeiouyáéíóú").contains(next);
    return (letter == u'ñ' && !vowel) || (letter == u'ń' && vowel) || (letter == u'ć' && vowel) ||
           (letter == u'œ' && !QStringView(u"uidns").contains(next)) ||
           (letter == u'æ' && !next.isLetter());
}

// From 0 for an ordinary word to 1 for an impossible one.
double oddnessOfWord(const QString& word, QStringView alphabets)
{
    const bool latin = alphabets[0].unicode() < 0x370;
    QString letters;
    bool hasAscii = false;
    double oddness = 0;
    for (qsizetype i = 0; i < word.size(); ++i) {
        const QChar c = word[i];
        const QChar before = i > 0 ? word[i - 1] : u' ';
        const QChar after = i + 1 < word.size() ? word[i + 1] : u' ';
        if (c.unicode() < 0x80) {
            hasAscii = hasAscii || c.isLetter();
            oddness += !c.isLetter() && before.unicode() >= 0x80 && after.unicode() >= 0x80 ? 1 : 0;
        } else if (QStringView(u"’–—\u00A0´").contains(c)) {
            oddness += c == u'’' && !before.isLetter() ? 0.5 : 0;
        } else if (QStringView(u"«“‘¿¡µ„").contains(c)) {
            oddness += before.isLetter() || (c == u'„' && after.isLower()) ? 1 : 0;
        } else if (QStringView(u"€£¥§»”…•×±²³½¼¾©®™°ºª№").contains(c)) {
            const bool usual =
                (c == u'°' && !after.isLower()) || QStringView(u"®™»”…ºª€").contains(c);
            oddness += after.isLetter() && !(usual && c == u'°') && c != u'€'     ? 1
                       : before.isLetter() && !usual && (i > 2 || before != u'm') ? 0.6
                                                                                  : 0;
        } else if (!c.isLetter() || (c.isUpper() && before.isLower())) {
            return 1;
        } else {
            letters += c == u'İ' ? u'ı' : c.toLower();
            oddness += isMisspelt(c.toLower(), after.toLower()) ? 0.5 : 0;
        }
    }
    const auto writes = [&](QStringView alphabet) {
        return std::ranges::all_of(letters, [&](QChar c) { return alphabet.contains(c); });
    };
    if (!std::ranges::any_of(alphabets.split(u' '), writes))
        oddness += writes(alphabets) ? 0.4 : 1;
    if (latin ? !hasAscii && word.size() > 1 && !letters.isEmpty() : hasAscii && !letters.isEmpty())
        oddness += 0.7;
    if (latin && letters.size() > 2 && 2 * letters.size() > word.size())
        oddness += 0.15;
    return std::min(oddness, 1.0);
}

double oddnessOfPairs(const std::string& bytes, const Candidate& candidate)
{
    double pairs = 0;
    double oddness = 0;
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        if (const int lead = static_cast<unsigned char>(bytes[i]); lead >= 0x80) {
            ++pairs;
            oddness += candidate.isCommon(lead, static_cast<unsigned char>(bytes[++i])) ? 0 : 0.8;
        }
    }
    // One character among Latin letters is more likely an accent.
    return pairs == 1 && bytes.size() > 2 ? std::max(oddness, 0.5) : oddness / pairs;
}

struct Guess {
    const char* encoding;
    std::vector<std::string> words;
    double oddness = 0;
    double rank = 0;
};

std::vector<Guess> rankedGuesses(const Vocabulary& words)
{
    std::vector<Guess> guesses;
    for (const Candidate& candidate : candidates) {
        if (!isEncoding(candidate.encoding))
            continue;
        Guess guess{candidate.encoding, decodeAll(words, candidate.encoding)};
        auto bytes = words.begin();
        for (const std::string& word : guess.words) {
            guess.oddness += !isUtf8(word) ? 2
                             : candidate.isCommon
                                 ? oddnessOfPairs(*bytes, candidate)
                                 : oddnessOfWord(QString::fromStdString(word), candidate.alphabets);
            ++bytes;
        }
        guess.oddness /= static_cast<double>(words.size());
        guess.rank = guess.oddness + candidate.handicap;
        guesses.push_back(std::move(guess));
    }
    std::ranges::stable_sort(guesses, {}, &Guess::rank);
    return guesses;
}

std::string guessEncoding(const Vocabulary& words, Findings& findings)
{
    const std::vector<Guess> guesses = rankedGuesses(words);
    const Guess& best = guesses.at(0);
    const auto rival = std::ranges::find_if(guesses, [&](const Guess& other) {
        return other.words != best.words && other.oddness <= best.oddness + 0.05;
    });
    const auto shown =
        rival == guesses.end()
            ? std::ranges::max_element(best.words, {}, [](const auto& word) { return word.size(); })
            : std::ranges::mismatch(best.words, rival->words).in1;
    std::string reading = fmt::format("as {} it has {}", best.encoding, excerpt(*shown));
    if (rival != guesses.end()) {
        reading += fmt::format(", which ENCODING = {} reads as {}", rival->encoding,
                               excerpt(rival->words[shown - best.words.begin()]));
    }
    if (best.oddness > 0.4) {
        findings.questions.push_back(
            {"ENCODING", *shown,
             "the file is not in UTF-8, and its encoding is unclear: " + reading,
             fmt::format("Name it, as in ENCODING = {}.", best.encoding)});
    } else {
        findings.notes.push_back("The file is not in UTF-8. Read " + reading + ".");
    }
    return best.encoding;
}

std::optional<std::string> unicodeByStart(std::string_view start)
{
    using namespace std::string_view_literals;
    for (const auto& [mark, name] : {std::pair{"\xFF\xFE\0\0"sv, "UTF32LE"},
                                     {"\0\0\xFE\xFF"sv, "UTF32BE"},
                                     {"\xFF\xFE"sv, "UTF16LE"},
                                     {"\xFE\xFF"sv, "UTF16BE"},
                                     {"\xEF\xBB\xBF"sv, "UTF8"}}) {
        if (start.starts_with(mark))
            return name;
    }
    // Without a mark, UTF-16 shows in the zero half of each separator and digit.
    std::size_t zeros[2] = {};
    for (std::size_t i = 0; i < start.size(); ++i)
        zeros[i % 2] += start[i] == '\0' ? 1 : 0;
    for (const int half : {0, 1}) {
        if (zeros[half] > start.size() / 16 && zeros[half] > 8 * zeros[1 - half])
            return half == 0 ? "UTF16BE" : "UTF16LE";
    }
    return std::nullopt;
}

} // namespace

std::string detectEncoding(ByteReader& text, Findings& findings)
{
    Vocabulary words;
    std::string buffer(std::size_t{1} << 18, '\0');
    std::string pending;
    for (bool first = true, last = false; !last && words.size() < mostWords; first = false) {
        const std::size_t count = readFully(text, buffer);
        last = count < buffer.size();
        pending.append(buffer, 0, count);
        if (const auto unicode = first ? unicodeByStart(pending) : std::nullopt)
            return *unicode;
        const auto cut = last ? pending.end()
                              : std::find_if(pending.rbegin(), pending.rend(), [](unsigned char c) {
                                    return c < '@';
                                }).base();
        if (const std::string_view whole(pending.begin(), cut); !isAscii(whole))
            collect(whole, words);
        pending.erase(pending.begin(), cut);
    }
    // A few bad bytes in UTF-8 are damage, and reading reports their line.
    const auto valid = std::ranges::count_if(words, [](const auto& word) { return isUtf8(word); });
    return 2 * valid >= std::ssize(words) ? "UTF8" : guessEncoding(words, findings);
}

} // namespace freshet::load::importing
