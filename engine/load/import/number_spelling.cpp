#include "engine/base/text.h"
#include "engine/load/import/spelling.h"

#include <algorithm>

namespace freshet::load::importing {
namespace {

// One that starts or ends another comes after it.
constexpr std::string_view currencies[] = {"us$", "nt$", "hk$", "r$",  "$",   "€",   "£",   "¥",
                                           "￥",  "₹",   "₩",   "zł",  "kč",  "kr",  "元",  "円",
                                           "usd", "eur", "gbp", "chf", "pln", "twd", "cad", "jpy"};
// With its space, since 5G and 16GB are names.
constexpr std::string_view measures[] = {" kg", " g", " mg",  " km", " m",  " cm", " mm",
                                         " ms", " s", " min", " h",  " l",  " ml", " hz",
                                         " v",  " w", " kwh", " mb", " gb", " °c", "°c"};

bool takeFront(std::string_view& text, std::string_view part)
{
    if (!text.starts_with(part))
        return false;
    text = trimmed(text.substr(part.size()));
    return true;
}

bool takeBack(std::string_view& text, std::string_view part)
{
    if (!text.ends_with(part))
        return false;
    text = trimmed(text.substr(0, text.size() - part.size()));
    return true;
}

std::string_view takeUnit(std::string_view& text)
{
    if (text.empty() || (isDigit(text.front()) && isDigit(text.back())))
        return {};
    for (const std::string_view currency : currencies) {
        // USD100 is as likely a product.
        const bool joined = isLetter(currency.back()) && text.size() > currency.size() &&
                            text[currency.size()] != ' ';
        if ((!joined && takeFront(text, currency)) || takeBack(text, currency))
            return currency;
    }
    for (const std::string_view measure : measures) {
        if (takeBack(text, measure))
            return trimmed(measure);
    }
    return takeBack(text, "%") ? "%" : "";
}

bool takeMinus(std::string_view& text)
{
    if (text.starts_with('(') && text.ends_with(')')) {
        text = trimmed(text.substr(1, text.size() - 2));
        return true;
    }
    return takeFront(text, "-") || takeFront(text, "–") || takeBack(text, "-");
}

bool allDigits(std::string_view text)
{
    return std::ranges::all_of(text, isDigit);
}

// Appends the digits of 1234, 1,234,567 or India's 12,34,567.
bool readWhole(std::string_view text, char mark, std::string& digits, SpeltNumber& number)
{
    const auto other = std::ranges::find_if_not(text, isDigit);
    const std::string_view first(text.begin(), other);
    digits += first;
    if (other == text.end())
        return true;
    text.remove_prefix(first.size());
    const std::string_view separator = text.substr(0, text.starts_with("’") ? 3 : 1);
    const bool punctuated = separator == (mark == '.' ? "," : ".");
    if (first.empty() || first.size() > 3 || first[0] == '0' ||
        !(punctuated || separator == " " || separator == "'" || separator == "’"))
        return false;
    number.marked = punctuated;
    number.spaced = separator == " ";
    const bool indian = separator == "," && first.size() < 3 && text.find(',', 1) == 3;
    int groups = 1;
    bool octets = first <= "255" || first.size() < 3;
    for (; !text.empty(); ++groups) {
        if (!text.starts_with(separator))
            return false;
        text.remove_prefix(separator.size());
        const std::string_view group = text.substr(0, text.find(separator));
        if (!allDigits(group) || group.size() != (indian && group.size() < text.size() ? 2U : 3U))
            return false;
        octets = octets && group <= "255";
        digits += group;
        text.remove_prefix(group.size());
    }
    number.codeLike = separator == "." && groups == 4 && octets; // An IP address.
    return true;
}

std::optional<SpeltNumber> readDigits(std::string_view text, char mark)
{
    SpeltNumber number;
    const std::size_t e = std::min(text.find('e'), text.size());
    const std::string_view exponent = text.substr(e);
    const std::size_t point = std::min(text.find(mark), e);
    const std::string_view whole = text.substr(0, point);
    const std::string_view fraction = point < e ? text.substr(point + 1, e - point - 1) : "";
    std::string plain;
    if (!readWhole(whole, mark, plain, number) || !allDigits(fraction) ||
        (point < e && fraction.empty()) || exponent.size() > 5)
        return std::nullopt;
    // 12E345 is a code, unlike 1.2E5 and 1E+5.
    if (!exponent.empty() && point == e && allDigits(exponent.substr(1)))
        return std::nullopt;
    std::optional<Numeral> value =
        Numeral::parse(plain.append(".").append(fraction).append(exponent));
    if (!value)
        return std::nullopt;
    number.value = std::move(*value);
    number.marked = number.marked || point < e;
    number.codeLike = (number.codeLike && point == e) || (whole.size() > 1 && whole[0] == '0');
    number.scale = exponent.empty()              ? static_cast<int>(fraction.size())
                   : number.value.digits.empty() ? 0
                                                 : std::max(0, -number.value.exponent);
    return number;
}

} // namespace

std::optional<SpeltNumber> readNumber(const Cell& cell, char mark)
{
    constexpr std::size_t longest = 64;
    constexpr std::size_t shortestTelephone = 9;
    if (cell.text.size() > longest)
        return std::nullopt;
    const std::string written = folded(cell.text);
    std::string_view text = written;
    bool negative = takeMinus(text);
    const bool plus = !negative && takeFront(text, "+");
    const std::string_view unit = takeUnit(text);
    negative = negative || (!plus && !unit.empty() && takeMinus(text));
    // An accounting format writes zero as a dash beside the currency.
    const bool dash = text.empty() && negative && isCurrency(unit);

    std::optional<SpeltNumber> number = readDigits(dash ? "0" : text, cell.typed ? '.' : mark);
    if (!number)
        return std::nullopt;
    number->value.negative = negative && !number->value.digits.empty();
    number->unit = unit;
    number->codeLike =
        number->codeLike || (plus && !number->marked && text.size() >= shortestTelephone);
    number->marked = number->marked && !cell.typed;
    number->spaced = number->spaced && cell.text.find(' ') != std::string::npos;
    if (unit == "%") {
        number->value.exponent -= 2;
        number->scale += 2;
    }
    return number;
}

bool isCurrency(std::string_view unit)
{
    return std::ranges::find(currencies, unit) != std::end(currencies);
}

} // namespace freshet::load::importing
