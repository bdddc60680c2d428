#include "engine/schedule/cost/bill.h"

#include <algorithm>

namespace freshet::schedule {
namespace {

Instant dayOf(const history::ChargeKey& key)
{
    return std::chrono::floor<std::chrono::days>(key.hour);
}

} // namespace

double servicesCredits(const history::Charge& charge, double servicesRate)
{
    return servicesRate * (std::chrono::duration<double>(charge.services) / std::chrono::hours(1));
}

double DayBill::servicesBilled() const
{
    return std::max(servicesUsed - compute / 10, 0.0);
}

std::map<Instant, DayBill> billByDay(const history::Charges& charges, double servicesRate)
{
    std::map<Instant, DayBill> days;
    for (const auto& [key, charge] : charges) {
        DayBill& day = days[dayOf(key)];
        day.compute += key.warehouse == history::serverless ? 0 : charge.compute();
        day.servicesUsed += servicesCredits(charge, servicesRate);
    }
    return days;
}

std::map<history::Payer, PayerBill> billByPayer(const history::Charges& charges,
                                                double servicesRate)
{
    const std::map<Instant, DayBill> days = billByDay(charges, servicesRate);
    std::map<history::Payer, PayerBill> payers;
    for (const auto& [key, charge] : charges) {
        PayerBill& bill = payers[key.payer];
        bill.busy += charge.busy;
        bill.idle += charge.idle;
        if (const DayBill& day = days.at(dayOf(key)); day.servicesUsed > 0) {
            bill.services +=
                day.servicesBilled() * servicesCredits(charge, servicesRate) / day.servicesUsed;
        }
    }
    return payers;
}

} // namespace freshet::schedule
