#include "ui/costs/money.h"

#include <QLocale>

#include <algorithm>
#include <cmath>

namespace freshet::ui {
namespace {

constexpr double cent = 0.01;

QString dollars(double amount, int decimals)
{
    return QLocale().toCurrencyString(amount, "$", decimals);
}

} // namespace

QString Money::rounded(double amount)
{
    return amount > 0 && amount < cent / 2 ? "<" + dollars(cent, 2) : dollars(amount, 2);
}

QString Money::precise(double amount)
{
    constexpr int mostDecimals = 9;
    if (amount <= 0)
        return dollars(0, 0);
    int decimals =
        std::clamp(1 - static_cast<int>(std::floor(std::log10(amount))), 2, mostDecimals);
    if (decimals > 2 && std::llround(amount * std::pow(10, decimals)) % 10 == 0)
        --decimals;
    return dollars(amount, decimals);
}

QString Money::credits(double credits)
{
    return tr("%1 credits", "a number with decimals").arg(QLocale().toString(credits, 'f', 3));
}

} // namespace freshet::ui
