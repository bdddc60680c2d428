// How costs read. Prices are plain numbers whose defaults are US dollars, so that is their sign.
#pragma once

#include <QCoreApplication>

namespace freshet::ui {

class Money {
    Q_DECLARE_TR_FUNCTIONS(Money)

public:
    // In cents, but never a zero for something that costs.
    [[nodiscard]] static QString rounded(double amount);
    // With two significant digits, however small.
    [[nodiscard]] static QString precise(double amount);
    [[nodiscard]] static QString credits(double credits);
};

} // namespace freshet::ui
