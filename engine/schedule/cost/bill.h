// From hourly charges to a bill. Cloud services are free up to a tenth of each UTC day's compute.
#pragma once

#include "engine/history/cost_log.h"

namespace freshet::schedule {

// All in credits. `servicesRate` is credits for each hour of cloud services.
[[nodiscard]] double servicesCredits(const history::Charge& charge, double servicesRate);

struct DayBill {
    double compute = 0; // Of warehouses: serverless work earns no free services.
    double servicesUsed = 0;

    [[nodiscard]] double servicesBilled() const;
};
[[nodiscard]] std::map<Instant, DayBill> billByDay(const history::Charges& charges,
                                                   double servicesRate);

struct PayerBill {
    double busy = 0;
    double idle = 0;
    double services = 0; // Its part, by use, of what each day bills.

    [[nodiscard]] double total() const { return busy + idle + services; }
};
// These add up to the same as the days do, with the serverless work.
[[nodiscard]] std::map<history::Payer, PayerBill> billByPayer(const history::Charges& charges,
                                                              double servicesRate);

} // namespace freshet::schedule
